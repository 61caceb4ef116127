import { describe, expect, test } from "vitest";
import { codesOf } from "../../../support/tally.ts";
import { template } from "./files.ts";
import { CHAT, choicesOf, FORUM, healthOf, read } from "./lines.ts";
import { contest, MARGIN, PARTY, RANKS, STANCES } from "./systems.ts";

const resultOf = (verdict) => [verdict.winners, healthOf(verdict), codesOf(verdict), verdict.questions];

describe.each([
  [
    "with the target's bonus",
    "[a = 1d20 + me.might, b = 1d20 + target.agility, { if: a > b, then: target.hp -= 1d6 }]",
  ],
  ["under a defence's name", "[attack = 1d20, defence = 1d20, { if: attack > defence, then: target.hp -= 1d6 }]"],
  ["against the same die", "{ if: 1d20 > 1d20, then: target.hp -= 1d6 }"],
  ["in one formula", "{ if: 1d20 + me.might > target.agility + 1d20, then: target.hp -= 1d6 }"],
])("a defender's die that is written %s", (_, steps) => {
  const WON = [["Ash"], { Ash: 10, Bex: 0 }, [], []];

  test("may be thrown by the defender, before the attacker's damage", () => {
    const lines = ["Ash: I attack. [d20 15]", "Bex: I twist away. [d20 3]", "Ash: [d6 6]", "Bex: I attack. [d20 5]"];
    const rest = ["Ash: [d20 9]", "Ash: I attack. [d20 15]", "Bex: [d20 3]", "Ash: [d6 4]"];
    expect(resultOf(read(contest(steps), [...lines, ...rest]))).toEqual(WON);
  });

  test("may share a post with the defender's own attack", () => {
    const lines = ["Ash: I attack. [d20 15]", "Bex: I duck, and attack. [d20 3] [d20 5]"];
    const rest = ["Ash: I attack. [d6 6] [d20 9] [d20 15]", "Bex: Oh no. [d20 3]", "Ash: There. [d6 4]"];
    expect(resultOf(read(contest(steps), [...lines, ...rest], { form: FORUM }))).toEqual(WON);
  });

  test("may be thrown by the attacker", () => {
    const lines = ["Ash: [d20 15 3] [d6 6]", "Bex: [d20 5] [d20 9]", "Ash: [d20 15] [d20 3] [d6 4]"];
    expect(resultOf(read(contest(steps), lines))).toEqual(WON);
  });
});

test.each([
  ["attacker", ["Ash: [d100 80]", "Bex: [d100 20]"]],
  ["defender", ["Bex: [d100 20]", "Ash: [d100 80]"]],
])("a tie is rolled again by both, the %s first", (_, again) => {
  const tie = ["Ash: I attack. [d100 50]", "Bex: [d100 50]"];
  const rest = ["Bex: I attack. [d100 45]", "Ash: [d100 15]", "Ash: I attack. [d100 99]", "Bex: [d100 9]"];
  expect(resultOf(read(MARGIN, [...tie, ...again, ...rest]))).toEqual([["Ash"], { Ash: 70, Bex: 0 }, [], []]);
});

test("a defence that was never rolled is a finding", () => {
  const verdict = read(MARGIN.replace("guard = 1d100\n", "guard = 1d20\n"), [
    "Ash: I attack. [d100 50]",
    "Bex: I attack. [d100 30]",
    "Ash: I defend. [d20 10]",
  ]);
  expect([healthOf(verdict), codesOf(verdict)]).toEqual([{ Ash: 80, Bex: 50 }, ["missing-roll"]]);
});

test("secret moves are a fight even if only one fighter ever comes to roll", () => {
  const lines = ["Ash: Guard", "Bex: Strike", "Ash: [d6 6]", "Bex: Throw", "Ash: Throw", "Ash: Strike", "Bex: Throw"];
  expect(resultOf(read(STANCES, [...lines, "Ash: [d6 4]"]))).toEqual([["Ash"], { Ash: 10, Bex: 0 }, [], []]);
});

test.each([
  ["Ash, a Warden of the guild, draws steel.", 15],
  ["Ash (warden) is here.", 15],
  ["I am only a new member.", 17],
  ["Rank: member. Perks: tough and keen", 16],
  ["Ash sneers at the warden.", 19],
  ["Ash knows that she is a warden.", 19],
])("after %j, a die of 1 leaves %i", (opening, left) => {
  expect(healthOf(read(RANKS, [`Ash: ${opening}`, "Ash: [d6 1]", "Bex: [d6 1]"])).Bex).toBe(left);
});

test.each([
  ["I use a shield.", 163],
  ["Your shield will not save you.", 125],
  ["She watches Ash's shield.", 125],
  ["Two shields left, and I am saving them.", 125],
  ["Shields left: 2", 125],
  ["HP: 200 | Shields: 2", 125],
  ["Shields 2/2", 125],
  ["One shield up! HP: 200 | Shields: 1", 163],
])("%j against a gap of 75 leaves %i", (words, left) => {
  expect(healthOf(read(template("high-roll"), ["Ash: [d100 90]", `Bex: ${words} [d100 15]`])).Bex).toBe(left);
});

test("a count of what a fighter has marks no action", () => {
  const verdict = read(PARTY, ["Ash: I swing. [d10 6]", "Bex: I swing. HP: 4 | Potions: 2 [d10 1]"]);
  expect(healthOf(verdict)).toEqual({ Ash: 9, Bex: 4 });
});

describe.each([CHAT, FORUM])("sides, in $id", (form) => {
  const HUNT = ["Ash: I swing at Cid. [d10 6]", "Cid: I claw at Ash. [d10 10]", "Bex: I swing at Cid. [d10 4]"];

  test.each([
    "Cid wakes. Ash and Bex vs. Cid!",
    "Red team: Ash, Bex. Blue team: Cid.",
    "It is Bex and Ash against Cid",
  ])("are read from %j", (opening) => {
    expect(read(PARTY, [`Ash: ${opening}`, ...HUNT], { form }).winners).toEqual(["Ash", "Bex"]);
  });

  test("are asked for where two never go for each other, unless it is a free-for-all", () => {
    const asked = read(PARTY, HUNT, { form });
    expect(choicesOf(asked)).toEqual([["Ash and Bex vs Cid", "all against all"]]);
    const answers = { [asked.questions[0].id]: "Ash and Bex vs Cid" };
    expect(read(PARTY, HUNT, { form, answers }).winners).toEqual(["Ash", "Bex"]);
    expect(read(PARTY, ["Ash: Free-for-all!", ...HUNT], { form }).winners).toEqual(["Bex"]);
  });

  test("a blow at someone who is already out does not silently fall on the one who is left", () => {
    const lines = ["Ash: Free-for-all!", ...HUNT.slice(0, 2), "Bex: I swing at Ash. [d10 4]"];
    expect(choicesOf(read(PARTY, lines, { form }))).toEqual([["Attack", "nothing that counts"]]);
  });
});
