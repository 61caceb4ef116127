import { expect, test } from "vitest";
import { clans } from "../../../src/rulebooks/clans/index.ts";
import { chanceOf, checkRandomPlay } from "../../support/random-play.ts";
import { setupOf } from "./casts.ts";

function optionsOf({ pick }) {
  return {
    dodgeTie: pick(["attacker", "defender"]),
    criticalDamage: pick(["two-dice", "doubled"]),
    fallenCounter: pick(["nothing", "returns"]),
    minimumDamage: pick([0, 2]),
    halfDamage: pick(["down", "up"]),
    kitDamageDie: pick(["none", "d4"]),
    predatorCritical: pick(["plain", "doubled"]),
    postingOrder: pick(["free", "rounds"]),
    severalBlows: pick(["all", "first"]),
    grappleAdvantage: pick(["roller", "both"]),
    skillRoll: pick([{}, { 2: { dice: "3d6kh2+1", target: 8 }, 3: { dice: "1d10!+1d4" } }]),
  };
}

test.each(Object.keys(clans.types))(
  "a random %s keeps every promise of the contract",
  (type) => {
    const taken = new Set();
    let finished = 0;
    for (let seed = 1; seed <= 40; seed++) {
      const chance = chanceOf(seed);
      const setup = setupOf(type, chance);
      if (chance.oneIn(5)) Object.assign(setup.fighters[0], { moons: 3, rank: "kit" });
      // Forfeits would cut most fights short, and crowd out the re-rolls.
      const allow = (offer) => seed % 4 === 0 || !["forfeit", "stop"].includes(offer.do);
      const script = { ...setup, options: optionsOf(chance) };
      const { verdict, steps } = checkRandomPlay(clans, script, seed, { steps: 150, rarely: 2, allow });
      for (const step of steps) taken.add(step.do);
      if (verdict.status === "finished") finished++;
    }
    expect(finished).toBeGreaterThan(20);
    expect([...taken]).toEqual(
      expect.arrayContaining(["attack", "dodge", "counter", "heal", "take", "reroll", "stop"]),
    );
  },
  60_000,
);
