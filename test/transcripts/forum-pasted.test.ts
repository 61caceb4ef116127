import { describe, expect, test } from "vitest";
import { pastedForumPage } from "../../src/transcripts/forum/pasted.ts";
import { column, diceIn, facesOf, noteCodes, read, refusalOf, utc } from "../support/forum/reading.ts";

const FOOTER = "@Ash vs. @Bex\nDominance\nRound 1 / 3\nHits:\nDodges:\nLuck:";
const footer = (face) =>
  `@Ash vs. @Bex\nDominance\nRound 1 / 3\nHits:\nRolling 2d20: ${face} + 1 = ${face + 1}\nDodges:\nRolling 1d20: 2\nLuck:\nRolling 3d20: 3 + 4 + 5 = 12`;
const hitsIn = ({ posts }) =>
  posts.map(({ rolls }) => rolls.filter(({ label }) => label === "Hits").map(({ faces }) => faces[0]));
const STORY = "Dust rose around her paws as she circled.\nShe aimed low and hoped for the best of it.";
const REPLY = "He gave ground slowly and waited for her to tire.";
const dated = (number) => `03-${15 + number}-2025, 10:15 AM`;
const usual = (name, number) => `${name}\nPosts: 41\nThreads: 6\n#${number}\n${dated(number)}`;

function thread(bodies, head = usual, foot = "Find\nReply\n") {
  const posts = bodies.map((body, index) => `${head(index % 2 ? "Bex" : "Ash", index + 1)}\n${body}\n${foot}`);
  return `Home\nwhere the grass ends\n\n${posts.join("\n")}`;
}

function wrapped(text, width) {
  return text.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, "g"), "$1\n");
}

describe("MyBB's clutter", () => {
  const heads = {
    "the number before the date": (name, n) => `${name}\nMember\nPosts: 41\n#${n} ${dated(n)}`,
    "the number after the date": (name, n) => `${name}\nPosts: 41\n${dated(n)}\t#${n}`,
    "the number under the date": (name, n) => `${name}\nPosts: 41\n${dated(n)}\n#${n}`,
    "no numbers": (name, n) => `${name}\nPosts: 41\nJoined: Jan 2024\n${dated(n)}`,
    "a custom title and fields": (name, n) =>
      `${name}\nQueen of Dust\n***\nPosts: 41\nPride: Rogue\nAge: 4 years\n#${n}\n${dated(n)}`,
    "a status and an avatar": (name, n) => `${name}'s Avatar\n${name} Offline\nRogue\nPosts: 41\n#${n}\n${dated(n)}`,
    "a name and a date alone": (name, n) => `${name}\n${dated(n)}`,
    "fields on two lines": (name, n) => `${name}\nPosts\n41\nPlayed by\nKit\n#${n}\n${dated(n)}`,
  };
  const feet = ["Find\nReply\n", "Website Find\nReply Quote Report\n", "FindReply", "", "\n"];

  describe.each(Object.entries(heads))("%s", (_, head) => {
    test.each(feet)("with %j under each post", (foot) => {
      const text = `${thread([`${STORY}\n${footer(7)}`, `${REPLY}\n${footer(8)}`], head, foot)}\n« Next Oldest | Next Newest »\nContact Us`;
      expect(read(text).posts).toMatchObject([
        { post: 1, author: "Ash", at: utc("2025-03-16T10:15"), text: `${STORY}\n${FOOTER}` },
        { post: 2, author: "Bex", at: utc("2025-03-17T10:15"), text: `${REPLY}\n${FOOTER}` },
      ]);
    });
  });

  test("with no footers or buttons, names are told from titles", () => {
    const text = thread(
      ["I bite.\nRolling 1d20: 4", "I dodge.\nRolling 1d20: 9"],
      heads["a custom title and fields"],
      "",
    );
    expect(column(read(text), "author")).toEqual(["Ash", "Bex"]);
  });

  test.each([" ", "\n"])("a wrapped edit notice after %j", (gap) => {
    const head = (name, n) =>
      `${usual(name, n)}${gap}(This post was last\nmodified: 03-20-2025,\n11:00 AM by ${name}.)`;
    expect(read(thread([REPLY], head)).posts).toMatchObject([
      { text: REPLY, at: utc("2025-03-16T10:15"), edited: { at: utc("2025-03-20T11:00"), by: "Ash" } },
    ]);
  });

  test("Yesterday has a time only where the page prints its own", () => {
    const text = thread([REPLY], (name) => `${name}\nPosts: 41\n#1\nYesterday, 04:12 PM`);
    expect(column(read(text), "at")).toEqual([undefined]);
    expect(column(read(`${text}Current time: 03-25-2025, 10:00 AM\n`), "at")).toEqual([utc("2025-03-24T16:12")]);
  });

  test("a date or a button's word in a story is story", () => {
    const story = "March 3, 1888, 10:00 PM\nFind\nthe way home.";
    expect(column(read(thread([`${story}\nRolling 1d20: 4`])), "text")).toEqual([story]);
  });

  test("a last line of one character is kept", () => {
    expect(column(read(thread(["I guess\n7", "So said\nI"])), "text")).toEqual(["I guess\n7", "So said\nI"]);
  });

  test("pages pasted one after another, out of order", () => {
    const page = (n) =>
      `Home\nPages (2): 1 2 Next »\n${usual("Ash", n)}\nMove ${n}.\nFind\nReply\n« Next Oldest | Next Newest »\n`;
    expect(column(read(page(2) + page(1) + page(2)), "text")).toEqual(["Move 1.", "Move 2."]);
  });
});

