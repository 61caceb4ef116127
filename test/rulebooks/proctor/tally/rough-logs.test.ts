import { describe, expect, test } from "vitest";
import { CLEAN, fightsIn, mass, ruled, spar } from "./log.ts";

const NO_HS = "Mass spar, no SIDs, no mods, no HS";

describe("a fighter who is felled before ever rolling", () => {
  // Cid takes 32 and has no turn. Bex takes 32 of 20. The prize is 5 x 2 x 90.
  const felled = (between) =>
    mass(
      NO_HS,
      `Ash: ::kicks Cid::
      Ash d90 90 90
      ${between}
      Bex: ::kicks Ash::
      Bex d50 20 1
      Ash: ::kicks Bex::
      Ash d90 90 90`,
    );

  test.each([
    "Keeper: Ash-00 Bex-00 Cid-32\nKeeper: Cid is out",
    "Keeper: Cid is out",
    "Keeper: Ash-00 Bex-00 Cid-32 out",
    "Keeper: Ash-00 Bex-00",
  ])("is out, and earns 5: %j", (between) => {
    expect(ruled(felled(between))).toMatchObject({ ...CLEAN, winners: ["Ash"], xp: { Ash: 900, Bex: 5, Cid: 5 } });
  });

  test("is out when the proctor names the winner", () => {
    expect(ruled(`${felled("")}\nKeeper: Ash wins`)).toMatchObject({ ...CLEAN, figures: { Cid: 0 }, xp: { Cid: 5 } });
  });

  test("is asked about where nothing says so, and it decides the winner", () => {
    expect(ruled(felled(""))).toMatchObject({ status: "needs-answer", winners: [] });
  });

  test("is not someone whom the proctor skips", () => {
    const skipped = felled("").replace("Bex d50 20 1", "Bex d50 20 1\nKeeper: skipping Cid");
    expect(ruled(skipped).winners).toEqual([]);
  });
});

describe("a log that begins midway", () => {
  test("may show a first-round honor strike", () => {
    const fight = ruled(`Keeper: Ash-00/20 Bex-00/20 Cid-32/20
      Cid: ::kicks Ash::
      Cid d50 30 1
      Keeper: Ash-04/20 Bex-00/20 Cid-32/20`);
    expect(fight).toMatchObject({ ...CLEAN, figures: { Ash: 16, Bex: 20, Cid: 0 } });
  });

  test("is one fight though a roll takes the only earlier roller off the list", () => {
    const fight = ruled(`Keeper: Ash-05/20 Bex-05/20 Cid-05/20
      Ash: ::kicks Bex::
      Ash d50 30 1
      Keeper: Ash-05/20 Bex-09/20 Cid-05/20
      Bex: ::kicks Ash::
      Bex d50 50 50
      Keeper: Bex-09/20 Cid-05/20`);
    expect(fight).toMatchObject({ ...CLEAN, figures: { Ash: 0, Bex: 11, Cid: 15 } });
  });

  test("may show that selfies count", () => {
    const fight = ruled(`Keeper: Ash-05/20 Bex-05/20 Cid-05/20
      Ash: ::kicks Bex::
      Ash d50 30 1
      Keeper: Ash-06/20 Bex-09/20 Cid-05/20
      Bex: ::kicks Cid::
      Bex d50 2 20
      Keeper: Ash-06/20 Bex-10/20 Cid-07/20`);
    expect(fight).toMatchObject({ ...CLEAN, figures: { Ash: 14, Bex: 10, Cid: 13 } });
  });
});

// Ash scores 22 with one miss, and Bex 2 with three.
const ROUND = "Ash d50 50 50 40 1\nBex d50 20 1 1 1";

