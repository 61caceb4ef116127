import { describe, expect, test } from "vitest";
import { DAY } from "../../../src/basics/calendar.ts";
import { shelf } from "../../../src/rulebooks/shelf.ts";
import { codesOf, tallyText } from "../../support/tally.ts";
import { START, story } from "./fights.ts";
import { answered, aside, d10, fightOf, pagesOf, pool, verdictOn, won } from "./posts.ts";

const post = fightOf("@Asha vs. @Boro");
const clean = () => won("Asha", "Boro");
const swap = (index, ...posts) => clean().toSpliced(index, 1, ...posts);
const add = (index, ...posts) => clean().toSpliced(index, 0, ...posts);
const ASHA_WINS = { outcome: "win", winners: ["Asha"], findings: [], questions: [] };
const ASKS = { status: "needs-answer", winners: [] };
const LATER = START + 60 * DAY;

function expectRuling(verdict, expected, codes) {
  expect(verdict).toMatchObject(expected);
  expect(verdict.findings.map(({ code }) => code)).toEqual(codes);
}

describe("words", () => {
  const footers = [
    "@Asha vs. @Boro\nDominance\nRound 1 / 3",
    "ASHA vs BORO\nfor Dominance\nRound I of III",
    "°•. Asha v. Boro .•°\n» dominance «\n» ROUND ONE «",
    "𝐀𝐬𝐡𝐚 𝐯𝐬 𝐁𝐨𝐫𝐨 | 𝐃𝐨𝐦𝐢𝐧𝐚𝐧𝐜𝐞 | 𝐑𝐨𝐮𝐧𝐝 𝟏/𝟑",
    "Word count: 99\n@Asha vs. @Boro\nChallenge type: Dominance\nfor the right to the kill\nRound 1/3",
    "Asha (5-5-5) vs. Boro (5-5-5) for dominance, round 1 of 3",
    '@"Asha" vs. @"Boro"#12 Dominance Round 1/3',
    "Dominance\nAsha vs Boro\n1st round",
  ];
  test.each(footers)("the footer %j is not counted", (footer) => {
    const first = (words) => ({ author: "Asha", parts: [story(words), footer, ...clean()[0].parts.slice(2)] });
    expect(verdictOn(swap(0, first(100)))).toMatchObject(ASHA_WINS);
    expectRuling(verdictOn(swap(0, first(99))), { outcome: "default", winners: ["Boro"] }, ["short-post"]);
  });

  test("a quoted post adds neither words nor dice", () => {
    const quote = { ...clean()[0], at: START };
    expect(verdictOn(swap(1, post("Boro", 1, { quote })))).toMatchObject(ASHA_WINS);
    expect(verdictOn(swap(1, post("Boro", 1, { quote, prose: story(60) }))).outcome).toBe("default");
  });

  test("a post that reaches 100 only with its aside is asked about", () => {
    const posts = swap(1, post("Boro", 1, { prose: `${story(97)}\nOOC: sorry for the wait` }));
    expect(verdictOn(posts)).toMatchObject(ASKS);
    expect(answered(posts, "no").outcome).toBe("default");
  });

  test("a first line that looks like a footer's is story, even with the dice printed above it", () => {
    const posts = swap(2, post("Asha", 2, { prose: `It was lion vs lion.\n${story(95)}` }));
    expect(verdictOn(posts, { form: "gaia-pasted" })).toMatchObject(ASHA_WINS);
  });

  test.each(["Round two.", "The second round", "Dominance. The second round of blows came faster."])(
    "the story's line %j neither splits a post nor costs it words",
    (line) => {
      const prose = `${story(50)}\n${line}\n${story(50 - line.split(" ").length)}`;
      expect(verdictOn(swap(3, post("Boro", 2, { prose })))).toMatchObject(ASHA_WINS);
    },
  );

  test.each(["Death came for him—", "On the\nsecond round", "Dominance.\nTeeth met fur;"])(
    "the last words %j are story",
    (last) => {
      const prose = `${story(96)}\n${last}`;
      expect(verdictOn(swap(3, post("Boro", 2, { prose })))).toMatchObject(ASHA_WINS);
    },
  );

  test("a footer above the story is still a footer", () => {
    const headed = clean().map(({ author, parts: [prose, footer, ...dice] }) => ({
      author,
      parts: [footer, prose, ...dice],
    }));
    expect(verdictOn(headed)).toMatchObject(ASHA_WINS);
  });
});