describe("signatures", () => {
  test("what is under each of an author's footers goes, dice and all", () => {
    const signed = (body, face) => `${body}\n${footer(face)}\nart by a friend\nRolling 1d20: 20`;
    const found = read(thread([signed(STORY, 7), `${REPLY}\n${footer(8)}`, signed("Again.", 9)]));
    expect(column(found, "text")).toEqual([STORY, REPLY, "Again."].map((story) => `${story}\n${FOOTER}`));
    expect([found.posts.map(({ rolls }) => rolls.length), found.notes]).toEqual([[3, 3, 3], []]);
  });

  test("under a lone footer it is assumed, with a note", () => {
    const found = read(thread([`${STORY}\n${footer(7)}\nart by a friend`]));
    expect([column(found, "text"), noteCodes(found)]).toEqual([[`${STORY}\n${FOOTER}`], ["assumed-signature"]]);
  });

  test("an aside, a story under its footer and a repeated escape roll stay", () => {
    expect(read(thread([`${STORY}\n${footer(7)}\nOOC: I forfeit`])).posts[0].text).toContain("forfeit");
    expect(read(thread([`${footer(7)}\n${STORY}`])).posts[0].text).toContain(STORY);
    const escaping = (story) => `${story}\n@Ash vs. @Bex\nRound 1 / 3\nLuck:\nRolling 1d20: 4\nRolling 1d10: 3`;
    expect(diceIn(read(thread([escaping("One."), REPLY, escaping("Two.")])))[2]).toEqual([[4], [3]]);
  });

  test("the same move with the same face is not one", () => {
    const move = (story) => `${story}\nAttack\nRolling 1d10: 5`;
    expect(diceIn(read(thread([move("One."), REPLY, move("Two.")])))).toEqual([[[5]], [], [[5]]]);
  });
});

describe("quotes", () => {
  const first = `${STORY}\n${footer(7)}`;
  const reply = (body) => read(thread([first, body]));

  test.each([
    ["whole", `Ash Wrote:\n${first}\n${REPLY}\n${footer(8)}`],
    ["starting on the heading's line", `(03-16-2025, 10:15 AM)Ash Wrote: ${first}\n${REPLY}\n${footer(8)}`],
    ["with no name", `Quote:${first}\n${REPLY}\n${footer(8)}`],
    ["in part", `Ash Wrote: ...aimed low and hoped...\n${REPLY}\n${footer(8)}`],
    [
      "without its middle",
      `Ash Wrote:\nDust rose around her paws as she circled.\n${footer(7)}\n${REPLY}\n${footer(8)}`,
    ],
    ["right above the quoter's footer", `${REPLY}\nAsh Wrote:\n${STORY}\n${footer(8)}`],
    ["under the quoter's footer", `${REPLY}\n${footer(8)}\nAsh Wrote:\n${first}`],
    ["with its dice rolled anew", `Ash Wrote:\n${STORY}\n${footer(19)}\n${REPLY}\n${footer(8)}`],
    ["of the dice alone", `Ash Wrote:\nHits:\nRolling 2d20: 7 + 1 = 8\n${REPLY}\n${footer(8)}`],
    ["with other dice and no footer", `Ash Wrote:\n${STORY}\nHits:\nRolling 1d20: 19\n${REPLY}\n${footer(8)}`],
    ["in a post's source", `[quote="Ash" pid='1']${first}[/quote]\n${REPLY}\n${footer(8)}`],
  ])("%s", (_, body) => {
    const found = reply(body);
    expect([found.posts[1].text, hitsIn(found), found.notes]).toEqual([`${REPLY}\n${FOOTER}`, [[7], [8]], []]);
  });

  test.each([20, 30, 60])("wrapped at %i columns", (width) => {
    const text = thread([first, `Ash Wrote: ${first}\n${REPLY}\n${footer(8)}`]);
    const found = read(wrapped(text, width));
    expect(found.posts[1].text.replaceAll("\n", " ")).toBe(`${REPLY}\n${FOOTER}`.replaceAll("\n", " "));
    expect(diceIn(found)[1]).toEqual([[8, 1], [2], [3, 4, 5]]);
  });

  test("of a post that was not given, the footer shows the end", () => {
    const found = read(thread([`Bex Wrote:\n${first}\n${REPLY}\n${footer(8)}`]));
    expect([found.posts[0].text, hitsIn(found)]).toEqual([`${REPLY}\n${FOOTER}`, [[8]]]);
    expect([noteCodes(found), found.unchecked]).toEqual([["unmatched-quote"], ["typed-rolls", "quotes"]]);
  });

  test("of a post that was not given, dice above the quoter's footer are quoted", () => {
    const found = read(thread([`Bex Wrote:\n${STORY}\nHits:\nRolling 1d20: 19\n${REPLY}\n${footer(8)}`]));
    expect([found.posts[0].text, hitsIn(found)]).toEqual([`${REPLY}\n${FOOTER}`, [[8]]]);
  });

  test("words like those that followed an earlier quote of the same post are the quoter's", () => {
    const quoting = (face) => `Ash Wrote:\n${first}\n${REPLY}\n${footer(face)}`;
    expect(read(thread([first, "Hm.", quoting(8), quoting(9)])).posts[3].text).toBe(`${REPLY}\n${FOOTER}`);
  });

  test("speech in a story is no quote", () => {
    const story = "Ash said:\n“Go home.”\nAsh\nwas not listening at all that day.";
    expect(reply(story).posts[1]).toMatchObject({ text: story });
  });
});

