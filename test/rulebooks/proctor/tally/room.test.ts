import { describe, expect, test } from "vitest";
import { CLEAN, fightsIn, ruled, spar } from "./log.ts";

const ASH_WINS = "Ash d50 50 50\nBex d50 30 30\nKeeper: Ash-16 Bex-08\nKeeper: Ash wins";
const BEX_WINS = "Ash d50 20 20\nBex d50 50 50\nKeeper: Ash-04 Bex-16\nKeeper: Bex wins";
const winnersOf = (fights) => fights.map(({ winners, found, asked }) => [...winners, ...found, ...asked].join());

describe("fights back to back", () => {
  test("each has its own terms", () => {
    const fights = fightsIn(`${spar("Spar to 15", ASH_WINS)}\n${spar("HM to 10", BEX_WINS)}`);
    expect(fights).toMatchObject([
      { ...CLEAN, type: "spar", xp: { Ash: 40 } },
      { ...CLEAN, type: "honor-match", xp: { Bex: 120 } },
    ]);
  });

  test("a rematch keeps the terms", () => {
    const log = `${spar("Spar to 15", ASH_WINS)}\nBex: Rematch!\nAsh d6 4\nBex d6 4\nAsh d6 3\nBex d6 1\n${BEX_WINS}`;
    expect(winnersOf(fightsIn(log))).toEqual(["Ash", "Bex"]);
  });

  test("a new heading starts one with no initiative", () => {
    const log = `${spar("Spar to 15", ASH_WINS)}\nKeeper: New spar to 10\n${BEX_WINS}`;
    expect(winnersOf(fightsIn(log))).toEqual(["Ash", "Bex"]);
  });

  test("the winner may stay on", () => {
    const next = spar("Spar to 10", BEX_WINS).replaceAll("Bex", "Cid");
    expect(winnersOf(fightsIn(`${spar("Spar to 15", ASH_WINS)}\n${next}`))).toEqual(["Ash", "Cid"]);
  });

  test("one that is left short of 50 with no target is asked about", () => {
    const first = spar("Spar", "Ash d50 50 50\nBex d50 30 30");
    expect(winnersOf(fightsIn(`${first}\n${spar("Spar to 10", BEX_WINS)}`))).toEqual(["goal-1", "Bex"]);
  });
});

describe("two fights at once", () => {
  const one = spar("Spar to 15", ASH_WINS).split("\n");
  const other = spar("Spar to 10", BEX_WINS).replaceAll("Ash", "Cid").replaceAll("Bex", "Dov").split("\n");

  test("line about, each with its proctor", () => {
    const log = one.flatMap((line, at) => [line, other[at].replace("Keeper", "Judge")]).join("\n");
    const fights = fightsIn(log);
    expect(winnersOf(fights)).toEqual(["Ash", "Dov"]);
    expect(fights.map(({ terms, proctor }) => `${terms.target} ${proctor.name}`)).toEqual(["15 Keeper", "10 Judge"]);
  });

  test("one begun during the other, under one proctor", () => {
    const log = [...one.slice(0, 3), ...other.slice(0, 4), ...one.slice(3), ...other.slice(4)].join("\n");
    const fights = fightsIn(log);
    expect(winnersOf(fights)).toEqual(["Ash", "Dov"]);
    expect(fights.map(({ terms }) => terms.target)).toEqual([15, 10]);
  });
});

test.each(["Lurker d6 6", "Lurker d6 3 4", "Lurker d100 77", "Lurker d50 50 50"])(
  "an onlooker's %s, at any point, is no part of the fight",
  (stray) => {
    const lines = spar("Spar to 15", ASH_WINS).split("\n");
    for (let at = 0; at <= lines.length; at++) {
      const verdict = ruled(lines.toSpliced(at, 0, stray).join("\n"));
      expect({ ...verdict, names: Object.keys(verdict.figures) }).toMatchObject({
        ...CLEAN,
        winners: ["Ash"],
        names: ["Ash", "Bex"],
      });
    }
  },
);

test("a fight goes on through long chatter", () => {
  const chatter = Array.from({ length: 300 }, (_, at) => `Lurker${at % 7}: that makes ${at} of us`).join("\n");
  const log = spar("Spar to 15", ASH_WINS).replace("\nBex d50", `\n${chatter}\nBex d50`);
  expect(ruled(`${chatter}\n${log}\n${chatter}`)).toMatchObject({ ...CLEAN, winners: ["Ash"] });
});

test("a fighter's idle roll long after the result is no part of the fight", () => {
  const log = `${spar("Spar to 15", ASH_WINS)}\n${"Lurker: hm\n".repeat(100)}Ash d20 4`;
  expect(ruled(log)).toMatchObject({ ...CLEAN, winners: ["Ash"] });
});

test("short names match by any part, whatever their case and accents", () => {
  const log =
    "Keeper: Spar to 15\nVorlaneGrimalt d6 5\nLady Zoë 2 d6 2\nVorlaneGrimalt d50 50 50\nLady Zoë 2 d50 30 30";
  expect(ruled(`${log}\nKeeper: grimalt-16 ZOE-08`)).toMatchObject({ ...CLEAN, winners: ["VorlaneGrimalt"] });
  expect(ruled(`${log}\nKeeper: grimalt-16 ZOE-09`).findings).toMatchObject([{ fighter: "Lady Zoë 2" }]);
});

test("idle dice are no fight", () => {
  const crowd = ["Ash", "Bex", "Cid", "Dov", "Eve"].map((name) => `${name} d50 20 30`).join("\n");
  expect(() => ruled(crowd)).toThrow(/No fight was found/);
  expect(() => ruled("Ash: anyone here?\nAsh d50 20 30\nBex: me\nBex d20 4")).toThrow(/No fight was found/);
});