test.each([
  ["Spar to 20, no SIDs (selfies, instants, doubles)", "spar"],
  ["Spar to 20, 0 SIDs", "spar"],
  ["Spar to 20 -SIDs -mods", "spar"],
  ["Spar, 20, no SIDs", "spar"],
  ["Honor match to 20. Reason: Bex tried to kidnap her cat", "honor-match"],
  ["HM to 20, because he swore to fight her to the death", "honor-match"],
  ["Release match to 20, from last week's SM", "release-match"],
])("the terms %j", (terms, type) => {
  expect(ruled(spar(terms, ROUND))).toMatchObject({ ...CLEAN, type, winners: ["Ash"], figures: { Ash: 22, Bex: 2 } });
});

test.each([
  ["Ash 25 - 2 Bex", ["score-mismatch@6"]],
  ["25 Ash, 2 Bex", ["score-mismatch@6"]],
  ["Ash 22 - 2 Bex", []],
  ["XP: Ash 100, Bex 5", []],
  ["good fight\nLurker: I had 20 on Ash 5", []],
])("the line %j", (line, found) => {
  expect(ruled(spar("Spar to 20", `${ROUND}\nKeeper: ${line}`)).found).toEqual(found);
});

test.each([
  "::swings at Bex.. no wait, Cid::",
  "::swings at Bex:: ((sorry, meant Cid))",
  "::swings at Bex::\nAsh: ((err I mean Cid))",
  "::attacks the one who hit Bex::",
  "::leaps to Bex's side and swings::",
  "::turns his back on Bex::",
  "::swings at everyone but Bex::",
])("the target of %j is asked", (words) => {
  expect(ruled(mass(NO_HS, `Ash: ${words}\nAsh d50 50 20`)).status).toBe("needs-answer");
});

test.each([
  ["Dr. Who", "Dr."],
  ["Ko", "Ko"],
  ["Gone Wild", "Gone"],
])("%s is a name", (name, short) => {
  const log = mass(NO_HS, `Ash: ::kicks Cid::\nAsh d50 50 20\nKeeper: Ash-00/20 ${short}-10/20 Bex-00/20`);
  expect(ruled(log.replaceAll("Cid", name))).toMatchObject({ ...CLEAN, figures: { Ash: 20, Bex: 20, [name]: 10 } });
});

describe("a roll out of turn, with no score to show its remedy", () => {
  const early = (call) => spar("Spar to 20, no HS", `Ash d50 20 1\nBex d50 20 1\nBex d50 50 1\n${call}\nAsh d50 50 50`);

  test("is retracted when the proctor says so", () => {
    const fight = ruled(early("Keeper: that doesn't count"));
    expect(fight).toMatchObject({ found: ["out-of-turn@6"], asked: [], figures: { Ash: 18, Bex: 2 } });
  });

  test("is asked about when its roller has no later turn", () => {
    expect(ruled(early("Lurker: lol")).asked).toEqual(["remedy-6"]);
  });
});

test("a miscount just before an honor strike is no missing roll", () => {
  const log = mass(
    "Mass spar",
    `Ash: ::kicks Cid::
    Ash d90 90 90
    Keeper: Ash-01/20 Bex-00/20 Cid-32/20
    Cid: ::kicks Bex::
    Cid d50 20 1
    Keeper: Ash-00/20 Bex-02/20 Cid-32/20
    Bex: ::kicks Ash::
    Bex d50 20 1`,
  );
  expect(ruled(log).found).toEqual(["score-mismatch@7"]);
});

describe("where one fight ends and the next begins", () => {
  test("a shorter list and an onlooker's claim to the next match do not end it", () => {
    const log = mass(
      NO_HS,
      `Ash: ::kicks Cid::
      Ash d90 90 1
      Keeper: Ash-00/20 Bex-00/20 Cid-16/20
      Lurker: new match after you guys
      Bex: ::kicks Cid::
      Bex d50 50 1
      Keeper: Ash-00/20 Bex-00/20
      Lurker: next spar to 50 please
      Ash: ::kicks Bex::
      Ash d90 90 90
      Keeper: Ash-00/20 Bex-32/20`,
    );
    expect(ruled(log)).toMatchObject({ ...CLEAN, winners: ["Ash"] });
  });

  test("a fight does not take the terms of strangers who fought before it", () => {
    const first = "Jo: DM, no SIDs\nJo: roll init\nDov d6 4\nEli d6 1\nDov d90 90 90\nJo: Dov-00/20 Eli-32/20";
    const fights = fightsIn(`${first}\n${spar("Spar to 20", ROUND)}`);
    expect(fights).toMatchObject([
      { type: "death-match", winners: ["Dov"] },
      { type: "spar", winners: ["Ash"] },
    ]);
  });
});

