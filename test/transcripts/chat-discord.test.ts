import { describe, expect, test } from "vitest";
import { attempt } from "../../src/basics/refusal.ts";
import { readTranscript } from "../../src/transcripts/read.ts";
import { discordForms } from "../support/chat-forms.ts";

const read = (...lines: string[]) => readTranscript([{ content: `${lines.join("\n")}\n` }]);
const rollers = (...lines: string[]) =>
  read(...lines).posts.flatMap(({ author, rolls }) => rolls.map(({ faces }) => `${author} ${faces}`));
const AVRAE = "@Ash  🎲\nResult: 1d20 (15) - 2\nTotal: 13";
const parser = (face: number) => `# ${face}\nDetails:[1d20 (${face})]`;

describe("text copied from the client", () => {
  test.each([
    ["Ash — Today at 4:12 PM\n", "Avrae\nAPP\n — Today at 4:12 PM\n"],
    ["Ash — 16:12\n", "Avrae\nBOT\n — 16:12\n"],
    ["Ash — 03/14/2026\n", "Avrae APP — 03/14/2026\n"],
    ["Ash\nOP\n — Yesterday at 4:12 PM\n", "AvraeBOT — Yesterday at 4:12 PM\n"],
    ["Ash [CATS],  — 4:12 PM\n", "Avrae\nVerified App\nAPP\n — 4:12 PM\n"],
    ["Ash\nRole icon, Warrior — 4:12 PM\n", "Avrae — 4:12 PM\n"],
    ["AshToday at 4:12 PM\n", "AvraeBOTToday at 4:12 PM\n"],
    ["Ash - Today at 4:12 PM\n", "AvraeBOT - Today at 4:12 PM\n"],
    ["[4:12 PM] Ash: ", "[4:12 PM] APP Avrae: "],
  ])("%j", (player, bot) => {
    expect(read(`${player}She leaps.`, bot + AVRAE)).toMatchObject({
      medium: "discord",
      posts: [
        { author: "Ash", text: "She leaps.", line: 1 },
        { author: "Ash", text: "", rolls: [{ faces: [15], modifier: -2 }] },
      ],
    });
  });

  test("grouped messages, edits, commands and their comments", () => {
    const { posts } = read(
      "Ash — 3/14/2026 4:12 PM",
      "She *leaps*. (edited)",
      "[",
      "4:15 PM",
      "]",
      "And bites.",
      "t!roll 1d20+1 dodge",
      "Tatsu",
      "APP",
      " — 3/14/2026 4:15 PM",
      "Ash rolled 16 (15 + 1)",
    );
    expect(posts).toMatchObject([
      { text: "She leaps.", edited: {} },
      { text: "And bites.", line: 3, at: Date.UTC(2026, 2, 14, 16, 15) },
      { author: "Ash", rolls: [{ line: 11, faces: [15], modifier: 1, label: "dodge" }] },
    ]);
  });

  test("a slash command names its caller, even at the top", () => {
    const answer = ["Bones", "APP", " — 4:12 PM"];
    expect(rollers("Ash used /roll", ...answer, parser(3), "Bex", " used ", "/roll", ...answer, parser(9))).toEqual([
      "Ash 3",
      "Bex 9",
    ]);
  });

  test("a reply names whom it answers", () => {
    const lines = [
      "Ash — 4:12 PM",
      "1d20 bite",
      "Bex — 4:12 PM",
      "1d20 dodge",
      "@Ash",
      "1d20 bite",
      "Rollem",
      "APP",
      " — 4:12 PM",
      "7 ⟵ [7] 1d20",
    ];
    expect(read(...lines).posts).toMatchObject([
      { author: "Bex", text: "1d20 dodge" },
      { author: "Ash", rolls: [{ label: "bite" }] },
    ]);
  });

  test("a nameless bot answers the last command, or several in order", () => {
    const asks = ["Ash — 4:12 PM", "!1d20", "Bex — 4:12 PM", "!1d20", "Dice Parser", "APP", " — 4:12 PM"];
    expect(rollers(...asks, parser(3))).toEqual(["Bex 3"]);
    expect(rollers(...asks, parser(3), parser(9))).toEqual(["Ash 3", "Bex 9"]);
    expect(rollers(...asks.slice(4), parser(3))).toEqual([" 3"]);
  });

  test.each([
    ["/roll 1d20; 1d20", "Dice Maiden", "🎲 Ash Request: 1d20 Roll: [7] = 7\nRequest: 1d20 Roll: [12] = 12"],
    ["/roll 2 1d20", "Dice Maiden", "🎲 Ash Request: 2 1d20\nSet 1: Roll: [7] = 7\nSet 2: Roll: [12] = 12\nTotal: 19"],
    ["!rr 2 1d20", "Avrae", "@Ash\nRolling 2 iterations...\n1d20 (7) = 7\n1d20 (12) = 12\n19 total."],
    ["2#1d20", "Rollem", "7 ⟵ [7] 1d20\n12 ⟵ [12] 1d20"],
  ])("each roll of %j is its player's", (command, bot, answer) => {
    expect(rollers("Ash — 4:12 PM", command, bot, "APP", " — 4:12 PM", answer)).toEqual(["Ash 7", "Ash 12"]);
  });

  test("a player who wears the bot's name is found out by the tag", () => {
    const real = ["Avrae", "APP", " — 4:12 PM", AVRAE];
    const { posts, unchecked } = read(...real, "Avrae — 4:13 PM", AVRAE);
    expect(posts[1]).toMatchObject({ author: "Avrae", rolls: [], forged: [{ faces: [15] }] });
    expect(unchecked).not.toContain("typed-rolls");
    expect(read("Avrae — 4:13 PM", AVRAE).unchecked).toContain("typed-rolls");
  });

  test("discobot's quote is a roll, and a player's is a quote", () => {
    const lines = [
      "Ash — 4:12 PM",
      "@discobot roll 2d6",
      "discobot — 4:12 PM",
      "> :game_die: 3, 6",
      "Bex — 4:13 PM",
      "> Result: 1d20 (20)",
      "> Total: 20",
      "Lucky.",
    ];
    expect(read(...lines).posts).toMatchObject([
      { author: "Ash", rolls: [{ sides: 6, faces: [3, 6] }] },
      { author: "Bex", text: "Lucky.", rolls: [], quotes: [{ rolls: [{ faces: [20] }] }] },
    ]);
  });

  test("an answer that cannot be read is not guessed", () => {
    expect(
      read("Ash — 4:12 PM", "t!roll 1d20+2", "Tatsu", "APP", " — 4:12 PM", "Ash rolled a 15!").posts,
    ).toMatchObject([
      { author: "Ash", rolls: [], unread: [{ cause: "unreadable", asked: { count: 1, sides: 20, modifier: 2 } }] },
    ]);
  });

  test("another bot's chatter is nobody's roll", () => {
    expect(
      rollers("Ash — 4:12 PM", "t!roll 1d20", "MEE6", "APP", " — 4:12 PM", "GG Ash, you are now level 5!"),
    ).toEqual([]);
  });
});