describe("the timer", () => {
  const late = (prose = story()) => post("Boro", 2, { after: 80, prose });

  test("bystanders and asides neither count nor restart it", () => {
    const chatter = [
      aside("Cid", story(30), { after: 30 }),
      aside("Boro", "OOC: is this round 2 of 3? Soon!", { after: 30 }),
    ];
    expect(verdictOn(swap(3, ...chatter, post("Boro", 2, { after: 12 })))).toMatchObject(ASHA_WINS);
    expect(verdictOn(swap(3, ...chatter, post("Boro", 2, { after: 13 }))).outcome).toBe("default");
  });

  test("posts after a default do not count", () => {
    const verdict = verdictOn(swap(3, late()));
    expectRuling(verdict, { outcome: "default", winners: ["Asha"] }, ["late-post"]);
    expect(verdict.notes.map(({ code }) => code)).toContain("after-the-end");
  });

  test("both players waive it", () => {
    const waivers = [aside("Asha", "OOC: happy to waive the timer."), aside("Boro", "Timer waived, thanks!")];
    expect(verdictOn(swap(3, ...waivers, late()))).toMatchObject(ASHA_WINS);
  });

  test("one player's word is a question, and a refusal is none", () => {
    const posts = swap(3, late(`${story()}\nOOC: we agreed to waive the timer`));
    expect(verdictOn(posts)).toMatchObject(ASKS);
    expect(answered(posts, "yes")).toMatchObject(ASHA_WINS);
    expect(verdictOn(swap(3, aside("Asha", "OOC: I won't waive the timer."), late())).outcome).toBe("default");
  });

  test("a pride challenge cannot waive it", () => {
    const posts = won("Asha", "Boro", { type: "Pride Challenge", rounds: 5 });
    posts[3].after = 80;
    posts.splice(3, 0, aside("Asha", "Timer waived."), aside("Boro", "Timer waived."));
    expect(verdictOn(posts).outcome).toBe("default");
  });

  test("all may agree to ignore a default", () => {
    const agreed = [aside("Asha", "OOC: let's ignore the default."), aside("Boro", "Ignoring the default, thank you")];
    const verdict = verdictOn(swap(3, late(), ...agreed));
    expectRuling(verdict, { outcome: "win", reason: expect.stringContaining("Rewards follow") }, ["late-post"]);
  });

  test("an unfinished fight shows who is next, and defaults as of a later day", () => {
    const posts = clean().slice(0, 3);
    expect(verdictOn(posts)).toMatchObject({
      status: "unfinished",
      waitingFor: ["Boro"],
      deadline: "2025-03-16T15:00:00.000Z",
    });
    expectRuling(verdictOn(posts, { asOf: LATER }), { outcome: "default", winners: ["Asha"] }, ["late-post"]);
  });

  test("round 0 is a fight post", () => {
    expect(verdictOn(add(0, post("Boro", 0, { rolls: [] })))).toMatchObject(ASHA_WINS);
    expect(verdictOn(add(0, post("Asha", 0, { rolls: [], prose: story(50) }))).winners).toEqual(["Boro"]);
  });

  test("an unanswered claim is lost, but a summons for dominance may be ignored", () => {
    const challenge = (type) => fightOf("@Asha vs. @Boro", type)("Asha", 0, { rolls: [] });
    expect(verdictOn([challenge("Claim")], { asOf: LATER }).winners).toEqual(["Asha"]);
    expect(verdictOn([challenge("Dominance")], { asOf: LATER }).outcome).toBe("void");
    expect(verdictOn([aside("Boro", story()), challenge("Dominance")], { asOf: LATER }).winners).toEqual(["Asha"]);
  });
});

