import { describe, expect, test } from "vitest";
import { parseRoll } from "../../src/dice/notation.ts";
import { refusalOf, rolled } from "./rolled.ts";

test.each([
  ["9999999d6", 1, "the limit is 10,000"],
  ["d1!", 3, "never end"],
  ["1d6ie1", 4, "never end"],
  ["1d6rr<7", 4, "never end"],
  ["1d6 rr<>9", 5, "never end"],
  ["1d0", 3, "1 to 1,000,000 sides"],
  ["//roll-sides0", 1, "1 to 1,000,000 sides"],
  ["//roll-dice2-dice3", 13, "twice"],
  ["1d20kx", 5, '"kx" cannot be read'],
  ["t!roll 1d20kx", 12, '"kx" cannot be read'],
  ["1d20 🎲 +5", 8, '"+5" looks like part of the roll'],
  ["1d6/0", 4, "divides by zero"],
  ["1d6/(2-2)", 4, "divides by zero"],
  ["1d6/(1d2-1)", 4, "could divide by zero"],
  ["1d6+9007199254740992", 5, "too big"],
  ["1d6+9007199254740990", 4, "too big"],
  ["1d1000000*1d1000000*1d1000000", 20, "too big"],
  ["1.5d6", 1, "whole"],
  ["1d1,000", 3, "whole"],
  ["4dF", 1, "4d3-8"],
  ["2d", 3, "sides"],
  ["(1d4)d6", 1, "cannot itself be rolled"],
  ["1d20+1>=1d20", 9, "cannot itself be rolled"],
  ["(1-2)d6", 1, "negative"],
  ["(1d6+1", 7, '")"'],
  ["2d6!=7", 4, "two meanings"],
  ["2d6!5", 4, "ie5"],
  ["2d6!!", 5, "already explode"],
  ["2d20 adv", 6, "one die"],
  ["d20 adv dis", 9, "adv or dis"],
  ["3d6 e6", 5, "write !"],
  ["2d6 r2", 5, "ro1"],
  ["17", 1, "dice"],
  ["dodge", 1, "dice"],
])("%s is refused at column %i: %s", (typed, column, cause) => {
  const { message } = refusalOf(typed);
  expect(message).toContain(`at column ${column},`);
  expect(message).toContain(cause);
});

test("an empty roll is refused", () => {
  expect(refusalOf(" \n").message).toContain("empty");
});

describe("what looks like an operator is never dropped as a comment", () => {
  const signs = ["+5", "- 2", "−2", "×2", "÷ 2", "^2", "≥15", "<= 4", "+str", "plus 5", "x2", "2x", "1d8", "d4", "d%"];
  const words = ["kh1", "k3", "dl", "e6", "ie6", "r2", "ro<2", "t8", "f1", "cs>=8", "min10", "adv", "keep highest"];

  test.each([...signs, ...words])("%s after a word", (text) => {
    for (const typed of [`4d6 attack ${text}`, `4d6 attack (${text}) at Bex`, `[roll=4d6]attack ${text}[/roll]`]) {
      expect(refusalOf(typed).message).toContain("looks like part of the roll");
    }
  });

  test.each([
    "2d6 x2",
    "2d6 x 2",
    "2d6 twice",
    "1d6 1d8",
    "1d20 d4",
    "1d20 d1",
    "1d20 5",
    "1d20 5 to hit",
    "1d20 [5]",
    "1d20 ½",
    "1d20, 1d6",
    "5d10 t8 f1",
    "1d20min10",
    "2d6^2",
    "2d6**2",
    "2d6 k 1",
    "2d6 kh 1",
    "2d6 e fire",
    "2d6 exploding",
    "4d6+2 k3",
    "2d20kh1 dis",
    "4d6kh3 then kh 1",
    "2d6 !",
    "2d6 !kh1",
    "2d6 ! >=5",
    "1d20+",
    "1d20 - dex",
    "1d20 >= AC",
    "1d20)",
    "1d20+5>=15>=1",
    "2 d6",
    "[[1d6+1]]*2",
    "[[1d20]] [[1d6]]",
    "//roll-dice4-90",
    "//roll-side30",
    "//roll 20",
  ])("%s", (typed) => {
    expect(refusalOf(typed).code).toBe("bad-notation");
  });
});

describe("limits", () => {
  const nested = (depth) => `${"(".repeat(depth)}d6${")".repeat(depth)}`;

  test.each([
    ["too-many-dice", "10000d6", "10001d6"],
    ["too-many-dice", "5000d6+5000d4", "5000d6+5001d4"],
    ["too-many-dice", "100#100d6", "100#101d6"],
    ["too-many-dice", "9998d6+d20 adv", "9999d6+d20 adv"],
    ["too-many-dice", "5000d2!", "5001d2!"],
    ["too-many-dice", "1d1000rr<1000", "1d1000000rr<1000000"],
    ["too-many-dice", "//roll-dice10000", `//roll-dice${"9".repeat(400)}`],
    ["bad-sides", "1d1000000", "1d1000001"],
    ["too-many-repeats", "100#d6", "101#d6"],
    ["too-many-repeats", "x1 d6", "x0 d6"],
    ["roll-too-long", `20d6${"dl1".repeat(10)}`, `20d6${"dl1".repeat(11)}`],
    ["roll-too-long", nested(20), nested(21)],
    ["roll-too-long", `${"-".repeat(20)}d6`, `${"-".repeat(1900)}d6`],
    ["roll-too-long", `d6${"+1".repeat(199)}`, `d6${"+1".repeat(200)}`],
    ["roll-too-long", `1d6 # ${"a".repeat(1994)}`, `1d6 # ${"a".repeat(1995)}`],
  ])("%s, case %#", (code, within, past) => {
    expect(() => parseRoll(within)).not.toThrow();
    expect(refusalOf(past).code).toBe(code);
  });

  test("extra dice may reach the limit, but not pass it", () => {
    const sixes = (count) => [...Array(count).fill(6), 1];
    expect(rolled("1d6!", sixes(9999))[0].total).toBe(59_995);
    expect(() => rolled("1d6!", sixes(10_000))).toThrow("past the limit of 10,000 dice");
    expect(() => rolled("2#1d6rr6", [...sixes(5000), ...sixes(5000)])).toThrow("past the limit of 10,000 dice");
  });
});
