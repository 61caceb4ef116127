import { refuse } from "../../../basics/refusal.ts";
import { sum } from "../../../dice/source.ts";
import type { Doing } from "../steps.ts";
import { aim, chartPoints, landBlow, standingFighter, talliesAfter } from "./blows.ts";
import { type Actor, checkDice, hasDice, requireKnownDice, rollDice } from "./dice.ts";
import type { Grade, Thrown } from "./events.ts";
import type { Play } from "./play.ts";
import type { Fighter, HeldSpell } from "./state.ts";
import { gradeOf } from "./successes.ts";

export const MAX_HOLDS = 2;

/** A spell once its dice are down. */
interface Casting {
  action: Doing<"cast">;
  target: Fighter;
  thrown: Thrown;
  grade: Grade;
  dice: number;
  points: number;
  /** What the mage held before. */
  held: HeldSpell | undefined;
}

export function cast(play: Play, actor: Actor, action: Doing<"cast">): void {
  const { by, effect } = action;
  checkDice(actor, "magic");
  const target = targetOf(play, actor.fighter, action);
  const pool = rollDice(play, actor, "magic");
  const grade = gradeOf(pool.faces, play.desk);
  const held = actor.fighter.spell;
  if (held !== undefined) play.record({ kind: "spell-ended", by, spell: held });
  const thrown: Thrown = { by, ability: "magic", pools: [pool], grade, spell: effect };
  const points = sum(chartPoints(play.state, pool.faces));
  const casting = { action, target, thrown, grade, dice: pool.faces.length, points, held };
  if (effect === "boost" || effect === "heal") castKindly(play, casting);
  else castAtOpponent(play, casting);
}

function targetOf(play: Play, mage: Fighter, { effect, dice, target: typed }: Doing<"cast">): Fighter {
  if (effect === "boost" || effect === "heal") {
    const target = typed === undefined ? mage : standingFighter(play, typed);
    if (effect === "boost") checkBoost(play, mage, target, dice);
    else if (play.state.type === "duel" && play.desk.assume("healingInDuels") === "refused") {
      refuse("no-healing", "A duel is fought to points, so there is nothing to heal.");
    }
    return target;
  }
  const target = aim(play, mage, typed);
  if (effect === "weaken") requireKnownDice(play, target, dice);
  if (effect === "hold" && mage.holds >= MAX_HOLDS) {
    refuse("too-many-holds", `A mage may hold an opponent only twice a fight, and ${mage.name} already has.`);
  }
  return target;
}

function checkBoost(play: Play, mage: Fighter, target: Fighter, dice: HeldSpell["ability"]): void {
  if (target.name !== mage.name) refuse("invalid-target", `A boost is to ${mage.name}'s own dice.`);
  if (dice === "magic") refuse("invalid-spell", "Magic can boost only another kind of dice.");
  requireKnownDice(play, mage, dice);
}

function castKindly(play: Play, casting: Casting): void {
  const { action, target, thrown, grade, points } = casting;
  play.record({ kind: "roll", ...thrown });
  if (grade !== "dual") return;
  if (action.effect === "boost") {
    holdSpell(play, casting, { on: target.name, ability: action.dice, sides: points });
    return;
  }
  const healed = Math.min(points, target.taken);
  play.record({
    kind: "healed",
    target: target.name,
    points: healed,
    after: talliesAfter(play.state, target, -healed),
  });
}

function castAtOpponent(play: Play, casting: Casting): void {
  const { action, target, thrown, grade, points } = casting;
  const hurts = grade === "dual" || points === 0 || play.desk.assume("singleSuccessSpell") === "damage";
  if (hurts) landBlow(play, thrown, target);
  else play.record({ kind: "roll", ...thrown });
  if (action.effect === "hold") hold(play, casting);
  if (action.effect === "weaken" && grade === "dual") {
    holdSpell(play, casting, { on: target.name, ability: action.dice, sides: -points });
  }
  if (grade === "botch") backlash(play, casting);
}

function holdSpell(play: Play, { action, held }: Casting, spell: HeldSpell): void {
  const same = held?.on === spell.on && held.ability === spell.ability && held.sides * spell.sides > 0;
  const kept = same && play.desk.assume("recast") === "stacks" ? held.sides : 0;
  play.record({ kind: "spell-held", by: action.by, spell: { ...spell, sides: spell.sides + kept } });
}

/** A hold takes away this round's attack, so it costs nothing to someone who has already struck. */
function hold(play: Play, { action, target, grade }: Casting): void {
  const { round, waiting } = play.state;
  const deprives = grade === "dual" && waiting.includes(target.name);
  if (deprives) play.record({ kind: "held", target: target.name, heldIn: round });
  const counted = deprives ? "attempted" : play.desk.assume("holdsCounted");
  if (counted === "attempted" || (counted === "succeeded" && grade === "dual")) {
    play.record({ kind: "hold-used", by: action.by });
  }
}

function backlash(play: Play, casting: Casting): void {
  const { by, effect, dice } = casting.action;
  const mage = play.fighter(by);
  const damage = casting.dice * play.desk.assume("backlash");
  const rule = "A botched spell on an opponent backlashes on its mage.";
  play.record({ kind: "backlash", target: by, damage, after: talliesAfter(play.state, mage, damage), rule });
  if (effect === "hold") play.record({ kind: "held", target: by, heldIn: play.state.round + 1 });
  if (effect === "weaken" && casting.points > 0 && hasDice(mage, dice)) {
    holdSpell(play, casting, { on: by, ability: dice, sides: -casting.points });
  }
}