describe("missing posts", () => {
  test("a missing page gives no winner and makes nobody late", () => {
    const posts = won("Asha", "Boro", { type: "Death Match", rounds: 7 }).map((each) => ({ ...each, after: 50 }));
    const [fourth, third, , first] = pagesOf(posts, "mybb-pasted-pages");
    const [verdict] = tallyText([first, third, fourth], shelf, { asOf: LATER }).fights;
    expectRuling(verdict, { status: "unfinished", winners: [] }, ["missing-roll"]);
  });

  test.each([0, 1, 2, 3])("without post %i there is no winner", (index) => {
    expectRuling(verdictOn(swap(index)), { status: "unfinished" }, ["missing-roll"]);
  });

  test("a stale or mistyped round number is no missing post", () => {
    expect(verdictOn(swap(2, post("Asha", 1, { hits: 1 })))).toMatchObject(ASHA_WINS);
    expect(verdictOn(swap(2, post("Asha", 3, { hits: 1 })))).toMatchObject(ASHA_WINS);
    expect(verdictOn(swap(4, post("Asha", 1, { hits: 1 })))).toMatchObject(ASHA_WINS);
  });
});

describe("dice", () => {
  const unrolled = (label) => `${label}: [roll=5d20]`;

  test("fewer dice are allowed", () => {
    expect(verdictOn(swap(3, post("Boro", 2, { dice: [4, 5, 5] })))).toMatchObject(ASHA_WINS);
  });

  test("with a sheet, too many in every post are trimmed, or default by house rule", () => {
    const sheets = [{ name: "Boro", ageMonths: 24 }];
    const verdict = verdictOn(clean(), { sheets });
    expect(verdict.fighters[1].dice).toBe("4-4-5");
    expect(codesOf(verdict)).toEqual(["wrong-dice"]);
    const rules = "{ extends: pride, options: { tooManyDice: default } }";
    expectRuling(verdictOn(clean(), { sheets, rules }), { outcome: "default", winners: ["Asha"] }, ["wrong-dice"]);
  });

  test("two posts that disagree are asked about when the extra die counts", () => {
    const posts = [
      post("Asha", 1, { dice: [2, 5, 5] }),
      post("Boro", 1),
      post("Asha", 2, { dice: [3, 5, 5], hits: 3 }),
    ];
    expect(verdictOn(posts).questions[0].choices).toEqual(["2", "3"]);
    expect(answered(posts, "2").fighters[0].score).toBe(2);
  });

  test("the die that 0d20 prints does not count", () => {
    const verdict = verdictOn(won("Asha", "Boro", { against: [0, 6, 5] }));
    expect(verdict).toMatchObject({ ...ASHA_WINS, fighters: [{ score: 3 }, { score: 0, dice: "0-6-5" }] });
  });

  test("dice that did not roll are asked about only if they could change the winner", () => {
    const broken = (author) => post(author, 2, { rolls: [pool("Hits", 5, 1), pool("Dodges", 5), unrolled("Luck")] });
    expectRuling(verdictOn(swap(2, broken("Asha"))), { winners: ["Asha"] }, ["missing-roll"]);
    expectRuling(verdictOn(swap(3, broken("Boro"))), ASKS, ["missing-roll"]);
    expect(answered(swap(3, broken("Boro")), "3").winners).toEqual(["Boro"]);
  });

  test("they may be rolled in the next post", () => {
    const broken = post("Boro", 2, { rolls: ["Hits:", "Dodges:", "Luck:"] });
    const mended = {
      author: "Boro",
      parts: ["Oops, my dice.", pool("Hits", 5, 5), pool("Dodges", 5), pool("Luck", 5)],
    };
    expect(verdictOn(swap(3, broken, mended))).toMatchObject({ winners: ["Boro"], findings: [] });
  });

  test("a pool in the story is no post of its own, and the footer's counts", () => {
    const stray = { author: "Boro", parts: [story(20), pool("Hits", 5, 5), ...post("Boro", 2).parts] };
    expectRuling(verdictOn(swap(3, stray)), { outcome: "win", winners: ["Asha"] }, ["wrong-dice"]);
  });

  test("more dice than any age and size give are pointed out", () => {
    const hints = (dice) => verdictOn(won("Asha", "Boro", { dice })).notes.filter(({ code }) => code === "needs-perk");
    expect(
      [
        [7, 3, 5],
        [7, 4, 5],
        [5, 5, 6],
      ].map((dice) => hints(dice).length),
    ).toEqual([0, 1, 1]);
  });

  test("the wrong kind of die is one finding", () => {
    const rolls = [{ ...pool("Hits", 5), sides: 10 }, pool("Dodges", 5), pool("Luck", 5)];
    expectRuling(verdictOn(swap(2, post("Asha", 2, { rolls }))), { winners: ["Asha"] }, ["wrong-dice"]);
  });

  test("a lion that posts twice running is out of turn once", () => {
    const [a1, b1, a2, b2, a3, b3] = clean();
    expectRuling(verdictOn([a1, a2, b1, b2, a3, b3]), { winners: ["Asha"] }, ["out-of-turn"]);
    expectRuling(verdictOn([a1, b1, b2, a2, a3, b3]), { winners: ["Asha"] }, ["out-of-turn"]);
  });
});

