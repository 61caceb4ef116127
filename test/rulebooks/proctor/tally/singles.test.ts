import { describe, expect, test } from "vitest";
import { CLEAN, ruled, spar } from "./log.ts";

/** Ash 16, Bex 8, Ash 32, Bex 16: lines 4 to 7. */
const TWO_ROUNDS = "Ash d50 50 50\nBex d50 30 30\nAsh d50 50 50\nBex d50 30 30";

describe("terms", () => {
  test.each([
    ["2d50 to 30, no SIDs allowed", "spar", { target: 30, selfies: false }],
    ["first to thirty", "spar", { target: 30 }],
    ["30 point spar, selfies on, no HS", "spar", { target: 30, selfies: true, doubles: false, honorStrike: "none" }],
    ["HM, 5 rounds, no enhancers", "honor-match", { rounds: 5, mods: false }],
    ["SM to 40. SIDs allowed except instants", "slave-match", { selfies: true, doubles: true, instants: false }],
    ["Release match to 45, mods allowed", "release-match", { target: 45, mods: true }],
    ["Spar to 60, no SIDs, mods or healing", "spar", { mods: false, healing: false }],
    ["Spar to 60, no SIDs, mods", "spar", { mods: true }],
    ["Spar to 60 (not a DM!), doubles ok, selfies off", "spar", { doubles: true, selfies: false }],
    ["War match", "war-match", {}],
    ["Death match, no SIDs", "death-match", {}],
  ])("%s", (terms, type, expected) => {
    expect(ruled(spar(terms, "Ash d50 20 30\nBex d50 20 30"))).toMatchObject({ ...CLEAN, type, terms: expected });
  });

  test("onlookers change neither the type nor the terms", () => {
    const log = `Lurker: I want a death match to 100\n${spar("Spar to 30", `Lurker: DM, SIDs allowed\n${TWO_ROUNDS}`)}`;
    expect(ruled(log)).toMatchObject({ ...CLEAN, type: "spar", winners: ["Ash"], proctor: { name: "Keeper" } });
  });

  test("fighters may agree the terms themselves", () => {
    const log = `Ash: spar to 40?\nBex: make it to 30\nAsh d6 5\nBex d6 2\n${TWO_ROUNDS}\nAsh: Ash-32 Bex-16`;
    const verdict = ruled(log);
    expect(verdict).toMatchObject({ ...CLEAN, winners: ["Ash"], xp: { Ash: 80, Bex: 5 } });
    expect(verdict.proctor).toBeUndefined();
  });
});

describe("with no target named", () => {
  test("a log that stops short of 50 is unfinished", () => {
    expect(ruled(spar("Spar", TWO_ROUNDS))).toMatchObject({
      ...CLEAN,
      status: "unfinished",
      noted: expect.stringMatching(/taken to be 50/),
    });
  });

  test("a match that ends at 50 is finished", () => {
    const log = spar("Spar", `${TWO_ROUNDS}\n${TWO_ROUNDS}`);
    expect(ruled(log)).toMatchObject({ ...CLEAN, winners: ["Ash"], figures: { Ash: 64, Bex: 32 } });
  });

  test.each([
    ["a winner is announced before 50", `${TWO_ROUNDS}\nKeeper: Ash wins!`, "30"],
    ["play goes on past 50", `${TWO_ROUNDS}\n${TWO_ROUNDS}\n${TWO_ROUNDS}`, "90"],
  ])("it asks when %s", (_, rest, target) => {
    expect(ruled(spar("Spar", rest))).toMatchObject({ status: "needs-answer", asked: ["goal-1"] });
    expect(ruled(spar("Spar", rest), { answers: { "goal-1": target } })).toMatchObject({ ...CLEAN, winners: ["Ash"] });
  });
});

