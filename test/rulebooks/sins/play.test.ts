import { describe, expect, test } from "vitest";
import { drawBracket } from "../../../src/referee/bracket.ts";
import { typeOfRound } from "../../../src/rulebooks/sins/around/tournament.ts";
import { sins } from "../../../src/rulebooks/sins/index.ts";
import { chanceOf, checkRandomPlay, startFight } from "../../support/random-play.ts";
import { ITEM_LIMITS, packAtRandom } from "./support.ts";

const HOUSE_OPTIONS = [
  {},
  { surpriseAttack: "full-turn", overheal: true, shortTurns: true },
  { doubleMultiplier: { attack: 1.5 }, tripleGoesTo: "all", pairOfThree: "first-or-second", sameTurnMp: false },
  { defenceStrength: 5, bufferStops: ["attacks"], sinRageStrength: 100, exactOnReroll: false },
];

describe("random play", () => {
  test.each(Object.keys(sins.types))(
    "%s ends, and nothing offered is refused",
    (type) => {
      for (let seed = 1; seed <= 8; seed++) {
        const chance = chanceOf(seed);
        const script = {
          type,
          terms: seed % 3 === 0 ? { defenceLimit: 5 } : {},
          options: HOUSE_OPTIONS[seed % 4],
          referee: seed % 2 === 0 ? "Pride" : undefined,
          fighters: ["Ash", "constructor"].map((name) => ({ name, items: packAtRandom(type, chance) })),
        };
        const allow = (offer) => offer.do !== "forfeit" || seed === 8;
        const { verdict } = checkRandomPlay(sins, script, seed, { steps: 2000, allow });
        expect(verdict.winners).toHaveLength(1);
      }
    },
    60_000,
  );
});

describe("the most of each item", () => {
  const limits = Object.entries(ITEM_LIMITS).flatMap(([type, most]) =>
    Object.entries(most).map((each) => [type, ...each]),
  );
  test.each(limits)("%s allows %s up to %i", (type, item, most) => {
    const carrying = (count) => () =>
      startFight(sins, { type, fighters: [{ name: "Ash", items: { [item]: count } }, { name: "Bex" }] });
    expect(carrying(most)).not.toThrow();
    expect(carrying(most + 1)).toThrow(`allows ${most}`);
  });
});

test.each([
  [2, "final"],
  [3, "first final"],
  [8, "first second final"],
  [9, "first second third final"],
  [33, "first second third third third final"],
])("%i entrants fight the rounds: %s", (entrants, names) => {
  const bracket = drawBracket(Array.from({ length: entrants }, (_, seed) => `Seed ${seed}`));
  const types = names.split(" ").map((_, index) => typeOfRound({ ...bracket, rounds: Array(index + 1).fill([]) }));
  expect(types).toEqual(names.split(" ").map((name) => `${name}-round`));
});