test.each([
  ["Ash-08 Bex-00", []],
  ["Ash-50 Bex-00", []],
  ["Ash-09 Bex-00", ["score-mismatch@5"]],
])("an instant of 8 points, posted as %s", (line, found) => {
  const fight = ruled(spar("Spar to 50, SIDs allowed", `Ash d30 30 30\nKeeper: ${line}`));
  expect(fight).toMatchObject({ found, winners: ["Ash"] });
});

test.each(["End rd 1:", "After the first round:", "Checkpoint 1:"])(
  "a score headed '%s' adds no fighter",
  (heading) => {
    const rolls = `Ash d50 50 40\nBex d50 30 20\nKeeper: ${heading} Ash-14 Bex-6`;
    expect(ruled(spar("Spar to 10", rolls))).toMatchObject({
      ...CLEAN,
      winners: ["Ash"],
      figures: { Ash: 14, Bex: 6 },
    });
  },
);

test.each(["Bex, that's your second warning. You're DQ'd.", "Bex, you were warned, you are disqualified"])(
  "'%s' disqualifies",
  (call) => {
    const fight = ruled(spar("Spar to 50", `Ash d50 20 1\nBex d50 50 40\nKeeper: Ash-2 Bex-14\nKeeper: ${call}`));
    expect(fight).toMatchObject({ ...CLEAN, winners: ["Ash"] });
  },
);

test("a second warning that only threatens does not", () => {
  const call = "Keeper: Bex, second warning. One more and you're DQ'd.";
  expect(ruled(spar("Spar to 50", `Ash d50 20 1\nBex d50 50 40\n${call}`)).status).toBe("unfinished");
});

test("an assassination of one perception roll and one blow is a fight", () => {
  const log =
    "Keeper: AA on Bex. Roll perception\nBex d20 15 3\nAsh: ::stabs::\nAsh d70 70 50 3 11\nKeeper: Bex-20/20. Bex is dead.";
  expect(ruled(log)).toMatchObject({ ...CLEAN, winners: ["Ash"], xp: { Ash: 25 * (12 + 8) + 50 } });
});

test("the ruling shows how the winner's XP comes about", () => {
  expect(ruled(spar("Spar to 10", "Ash d50 50 40\nBex d50 20 1")).noted).toContain(
    "XP: a lead of 12 × 5 = 60 for Ash.",
  );
  const blows = "Ash: ::kicks Bex::\nAsh d90 90 90\nCid d50 1 1\nAsh d90 90 90";
  const listed = `${NO_HS}. Ash (2d90), Bex (2d50), Cid (2d50)`;
  expect(ruled(mass(listed, blows)).noted).toContain("XP: 2 opponents × 90 sides × 5 = 900 for Ash.");
});

test.each([
  ["Keeper: Best score after one round takes it. You two, roll init.", { rounds: 1 }],
  ["Bex: ugh. again, to 10 this time", { target: 10 }],
])("'%s' states the goal", (line, terms) => {
  const fight = ruled(`${line}\nAsh d6 5\nBex d6 2\nAsh d50 50 40\nBex d50 20 1`);
  expect(fight).toMatchObject({ ...CLEAN, terms, winners: ["Ash"] });
});

test("a split at everybody, with no order told, goes down the list", () => {
  const fight = ruled(
    mass(`${NO_HS}. Ash (2d50), Bex (2d50), Cid (2d50)`, "Ash: ::trips them both:: 1d each\nAsh d50 50\nAsh d50 20"),
  );
  expect(fight).toMatchObject({ ...CLEAN, figures: { Bex: 20 - 8, Cid: 20 - 2 } });
});