describe("JSON", () => {
  const ash = { id: "11", name: "emberlight99", nickname: "Ash", isBot: false };
  const bex = { id: "22", name: "bex", nickname: "Bex", isBot: false };
  const bot = (name: string) => ({ id: name, name, nickname: name, isBot: true });
  const exported = (...messages: object[]) => JSON.stringify({ guild: {}, messages }, null, 2);

  test("a user name, a mention, a reply and an embed all lead to the nickname", () => {
    const text = exported(
      { id: "1", content: "She leaps.", author: ash },
      { id: "2", content: "He waits.", author: bex },
      { content: "emberlight99 Request: `[1d20]` Roll: `[1]` Result: `1`", author: bot("Dice Maiden") },
      { content: "<@11>  :game_die:\n**Result**: 1d20 (2)\n**Total**: 2", author: bot("Avrae") },
      { content: "` 3 ` ⟵ [3] 1d20", author: bot("Rollem"), reference: { messageId: "1" } },
      {
        content: "",
        author: bot("Bones"),
        interaction: { user: ash },
        embeds: [{ title: "1d20", fields: [{ name: "Result", value: "4" }] }],
      },
    );
    expect(rollers(text)).toEqual(["Ash 1", "Ash 2", "Ash 3", "Ash 4"]);
    expect(read(text).posts[1]?.line).toBe(text.split("\n").findIndex((line) => line.includes("He waits.")) + 1);
  });

  test("a repost counts once, and its player's rolls are the character's", () => {
    const text = exported(
      { content: "e: She leaps at his throat.", author: ash },
      { content: "She leaps at his throat.", author: bot("Emberpaw") },
      { content: AVRAE, author: bot("Avrae") },
      { content: AVRAE, author: bot("Emberpaw") },
    );
    expect(read(text).posts).toMatchObject([
      { author: "Emberpaw", text: "She leaps at his throat." },
      { author: "Emberpaw", rolls: [{ faces: [15] }] },
      { author: "Emberpaw", rolls: [], forged: [{ faces: [15] }] },
    ]);
  });

  test("an export that is cut short is refused", () => {
    const text = exported({ content: "She leaps.", author: ash }).slice(0, -30);
    expect(attempt(() => read(text))).toMatchObject({ code: "bad-export" });
  });
});

test.each([
  ["in a code fence", (text) => `\`\`\`json\n${text}\n\`\`\`\n`],
  ["under a comment", (text) => `// The final, saved on Sunday\n${text}`],
])("a JSON export %s is read", (_, wrap) => {
  const messages = [{ content: "She leaps. See https://example.org", author: { name: "Ash" } }];
  const { posts } = readTranscript([{ content: wrap(JSON.stringify({ messages })) }]);
  expect(posts).toMatchObject([{ author: "Ash", text: messages[0].content, line: 2 }]);
});

