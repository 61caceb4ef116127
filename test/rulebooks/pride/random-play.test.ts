import { expect, test } from "vitest";
import { HOUR } from "../../../src/basics/calendar.ts";
import { pride } from "../../../src/rulebooks/pride/index.ts";
import { chanceOf, checkRandomPlay } from "../../support/random-play.ts";
import { OPEN_TYPES, randomLion } from "./fights.ts";

function randomOptions({ pick }) {
  return {
    tie: pick(["stands", "extra-round", "defender"]),
    floorScoreAtZero: pick([false, true]),
    multiLionScore: pick(["sum", "average"]),
    removedLionRolls: pick(["stand", "dropped"]),
    defaultingPostRolls: pick(["stand", "dropped"]),
    luckWhileEscaping: pick([true, false]),
    sleuthEscape: pick(["highest", "sum"]),
    earlyForfeit: pick(["void", "barred"]),
    forfeitInRoundTwo: pick(["loss", "void"]),
    postingOrder: pick(["alternate", "any"]),
  };
}

test.each(Object.keys(pride.types))("random play of %s always ends", (type) => {
  const outcomes = new Set();
  for (let seed = 1; seed <= 25; seed++) {
    const chance = chanceOf(seed * 31 + type.length);
    const size = OPEN_TYPES.includes(type) ? chance.between(2, 6) : 2;
    const fighters = Array.from({ length: size }, (_, n) => ({
      ...randomLion(`Lion ${n}`, chance),
      side: `side ${n % 2}`,
    }));
    const script = { type, fighters, terms: { deadlineHours: chance.pick([72, 48]) }, options: randomOptions(chance) };
    let now = Date.UTC(2026, 2, 1);
    const dress = (step) => {
      now += (chance.oneIn(25) ? 80 : chance.between(1, 20)) * HOUR;
      return { ...step, at: new Date(now).toISOString(), words: chance.oneIn(25) ? 99 : 100 };
    };
    const { verdict } = checkRandomPlay(pride, script, seed, { dress, rarely: 6 });
    expect(verdict.status).toBe("finished");
    if (verdict.outcome === "default") expect(verdict.rule).toBeTypeOf("string");
    outcomes.add(verdict.outcome);
  }
  expect([...outcomes]).toEqual(expect.arrayContaining(["win", "default"]));
});
