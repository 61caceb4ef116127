import { describe, expect, test } from "vitest";
import { makeRoll, parseRoll, plainDice } from "../../src/dice/notation.ts";

describe("how a roll is read", () => {
  test.each([
    ["//roll", "2d6"],
    ["//roll-sides30", "2d30"],
    ["//roll-dice1", "1d6"],
    ["//roll-sides90-dice4", "4d90"],
    ["//ROLL -dice 4 -sides 90 at Bex", "4d90 # at Bex"],
    ["//roll 1d20", "1d20"],
    ["[roll=5d20]", "5d20"],
    ['[dice="5d20"]Hits[/dice]', "5d20 # Hits"],
    ["[roll]2d12+5[/roll]", "2d12+5"],
    ["[roll=Bite]1d20[/roll]", "1d20 # Bite"],
    ["[[1d20]]", "1d20"],
    ["[[1d8[fire]]] at Bex", "1d8 # fire, at Bex"],
    ["`1d20`", "1d20"],
    ["t!roll 1d20-2", "1d20-2"],
    ["/r 1d20", "1d20"],
    ["/roll dice: d20", "1d20"],
    ["\ufeff!r\u00a0d20\r\n", "1d20"],
    ["3#2d6", "3#2d6"],
    ["x3 2d6", "3#2d6"],
    ["!rr 3 d20+1", "3#1d20+1"],
    ["/roll 6 4d6 k3", "6#4d6kh3"],
    ["1d20 +5", "1d20+5"],
    ["1d20 + 5 to hit", "1d20+5 # to hit"],
    ["2d6 kh1", "2d6kh1"],
    ["3d6 ie6", "3d6!"],
    ["1d20 advantage", "2d20kh1"],
    ["1d20 with disadvantage", "2d20kl1"],
    ["2d20kh1+5 advantage", "2d20kh1+5"],
    ["3d8kh (kh takes the best)", "3d8kh1 # (kh takes the best)"],
    ["d20 adv +5", "2d20kh1+5"],
    ["1d4+1d20+5>=15 adv Bite", "1d4+2d20kh1+5>=15 # Bite"],
    ["1d8[fire]+2d6 [cold]", "1d8+2d6 # fire, cold"],
    ["1+2d6! = 7", "1+2d6! =7"],
    ["1d20 # attack +5 adv", "1d20 # attack +5 adv"],
    ["1d20 ! Zoë’s bite", "1d20 # Zoë’s bite"],
    ["1d20! bite", "1d20! # bite"],
    ["1d20, to dodge", "1d20 # to dodge"],
    ["1d20 #", "1d20"],
  ])("%j is %s", (typed, echo) => {
    expect(makeRoll(parseRoll(typed))).toBe(echo);
    expect(parseRoll(echo)).toStrictEqual(parseRoll(typed));
  });

  test.each([
    "2nd attack",
    "please don't",
    "dodge",
    "disarm",
    "dis-arm",
    "kick",
    "two-handed",
    "Khan attacks",
    "dhampir",
    "advance",
    "rolling to hit",
    "drop the sword",
    "keep watch",
    "Max attacks",
    "don't 2",
    "vs AC 15",
    "goblin 2",
    "bite - 3rd try",
    "round #2",
    "(to hit)",
    "*swings*",
    "-> Bex",
    "@Bex",
    "constructor",
    "攻撃",
    "🎲",
  ])("%j stays a comment", (comment) => {
    expect(parseRoll(`4d6 ${comment}`)).toStrictEqual({ ...parseRoll("4d6"), comment });
  });
});

describe("plain dice", () => {
  test.each([
    ["t!roll 1d20+1 dodge", 1, 20, 1],
    ["//roll-sides90-dice4", 4, 90, 0],
    ["4d6kh3-2", 4, 6, -2],
    ["d20 adv", 2, 20, 0],
    ["3+(2d6-1)+2*2", 2, 6, 6],
    ["1d20-0", 1, 20, 0],
  ])("%s is %id%i with %i", (typed, count, sides, modifier) => {
    expect(plainDice(parseRoll(typed))).toStrictEqual({ count, sides, modifier });
  });

  test.each(["1d6+1d4", "5-1d6", "-1d6", "2d6*2", "2d6!", "2d6ro1", "5d20>=11", "1d20+1>=5", "2#1d20"])(
    "%s is not plain",
    (typed) => {
      expect(plainDice(parseRoll(typed))).toBeUndefined();
    },
  );
});