describe("TXT and CSV", () => {
  test.each(["Pinned a message.", "Started a thread.", "Changed the channel name: Ash v Bex"])(
    "%j is no post",
    (notice) => {
      const csv = ["Author,Date,Content", "Ash,2026-03-14T16:12:00Z,One", `Bex,2026-03-14T16:13:00Z,${notice}`];
      const txt = ["[3/14/2026 4:12 PM] Ash", "One", "", "[3/14/2026 4:13 PM] Bex", notice, ""];
      for (const lines of [csv, txt]) expect(read(...lines).posts).toMatchObject([{ author: "Ash", text: "One" }]);
    },
  );

  test("a TXT whose clock has a dot is read", () => {
    const { posts } = read("=".repeat(62), "Guild: Cats", "=".repeat(62), "", "[14.3.2026 21.05] Ash", "One");
    expect(posts).toMatchObject([{ author: "Ash", text: "One", at: Date.UTC(2026, 2, 14, 21, 5) }]);
  });

  test("spaces around an author's name do not make another author", () => {
    const content = "Author,Date,Content\nAsh ,2026-03-14T16:12:00Z,One\nAsh,2026-03-14T16:13:00Z,Two\n";
    expect(readTranscript([{ content }]).posts.map(({ author }) => author)).toEqual(["Ash", "Ash"]);
  });

  test("a CSV with a column deleted is refused by that column's name", () => {
    const content = "AuthorID,Date,Content\n5,2026-03-14T16:12:00Z,One\n";
    expect(attempt(() => readTranscript([{ content }])).message).toMatch("has no Author column");
  });

  test("a CSV that a spreadsheet saved with a title, spaces and its columns moved", () => {
    const content =
      'sep=;\nOur fights\nDate; Content; Author ID; Author\n2026-03-14T16:12:00Z; "Ash pounces; hard"; 5; Ash\n';
    const { format, posts } = readTranscript([{ content }]);
    expect([format, posts]).toMatchObject([
      "Discord export (CSV)",
      [{ author: "Ash", text: "Ash pounces; hard", line: 4 }],
    ]);
  });

  test("a nickname leads to the user name by the command, or by a shared part", () => {
    const lines = [
      "[3/14/2026 4:12 PM] ash_1999",
      "She leaps.",
      "",
      "[3/14/2026 4:12 PM] Avrae#6944",
      AVRAE,
      "",
      "{Reactions}",
      "🔥",
      "",
      "[3/14/2026 4:13 PM] wolfgirl",
      "!r 1d20-2",
      "",
      "[3/14/2026 4:13 PM] Avrae#6944",
      AVRAE.replace("Ash", "Bex"),
    ];
    expect(rollers(...lines)).toEqual(["ash_1999 15", "wolfgirl 15"]);
  });

  test("an unknown bot is taken for one by its habits, and the verdict says so", () => {
    const { posts, notes, unchecked } = read(
      "AuthorID;Author;Date;Content",
      '1;Ash;2026-03-14T16:12:00Z;"She leaps,\nand bites."',
      "1;Ash;2026-03-14T16:12:00Z;!r 1d20",
      "2;Bones;2026-03-14T16:12:00Z;Ash rolled 1d20: 7",
    );
    expect(posts[1]).toMatchObject({ author: "Ash", line: 5, rolls: [{ faces: [7] }] });
    expect(notes).toMatchObject([{ code: "assumed-bot" }]);
    expect(unchecked).toEqual(["edits", "typed-rolls"]);
  });
});

describe.each(discordForms.filter(({ id }) => id.endsWith("avrae")))("$id", (form) => {
  const at = Date.UTC(2026, 2, 14, 16);
  const first = { author: "Ash", at, parts: ["She leaps.", { sides: 20, faces: [15] }] };
  const second = {
    author: "Bex",
    at: at + 60_000,
    parts: ["He ducks.\nHe bites."],
    quote: first,
    editedAt: at + 120_000,
  };

  test("keeps the edits and quotes that it shows", () => {
    const last = read(...form.write([first, second])).posts.at(-1);
    expect(last).toMatchObject({ author: "Bex", text: "He ducks.\nHe bites.", rolls: [] });
    expect(last?.edited).toEqual(form.shows.edits ? { at: at + 120_000 } : undefined);
    expect(last?.quotes?.[0]?.rolls[0]?.faces).toEqual(form.shows.quotes ? [15] : undefined);
  });

  test("gives once what two files share", () => {
    const files = [...form.write([first]), ...form.write([first, second])].map((content) => ({ content }));
    expect(readTranscript(files).posts.map(({ author }) => author)).toEqual(["Ash", "Ash", "Bex"]);
  });
});
