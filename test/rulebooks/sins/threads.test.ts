import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { shelf } from "../../../src/rulebooks/shelf.ts";
import { chatForms } from "../../support/chat-forms.ts";
import { forumForms } from "../../support/forum-forms.ts";
import { codesOf, tallyText } from "../../support/tally.ts";
import { MINUTE, START, timed } from "./support.ts";

const formOf = (id) => [...forumForms, ...chatForms].find((form) => form.id === id);
const say = (author, text) => ({ author, parts: [text] });
const roll = (author, text, ...faces) => ({ author, parts: [text, { sides: 10, faces }] });
const d100 = (face) => ({ author: "Pride", parts: ["Rolling.", { sides: 100, faces: [face] }] });
const judge = (text) => say("Pride", text);
/** The first fighter starts, by surprise if the d100 shows 10. */
const opening = (title = "First Round", [one, other] = ["Ash", "Bex"], face = 11) => [
  judge(`${title}: ${one} vs ${other}.`),
  say(one, "I guess 10"),
  say(other, "I guess 90"),
  d100(face),
];
const fightsIn = (said, { form = "gaia-pasted", ...request } = {}) =>
  tallyText(formOf(form).write(timed(said)), shelf, request).fights;

/** "Ash 995/90, Bex 815/100", then the findings or the questions. */
function summary(fight) {
  if (fight.status === "needs-answer") return fight.questions.map(({ ask }) => ask);
  return [
    fight.fighters.map(({ name, health, mana }) => `${name} ${health}/${mana}`).join(", "),
    ...fight.findings.map(({ code }) => code),
  ];
}
const ruled = (said, request) => fightsIn(said, request).flatMap(summary);

// 30 and a buffer of 10; then 15 - 10 and a buffer of 20.
const ash = roll("Ash", "Attack, then Defence", 6, 2);
const bex = roll("Bex", "Attack, then Defence", 3, 4);
const BOTH = "Ash 995/100, Bex 970/100";

test("a pasted Gaia thread, with a tie, a surprise attack, a time-out and characters' names", () => {
  const [fight] = tallyText(readFileSync(new URL("./match-on-gaia.txt", import.meta.url), "utf8"), shelf).fights;
  expect(fight).toMatchObject({ type: "sudden-death", winners: ["[x]Sable.Wing[x]"], referee: { name: "Pride" } });
  expect(summary(fight)).toEqual(["[x]Sable.Wing[x] 130/0, moth99 0/15"]);
});

describe("the round", () => {
  test("is asked when nothing shows it", () => {
    expect(ruled([...opening("Welcome"), ash, bex])).toEqual(["Which round is Ash v Bex fought under?"]);
    expect(ruled([...opening("Welcome"), ash, bex], { type: "second-round" })).toEqual(["Ash 1995/200, Bex 1970/200"]);
  });

  test("is asked when its name and the figures disagree", () => {
    expect(ruled([...opening(), ash, judge("Ash: 2000 HP. Bex: 1970 HP.")])).toEqual([
      "Which round is Ash v Bex fought under?",
    ]);
  });

  test.each([
    "Both start with 3,000 HP",
    "Third round, and the winner goes to the final",
    "The semi-finals, under third round rules",
  ])("is the third after %j", (title) => {
    expect(fightsIn([...opening(title), ash, bex])[0].type).toBe("third-round");
  });
});

