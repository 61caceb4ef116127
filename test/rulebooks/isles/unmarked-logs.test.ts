import { describe, expect, test } from "vitest";
import { CLEAN, figures, INITIATIVE, ruling } from "./logs.ts";

const asked = ({ questions }) => questions.map(({ id }) => id.split("-")[0]);

describe("a log that never names these rules", () => {
  test("a turn of observing and two rolls on the next show Detection, even with equal sides", () => {
    const verdict = ruling(`Keeper: Death match, no SIDs\n${INITIATIVE}
      Ash: ::looks Bex over::
      Bex: ::kicks::
      Bex 36: 20 1
      Ash: ::thrusts::
      Ash 36: 35 30
      Ash 36: 20 25`);
    expect(verdict).toMatchObject(CLEAN);
    expect(figures(verdict, "health")).toEqual({ Ash: 20 - 2, Bex: 20 - 5 - 4 - 2 - 3 });
  });

  test("a backstab that would win only under these rules is a question", () => {
    const verdict = ruling(`Keeper: First to 5\n${INITIATIVE}\nAsh: ::backstabs::\nAsh 36: 20 20\nBex 36: 30 30`);
    expect(asked(verdict)).toContain("rulebook");
  });

  test("so is a backstab in a death match scored out of 20", () => {
    const turn = "Ash: ::backstabs::\nAsh 36: 20 20\nKeeper: Ash-0/20 Bex-5/20\nBex 36: 1 1";
    expect(asked(ruling(`Keeper: Death match\n${INITIATIVE}\n${turn}`))).toContain("rulebook");
  });

  test("so is a spar whose fighters both change their dice", () => {
    const rounds = "Ash 38: 20 1\nBex 40: 20 1\nAsh 30: 20 1\nBex 34: 20 1\nAsh 38: 35 35";
    expect(asked(ruling(`Keeper: Spar to 10\n${INITIATIVE}\n${rounds}`))).toContain("rulebook");
  });

  test("a spar with one roll of the wrong dice stays a spar", () => {
    const rounds = "Ash 38: 20 1\nBex 40: 20 1\nAsh 30: 20 1\nBex 40: 20 1\nAsh 38: 35 35\nBex 40: 1 1";
    expect(ruling(`Keeper: Spar to 10\n${INITIATIVE}\n${rounds}`).rulebook).toBe("proctor");
  });

  test("a spell's dice are the odd ones, though they come first", () => {
    const turns = "Ash: ::casts a fireball::\nAsh 46: 20 20\nBex 30: 1 1\nAsh: ::swings::\nAsh 30: 30 20";
    expect(ruling(`Keeper: First to 10\n${INITIATIVE}\n${turns}`)).toMatchObject({ ...CLEAN, winners: ["Ash"] });
  });
});

describe("SIDs", () => {
  const duel = (terms, faces) => `Keeper: Duel to 5, ${terms}\n${INITIATIVE}\nAsh 38: ${faces}\nBex 38: 30 35`;

  test.each([
    ["instants allowed", "38 38"],
    ["doubles on", "20 20"],
    ["SIDs allowed", "3 20"],
  ])("with %s, a roll of %s leaves the winner open", (terms, faces) => {
    const verdict = ruling(duel(terms, faces));
    expect([verdict.winners, asked(verdict)]).toEqual([[], ["sids"]]);
  });

  test("the user may have them left out, or leave the fight to the proctor", () => {
    const text = duel("SIDs allowed", "20 20");
    const [{ id }] = ruling(text).questions;
    expect(ruling(text, { answers: { [id]: "yes" } })).toMatchObject({ ...CLEAN, winners: ["Bex"] });
    expect(() => ruling(text, { answers: { [id]: "no" } })).toThrow("the proctor must rule");
  });

  test("those that no roll sets off change nothing", () => {
    expect(ruling(duel("SIDs allowed", "16 20"))).toMatchObject({ ...CLEAN, winners: ["Bex"] });
  });
});