describe("a log that begins midway", () => {
  test("with no score and no initiative, and a miscount", () => {
    const log = `
      RJCopper12: ::lifts Marrow::oops::and flings him::
      RJCopper12 d50 44 21 45 46
      Marrowick: :::yelps::::
      Marrowick d50 14 19 37 40
      RJCopper12: RJ-21 Marr 12`;
    const figures = { RJCopper12: 22, Marrowick: 12 };
    expect(ruled(log)).toMatchObject({ status: "unfinished", figures, found: ["score-mismatch@5"], asked: [] });
  });

  test("at a score, where the last to roll had the honor strike", () => {
    const log = "Keeper: Ash-44 Bex-40\nBex d50 20 20\nAsh d50 50 20\nBex d50 50 50\nKeeper: Ash-54 Bex-60";
    expect(ruled(log)).toMatchObject({ ...CLEAN, winners: ["Bex"], xp: { Bex: 30 } });
  });

  test("with rolls, and then a score that shows how much was missed", () => {
    const log = "Ash d50 20 20\nBex d50 20 20\nKeeper: Ash-24 Bex-31\nAsh d50 30 30\nKeeper: Ash-32 Bex-31";
    expect(ruled(log)).toMatchObject({ ...CLEAN, figures: { Ash: 32, Bex: 31 } });
  });
});

describe("posted scores", () => {
  test.each([
    "Ash-16 Bex-08",
    "Score: Ash 16, Bex 8",
    "Round 1: Ash = 16 | Bex = 8",
    "Ash has 16, Bex has 8",
    "((ash 16 - bex 8))",
    "Ash 16/30 Bex 8/30",
    "Ash (16) Bex (8) **Ash",
  ])("%s is read", (line) => {
    const rounds = (posted) => spar("Spar to 30", `Ash d50 50 50\nBex d50 30 30\nKeeper: ${posted}`);
    expect(ruled(rounds(line))).toMatchObject(CLEAN);
    expect(ruled(rounds(line.replace("16", "15"))).found).toEqual(["score-mismatch@6"]);
  });

  test.each(["brb 5 min", "I rolled out of bed at 11", "Ash 5 min, Bex 10 min", "Packers 21 Bears 14", "Ash is 23"])(
    "%s is no score",
    (line) => expect(ruled(spar("Spar to 30", `Ash d50 50 50\nKeeper: ${line}`))).toMatchObject(CLEAN),
  );

  test("a miscount that stops the room early leaves the match unfinished", () => {
    const log = spar("Spar to 20, no HS", "Ash d50 50 50\nKeeper: Ash-21 Bex-00\nKeeper: Ash wins");
    expect(ruled(log)).toMatchObject({
      status: "unfinished",
      found: ["score-mismatch@5"],
      noted: expect.stringMatching(/not over/),
    });
  });

  test("a miscount that makes the room play on is still one finding", () => {
    const rest = "Ash d50 50 50\nKeeper: Ash-12 Bex-00\nBex d50 50 45\nKeeper: Ash-12 Bex-15\nKeeper: Bex wins";
    const verdict = ruled(spar("Spar to 15, no HS", rest));
    expect(verdict).toMatchObject({
      winners: ["Ash"],
      found: ["score-mismatch@5"],
      noted: expect.stringMatching(/play on/),
    });
  });

  test("the roller's own sum is checked", () => {
    const rest =
      "Ash d50 50 50\nAsh: ~*~ Ash scored 16 points damage ~*~\nBex d50 30 30\nBex: ~*~ Bex scored 9 points damage ~*~";
    expect(ruled(spar("Spar to 30", `${rest}\nKeeper: Ash-16 Bex-09`)).found).toEqual(["score-mismatch@7"]);
  });

  test("an announced winner is checked", () => {
    expect(ruled(spar("Spar to 30", `${TWO_ROUNDS}\nKeeper: Ash wins over Bex`))).toMatchObject(CLEAN);
    expect(ruled(spar("Spar to 30", `${TWO_ROUNDS}\nKeeper: Winner: Bex`)).found).toEqual(["score-mismatch@8"]);
  });
});

