import { describe, expect, test } from "vitest";
import { rolled } from "./rolled.ts";

describe("totals", () => {
  test.each([
    [["1D20+4 perception"], [11], 15],
    [["1d20+-5", "1d20 − 5", "1d20 – 5", "1d20—5"], [12], 7],
    [["2d6+3 2nd attack"], [3, 3], 9],
    [["1d20 please don't"], [8], 8],
    [["２ｄ６＋１"], [3, 4], 8],
    [["4d6kh3", "4d6k3", "4d6dl1", "4d6pl1", "4d6 d1", "4d6DL"], [1, 4, 5, 5], 14],
    [["2d20kl1", "d20 dis", "2d20dh1", "2d20ph1"], [17, 4], 4],
    [["3d10!"], [10, 10, 2, 3, 4], 29],
    [["1d6ie5"], [5, 6, 4], 15],
    [["2d6ro1", "2d6ro<2"], [1, 5, 1], 6],
    [["2d6rr1"], [1, 5, 1, 3], 8],
    [["4d6kh3dl1"], [1, 3, 4, 6], 10],
    [["2d6!kh1"], [6, 4, 3], 6],
    [["2d6kl1!"], [6, 4], 4],
    [["2d6kh1ro1"], [1, 5], 5],
    [["3d10!>=8"], [10, 8, 2, 3], 2],
    [["2d20 k1", "d20 adv"], [14, 5], 14],
    [["5d20>=11", "5d20cs>=11", "5d20 t11", "5d20 ≥ 11"], [18, 11, 7, 12, 1], 3],
    [["5d20cs>=11+2", "(5d20>=11)+2"], [18, 11, 7, 12, 1], 5],
    [["3d6kh2>=2"], [2, 3, 4], 2],
    [["3d6<>3"], [2, 3, 4], 2],
    [["1d6+2*3", "1d6+2×3"], [4], 10],
    [["1d4-3"], [1], -2],
    [["d%"], [100], 100],
    [["d66"], [17], 17],
    [["(1d6+1)*2"], [4], 10],
    [["7d1/2", "7d1÷2"], [1, 1, 1, 1, 1, 1, 1], 3],
    [["1d8/-3", "-1d8/3"], [7], -3],
    [["1d8-2-3", "1d8--1-6"], [7], 2],
    [["(1+1)d(2*4)kh(3-2)"], [8, 2], 8],
    [["0d20", "-0d20", "0d20*-1", "0d20/-1"], [], 0],
    [["2d6kh0", "2d6dl3"], [2, 5], 0],
    [["2d6kh9"], [2, 5], 7],
    [["1d6!+1d4"], [6, 5, 4], 15],
  ])("%j with %j gives %i", (spellings, faces, total) => {
    for (const typed of spellings) {
      expect(rolled(typed, faces), typed).toStrictEqual([{ total, faces, working: expect.any(String) }]);
    }
  });

  test("each repeat has its own dice", () => {
    expect(rolled("3#2d6", [1, 2, 3, 4, 5, 6])).toMatchObject([
      { total: 3, faces: [1, 2] },
      { total: 7, faces: [3, 4] },
      { total: 11, faces: [5, 6] },
    ]);
  });
});

test.each([
  ["1d20+5>=15", [10], 15, true],
  ["1d20+5>15", [10], 15, false],
  ["1d20+5=15", [10], 15, true],
  ["1d20+5!=15", [10], 15, false],
  ["(3d6)<=10", [6, 5, 4], 15, false],
  ["(3d6)≤15", [6, 5, 4], 15, true],
  ["-2d8<-9", [5, 5], -10, true],
  ["3d6cs>=5>=2", [6, 5, 4], 2, true],
])("%s with %j tests a total of %i: %s", (typed, faces, total, success) => {
  expect(rolled(typed, faces)).toMatchObject([{ total, success }]);
});

test.each([
  ["4d6kh3", [1, 4, 5, 5], "4d6kh3 [(1), 4, 5, 5] = 14"],
  ["2d6ro1+3 bite", [1, 5, 2], "2d6ro1 [(1), 5, 2] + 3 = 10"],
  ["3d10!>=8", [10, 8, 2, 3], "3d10!cs>=8 [10!*, 8*, 2, 3] = 2 successes"],
  ["1d20+5>=15", [9], "1d20 [9] + 5 = 14, a failure (needs >=15)"],
  ["2d6>=7", [3, 4], "2d6cs>=7 [3, 4] = 0 successes (each die is compared; to test the sum, write (2d6)>=7)"],
])("the working of %s", (typed, faces, working) => {
  expect(rolled(typed, faces)[0].working).toBe(working);
});

test.each([
  ["d%", [0], "impossible-face"],
  ["d%", [101], "impossible-face"],
  ["2d6", [3], "too-few-faces"],
  ["1d6!", [6], "too-few-faces"],
  ["2d6", [3, 4, 5], "too-many-faces"],
])("%s refuses the faces %j", (typed, faces, code) => {
  expect(() => rolled(typed, faces)).toThrow(expect.objectContaining({ code }));
});