describe("spells in prose", () => {
  const sheets = [
    { name: "Ash", dice: { combat: "2d22", magic: "2d34" } },
    { name: "Bex", dice: { combat: "2d38" } },
  ];
  const after = (spell, rest) =>
    ruling(`Keeper: Duel to 9\n${INITIATIVE}\nAsh: ::${spell}::\nAsh 34: 25 30\n${rest}`, { sheets });
  const AGAIN = "Ash: ::swings::\nAsh 22: 20 1";
  const WEAKENED = `Bex: ::swings::\nBex 31: 30 1\n${AGAIN}`;

  test("a blast after which the mage goes again may be a hold", () => {
    expect(after("casts a blast of ice at his feet", AGAIN).questions[0].choices).toContain("Magic: hold");
  });

  test("so may a botched blast after which the mage sits out a turn", () => {
    const blow = "Bex: ::swings::\nBex 38: 20 1\n";
    const text = `Keeper: Duel to 6\n${INITIATIVE}\nAsh: ::casts a blast of ice::\nAsh 34: 1 3\n${blow.repeat(2)}`;
    expect(ruling(text, { sheets }).questions[0].choices).toContain("Magic: hold");
  });

  test("burns that fade are no spell to harm", () => {
    expect(asked(after("chants and the burns fade", ""))).toEqual(["roll"]);
  });

  test("a bolt after which the opponent's dice shrink may be a weakening", () => {
    expect(after("casts a numbing bolt", WEAKENED).questions[0].choices).toContain("Magic: weaken");
  });

  test("dice that shrink by its points settle what an unknown spell did", () => {
    const verdict = after("##Leaden Limbs##", WEAKENED);
    expect(verdict).toMatchObject(CLEAN);
    expect(figures(verdict, "score")).toEqual({ Ash: 3 + 4 + 2, Bex: 4 });
  });

  test("a fighter's name is no word of the spell", () => {
    const text = `Keeper: Duel to 7\nAsh 6: 6\nStorm 6: 1\nAsh: ::casts a spell, glaring at Storm::\nAsh 34: 25 30`;
    expect(asked(ruling(text))).toEqual(["roll"]);
  });
});

describe("other rolls in prose", () => {
  test("Roguery that does not say how its dice are split is settled by the score, or asked", () => {
    const text = `Keeper: Duel to 9\n${INITIATIVE}\nAsh: ::hampers Bex::\nAsh 30: 20 25`;
    expect(asked(ruling(text))).toEqual(["roll"]);
    expect(ruling(`${text}\nKeeper: Ash-3 Bex-0`)).toMatchObject(CLEAN);
  });

  test("three dice that open a death match are a Death Strike", () => {
    const turns =
      "Ash: ::goes for the kill::\nAsh 30: 30 30 30\nBex: ::kicks::\nBex 38: 1 1\nAsh: ::stabs::\nAsh 38: 35 25";
    const verdict = ruling(`Keeper: Death match\n${INITIATIVE}\n${turns}`, { rulebook: "isles" });
    expect(verdict).toMatchObject({ ...CLEAN, winners: ["Ash"] });
  });
});

describe("kinds of dice with equal sides", () => {
  const sheets = [{ name: "Ash", dice: { combat: "2d30", stealth: "2d30", destruction: "2d30" } }];
  const told = (action) => ruling(`Keeper: Duel to 4\n${INITIATIVE}\nAsh: ::${action}::\nAsh 30: 20 20`, { sheets });

  test.each([
    "strikes her sword",
    "kicks the dagger out of her hand",
    "smashes the mace into her ribs",
    "a grin creeps over his face, and he swings",
    "hits her in the back of the head",
    "stabs while she looks the other way",
  ])("'%s' is asked", (action) => {
    expect(asked(told(action))).toEqual(["roll"]);
  });

  test.each([
    ["drops all stealth and swings", 4],
    ["repays the backstab with a kick", 4],
    ["sneaks behind her and stabs", 5],
    ["tries to break her sword", 0],
  ])("'%s' is never given other than %i", (action, score) => {
    expect([score, undefined]).toContain(figures(told(action), "score").Ash);
  });

  test("clear words need no question", () => {
    expect(told("sneaks behind her and stabs")).toMatchObject(CLEAN);
    expect(told("tries to break her sword")).toMatchObject(CLEAN);
  });
});

test.each([
  "::blocks the door so Ash cannot escape::",
  "::cuts off Ash's retreat::",
  "::refuses to flee::",
  "::bolts the door::",
  "can I flee?",
])("a target who says %s has not fled", (words) => {
  const verdict = ruling(`Keeper: This is an AA on Bex, roll initiative\nAsh 6: 1\nBex 6: 5\nBex: ${words}`);
  expect(asked(verdict)).toEqual(["choice"]);
});

test("a third hold is a finding", () => {
  const hold = "Ash: ::casts hold::\nAsh 34: 20 20\n";
  const verdict = ruling(`Keeper: Duel to 30\n${INITIATIVE}\n${hold.repeat(3)}`);
  expect(verdict).toMatchObject({ questions: [], findings: [{ code: "too-many-holds", line: 9 }] });
});

test.each([
  ["Bex is disarmed", "18 19", "30"],
  ["Bex is not disarmed, +2 to Ash", "29 30", "20 20"],
])("the proctor's '%s' is a call", (call, destruction, blow) => {
  const turns = `Ash: ::tries to disarm Bex::\nAsh 30: ${destruction}\nKeeper: ${call}\nBex: ::kicks::\nBex 38: ${blow}`;
  expect(ruling(`Keeper: Duel to 4\n${INITIATIVE}\n${turns}`)).toMatchObject({ ...CLEAN, winners: ["Bex"] });
});