describe("the honor strike", () => {
  const reached = "Ash d50 50 50";
  test("is waited for", () => {
    expect(ruled(spar("Spar to 15", reached))).toMatchObject({ ...CLEAN, status: "unfinished", waitingFor: ["Bex"] });
  });

  test.each(["Keeper: Ash wins!", "Bex: I waive my HS", "Bex: good fight", "Bex: I yield"])("lapses at %s", (line) => {
    expect(ruled(spar("Spar to 15", `${reached}\n${line}`))).toMatchObject({
      ...CLEAN,
      outcome: "win",
      winners: ["Ash"],
    });
  });
});

describe("faults", () => {
  test("a wrong first roll is caught by the fighter's usual dice", () => {
    const log = spar("Spar to 30", `Ash d60 60 60\n${TWO_ROUNDS}`);
    expect(ruled(log)).toMatchObject({ found: ["wrong-dice@4"], figures: { Ash: 32, Bex: 16 } });
  });

  test.each([
    ["a heading", "Keeper: Ash (2d50)\nKeeper: vs\nKeeper: Bex (2d50)", undefined],
    ["an aside", "Ash: ((2d50, No Enhancers))\nBex: ok\nBex: ready", undefined],
    ["a card", "Ash: Ash/BC/40/2d50\nBex: ok\nBex: ready", undefined],
    ["a sheet", "Ash: hello\nBex: ok\nBex: ready", [{ name: "Ash", dice: "2d50" }]],
  ])("dice are due by %s", (_, lines, sheets) => {
    const log = `${lines}\n${spar("Spar to 30", "Ash d60 60 60\nBex d50 30 30")}`;
    expect(ruled(log, { sheets })).toMatchObject({ found: ["wrong-dice@7"], figures: { Ash: 0, Bex: 8 } });
  });

  test("wrong dice throughout are one finding, and a question", () => {
    const verdict = ruled(spar("Spar to 30", TWO_ROUNDS), { sheets: [{ name: "Ash", dice: "2d40" }] });
    expect(verdict).toMatchObject({ found: ["wrong-dice@4"], asked: ["wrong-dice-4"] });
  });

  test("dice too large for a spar are a finding, and the match is still ruled", () => {
    const log = spar("Spar to 15, no HS", "Ash d95 50 50");
    expect(ruled(log)).toMatchObject({ found: ["illegal-dice@1"], winners: ["Ash"] });
  });

  const typed = "Bex: OnlineHost: Bex rolled 2 50-sided dice: 50 50";
  test("a typed roll that the proctor counts is one finding, and does not count", () => {
    const rest = `Ash d50 30 30\n${typed}\nKeeper: Ash-08 Bex-16\nAsh d50 30 30\nBex d50 20 20\nKeeper: Ash-16 Bex-20`;
    expect(ruled(spar("Spar to 30", rest))).toMatchObject({ found: ["forged-roll@5"], figures: { Ash: 16, Bex: 4 } });
  });

  test("a typed roll cannot win", () => {
    const rest = `Ash d50 30 30\nBex d50 20 20\nAsh d50 20 20\n${typed}\nKeeper: Ash-12 Bex-20\nKeeper: Bex wins`;
    expect(ruled(spar("Spar to 20", rest))).toMatchObject({ found: ["forged-roll@7"], winners: [] });
  });

  test("a typed initiative", () => {
    const log = `Keeper: Spar to 30\nAsh d6 3\nBex: OnlineHost: Bex rolled 1 6-sided die: 1\n${TWO_ROUNDS}`;
    expect(ruled(log)).toMatchObject({ found: ["forged-roll@3"], winners: ["Ash"] });
  });

  test("a roll that the score has and the log lacks", () => {
    const rest =
      "Ash d50 50 50\nBex: ::kicks::\nKeeper: Ash-16 Bex-04\nAsh d50 50 50\nBex d50 20 20\nKeeper: Ash-32 Bex-08";
    expect(ruled(spar("Spar to 30", rest))).toMatchObject({ found: ["missing-roll@6"], winners: ["Ash"] });
  });

  test("a room that misreads initiative has one finding", () => {
    const rest = "Bex d50 20 20\nAsh d50 50 50\nKeeper: Ash-16 Bex-04\nBex d50 20 20\nAsh d50 50 50";
    expect(ruled(spar("Spar to 30", rest))).toMatchObject({ found: ["out-of-turn@4"], figures: { Ash: 32, Bex: 8 } });
  });

  test("unequal dice in an honor match are asked about", () => {
    const log = spar("HM to 30", "Ash d50 50 50\nBex d40 30 30\nAsh d50 50 50\nBex d40 30 30");
    expect(ruled(log).questions).toMatchObject([{ choices: ["2d50", "2d40"] }]);
  });

  test.each([
    ["dice off the chart", "Ash d200 150 150\nBex d200 30 30", /2d200.*at most 100 sides/],
    ["a match with no end", "Ash d50 1 2\nBex d50 1 2\n".repeat(1001), /at most 2000 rolls/],
  ])("%s are refused", (_, rest, cause) => {
    expect(() => ruled(spar("Spar to 30", rest))).toThrow(cause);
  });

  test("rolls after the end are one finding", () => {
    const log = spar("Spar to 30", `${TWO_ROUNDS}\nAsh d50 50 50\nBex d50 50 50`);
    expect(ruled(log)).toMatchObject({ found: ["fight-over@8"], figures: { Ash: 32, Bex: 16 } });
  });
});