describe("what was done", () => {
  const silent = roll("Ash", "He smiles.", 6, 2);

  test("is asked when nothing says", () => {
    expect(ruled([...opening(), silent])).toEqual([
      "What was Ash's first action (the 6)?",
      "What was Ash's second action (the 2)?",
    ]);
  });

  test("comes from the referee's words", () => {
    expect(ruled([...opening(), silent, judge("Attack: 6 x 5 = 30. Defence: 2 x 5 = 10."), bex])).toEqual([BOTH]);
  });

  test("comes from the figures of this turn and the next", () => {
    const judged = [
      silent,
      judge("Ash: 1000 HP, 100 MP. Bex: 970 HP, 100 MP."),
      bex,
      judge("Ash: 995 HP, 100 MP. Bex: 970 HP, 100 MP."),
    ];
    expect(ruled([...opening(), ...judged])).toEqual([BOTH]);
  });

  test("has its spell's MP from the referee, even when the damage is miscounted", () => {
    const spell = roll("Ash", "Attack Spell, Attack", 6, 2);
    expect(ruled([...opening(), spell])).toEqual(["How many MP went into Ash's first action (the 6)?"]);
    // 6 x 7 + 10
    expect(ruled([...opening(), spell, judge("Ash: 1000 HP, 93 MP. Bex: 950 HP")])).toEqual([
      "Ash 1000/93, Bex 948/100",
      "score-mismatch",
    ]);
  });

  test("is what the story says when the figures disagree, and they are a finding", () => {
    const said = [
      ...opening(),
      roll("Ash", "Ash swings his sword, then takes cover.", 6, 2),
      judge("Ash: 1000 HP, 100 MP. Bex: 960 HP, 100 MP"),
    ];
    expect(ruled(said)).toEqual(["Ash 1000/100, Bex 970/100", "score-mismatch"]);
  });

  test("is asked when the story and the figures disagree, and the winner hangs on it", () => {
    const spell = (by, face) => roll(by, "Attack Spell (10 MP)", face);
    // 100 + 100 leaves Bex 50: a punch of 45 does not end it, but 9 x 10 MP would.
    const said = [
      ...opening("Sudden Death", ["Ash", "Bex"], 10),
      spell("Ash", 10),
      roll("Ash", "Attack", 10),
      spell("Bex", 1),
      roll("Ash", "Attack", 10),
      spell("Bex", 1),
      roll("Ash", "Ash punches Bex.", 9),
      judge("Ash: 230 HP, 5 MP. Bex: 0 HP, 5 MP."),
    ];
    expect(ruled(said)).toEqual(["Ash's post reads as Attack, but the referee's figures do not. What did Ash do?"]);
  });

  test("is not taken from figures that go against a story of unclear order", () => {
    // 40 is two attacks, but the story has a Defence in it.
    const muddled = roll("Ash", "Ash attacks while he defends.", 6, 2);
    expect(ruled([...opening(), muddled, judge("Ash: 1000 HP, 100 MP. Bex: 960 HP, 100 MP")])).toContain(
      "What was Ash's first action (the 6)?",
    );
  });

  test("is not what a story merely hints, when the next turn's figures show otherwise", () => {
    // Bex's buffer of 90 stops anything, so only her blows show that the 7 was a Defence: 60 - 35.
    const said = [
      ash,
      roll("Bex", "Defence, Defence", 6, 6),
      judge("Ash: 1000 HP, 100 MP. Bex: 970 HP, 100 MP"),
      roll("Ash", "Ash attacks, then hits the dirt.", 4, 7),
      judge("Ash: 1000 HP, 100 MP. Bex: 970 HP, 100 MP"),
      roll("Bex", "Attack, Attack", 2, 10),
      judge("Ash: 975 HP, 100 MP. Bex: 970 HP, 100 MP"),
    ];
    expect(ruled([...opening(), ...said])).toEqual(["Ash 975/100, Bex 970/100"]);
  });

  test("blames no referee on a mere hint, when the result is the same either way", () => {
    // Nothing follows, and Bex's buffer stops a blow, so only Ash's 35 DB tells the two apart.
    const said = [
      ash,
      roll("Bex", "Defence, Defence", 6, 6),
      roll("Ash", "Ash attacks, then hits the dirt.", 4, 7),
      judge("Ash: 1000 HP, 100 MP, 35 DB. Bex: 970 HP, 100 MP"),
    ];
    expect(fightsIn([...opening(), ...said])[0].findings).toEqual([]);
  });

  test("is asked only where the story is vague", () => {
    const vague = roll("Ash", "Ash slashes at Bex, then does a cartwheel.", 6, 2);
    expect(ruled([...opening(), vague, bex])).toEqual(["What was Ash's second action (the 2)?"]);
  });

  test("is said to be unchecked when it comes from the figures", () => {
    const [{ notes }] = fightsIn([...opening(), silent, judge("Ash: 1000 HP, 100 MP. Bex: 960 HP, 100 MP")]);
    expect(notes.find(({ code }) => code === "from-the-referee").message).toContain("miscount");
  });

  test("is read under characters' names that only the stories give", () => {
    const kael = roll("Ash", "Kael kicks Mira, then raises his shield.", 6, 2);
    const mira = roll("Bex", "Mira stabs Kael, then raises her shield.", 3, 4);
    // Bex loses 30, then 30 - 20; Ash loses 15 - 10 twice.
    expect(ruled([...opening(), kael, mira, kael, mira])).toEqual(["Ash 990/100, Bex 960/100"]);
  });

  test("may be told before or after dice that are rolled one at a time", () => {
    const die = (author, face) => ({ author, parts: [{ sides: 10, faces: [face] }] });
    const said = [
      say("Ash", "::Attack, Defence::"),
      die("Ash", 6),
      die("Ash", 2),
      die("Bex", 3),
      die("Bex", 4),
      say("Bex", "Attack, Defence"),
    ];
    expect(ruled([...opening(), ...said], { form: "aol" })).toEqual([BOTH]);
  });
});

