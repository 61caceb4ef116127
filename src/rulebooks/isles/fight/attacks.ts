import { refuse } from "../../../basics/refusal.ts";
import { sum } from "../../../dice/source.ts";
import type { Doing } from "../steps.ts";
import { aim, chartPoints, landBlow } from "./blows.ts";
import { type Actor, checkDice, diceNow, requireKnownDice, rollDice } from "./dice.ts";
import type { Play } from "./play.ts";
import { type Fighter, opponentsOf, type State } from "./state.ts";
import { gradeOf, isSuccess } from "./successes.ts";

function hasObserved({ observing }: Fighter, target: string): boolean {
  return observing !== undefined && (observing.target ?? target) === target;
}

export function combat(play: Play, actor: Actor, action: Doing<"combat">): void {
  const target = aim(play, actor.fighter, action.target);
  checkDice(actor, "combat");
  const entitled = hasObserved(actor.fighter, target.name);
  // Whoever forgets their Detection dice in a transcript loses only those.
  const detecting = entitled && (!play.desk.observed || play.desk.seen("Detection") !== undefined);
  if (entitled && !detecting) {
    const message = `${action.by} had observed, but rolled no Detection dice with the attack.`;
    play.desk.note({ code: "unused-detection", fighter: action.by, message });
  }
  const detection = detecting ? [rollDice(play, { ...actor, rearming: false }, "detection")] : [];
  const pools = [...detection, rollDice(play, actor, "combat")];
  landBlow(play, { by: action.by, ability: "combat", pools }, target);
}

export function observe(play: Play, { fighter }: Actor, action: Doing<"observe">): void {
  requireKnownDice(play, fighter, "detection");
  const target = action.target === undefined ? undefined : aim(play, fighter, action.target).name;
  play.record({ kind: "observing", by: action.by, target });
}

export function stealth(play: Play, actor: Actor, action: Doing<"stealth">): void {
  const { by } = action;
  const target = aim(play, actor.fighter, action.target);
  const pool = rollDice(play, actor, "stealth");
  const grade = gradeOf(pool.faces, play.desk);
  const perfect = pool.faces.every((face) => face === pool.sides);
  const bonus = grade !== "dual" ? 0 : perfect ? Math.floor(pool.sides / 10) : 1;
  landBlow(play, { by, ability: "stealth", pools: [pool], grade }, target, { bonus });
  if (grade !== "botch") return;
  play.desk.assume("stealthPenalty");
  const now = diceNow(play.state, { ...actor.fighter, stealthBotches: actor.fighter.stealthBotches + 1 }, "stealth");
  play.record({ kind: "stealth-botch", by, now, rule: "Each Stealth botch costs Stealth for the rest of the match." });
}

export function maySneakUp(state: State, fighter: Fighter): boolean {
  const unbegun = state.order.length === 0 && state.fighters.every(({ initiative }) => initiative.length === 0);
  return unbegun && fighter.approach === undefined && fighter.dice.stealth !== undefined;
}

/** Stealth before the fight. Only a botch tells on the fight itself. */
export function sneakUp(play: Play, fighter: Fighter): void {
  const by = fighter.name;
  const pool = rollDice(play, { fighter, before: play.state, rearming: false }, "stealth");
  const grade = gradeOf(pool.faces, play.desk);
  play.record({ kind: "roll", by, ability: "stealth", pools: [pool], grade });
  const rule = grade === "botch" ? "Botching Stealth before a fight costs a Combat die in the first round." : undefined;
  play.record({ kind: "approach", by, exposed: grade === "botch", rule });
}

/** The opponents who strike after this fighter. */
export function slowerThan(state: State, fighter: Fighter): Fighter[] {
  const place = state.order.indexOf(fighter.name);
  return opponentsOf(state, fighter).filter(({ name }) => state.order.indexOf(name) > place);
}

/** The Roguery die that does damage, if one does. Unless the rogue says, that takes two dice and someone to hit. */
function damagingDie(play: Play, { fighter, rearming }: Actor, { split, target }: Doing<"hamper">): 1 | 2 | undefined {
  if (split !== undefined) return split === "none" ? undefined : split;
  if (rearming || (target === undefined && opponentsOf(play.state, fighter).length > 1)) return undefined;
  return ({ first: 1, second: 2, none: undefined } as const)[play.desk.assume("roguerySplit")];
}

export function hamper(play: Play, actor: Actor, action: Doing<"hamper">): void {
  const { by } = action;
  const { fighter, before } = actor;
  checkDice(actor, "roguery");
  const split = damagingDie(play, actor, action);
  const aimed = action.target !== undefined || split !== undefined;
  const against = aimed ? [aim(play, fighter, action.target)] : opponentsOf(before, fighter);
  const slower = slowerThan(before, fighter).map(({ name }) => name);
  const quicker = against.find(({ name }) => !slower.includes(name));
  if (quicker !== undefined) {
    refuse("no-first-strike", `Roguery needs the first strike, and ${quicker.name} strikes before ${by}.`);
  }
  if (split !== undefined && actor.rearming) refuse("no-dice-left", "Rearming leaves one die, which cannot be split.");
  const pool = rollDice(play, actor, "roguery");
  const grade = gradeOf(pool.faces, play.desk);
  const thrown = { by, ability: "roguery" as const, pools: [pool], grade };
  if (split === undefined) {
    play.record({ kind: "roll", ...thrown });
  } else {
    const points = chartPoints(before, pool.faces).map((each, index) => (index + 1 === split ? each : 0));
    landBlow(play, thrown, against[0] as Fighter, { points });
  }
  const hampering = pool.faces.filter((face, index) => index + 1 !== split && isSuccess(face, play.desk));
  if (hampering.length > 0) play.record({ kind: "hampering", by, points: sum(chartPoints(before, hampering)) });
  if (grade === "botch") play.record({ kind: "halved", by, rule: "A Roguery botch halves Combat dice for one turn." });
}

export function deathStrike(play: Play, actor: Actor, action: Doing<"death-strike">): void {
  if (actor.before.opening !== "death-strike") {
    const when = "only as the opening blow of a death match, by whoever won the initiative";
    refuse("no-death-strike", `A Death Strike is rolled once, and ${when}.`);
  }
  const target = aim(play, actor.fighter, action.target);
  landBlow(play, { by: action.by, ability: "death-strike", pools: [rollDice(play, actor, "death-strike")] }, target);
}
