import { ARMOUR_CLASSES } from "../figures.ts";
import { CRITICAL } from "../skills.ts";
import type { ClansReading, Fighter } from "./fighters.ts";
import { saysOnly } from "./sense.ts";
import { namedIn } from "./targets.ts";
import { totalOf } from "./throws.ts";
import { acts, type Turn } from "./turns.ts";

interface Swing {
  total: number;
  damaged: boolean;
  /** The players plainly took it for a hit, and did not just roll damage along with every d20. */
  believed: boolean;
}

const PREDATOR_ARMOUR = [6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20];

/**
 * Where no sheet or header gives a fighter's armour, the totals that its opponents rolled damage for show what hits.
 * The armour is asked when they do not show that, or contradict each other.
 */
export function learnArmour(
  target: Fighter,
  all: readonly Fighter[],
  turns: readonly Turn[],
  reading: ClansReading,
): void {
  if (target.build.armour !== undefined) return;
  const classes = target.build.kind === "predator" ? PREDATOR_ARMOUR : ARMOUR_CLASSES;
  const foes = all.filter(({ side }) => side !== target.side);
  const swings = foes.flatMap((foe) => swingsAt(target, foe, all, turns));
  const lowest = (totals: readonly Swing[]): number =>
    totals.reduce((least, { total }) => Math.min(least, total), classes.at(-1) ?? 0);
  target.hitBy = lowest(swings.filter(({ believed }) => believed));
  const agreeing = classes.filter((armour) => swings.every(({ total, damaged }) => total >= armour === damaged));
  const shown = agreeing.length > 0 && lowest(swings.filter(({ damaged }) => damaged)) >= target.hitBy;
  if (shown && !foes.some(({ build }) => build.kind === "predator")) {
    const message = `${target.name}'s armour is not given, so an attack was taken to hit when damage was rolled for it.`;
    reading.note({ code: "assumed", message, fighter: target.name });
    return;
  }
  const choices = [...agreeing.toReversed(), ...classes].map(String);
  const ask = `What is ${target.name}'s armour class?`;
  target.build.armour = Number(reading.choose({ topic: "armour", place: target.place, ask, choices }));
}

function swingsAt(target: Fighter, foe: Fighter, all: readonly Fighter[], turns: readonly Turn[]): Swing[] {
  const isAttack = ({ lead, follow, sense }: Turn): boolean =>
    lead?.kind === "rolled" && (follow.length > 0 ? !saysOnly(sense, "heal") : saysOnly(sense, "attack"));
  const attacks = foe.turns.filter(isAttack);
  const picksItsHits = attacks.some(({ follow }) => follow.length === 0);
  const alone = all.filter(({ side }) => side !== foe.side).length === 1;
  return turns.flatMap((turn, at) => {
    if (turn.author !== foe.author || turn.lead === undefined || !isAttack(turn)) return [];
    const named = alone ? [target] : namedIn(turn, "attack", foe, all);
    const [total, damaged] = [totalOf(turn.lead), turn.follow.length > 0];
    const natural = turn.lead.faces.includes(CRITICAL) || total >= CRITICAL;
    // A miss at a cat that is not named says nothing of this one.
    if (natural || (named.length > 0 && !named.includes(target)) || (!damaged && named.length !== 1)) return [];
    const reply = turns.slice(at + 1, at + 12).find((each) => each.author === target.author && acts(each))?.sense;
    const defended = reply !== undefined && saysOnly(reply, "dodge", "counter");
    const plainly = saysOnly(turn.sense, "attack", "counter") || Boolean(turn.follow[0]?.modifier);
    const taken = alone && total >= 6 && (defended || (plainly && reply?.firm.has("take") === true));
    return [{ total, damaged, believed: damaged && named.length === 1 && (taken || (plainly && picksItsHits)) }];
  });
}
