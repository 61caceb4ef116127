import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { codesOf } from "../../support/tally.ts";
import { CLEAN, figures, INITIATIVE, ruling, rulings } from "./logs.ts";

test("the worked fight in the docs tallies as its table says", () => {
  const page = readFileSync(new URL("../../../docs/rulebooks/isles.md", import.meta.url), "utf8");
  const verdict = ruling(/```text\n([^`]+)```/.exec(page)[1]);
  expect(verdict).toMatchObject({ ...CLEAN, type: "duel", winners: ["Wren"] });
  expect(figures(verdict, "score")).toEqual({ Wren: 12, Osric: 7 });
});

describe("whose fight it is", () => {
  const blows = (heading, first = "::swings::", second = "::kicks::") =>
    `Keeper: ${heading}\n${INITIATIVE}\nAsh: ${first}\nAsh 38: 30 30\nBex: ${second}\nBex 38: 20 20\nAsh: ::swings::\nAsh 38: 20 20`;

  test.each([
    ["Duel to 10", undefined],
    ["To 10, Dragon Isles rules", undefined],
    ["First to 10, no SIDs", "::swings:: [Combat]"],
    ["Death match, no SIDs", "::swings:: ((Combat))"],
    ["Death match", "::swings:: using Combat dice"],
  ])("%s, with %s, is under these rules", (heading, first) => {
    expect(ruling(blows(heading, first))).toMatchObject(CLEAN);
  });

  test("a spar that speaks of stealth, magic and dodging stays a spar", () => {
    const verdict = ruling(blows("Spar to 10", "::attacks with stealth:: Magic!", "::dodges, and casts a spell::"));
    expect(verdict).toMatchObject({ rulebook: "proctor", questions: [] });
  });

  test("sheets with these kinds of dice claim it, and so does the user", () => {
    const sheets = ["Ash", "Bex"].map((name) => ({ name, dice: { combat: "2d38" } }));
    expect(ruling(blows("First to 10"), { sheets })).toMatchObject({ ...CLEAN, winners: ["Ash"] });
    expect(ruling(blows("Spar to 10"), { rulebook: "isles" })).toMatchObject({ ...CLEAN, winners: ["Ash"] });
  });

  test("sides that change from turn to turn are not ruled as a spar in silence", () => {
    const verdict = ruling(
      `Keeper: To 30\n${INITIATIVE}\nAsh 38: 30 30\nBex 38: 20 20\nAsh 30: 20 20\nBex 38: 1 2\nAsh 38: 1 2`,
    );
    expect(verdict.status).toBe("needs-answer");
  });
});

describe("what a roll was for", () => {
  test("a turn of observing, then two rolls, are one attack", () => {
    const verdict = ruling(`Keeper: Duel to 10\n${INITIATIVE}
      Ash: ::circles her opponent looking for a gap in his guard:::
      Bex: ::swings::
      Bex 38: 3 20
      Ash: ::darts in::
      Ash 30: 22 30
      Ash 36: 15 28`);
    expect(verdict).toMatchObject({ ...CLEAN, winners: ["Ash"] });
    expect(figures(verdict, "score")).toEqual({ Ash: 2 + 4 + 1 + 3, Bex: 2 });
  });

  test("a boost, a hold and the dice that they leave", () => {
    const verdict = ruling(`Keeper: Death match, 40 health each\n${INITIATIVE}
      Ash: ##Burning Mace##
      Ash 34: 23 17
      Bex: ::charges::
      Bex 38: 15 28
      Ash: ::swings the mace::
      Ash 25: 25 3
      Bex: ::charges::
      Bex 38: 2 9
      Ash: ##Frozen in Place##
      Ash 34: 25 30
      Ash: ::swings::
      Ash 22: 22 3`);
    expect(verdict).toMatchObject({ ...CLEAN, status: "unfinished" });
    expect(figures(verdict, "health")).toEqual({ Ash: 40 - 4, Bex: 40 - 3 - 7 - 2 });
  });

  const sheets = [{ name: "Ash", dice: { combat: "2d30", stealth: "2d30" } }, { name: "Bex" }];
  const unclear = `Keeper: Duel to 5\n${INITIATIVE}\nAsh: ::has a go::\nAsh 30: 20 20`;

  test("equal dice and no telling word are a question", () => {
    const [question] = ruling(unclear, { sheets }).questions;
    expect(question).toMatchObject({ line: 5, choices: ["Combat", "Stealth"] });
    expect(ruling(unclear, { sheets, answers: { [question.id]: "stealth" } }).winners).toEqual(["Ash"]);
  });

  test("the announced score settles it", () => {
    expect(ruling(`${unclear}\nKeeper: Ash-5 Bex-0`, { sheets })).toMatchObject({ ...CLEAN, winners: ["Ash"] });
  });

  test("the proctor's call on a disarm is followed", () => {
    const verdict = ruling(`Keeper: Duel to 4\n${INITIATIVE}
      Ash: [Destruction]
      Ash 38: 18 23
      Keeper: [Disarm]
      Bex: ::punches::
      Bex 38: 30`);
    expect(verdict).toMatchObject({ ...CLEAN, winners: ["Bex"] });
  });

  test("a Stealth botch before the initiative costs a die", () => {
    const verdict = ruling(
      `Keeper: Duel to 6\nAsh: ::sneaks up::\nAsh 30: 1 2\n${INITIATIVE}\nAsh: ::stabs::\nAsh 38: 30\nBex 38: 1 1\nAsh: ::stabs::\nAsh 38: 20 1`,
    );
    expect(verdict).toMatchObject({ ...CLEAN, winners: ["Ash"] });
  });
});

describe("faults", () => {
  const faulty = (turns, request) => ruling(`Keeper: Duel to 10\n${INITIATIVE}\n${turns}`, request);

  test("there is no honor strike", () => {
    const verdict = faulty("Ash 38: 35 35\nBex: honor strike!\nBex 50: 50 50", { rulebook: "isles" });
    expect([verdict.winners, codesOf(verdict)]).toEqual([["Ash"], ["fight-over"]]);
  });

  test("dice that a sheet does not give do not count", () => {
    const sheets = [{ name: "Ash", dice: { combat: "2d30" } }];
    const verdict = faulty("Ash: [Stealth]\nAsh 38: 35 35\nBex: [Combat]\nBex 38: 35 35", { sheets });
    expect(verdict).toMatchObject({ winners: ["Bex"], findings: [{ code: "wrong-dice", fighter: "Ash", line: 5 }] });
  });

  test("a Death Strike in a duel is refused by its own rule", () => {
    const verdict = faulty("Ash: ::Death Strike::\nAsh 40: 40 40 40\nBex: ::kicks::\nBex 38: 35 35");
    expect([verdict.winners, codesOf(verdict)]).toEqual([["Bex"], ["no-death-strike"]]);
  });

  test("an attack with no roll is one finding", () => {
    const verdict = faulty("Ash: [Combat]\nBex: [Combat]\nBex 38: 20 1\nAsh: [Combat]\nAsh 38: 35 35");
    expect(verdict).toMatchObject({ winners: ["Ash"], findings: [{ code: "missing-roll", fighter: "Ash", line: 4 }] });
  });

  test("a miscount is one finding, however long the room keeps to it", () => {
    const verdict = faulty(
      "Ash 38: 20 20\nKeeper: Ash-5 Bex-0\nBex 38: 20 1\nKeeper: Ash-5 Bex-2\nAsh 38: 20 1\nKeeper: Ash-7 Bex-2",
    );
    expect(verdict.findings).toMatchObject([{ code: "score-mismatch", fighter: "Ash", line: 5 }]);
  });
});

describe("terms that the log leaves out", () => {
  test("a target that decides the winner is asked", () => {
    const verdict = ruling(`Keeper: Duel, roll init\n${INITIATIVE}\nAsh 38: 35 35\nBex 38: 1 1\nAsh 38: 35 35`);
    expect(verdict.questions).toMatchObject([{ choices: ["50", "15", "20"] }]);
  });

  test("health is asked when the rolls go on past it", () => {
    const round = "Ash: [Combat]\nAsh 38: 35 35\nBex: [Combat]\nBex 90: 1 1\n";
    const text = `Keeper: Death match\n${INITIATIVE}\n${round}${round}Ash: [Combat]\nAsh 38: 1 1\nBex: [Combat]\nBex 90: 90 90`;
    const [question] = ruling(text).questions;
    expect(ruling(text, { answers: { [question.id]: "30" } })).toMatchObject({ ...CLEAN, winners: ["Bex"] });
  });

  test("a log may begin at a score line", () => {
    const verdict = ruling("Keeper: Ash-7 Bex-9\nAsh: [Combat]\nAsh 38: 20 20\nKeeper: Ash-11 Bex-9", {
      terms: { target: 10 },
    });
    expect(verdict).toMatchObject({ ...CLEAN, winners: ["Ash"] });
  });
});

describe("assassinations", () => {
  const AA = "Keeper: ~^This is an AA on Bex, roll initiative^~";

  test("a kill, a flight and a spar in one log", () => {
    const fights = rulings(`${AA}\n${INITIATIVE}\nAsh 30: 21 23 28
      Keeper: ~^This is an AA on Cid, roll initiative^~
      Ash 6: 1
      Cid 6: 4
      Cid: ::runs for the door::
      Keeper: Spar to 5
      Cid 6: 5
      Ash 6: 2
      Cid 50: 50 1 1 1
      Ash 50: 1 1 1 1`);
    expect(fights).toMatchObject([
      { ...CLEAN, type: "assassination", winners: ["Ash"], proctor: { name: "Keeper" } },
      { ...CLEAN, outcome: "escape" },
      { rulebook: "proctor", winners: ["Cid"] },
    ]);
  });

  test("a rank that decides the perception roll is read from the talk, or asked", () => {
    const tie = "Ash 6: 3\nBex 6: 3\nBex 20: 16";
    expect(ruling(`Keeper: Bex is a major.\n${AA}\n${tie}`).waitingFor).toEqual(["Bex"]);
    expect(ruling(`Bex: ((captain))\n${AA}\n${tie}`).waitingFor).toEqual(["Ash"]);
    const verdict = ruling(`Bex: ((captain))\n${AA}\n${tie}\nAsh 30: 20 20 20`);
    expect(verdict).toMatchObject({ ...CLEAN, winners: ["Ash"] });
  });

  test("bodyguards who rolled no initiative join the fight", () => {
    const verdict = ruling(`${AA}\n${INITIATIVE}\nAsh 30: 11 5 2\nBex: Guards!\nAsh 20: 3
      Cid: ::swings at Ash::
      Cid 40: 40 40
      Dov: ::stabs Ash::
      Dov 30: 30 30`);
    expect(verdict).toMatchObject({ ...CLEAN, winners: ["Cid", "Dov"] });
  });

  test("a bodyguard may observe before the other rolls, and may only ever roll one die", () => {
    const verdict = ruling(`${AA}\n${INITIATIVE}\nAsh 30: 11 5 2\nBex: [Guards]\nAsh 20: 3
      Cid: [Observe]
      Dov: [Combat]
      Dov 40: 40 40
      Ash: [Destruction at Cid]
      Ash 30: 30 30
      Cid: [Dodge first]
      Cid 30: 20
      Dov: [Combat]
      Dov 40: 30 30`);
    expect(verdict).toMatchObject({ ...CLEAN, winners: ["Cid", "Dov"] });
  });

  test("the death match may roll its own initiative", () => {
    const verdict =
      ruling(`${AA}\n${INITIATIVE}\nAsh 30: 11 5 2\nBex: ::stays to fight::\nKeeper: DM, roll init\n${INITIATIVE}
      Ash: ::stabs::
      Ash 60: 60 60`);
    expect(verdict).toMatchObject({ ...CLEAN, type: "assassination", winners: ["Ash"] });
  });
});