describe("Gaia Online", () => {
  const dice = (name, face) => `${name} rolled 1 10-sided dice:\n${face}\nTotal: ${face} (1-10)`;
  const posted = (minute) => `PostPosted: Fri Oct 13, 2017 7:${minute} am`;

  test("a guild's panels change sides", () => {
    const text = [
      "Welcome to Gaia! ::\nQuick Reply\nSubmit\n\nOld Referee\nCrew\n",
      `${posted(10)}\n\nBegin.\n${posted(11)}\n\nAsh arrives.\n\n[.Ash.]\n\n\nBex_the_Bold\n`,
      `${posted(12)}\n\nBex arrives and looks around.\n[.Ash.] generated a random number between\n1 and 100 ...\n7!`,
      `${posted(13)}\n\nBex_the_Bold\nBex arrives and looks around.\nAttack\n\n[.Ash.]\n\n${dice("Bex_the_Bold", 9)}\n\nBex_the_Bold\n`,
      `${posted(14)}\n\nDefence\n`,
    ].join("\n");
    const found = read(text);
    expect(column(found, "author")).toEqual(["Old Referee", "[.Ash.]", "Bex_the_Bold", "[.Ash.]", "Bex_the_Bold"]);
    expect(column(found, "text")).toEqual([
      "Begin.",
      "Ash arrives.",
      "Bex arrives and looks around.",
      "Attack",
      "Defence",
    ]);
    expect(diceIn(found)).toEqual([[], [], [], [[7]], [[9]]]);
  });

  test.each([
    ["the name above the dice", (name, rolled) => [name, rolled]],
    ["the name under the dice", (name, rolled) => [rolled, name]],
    ["a title", (name, rolled) => [name, "Shameless Dreamer", rolled]],
    ["no name where the dice give it", (name, rolled) => [rolled || name]],
  ])("%s", (_, above) => {
    const posts = [
      ["Old Referee", 0, "Begin"],
      ["Ash", 0, "My guess is\n40"],
      ["Mr. Bex", 0, "Sixty"],
      ["Ash", 4, "Attack"],
      ["Mr. Bex", 9, "Attack\nDefence"],
      ["Ash", 2, "Heal"],
      ["Old Referee", 0, "Done."],
    ];
    const text = posts.map(([name, face, body], n) =>
      [...above(name, face ? dice(name, face) : ""), posted(10 + n), body, ""]
        .filter((line, at, all) => line || at === all.length - 1)
        .join("\n"),
    );
    expect(
      read(text.join("\n")).posts.map(({ author, rolls, text }) => [author, rolls[0]?.faces[0] ?? 0, text]),
    ).toEqual(posts);
  });

  test("dice under the date were typed", () => {
    const found = read(
      `Ash\n${dice("Ash", 4)}\n${posted(10)}\nHi.\nBex\n${posted(11)}\nMine.\n${dice("Bex", 10)}\n\nAsh\n${posted(12)}\nNo.`,
    );
    expect([column(found, "author"), diceIn(found)]).toEqual([
      ["Ash", "Bex", "Ash"],
      [[[4]], [], []],
    ]);
    expect(facesOf(found.posts[1].forged)).toEqual([[10]]);
  });

  test("dice typed at the end of a post are not the next one's, whose panel is on the right", () => {
    const text = [
      dice("Ash", 4),
      "Ash",
      posted(10),
      "Mine.",
      dice("Ash", 10),
      posted(11),
      "Hm.",
      "Bex",
      "Crew",
      "Ash",
      posted(12),
      "So.",
    ];
    const found = read(text.join("\n"));
    expect([column(found, "author"), diceIn(found)]).toEqual([
      ["Ash", "Bex", "Ash"],
      [[[4]], [], []],
    ]);
    expect(facesOf(found.posts[0].forged)).toEqual([[10]]);
  });

  test("the same post twice in a minute is two posts", () => {
    const post = `Ash\n${dice("Ash", 4)}\n${posted(10)}\nAttack!\n`;
    expect(diceIn(read(post + post))).toEqual([[[4]], [[4]]]);
  });
});

