import { describe, expect, test } from "vitest";
import { proctor } from "../../../src/rulebooks/proctor/index.ts";
import { chanceOf, checkRandomPlay } from "../../support/random-play.ts";

const NAMES = ["Ash", "Bex", "constructor", "Dov", "Eli"];
const SEEDS = 20;

/** Each type, with the line-ups that it allows. */
const FORMATS = {
  spar: ["single"],
  "mass-spar": ["mass"],
  "tournament-mass": ["mass"],
  "team-spar": ["team"],
  "honor-match": ["single"],
  "slave-match": ["single", "mass", "team"],
  "release-match": ["single", "team"],
  "death-match": ["single", "mass", "team"],
  "war-match": ["single", "mass", "team"],
  assassination: ["single", "team"],
  kidnap: ["single", "team"],
  brawl: ["single", "mass"],
  aggress: ["single", "team"],
};

const OPTIONS = {
  health: ["ten-per-die", "sides", 15],
  tiedSingle: ["extra-round", "stands"],
  honorStrikeOutsideSpars: [true, false],
  selfieInSingles: ["opponent", "own-score"],
  instantScore: ["target", "as-rolled"],
  instantInMass: ["wins", "fells-target"],
  doublesChain: [true, false],
  doubleInSplit: ["all-dice", "part"],
  doubleOnWinningRoll: ["lapses", "rolled"],
  modsInSplit: ["first-target", "unused"],
  healthAfterShift: ["kept", "grows"],
  deathMatchDifference: ["as-rolled", "capped"],
  afterTheStrike: ["target-first", "initiative"],
  perception: [{}, { needs: 5 }],
};

function termsFor(type, format, { pick, oneIn, between }) {
  const switches = ["selfies", "instants", "doubles", "mods", "splits", "randomTargets", "healing"];
  const terms = Object.fromEntries(switches.map((term) => [term, oneIn(2)]));
  if (type === "aggress") return { ...terms, offence: pick(["disruption", "attack", "murder"]) };
  if (type === "death-match" || type === "assassination") return terms;
  if (format !== "single" || type === "brawl" || type === "kidnap") {
    return { ...terms, honorStrike: pick([undefined, "none", "first-round", "last-round", "any-round"]) };
  }
  const goal = type === "war-match" ? {} : pick([{ target: between(1, 60) }, { rounds: between(1, 4) }]);
  return { ...terms, ...goal, honorStrike: pick([undefined, "none", "single"]) };
}

function scriptFor(type, format, chance) {
  const { pick, between } = chance;
  const anyDice = () => pick(["1d20", "2d30", "2d90", "3d25", "4d24", "4d60", "4d90", "unknown"]);
  const shared = type === "tournament-mass" || type === "honor-match" ? anyDice() : undefined;
  const kinds = [pick(["offense", "defense"]), pick(["offense", "defense"]), "perception", "stealth"];
  const fighters = NAMES.slice(0, format === "single" ? 2 : between(3, 5)).map((name, index) => ({
    name,
    dice: shared ?? anyDice(),
    side: format === "team" ? (["Red", "Blue"][index] ?? pick(["Red", "Blue"])) : undefined,
    mods: kinds.filter(() => chance.oneIn(2)).map((kind) => ({ kind, bonus: between(1, 2) })),
  }));
  const options = Object.fromEntries(Object.entries(OPTIONS).map(([name, values]) => [name, pick(values)]));
  return { type, terms: termsFor(type, format, chance), options, fighters, proctor: "Keeper" };
}

test("every type is played", () => {
  expect(Object.keys(FORMATS)).toEqual(Object.keys(proctor.types));
});

describe.each(Object.entries(FORMATS))("%s", (type, formats) => {
  test.each(formats)("as a %s match can be played from its offers alone", (format) => {
    const verdicts = Array.from({ length: SEEDS }, (_, seed) => {
      const script = scriptFor(type, format, chanceOf(seed * 100 + Object.keys(FORMATS).indexOf(type)));
      return checkRandomPlay(proctor, script, seed, { rarely: 8, steps: 150 }).verdict;
    });
    const finished = verdicts.filter(({ status }) => status === "finished");
    expect(finished.length).toBeGreaterThan(SEEDS * 0.8);
    for (const { outcome, winners, fighters } of finished) {
      expect(winners.length > 0).toBe(["win", "default", "forfeit"].includes(outcome));
      expect(fighters.filter(({ xp }) => !Number.isInteger(xp) || xp < 0)).toEqual([]);
    }
  });
});