describe("leaving", () => {
  test("luck beside an escape that worked is no fault, nor is no luck beside one that failed", () => {
    const posts = [
      post("Asha", 1),
      post("Boro", 1, { rolls: [d10(7)] }),
      post("Asha", 2),
      post("Boro", 2, { rolls: [d10(8), pool("Luck", 5)] }),
    ];
    expect(verdictOn(posts)).toMatchObject({ outcome: "escape", winners: [], findings: [] });
  });

  test("hits beside an escape do not count", () => {
    const verdict = verdictOn(swap(3, post("Boro", 2, { rolls: [d10(2), pool("Hits", 5, 5)] })));
    expectRuling(verdict, { winners: ["Asha"] }, ["wrong-dice"]);
  });

  test("a second escape die needs a Sleuth's sheet, if there are sheets", () => {
    const posts = swap(3, post("Boro", 2, { rolls: [d10(2, 9)] }));
    expect(verdictOn(posts).outcome).toBe("escape");
    expectRuling(verdictOn(posts, { sheets: [{ name: "Boro", dice: "5-5-5" }] }), { outcome: "win" }, ["wrong-dice"]);
  });

  test("telling the other lion to stand down is no forfeit", () => {
    const prose = `${story()}\nStand down.`;
    const until = (last) => verdictOn([...clean().slice(0, 3), last]);
    expect(until(post("Boro", 2, { prose }))).toMatchObject({ status: "unfinished", waitingFor: ["Asha"] });
    expect(until(aside("Boro", prose))).toMatchObject(ASKS);
  });

  test("a plain forfeit needs no footer, and one in the story is asked about", () => {
    const until = (text) => [...clean().slice(0, 3), aside("Boro", text)];
    expect(verdictOn(until("OOC: Boro forfeits."))).toMatchObject({
      outcome: "forfeit",
      winners: ["Asha"],
      findings: [],
    });
    expect(verdictOn(until(`${story()} At last he yielded.`))).toMatchObject(ASKS);
    expect(verdictOn(until("OOC: does Asha forfeit?"))).toMatchObject(ASKS);
    expect(verdictOn(until("OOC: I am not forfeiting.")).status).toBe("unfinished");
  });
});

describe("names", () => {
  const as = (accounts) => clean().map((each) => ({ ...each, author: accounts[each.author] ?? each.author }));

  test("an account may hold more than the footer's name", () => {
    expect(verdictOn(as({ Asha: "Asha Nightmane", Boro: "xXBoroXx" })).winners).toEqual(["Asha Nightmane"]);
  });

  test("names that hold each other stay apart", () => {
    expect(verdictOn(won("Ash", "Ashen")).winners).toEqual(["Ash"]);
  });

  test("one strange account plays the lion that is left", () => {
    expect(verdictOn(as({ Asha: "moonbeam" }))).toMatchObject(ASHA_WINS);
  });

  test("two go by their accounts, unless a sheet says or needs more", () => {
    const posts = as({ Asha: "moonbeam", Boro: "jo99" });
    expect(verdictOn(posts).winners).toEqual(["moonbeam"]);
    expect(verdictOn(posts, { sheets: [{ name: "Boro", player: "moonbeam" }] }).winners).toEqual(["Boro"]);
    expect(answered(posts, "Asha", { sheets: [{ name: "Asha", dice: "5-5-5" }] })).toMatchObject(ASHA_WINS);
  });

  test("with no footers at all, the type is asked", () => {
    const posts = clean().map(({ author, parts }) => ({ author, parts: parts.toSpliced(1, 1) }));
    expect(answered(posts, "spar")).toMatchObject(ASHA_WINS);
  });
});