describe("other boards", () => {
  test("older phpBB has the profile under the post", () => {
    const post = (name) =>
      `Re: Fight\nPostby ${name} » Mon Jan 01, 2007 1:37 pm\nI am ${name}.\n${name}\n\nPosts: 41\nJoined: Mon Jan 01, 2006 1:37 pm\nTop\n`;
    expect(column(read(post("Ash") + post("Bex")), "text")).toEqual(["I am Ash.", "I am Bex."]);
  });

  test("SMF 2.1 numbers only its replies", () => {
    const post = (name, number) =>
      `${name}\nNewbie\nPosts: 4\nLogged\nRe: Fight\n${number}March 22, 2024, 04:12:00 PM\nI am ${name}.\n`;
    expect(read(post("Ash", "") + post("Bex", "#1\n")).posts).toMatchObject([
      { post: 0, author: "Ash", text: "I am Ash." },
      { post: 1, author: "Bex", text: "I am Bex." },
    ]);
  });

  test("a bare post may start on its author's line", () => {
    const found = read(`Ash: ${STORY}\n${footer(7)}\nBex: ${REPLY}\n${footer(8)}\n`);
    expect(found.posts).toMatchObject([{ author: "Ash", text: `${STORY}\n${FOOTER}` }, { author: "Bex" }]);
  });

  test("bare posts are found by their footers", () => {
    const named = read(
      `The fight\nAsh\n${STORY}\n${footer(7)}\n\nBex:\nAsh Wrote:\n${STORY}\n${footer(7)}\n${REPLY}\n${footer(8)}\n`,
    );
    expect([column(named, "author"), hitsIn(named)]).toEqual([
      ["Ash", "Bex"],
      [[7], [8]],
    ]);
    const nameless = read(`${STORY}\n${footer(7)}\n\n${REPLY}\n${footer(8)}\n`);
    expect([column(nameless, "author"), hitsIn(nameless)]).toEqual([
      ["", ""],
      [[7], [8]],
    ]);
    expect(nameless.unchecked).toEqual(["typed-rolls", "edits", "times"]);
  });

  test.each([
    ["BBCode", "I pounce.\n[b]@Ash vs. @Bex[/b]\n[b]Round 1 / 3[/b]\nHits: [roll=5d20]"],
    ["a print view", "Fight - Printable Version\nFight - Ash - 03-16-2025\n\nI pounce. [roll=1d20]"],
  ])("%s with no numbers is refused", (_, text) => {
    expect(refusalOf(text)).toMatchObject({ code: "unrolled-dice", place: { line: 4 } });
  });

  test.each([
    `Ash — Today at 4:12 PM\n${footer(7)}`,
    "Ash\n — \n3/14/2026 4:12 PM\nRolling 1d20: 4",
    `[3/14/2026 4:12 PM] Ash\n${footer(7)}`,
    "Ash: Ash vs. Bex\nAsh: Round 1 / 3\nOnlineHost: Ash rolled 1 20-sided die: 4",
    "Ash: Ash vs. Bex\nRef: Spar - Round 1 of 3\nOnlineHost: Ash rolled 1 20-sided die: 4",
    "[23:44] <Ash> Posted: Fri Oct 13, 2017 7:44 am\n[23:45] <Bex> #1",
    "Ash: Posted: Oct 13 2017, 07:44 AM\nBex: so?",
  ])("%j is not a forum", (text) => {
    expect(pastedForumPage.recognises({ text }, {})).toBe(false);
  });
});