describe("the referee's slip", () => {
  test("is one finding, though it is carried on", () => {
    const said = [ash, judge("Ash: 1000 HP. Bex: 975 HP."), bex, judge("Ash: 995 HP. Bex: 975 HP.")];
    const [fight] = fightsIn([...opening(), ...said]);
    expect(summary(fight)).toEqual([BOTH, "score-mismatch"]);
    expect(fight.findings[0]).toMatchObject({
      fighter: "Bex",
      message: "Pride gave Bex 975 HP, but the dice give 970 HP.",
    });
  });

  test("is none when two turns are judged late", () => {
    expect(
      ruled([...opening(), ash, bex, judge("Ash: 1000 HP. Bex: 970 HP."), judge("Ash: 995 HP. Bex: 970 HP.")]),
    ).toEqual([BOTH]);
  });

  test("is not an observer's", () => {
    expect(ruled([...opening(), ash, say("Cid", "Bex has 5 HP, surely"), bex])).toEqual([BOTH]);
  });
});

describe("a foul", () => {
  const heal = roll("Ash", "Attack, Healing Spell (5 MP)", 6, 2);

  test("wastes its action, or by a house option the turn", () => {
    expect(ruled([...opening(), heal])).toEqual(["Ash 1000/100, Bex 970/100", "action-not-allowed"]);
    const rules = "{ extends: sins, options: { forbiddenAction: turn-lost } }";
    expect(ruled([...opening(), heal], { rules })).toEqual(["Ash 1000/100, Bex 1000/100", "action-not-allowed"]);
  });

  test("of a die too many leaves the first two, or by a house option none", () => {
    const said = [...opening(), roll("Ash", "Attack, Defence", 6, 2, 9), bex];
    expect(ruled(said)).toEqual([BOTH, "wrong-dice"]);
    const rules = "{ extends: sins, options: { miscountedDice: turn-lost } }";
    expect(ruled(said, { rules })).toEqual(["Ash 985/100, Bex 1000/100", "wrong-dice"]);
  });

  test("of a die too few gives way to the roll that mends it", () => {
    const said = [roll("Ash", "Attack, Defence", 9), judge("Two dice, please."), ash, bex];
    expect(ruled([...opening(), ...said])).toEqual([BOTH, "wrong-dice"]);
  });

  test("of no roll, or a typed one, loses the turn", () => {
    const typed = { author: "Ash", parts: ["Attack, Attack", { sides: 10, faces: [10, 10], typed: true }] };
    expect(ruled([...opening(), say("Ash", "Attack, Attack"), bex])).toEqual([
      "Ash 985/100, Bex 1000/100",
      "missing-roll",
    ]);
    expect(ruled([...opening(), typed, bex], { form: "aol" })).toEqual(["Ash 985/100, Bex 1000/100", "forged-roll"]);
  });

  test("of starting out of turn counts only if the referee counted it", () => {
    expect(ruled([...opening(), bex, ash])).toEqual(["Ash 1000/100, Bex 970/100", "out-of-turn"]);
    // 15; then 30 - 20
    const said = [bex, judge("Ash: 985 HP. Bex: 1000 HP."), ash, judge("Ash: 985 HP. Bex: 990 HP.")];
    expect(ruled([...opening(), ...said])).toEqual(["Ash 985/100, Bex 990/100", "out-of-turn"]);
  });

  test("of a second turn running counts if the referee judged it, though no figure moved", () => {
    const figures = judge("Ash: 1000 HP. Bex: 970 HP.");
    const again = [...opening(), ash, figures, roll("Ash", "Defence, then Defence", 3, 4)];
    // A buffer of 35 stops the 15; without it, the buffer of 10 stands.
    expect(ruled([...again, figures, bex])).toEqual(["Ash 1000/100, Bex 970/100", "out-of-turn"]);
    const refused = judge("Not your turn. Ash: 1000 HP. Bex: 970 HP.");
    expect(ruled([...again, refused, bex])).toEqual([BOTH, "out-of-turn"]);
  });

  test("of a second turn running is asked about if it ends the match, and its judgement cannot be read", () => {
    const spell = (face) => roll("Ash", "Attack Spell (10 MP)", face);
    const said = [spell(10), roll("Bex", "Attack", 1), spell(10), roll("Ash", "Attack", 10), judge("That is 50 more.")];
    expect(ruled([...opening("Sudden Death"), ...said])).toEqual([
      "Ash posted out of turn, and the match went on. Did the referee let that turn stand?",
    ]);
  });

  test("of a second turn running is not excused by the other's chatter", () => {
    const chatter = say("Bex", "Hey, I attack next.");
    expect(ruled([...opening(), ash, chatter, ash, bex])).toEqual([BOTH, "out-of-turn"]);
  });

  test("of a sixth Defence breaks the limit that the referee set", () => {
    const turtle = [1, 2, 3].flatMap(() => [roll("Ash", "Defence x2", 1, 2), roll("Bex", "Attack, Attack", 1, 2)]);
    // Two buffers of 15 hold; the third is 5.
    expect(ruled([...opening("First Round, Defence limit: 5"), ...turtle])).toEqual([
      "Ash 990/100, Bex 1000/100",
      "defence-limit",
    ]);
    expect(ruled([...opening("First Round, at most 3 defences"), ...turtle])).toEqual([
      "Ash 1000/100, Bex 1000/100",
      "defence-limit",
    ]);
  });

  test("in the guesses is reported, and the match is taken as it went", () => {
    const [title, first] = opening();
    expect(ruled([title, first, say("Bex", "10"), d100(50), ash, bex])).toEqual([BOTH, "same-guess"]);
    expect(ruled([...opening("First Round", ["Ash", "Bex"], 50), ash, bex])).toEqual([BOTH, "missing-roll"]);
  });
});

