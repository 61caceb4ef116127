import type { EffectMoment, EffectRule } from "../compile/rules.ts";
import type { Bout } from "./bout.ts";
import type { Affliction, Fighter } from "./state.ts";

export function stacksOf({ effects }: Fighter, effect: number): number {
  let stacks = 0;
  for (const each of effects) if (each.effect === effect) stacks += each.stacks;
  return stacks;
}

export function turnsLeftOf({ effects }: Fighter, effect: number): number {
  return effects.reduce((most, each) => (each.effect === effect ? Math.max(most, each.left) : most), 0);
}

const ruleOf = (bout: Bout, effect: number): EffectRule => bout.rules.effects[effect] as EffectRule;

interface Giving {
  effect: number;
  source: number;
  turns: number | undefined;
  stacks: number;
}

export function giveEffect(bout: Bout, who: number, giving: Giving): void {
  const { effect, source } = giving;
  const rule = ruleOf(bout, effect);
  const lasts = giving.turns ?? rule.lasts?.(bout.frame(who, [source]));
  if (giving.stacks < 1 || (lasts !== undefined && lasts < 1)) return;
  const turns = Math.floor(lasts ?? 0);
  const fighter = bout.draft(who);
  bout.spend(fighter.effects.length);
  const stacks = Math.min(Math.floor(giving.stacks), rule.stacks - stacksOf(fighter, effect));
  const inOwnTurn = bout.course.stage === "acting" && bout.course.turning.includes(who);
  const old = rule.repeated === "separate" ? undefined : fighter.effects.find((each) => each.effect === effect);
  if (old === undefined) {
    if (stacks === 0) return;
    fighter.effects = [...fighter.effects, { effect, stacks, left: turns, source, fresh: inOwnTurn }];
  } else {
    const left = timeLeft(rule, old, turns, inOwnTurn);
    fighter.effects = fighter.effects.map((each) =>
      each === old ? { ...old, stacks: old.stacks + stacks, left, source } : each,
    );
  }
  const timeGiven = turns > 0 && (old === undefined || rule.repeated === "refresh");
  bout.note({
    effect: rule.label,
    who: bout.nameOf(who),
    stacks: stacksOf(fighter, effect),
    ...(timeGiven && { turns }),
  });
}

/** For an effect that is given again. */
function timeLeft({ repeated, countsDown }: EffectRule, old: Affliction, turns: number, inOwnTurn: boolean): number {
  if (repeated === "keep") return old.left;
  if (old.left === 0 || turns === 0) return 0;
  if (repeated === "extend") return old.left + turns;
  // The turn that is under way will still be counted off it.
  return Math.max(old.left, turns + Number(inOwnTurn && !old.fresh && countsDown === "turnEnds"));
}

/** The oldest stacks go first. */
export function clearEffect(bout: Bout, who: number, effect: number, stacks = Infinity): void {
  if (stacksOf(bout.fighter(who), effect) === 0 || stacks < 1) return;
  const fighter = bout.draft(who);
  bout.spend(fighter.effects.length);
  let owed = Math.floor(stacks);
  fighter.effects = fighter.effects.flatMap((each) => {
    const taken = each.effect === effect ? Math.min(owed, each.stacks) : 0;
    owed -= taken;
    return taken === each.stacks ? [] : [{ ...each, stacks: each.stacks - taken }];
  });
  bout.note({ effect: ruleOf(bout, effect).label, who: bout.nameOf(who), stacks: stacksOf(fighter, effect) });
}

/** The effect that costs the fighter their turn, if any. */
export function skippedBy(bout: Bout, who: number): EffectRule | undefined {
  const found = bout.fighter(who).effects.find(({ effect }) => ruleOf(bout, effect).skips);
  return found && ruleOf(bout, found.effect);
}

/** Runs the steps that the fighter's effects have for this moment, in the file's order. */
export function runEffects(bout: Bout, who: number, moment: EffectMoment): void {
  if (bout.fighter(who).effects.length === 0) return;
  for (const [effect, { acts }] of bout.rules.effects.entries()) {
    const borne = acts[moment] && bout.fighter(who).effects.findLast((each) => each.effect === effect && !each.fresh);
    if (borne) runEffect(bout, who, borne, moment);
  }
}

function runEffect(bout: Bout, who: number, { effect, source }: Affliction, moment: keyof EffectRule["acts"]): void {
  const { label, acts } = ruleOf(bout, effect);
  bout.begin({ by: bout.nameOf(who), what: label });
  bout.guarded(() => acts[moment]?.(bout.frame(who, [source])));
}

export function countDown(bout: Bout, who: number, moment: EffectMoment): void {
  if (bout.fighter(who).effects.length === 0) return;
  const fighter = bout.draft(who);
  const counts = ({ effect, left, fresh }: Affliction): boolean =>
    left > 0 && !fresh && ruleOf(bout, effect).countsDown === moment;
  const over = fighter.effects.filter((each) => counts(each) && each.left === 1);
  fighter.effects = fighter.effects
    .filter((each) => !over.includes(each))
    .map((each) => ({ ...each, left: each.left - Number(counts(each)), fresh: false }));
  for (const gone of new Map(over.map((each) => [each.effect, each])).values()) {
    const { label } = ruleOf(bout, gone.effect);
    if (stacksOf(bout.fighter(who), gone.effect) > 0) bout.say(`Some of ${label} wears off ${bout.nameOf(who)}.`);
    else {
      bout.say(`The effect ${label} wears off ${bout.nameOf(who)}.`);
      runEffect(bout, who, gone, "expires");
    }
  }
}
