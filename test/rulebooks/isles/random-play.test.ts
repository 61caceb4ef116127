import { expect, test } from "vitest";
import { isles } from "../../../src/rulebooks/isles/index.ts";
import { chanceOf, checkRandomPlay } from "../../support/random-play.ts";
import { randomSetup } from "./random-fights.ts";

const OTHER_VALUES = {
  successAt: 15,
  highSuccess: 0.5,
  oneDieBotch: true,
  stealthPenalty: "dice",
  rogueryHalving: "sides",
  disarmedDice: "one-less",
  dodgeValue: "face",
  lateDodge: false,
  dodgeSpells: false,
  backlash: 3,
  singleSuccessSpell: "nothing",
  recast: "stacks",
  holdsCounted: "attempted",
  healingInDuels: "refused",
  health: "sides",
  tiedSingle: "stands",
  unseenAssassin: "chooses",
};

test.each(Object.keys(isles.types))("a %s played from its prompts alone comes to an end", (type) => {
  for (let seed = 1; seed <= 60; seed++) {
    const chance = chanceOf(seed);
    const options = Object.fromEntries(Object.entries(OTHER_VALUES).filter(() => chance.oneIn(3)));
    const script = { ...randomSetup(type, chance), options };
    if (chance.oneIn(4)) script.fighters[1].dice.combat = "4d50";
    if (type === "melee" && chance.oneIn(2)) for (const ally of script.fighters.slice(0, 2)) ally.side = "red";
    const { verdict } = checkRandomPlay(isles, script, seed, { steps: 1000 });
    expect(verdict.status, `seed ${seed}`).toBe("finished");
  }
});
