import { listOf, signed } from "../../../basics/wording.ts";
import type { Answer, Check, Event } from "../kinds.ts";
import { damageOf } from "./cats.ts";
import { describeFate, describeSave } from "./saves.ts";

export function describe(event: Event): string | undefined {
  const { by } = event;
  switch (event.kind) {
    case "take":
      if (event.hits.length === 0) return `${by} passes.`;
      return `${by} takes ${damageOf(event.hits)}${event.passes ? " and passes" : ""}.${left(by, event.health)}`;
    case "attack":
      return describeAttack(event);
    case "dodge":
    case "counter": {
      const answers = event.answers.map(describeAnswer).join("; ");
      return `${by} ${event.kind}s: ${makeCheck(event.check)} ${answers}.${left(by, event.health)}`;
    }
    case "heal": {
      const patient = event.target === by ? "" : ` ${event.target}`;
      return `${by} heals${patient}: ${event.working}.${left(event.target, event.health)}`;
    }
    case "fall":
      return `${by} is out${event.status === "dying" ? ", and at death's door" : ""}.`;
    case "death-save":
      return describeSave(by, event);
    case "fate":
      return describeFate(by, event.status);
    case "consent":
      return `${by} agrees to a ${event.to === "reroll" ? "re-roll" : "grapple"}.`;
    case "undo":
      return event.for === "reroll" ? `${by} re-rolls, so that post is undone.` : `${by}'s re-roll is set aside.`;
    case "grapple":
      return `${by} grapples: no damage, and advantage in the next post for ${listOf(event.favours)}.`;
    case "stop":
      return `${by} agrees to stop.`;
    case "leave":
      return event.status === "forfeited" ? `${by} gives up the fight.` : `${by} is out of the fight.`;
    case "post":
    case "learn":
      return undefined;
  }
}

function left(name: string, health: number | undefined): string {
  return health === undefined ? "" : ` ${name} ${health} HP.`;
}

/** "14+1 = 15", "17 (of 17 and 4)" or "natural 20 = 20". */
function makeCheck({ faces, face, modifier, total }: Check): string {
  const kept = faces.length > 1 ? `${face} (of ${listOf(faces)})` : `${face}`;
  if (total !== face + modifier) return `natural ${kept}`;
  return modifier === 0 ? kept : `${kept}${signed(modifier)} = ${total}`;
}

function describeAttack({ by, target, check, armour, damage }: Event & { kind: "attack" }): string {
  const rolled = `${by} attacks ${target}: ${makeCheck(check)}${armour === undefined ? "" : ` against armour ${armour}`}`;
  if (damage === undefined) return `${rolled}, ${check.fumble ? "a critical failure" : "a miss"}.`;
  return `${rolled}, ${check.critical ? "a critical" : "a hit"} for ${damage.working}.`;
}

function describeAnswer({ blow, result, takes, returns }: Answer): string {
  const back = returns === undefined ? "" : ` and returns ${returns.damage}`;
  const results = {
    dodged: "clear",
    landed: `takes ${takes}`,
    countered: `takes half of ${blow.damage} = ${takes}${back}`,
    critical: `a critical, takes nothing${back}`,
    failed: `fails and takes ${blow.damage} doubled = ${takes}`,
  };
  return `against ${blow.total}, ${results[result]}`;
}
