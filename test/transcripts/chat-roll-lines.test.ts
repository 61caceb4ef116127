import { describe, expect, test } from "vitest";
import { findRolls } from "../../src/transcripts/rolls/find.ts";

const find = (text: string, settings = {}, voice = {}) =>
  findRolls(
    text.split("\n").map((words, index) => ({ text: words, line: index + 1 })),
    settings,
    voice,
  );

describe("each bot's roll line", () => {
  test.each([
    ["Ash rolled 4 90-sided dice: 41 36 23 44", { roller: "Ash", sides: 90, faces: [41, 36, 23, 44] }],
    ["Lady Bex 2 HAS ROLLED 2 30- SIDED DICE 15 22", { roller: "Lady Bex 2", sides: 30, faces: [15, 22] }],
    ["OnlineHost: Ash rolled 1 6-sided die: 5", { roller: "Ash", sides: 6, faces: [5] }],
    ["Rolling 5d20: 18 + 11 + 7 + 12 + 1 = 49", { sides: 20, faces: [18, 11, 7, 12, 1], modifier: 0 }],
    ["Rolling 1d10: 3", { sides: 10, faces: [3] }],
    ["Rolling 3d6+20: 4 + 1 + 6 + 20 = 31", { faces: [4, 1, 6], modifier: 20 }],
    ["Rolling 1d20-2: 15 + -2 = 13", { faces: [15], modifier: -2 }],
    ["Rolling 2d6+3: 4 + 3 = 10", { faces: [4, 3], modifier: 3 }],
    ["Rolling 2d20: 4 + 5 = 99", { faces: [4, 5] }],
    ["Rolling 0d20: 17", { faces: [] }],
    ["Rolling 3d20: 4 + 5 +\n6 = 15", { faces: [4, 5, 6] }],
    ["5d20 rolled for a total of: 49 (18, 11, 7, 12, 1)", { sides: 20, faces: [18, 11, 7, 12, 1] }],
    ["[.Ash.] rolled 2 20-sided dice:\n1, 9\nTotal: 10 (2-40)", { roller: "[.Ash.]", faces: [1, 9] }],
    ["Ash generated a random number between\n1 and 100 ...\n7!", { roller: "Ash", sides: 100, faces: [7] }],
    ["1d20+8: [16]+8 = 24", { sides: 20, faces: [16], modifier: 8 }],
    ["Rolled 2d12+5 : 6, 11 + 5, total 22", { sides: 12, faces: [6, 11], modifier: 5 }],
    ["Rolled (3d5) : 2 + 4 + 1 = 7", { sides: 5, faces: [2, 4, 1] }],
    ["@Ash  :game_die:\n**Result**: 1d20 (15) - 2\n**Total**: 13", { roller: "Ash", faces: [15], modifier: -2 }],
    ["@Ash 🎲\n**dodge**: 2d20kh1 (**20**, ~~4~~)\n**Total**: 20", { label: "dodge", faces: [20, 4], kept: [20] }],
    ["@Ash\nResult: 2d20kl1 (17, 4) + 1\nTotal: 5", { roller: "Ash", faces: [17, 4], kept: [4], modifier: 1 }],
    ["Ash Request: `[3d6]` Roll: `[6, 4, 1]` Result: `11`", { roller: "Ash", faces: [6, 4, 1], sorted: true }],
    ["🎲 **Ash** Request: `1d20` Roll: `[8]` = **8**", { roller: "Ash", sides: 20, faces: [8] }],
    ["🎲 Ash Request: 1d20 + 2 Roll: [8] = 10 Reason: counter", { modifier: 2, label: "counter" }],
    ["🎲 **Ash** Request: `2d20 k1` Roll: `[17, 4]` ~~[4]~~ = **17**", { faces: [17, 4], kept: [17] }],
    ["🎲 **Ash** Request: `+d20 + 1` Roll: `[7, 3]` ~~[3]~~ = **8**", { faces: [7, 3], kept: [7], modifier: 1 }],
    ["🎲 Ash Request: -d20 Roll: [7, 3] [7] = 3", { faces: [7, 3], kept: [3] }],
    ["🎲 Ash Request: 2d20 kl1 + 1 Roll: [17, 4] [17] = 5", { faces: [17, 4], kept: [4], modifier: 1 }],
    ["🎲 **Ash** Request: `1d20` **dodge**: Roll: `[8]` = **8**", { faces: [8], label: "dodge" }],
    ["```Markdown\n# 15\nDetails:[1d20 (15)]\n```", { sides: 20, faces: [15] }],
    ["` 17 ` ⟵ [**6**, 5, 3, 3] 4d6", { sides: 6, faces: [6, 5, 3, 3], sorted: true }],
    ["'bite', 14 ⟵ [6, 5, 3, 3] 4d6d1", { label: "bite", kept: [6, 5, 3] }],
  ])("%j", (line, roll) => {
    const found = find(line);
    expect(found).toMatchObject({ text: "", rolls: [roll], unread: [] });
    expect(found.rolls[0]?.announced).toBeUndefined();
  });

  test("Avrae's repeated roll is a roll for each line, unless some are left out", () => {
    const answer = (...lines) =>
      find(["@Ash", "bite: Rolling 2 iterations...", ...lines].join("\n"), {}, { from: "bot" });
    const first = "1d20 (15) + 1 = `16`";
    expect(answer(first, "1d20 (**20**) + 1 = `21`", "37 total.")).toMatchObject({
      rolls: [15, 20].map((face) => ({ label: "bite", faces: [face], modifier: 1 })),
      unread: [],
    });
    expect(answer(first, "[1 results omitted for output size.]", "37 total.").rolls).toEqual([]);
  });

  test.each([
    ["` 2 ` ⟵ [9, 8, 7] 3d10>=8", [9, 8, 7]],
    ["` 1 ` ⟵ [9, 8, 7] 3d10>8", [9, 8, 7]],
    ["Ash Request: `[3d10 t8]` Roll: `[9, 8, 7]` Result: `2`", [9, 8, 7]],
    ["Result: 2d6e6 (6!, 2, 3)\nTotal: 11", [6, 2, 3]],
    ["Ash Request: `[2d10 ie10 t8]` Roll: `[10, 8, 2]` Result: `2`", [10, 8, 2]],
  ])("%j gives its faces, where dice may explode", (line, faces) => {
    expect(find(line, { exploding: true }).rolls).toMatchObject([{ faces }]);
  });

  test("two kinds of dice are two rolls", () => {
    expect(find("Result: 2d6 (3, 4) + 1d4 (2) + 1\nTotal: 10").rolls).toMatchObject([
      { sides: 6, faces: [3, 4], modifier: 1 },
      { sides: 4, faces: [2], modifier: 0 },
    ]);
  });

  test.each([
    "Result: 1d20 (15) * 2\nTotal: 30",
    "Result: 1d20 (15)\nTotal: 19",
    "` 13 ` ⟵ [6, 4, 3] 2d6!",
    "Ash generated a random number between 5 and 9 ... 7!",
    "> :game_die: 3, 6",
  ])("%j is not guessed at", (line) => {
    expect(find(line)).toMatchObject({ rolls: [], unread: [{ cause: "unreadable" }] });
  });

  test.each([
    "I rolled 2 20-sided dice 3 times",
    "She rolled 2 20-sided dice and hoped.",
    "2d20 to 20, no SIDs allowed",
    "1d20 to 20",
    "Ash (4d95)",
    "Ash/BC/40/4d70",
    "Hits 5d20: 3",
    "Health: 15/31",
    "I will roll 1d20 (attack)",
  ])("%j is no roll", (line) => expect(find(line)).toEqual({ text: line, rolls: [], unread: [] }));
});