describe("several lions", () => {
  const three = fightOf("Asha vs Boro & Old Cid");
  const round = (n) => [three("Asha", n, { hits: 1 }), three("Boro", n), three("Old Cid", n, { hits: 2 })];

  test("a lion joins in round 1", () => {
    const verdict = verdictOn([...clean().slice(0, 2), round(1)[2], ...round(2), ...round(3)]);
    expect(verdict).toMatchObject({ winners: ["Boro", "Old Cid"], findings: [] });
  });

  test("a lion that comes in round 2 is one finding, and does not count", () => {
    expectRuling(verdictOn([...clean().slice(0, 2), ...round(2), ...round(3)]), { winners: ["Asha"] }, ["late-join"]);
  });

  test("nobody joins a rank challenge", () => {
    const intruder = fightOf("Asha vs Boro & Cid", "Rank")("Cid", 1, { hits: 5 });
    expectRuling(verdictOn(won("Asha", "Boro", { type: "Rank" }).toSpliced(2, 0, intruder)), { winners: ["Asha"] }, [
      "interference",
    ]);
  });

  test("a lion that the footers do not name is asked about", () => {
    const posts = [1, 2, 3].flatMap((n) => [
      post("Asha", n, { hits: 1 }),
      post("Boro", n),
      post("Cid", n, { hits: 2 }),
    ]);
    expect(answered(posts, "against Asha").winners).toEqual(["Boro", "Cid"]);
  });

  test("so is one that names only itself and its foe, in a fight that the foe never answers", () => {
    const own = fightOf("@Cid vs. @Boro");
    const posts = [1, 2, 3].flatMap((n) => [
      post("Asha", n, { hits: 2 }),
      post("Boro", n, { hits: 3 }),
      own("Cid", n, { hits: 2 }),
    ]);
    expect(answered(posts, "with Asha").winners).toEqual(["Asha", "Cid"]);
  });

  test("a lion that stops posting is removed alone", () => {
    const [a2, b2] = round(2);
    const [a3, b3] = round(3);
    const verdict = verdictOn([...round(1), a2, b2, { ...a3, after: 75 }, b3]);
    expectRuling(verdict, { outcome: "win", winners: ["Asha"] }, ["late-post"]);
    expect(answered([...round(1), a2, b2, a3, b3], "yes").winners).toEqual(["Asha"]);
  });
});

describe("the staff's post", () => {
  const withResults = (text, posts = clean()) =>
    verdictOn([...posts, aside("Soul of the Warrior", text, { after: 90 })]);

  test.each([
    "FIGHT RESULTS\nAsha vs Boro\nDominance\nAsha: 3\nBoro: 0\nWinner: Asha!",
    "Tally\nAsha: 3 hits + 0 luck - 0 dodges = 3\nBoro: 0 hits + 0 luck - Asha's 0 dodges = 0\n@Asha wins.",
    "Results\nRound 1: Asha 1, Boro 0\nFinal score: Asha 3, Boro 0",
    'Cid had thought, "Boro wins this."',
  ])("%j agrees", (text) => {
    expect(withResults(text)).toMatchObject(ASHA_WINS);
  });

  test.each(["The winner is Boro.", "Boro wins!", "Scores: Asha 3, Boro 1", "Tally\nAsha: 4 + 1 - 1 = 4"])(
    "%j does not",
    (text) => {
      expectRuling(withResults(text), { winners: ["Asha"] }, ["score-mismatch"]);
    },
  );

  test("it confirms that time ran out", () => {
    expectRuling(
      withResults("Boro defaults. Asha wins.", clean().slice(0, 3)),
      { outcome: "default", winners: ["Asha"] },
      ["late-post"],
    );
  });

  test("a disqualification is asked about", () => {
    const posts = [...clean(), aside("Mod", "Asha is disqualified for powerplay.")];
    expect(answered(posts, "yes")).toMatchObject({ outcome: "default", winners: ["Boro"] });
  });
});