describe("items", () => {
  const bombs = [1, 2, 3].flatMap(() => [roll("Ash", "Atk item, Atk item", 1, 2), roll("Bex", "Attack, Attack", 1, 2)]);

  test("are held to the round's limits without sheets, with a note", () => {
    const [fight] = fightsIn([...opening(), ...bombs]);
    // 30 + 30 + 10, and the sixth is wasted.
    expect(summary(fight)).toEqual(["Ash 955/100, Bex 930/100", "no-item"]);
    expect(fight.notes.map(({ code }) => code)).toContain("items-unknown");
  });

  test("are held to the sheet when there is one", () => {
    const sheets = [{ name: "Ash", items: { attack: 1 } }, { name: "Bex" }];
    expect(ruled([...opening(), ...bombs.slice(0, 2)], { sheets })).toEqual(["Ash 985/100, Bex 990/100", "no-item"]);
  });
});

test("an edit is a finding only after the judgement", () => {
  // The turn is the fifth post, at 12 minutes, and is judged at 15.
  const editedAt = (minutes) => [
    ...opening(),
    { ...ash, editedAt: START + minutes * MINUTE },
    judge("Bex: 970 HP"),
    bex,
  ];
  expect(ruled(editedAt(14), { form: "phpbb-saved" })).toEqual([BOTH]);
  expect(ruled(editedAt(16), { form: "phpbb-saved" })).toEqual([BOTH, "edited-post"]);
});