describe("rolls among a post's words", () => {
  test("labels stay, on the same line or the one before", () => {
    const { text, rolls } = find(
      "She leaps.\nHits:\nRolling 2d20: 3 + 4 = 7\nDodges: Rolling 1d20: 9 Luck: Rolling 1d20: 2\nThe end.",
    );
    expect(text).toBe("She leaps.\nHits:\nDodges: Luck:\nThe end.");
    expect(rolls).toMatchObject([
      { label: "Hits", line: 3, offset: "She leaps.\nHits:".length },
      { label: "Dodges", line: 4, offset: "She leaps.\nHits:\nDodges:".length },
      { label: "Luck", line: 4, faces: [2] },
    ]);
  });

  test("a sentence is no label", () => {
    expect(find("She leaps.\nRolling 1d20: 9").rolls[0]?.label).toBeUndefined();
  });

  test("a raw code is unrolled, and phpBB's number is an id", () => {
    const { unread } = find("Hits: [roll=5d20]\n[roll]2d12+5[/roll] [roll=151]");
    expect(unread.map(({ cause, asked, label }) => [cause, asked, label])).toEqual([
      ["unrolled", { count: 5, sides: 20, modifier: 0 }, "Hits"],
      ["unrolled", { count: 2, sides: 12, modifier: 5 }, undefined],
      ["unrolled", undefined, undefined],
    ]);
  });
});