test("both may observe in vague words, before a blow that speaks of the weakness", () => {
  const sheets = ["Ash", "Bex"].map((name) => ({ name, dice: { combat: "2d38", detection: "2d30" } }));
  const turns = `Ash: ::keeps his distance::
    Bex: ::circles slowly::
    Ash: ::exploits the weakness with a thrust::
    Ash 30: 20 20
    Ash 38: 20 20
    Bex: ::now!::
    Bex 30: 20 20
    Bex 38: 30 30`;
  expect(ruling(`Keeper: Duel to 12\n${INITIATIVE}\n${turns}`, { sheets })).toMatchObject({
    ...CLEAN,
    winners: ["Bex"],
  });
});

describe("a match that is called a spar", () => {
  const spar = (turns, terms = "Spar to 10") => ruling(`Keeper: ${terms}\n${INITIATIVE}\n${turns}`);
  const BLOW = "Bex: ::swings::\nBex 38: 20 1";

  test.each([
    ["a tag", `Ash: [Stealth]\nAsh 30: 30 30`, 4 + 4 + 3],
    ["a kind of dice by name", `Ash: ::uses Stealth to get at her::\nAsh 30: 30 30`, 4 + 4 + 3],
    ["a backstab with other dice", `Ash: ::cuts::\nAsh 34: 30 1\n${BLOW}\nAsh: ::backstabs::\nAsh 30: 25 25`, 4 + 7],
    ["a spell that holds", "Ash: ##Frozen in Place##\nAsh 40: 25 30\nAsh: ##Fireball##\nAsh 40: 20 20", 7 + 4],
    [
      "two backstabs that are each scored a point over the chart",
      `Ash: ::backstabs::\nAsh 36: 20 20\n${BLOW}\nKeeper: Ash-5 Bex-2\nAsh: ::backstabs::\nAsh 36: 20 20\nKeeper: Ash-10 Bex-2`,
      10,
    ],
    ["observing, then two sets", `Ash: ::watches her::\n${BLOW}\nAsh: ::lunges::\nAsh 30: 30 1\nAsh 36: 30 20`, 10],
    [
      "spells, cast more often than a blow is struck",
      `Ash: ##Fireball##\nAsh 40: 20 20\n${BLOW}\nAsh: ::swings::\nAsh 26: 20 1\n${BLOW}\nAsh: ##Fireball##\nAsh 40: 20 20`,
      10,
    ],
  ])("is under these rules if it has %s", (_, turns, score) => {
    const verdict = spar(turns);
    expect(verdict).toMatchObject({ ...CLEAN, winners: ["Ash"] });
    expect(figures(verdict, "score").Ash).toBe(score);
  });

  test("is a question if its terms allow the honor strike", () => {
    expect(asked(spar("Ash: [Stealth]\nAsh 30: 30 30", "Spar to 10, HS allowed"))).toContain("rulebook");
  });

  test("is under these rules if a broken sword leaves one die", () => {
    const verdict = spar("Ash: ::tries to shatter her sword::\nAsh 38: 35 33\nBex: ::punches::\nBex 34: 27");
    expect([verdict.rulebook, figures(verdict, "score")]).toEqual(["isles", { Ash: 0, Bex: 3 }]);
  });

  test("stays a spar if a backstab is only told", () => {
    expect(spar(`Ash: ::backstabs::\nAsh 30: 25 25\n${BLOW}`).rulebook).toBe("proctor");
  });
});

test("an announced attempt stays one when its death match is scored out of 20", () => {
  const turns =
    "Bex: ::stays to fight::\nKeeper: DM\nBex 40: 40 39\nAsh 34: 30 20\nBex 40: 35 31\nKeeper: Bex-06/20 Ash-20/20";
  const verdict = ruling(`Keeper: This is an AA on Bex, roll initiative\nAsh 6: 1\nBex 6: 5\n${turns}`);
  expect(verdict).toMatchObject({ ...CLEAN, winners: ["Bex"] });
});

test("the roll in place of a forbidden Death Strike counts", () => {
  const turns =
    "Ash: ::swings::\nAsh 40: 20 1\nBex: ::Death Strike::\nBex 30: 25 22 28\nKeeper: Roll Combat\nBex 32: 25 22";
  const verdict = ruling(`Keeper: Death match\n${INITIATIVE}\n${turns}`);
  expect(verdict.findings).toMatchObject([{ code: "no-death-strike", line: 7 }]);
  expect(figures(verdict, "health").Ash).toBe(20 - 3 - 2);
});