test("a fighter may quote, and an observer may not, on Gaia too", () => {
  const quote = { ...say("Pride", "Bex: 970 HP"), at: START };
  expect(ruled([...opening(), ash, { ...bex, quote }])).toEqual([BOTH]);
  expect(ruled([...opening(), ash, judge("Bex: 970 HP"), { ...say("Cid", "Ha."), quote }, bex])).toEqual([
    BOTH,
    "observer-quote",
  ]);
});

describe("a surprise attack", () => {
  const exact = opening("First Round", ["Ash", "Bex"], 10);

  test("may share a post with the first turn", () => {
    const merged = {
      author: "Ash",
      parts: ["Attack", { sides: 10, faces: [8] }, "Attack, Defence", { sides: 10, faces: [6, 2] }],
    };
    expect(ruled([...exact, merged, bex], { form: "mybb-saved" })).toEqual(["Ash 995/100, Bex 930/100"]);
  });

  test("may be left out", () => {
    expect(ruled([...exact, ash, bex])).toEqual([BOTH]);
  });
});

describe("a thread", () => {
  test("holds a whole match inside another's time-out", () => {
    const spell = (by, face) => roll(by, "Attack Spell (10 MP)", face);
    const inner = [
      ...opening("Sudden Death", ["Cid", "Dax"], 10),
      spell("Cid", 10),
      spell("Cid", 10),
      spell("Dax", 1),
      roll("Cid", "Attack", 10),
    ];
    const said = [
      ...opening(),
      ash,
      judge("Ash: 1000 HP. Bex: 970 HP."),
      say("Bex", "TIME OUT!"),
      ...inner,
      judge("Cid: 240 HP. Dax: 0 HP."),
      judge("Back to Ash: 1000 HP, Bex: 970 HP."),
      bex,
    ];
    const fights = fightsIn(said);
    expect(fights.flatMap(summary)).toEqual([BOTH, "Cid 240/5, Dax 0/15"]);
    expect(fights.map(({ type, winners }) => [type, ...winners])).toEqual([["first-round"], ["sudden-death", "Cid"]]);
  });

  test("holds a match and its rematch", () => {
    const said = [...opening(), ash, bex, say("Bex", "I forfeit."), ...opening("Rematch"), roll("Ash", "Attack", 2)];
    const fights = fightsIn(said);
    expect(fights.flatMap(summary)).toEqual([BOTH, "Ash 250/25, Bex 240/25"]);
    expect(fights[0]).toMatchObject({ outcome: "forfeit", winners: ["Ash"] });
  });

  test("holds a second match of the same two, though one guess is in loose words", () => {
    const guesses = [say("Ash", "I guess 10"), say("Bex", '*cracks knuckles* "80, and make it quick."')];
    const again = [judge("First Round: Ash vs Bex. Guess a number."), ...guesses, d100(11)];
    expect(ruled([...opening(), ash, bex, say("Bex", "I forfeit."), ...again, ash, bex])).toEqual([BOTH, BOTH]);
  });

  test("is not cut by an observer's dice", () => {
    const stray = (sides) => ({ author: "Cid", parts: ["For luck.", { sides, faces: [7] }] });
    expect(ruled([...opening(), stray(10), ash, stray(100), bex])).toEqual([BOTH]);
  });

  test("may begin in mid-match", () => {
    const said = [
      ash,
      judge("Ash: 400 HP, 20 MP. Bex: 300 HP, 0 MP."),
      bex,
      judge("Ash: 395 HP, 20 MP. Bex: 300 HP, 0 MP."),
    ];
    expect(ruled(said, { type: "first-round" })).toEqual(["Ash 395/20, Bex 300/0"]);
  });

  test("may stop after the d100", () => {
    expect(fightsIn(opening())[0]).toMatchObject({ rulebook: "sins", status: "unfinished", waitingFor: ["Ash"] });
  });

  test("of bare d10s is tried only when the rulebook is named", () => {
    const said = [roll("Ash", "Hi.", 6, 2), roll("Bex", "Hello.", 3, 4)];
    expect(() => fightsIn(said)).toThrow("No fight was found");
    expect(codesOf(fightsIn(said, { rulebook: "sins" })[0])).toEqual([]);
  });
});