describe("a bot that we have no sample of", () => {
  const answering = (count: number, sides: number, modifier = 0) => ({
    from: "bot",
    asked: { count, sides, modifier },
  });

  test.each([
    ["Keeper77 rolled 2d6+1: 3 + 4 + 1 = 8", answering(2, 6, 1), [3, 4]],
    ["🎲 | **Ash**, you got **13** (15 - 2)", answering(1, 20, -2), [15]],
    ["Ash rolled a **15**!", answering(1, 20), [15]],
    ["Rolling 1d20+2...\nResult: [15]\nTotal: 17", answering(1, 20, 2), [15]],
    ["Rolled 2d6 → [3, 4] = 7", {}, [3, 4]],
    ["1d20+3 = 18 (15)", {}, [15]],
  ])("%j is read", (line, voice, faces) => expect(find(line, {}, voice).rolls).toMatchObject([{ faces }]));

  test.each([
    ["Ash rolled a **15**!", answering(1, 20, 2)],
    ["Ash rolled 2d6 and got 7", answering(2, 6)],
    ["Ash rolled 2d6: 3, total 5", answering(2, 6)],
    ["Ash rolled 2d6: 3 + 4 = 8", answering(2, 6)],
    ["You rolled too fast, wait 5 seconds", answering(1, 20)],
    ["Rolled 2d6: 9", {}],
  ])("%j is unreadable", (line, voice) => {
    expect(find(line, {}, voice)).toMatchObject({ rolls: [], unread: [{ cause: "unreadable" }] });
  });
});

describe("a house pattern", () => {
  const house = (template: string, line: string) => find(line, { rollPatterns: [template] });

  test.each([
    [
      "{roller} throws {dice} and gets {faces}",
      "**Lady Bex** throws 2d6+1 and gets 3, 4",
      { roller: "Lady Bex", faces: [3, 4], modifier: 1 },
    ],
    [
      "{count} x d{sides} {modifier} -> ({faces}) = {total} for {label}",
      "2 x d8 -1 -> (3 8) = 10 for a bite",
      { sides: 8, modifier: -1, label: "a bite" },
    ],
    ["{any} d{sides}: {faces}", "the bones say d20: 4 | 9 | 2", { faces: [4, 9, 2] }],
  ])("%s", (template, line, roll) => expect(house(template, line).rolls).toMatchObject([{ ...roll, bot: "house" }]));

  test("whose total disagrees is unreadable", () => {
    expect(house("{dice} shows {faces} makes {total}", "2d6 shows 3 4 makes 9").unread).toMatchObject([
      { cause: "unreadable" },
    ]);
  });

  test.each([
    ["{roler} throws {dice}: {faces}", /did you mean "\{roller\}"/],
    ["{roller} throws {dice}", /needs \{faces\}/],
    ["{roller} gets {faces}", /needs \{dice\} or \{sides\}/],
    ["(\\w+) throws (\\d+)", /regular expression/],
    ["{dice} {faces} {faces}", /twice/],
    ["{dice} {modifier} {faces}", /already holds/],
  ])("%s is refused", (template, message) => expect(() => house(template, "1")).toThrow(message));
});