test("a double's extra roll, and one that is not taken", () => {
  const rest = "Ash d50 20 20\nAsh d50 30 20\nBex d50 30 30\nAsh d50 40 20";
  expect(ruled(spar("Spar to 30, doubles allowed", rest))).toMatchObject({ ...CLEAN, figures: { Ash: 18, Bex: 8 } });
});

test("a change from 2d to 4d costs a turn", () => {
  const rest = "Ash d50 20 30\nBex d50 20 30\nAsh: ::changes into her true form::\nBex d50 20 30\nAsh d50 20 20 30 30";
  expect(ruled(spar("Spar to 30", rest))).toMatchObject({ ...CLEAN, figures: { Ash: 18, Bex: 12 } });
});

describe("mods", () => {
  const declared = (rest) =>
    `Ash: ((2d50, +3 sword))\nBex: ((2d50, +2 armor))\n${spar("Spar to 30, mods allowed", rest)}`;

  test("count in the rounds in which they are stated", () => {
    // 8+3-2, then 8-2.
    const rest =
      "Ash: ::slashes:: (+3 sword)\nAsh d50 30 30\nBex: (+2 armor)\nBex d50 20 20\nAsh: ::punches::\nAsh d50 30 30";
    expect(ruled(declared(rest))).toMatchObject({ ...CLEAN, figures: { Ash: 15, Bex: 4 } });
  });

  test("that are declared only once follow the score, or else are asked about", () => {
    expect(ruled(declared("Ash d50 30 30\nKeeper: Ash-09 Bex-00"))).toMatchObject({ ...CLEAN, figures: { Ash: 9 } });
    expect(ruled(declared("Ash d50 30 30")).asked).toEqual(["unstated-mods-3"]);
  });
});

test.each([
  ["Bex: I forfeit", "forfeit"],
  ["Keeper: Bex is disqualified for scrolling", "default"],
  ["OnlineHost: Bex has left the room.\nKeeper: Ash wins", "forfeit"],
])("%s ends the match", (line, outcome) => {
  expect(ruled(spar("Spar to 50", `${TWO_ROUNDS}\n${line}`))).toMatchObject({ ...CLEAN, outcome, winners: ["Ash"] });
});

test.each(["Keeper: Bex, stop or you will be disqualified", "Lurker: Bex is disqualified", "Bex: I will never yield"])(
  "%s does not",
  (line) =>
    expect(ruled(spar("Spar to 50", `${TWO_ROUNDS}\n${line}`))).toMatchObject({ ...CLEAN, status: "unfinished" }),
);
