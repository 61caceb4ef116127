import { counted, listOf, signed } from "../../../basics/wording.ts";
import { sum } from "../../../dice/source.ts";
import { ABILITY_NAMES, makeSet } from "../abilities.ts";
import { makeRank } from "../ranks.ts";
import type { EventOf, IslesEvent, Tallies, Thrown } from "./events.ts";
import { GRADE_NAMES } from "./successes.ts";

export function describe(event: IslesEvent): string | undefined {
  switch (event.kind) {
    case "initiative":
      return `${event.by} rolls ${event.face} for initiative.`;
    case "order":
      return `The order is ${listOf(event.order)}.`;
    case "resumed":
      return `Damage taken so far: ${event.taken.map(([name, taken]) => `${name} ${taken}`).join(", ")}.`;
    case "turn-lost":
      return `${event.by} is held, and loses the turn.`;
    case "passed":
      return `${event.by}'s turn goes by.`;
    case "roll":
      return `${thrown(event)}.`;
    case "blow":
      return blow(event);
    case "out":
      return event.how === "beaten" ? `${event.target} is ${event.dead ? "dead" : "out"}.` : leaving(event);
    case "extra-round":
      return "The scores are level, so another round is fought.";
    default:
      return describeEffect(event) ?? describeAmbush(event);
  }
}

function describeEffect(event: IslesEvent): string | undefined {
  switch (event.kind) {
    case "approach":
      return event.exposed ? `${event.by} draws attention, and is a Combat die short in round 1.` : undefined;
    case "stealth-botch":
      return `${event.by}'s Stealth is now ${makeSet(event.now)}.`;
    case "observing":
      return `${event.by} spends the turn observing${event.target === undefined ? "" : ` ${event.target}`}.`;
    case "edge":
      return `${event.by}'s Combat dice gain ${counted(event.sides, "side")}.`;
    case "disarmed":
      return event.own ? `${event.target}'s own weapon breaks.` : `${event.target} is disarmed.`;
    case "disarm-called":
      return `${event.proctor} makes the call on that roll.`;
    case "rearmed":
      return `${event.by} rearms.`;
    case "dodging":
      return `${event.by} rolls ${event.face} to dodge: up to ${event.avoids} off the next attack's ${event.die === 1 ? "first" : "second"} die.`;
    case "hampering":
      return `The next damage to ${event.by} is cut by ${event.points}.`;
    case "halved":
      return `${event.by}'s Combat dice are halved for a turn.`;
    case "spell-held":
      return `${event.spell.on}'s ${ABILITY_NAMES[event.spell.ability]} dice: ${signed(event.spell.sides)} sides until ${event.by} casts again.`;
    case "spell-ended":
      return `${event.by} lets go of the spell on ${event.spell.on}'s ${ABILITY_NAMES[event.spell.ability]} dice.`;
    case "backlash":
      return `The spell backlashes on ${event.target} for ${event.damage}. ${tallies(event.target, event.after)}`;
    case "healed":
      return `${event.target} is healed of ${event.points}. ${tallies(event.target, event.after)}`;
    default:
      return undefined;
  }
}

const STRIKES = { botch: "under 25: the assassin is seen", hit: "25 or more: a hit" };
const GUARDS = {
  guards: "the guards attack first",
  assassin: "the assassin attacks first",
  unseen: "the guards do not see the assassin",
};

function describeAmbush(event: IslesEvent): string | undefined {
  switch (event.kind) {
    case "perception": {
      const result = event.face >= event.needs ? "spotted" : "not spotted";
      return `${event.by} rolls ${event.face}, and a ${makeRank(event.rank)} needs ${event.needs}: the assassin is ${result}.`;
    }
    case "strike":
      return event.result === "kill"
        ? `${event.by} strikes with ${event.faces.join(" ")}, all 20 or more: an outright kill.`
        : `${event.by} strikes with ${event.faces.join("+")} = ${sum(event.faces)}, ${STRIKES[event.result]}.`;
    case "chose":
      return `${event.by} ${event.choice === "flee" ? "flees" : "stays to fight"}.`;
    case "guards":
      return `${event.by} calls the bodyguards, and ${event.assassin} rolls ${event.face}: ${GUARDS[event.first]}.`;
    default:
      return undefined;
  }
}

function leaving({ target, how }: EventOf<"out">): string {
  return how === "forfeit" ? `${target} gives up.` : `${target} is out.`;
}

/** "Ash rolls Stealth 20 23, a dual success" */
function thrown({ by, ability, pools, grade, spell }: Thrown): string {
  const name = pools.length > 1 ? "Detection and Combat" : ABILITY_NAMES[ability];
  const faces = pools.flatMap((pool) => pool.faces).join(" ");
  return `${by} rolls ${name}${spell ? ` (${spell})` : ""} ${faces}${grade ? `, ${GRADE_NAMES[grade]}` : ""}`;
}

function blow(event: EventOf<"blow">): string {
  const { points, bonus, dodged, hampered, damage } = event;
  const changes = [
    bonus > 0 && `+${bonus} bonus`,
    dodged > 0 && `-${dodged} dodged`,
    hampered > 0 && `-${hampered} hampered`,
  ];
  const terms = [points.join("+"), ...changes.filter(Boolean)].join(" ");
  const working = terms === String(damage) ? terms : `${terms} = ${damage}`;
  return `${thrown(event)}: ${working}. ${tallies(event.target, event.after)}`;
}

function tallies(name: string, after: Tallies): string {
  if ("health" in after) return `${name} has ${after.health} left.`;
  return `${after.scores.map(([fighter, score]) => `${fighter} ${score}`).join(", ")}.`;
}
