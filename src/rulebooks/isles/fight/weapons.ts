import { refuse } from "../../../basics/refusal.ts";
import { pointsFor } from "../../common/hit-chart.ts";
import type { Doing } from "../steps.ts";
import { aim } from "./blows.ts";
import { type Actor, diceNow, rollDice } from "./dice.ts";
import type { Play } from "./play.ts";
import type { Disarming, Fighter, State } from "./state.ts";
import { gradeOf, isHigh } from "./successes.ts";

export function destroy(play: Play, actor: Actor, action: Doing<"destroy">): void {
  const { by } = action;
  const target = aim(play, actor.fighter, action.target);
  const pool = rollDice(play, actor, "destruction");
  const grade = gradeOf(pool.faces, play.desk);
  play.record({ kind: "roll", by, ability: "destruction", pools: [pool], grade });
  if (grade === "single") play.record({ kind: "edge", by, sides: 1 });
  if (grade === "botch") {
    play.record({
      kind: "disarmed",
      target: by,
      own: true,
      rule: "A Destruction botch breaks the roller's own weapon.",
    });
  }
  if (grade === "dual") {
    const disarms = isHigh(pool.faces, pool.sides, play.desk);
    const disarming = { by, target: target.name, disarms, was: target.disarmed };
    rewardDual(play, disarming);
    play.record({ kind: "disarming", disarming });
  }
}

function rewardDual(play: Play, { by, target, disarms }: Disarming): void {
  const rule = "A high dual success with Destruction disarms, in place of the bonus.";
  play.record(disarms ? { kind: "disarmed", target, own: false, rule } : { kind: "edge", by, sides: 2 });
}

export function callDisarm(play: Play, { by, disarms }: Doing<"call-disarm">): void {
  const { disarming } = play.state;
  if (disarming === undefined) {
    refuse("nothing-to-call", "A disarm can be called only straight after a dual success with Destruction dice.");
  }
  play.record({
    kind: "disarm-called",
    proctor: by,
    disarming,
    rule: "The proctor decides whether a disarm succeeds.",
  });
  rewardDual(play, { ...disarming, disarms });
}

export function requireDisarmed({ name, disarmed }: Fighter): void {
  if (disarmed === undefined)
    refuse("not-disarmed", `${name} is not disarmed, so cannot rearm, or dodge while rearming.`);
}

export function mayDodge({ options }: State, { disarmed }: Fighter): boolean {
  return disarmed === "just" || (disarmed === "still" && options.lateDodge);
}

export function dodge(play: Play, { fighter, before }: Actor, { by, die }: Doing<"dodge">): void {
  const { desk } = play;
  if (fighter.disarmed === "still" && !desk.assume("lateDodge")) {
    refuse("late-dodge", `${by} could dodge only on the turn after being disarmed.`);
  }
  if (fighter.dice.combat === undefined) desk.assume("standardDice");
  const [face] = desk.roll("dodge", 1, diceNow(before, fighter, "combat").sides) as [number];
  const avoids = desk.assume("dodgeValue") === "face" ? face : pointsFor(face, before.options.hitChart);
  play.record({ kind: "dodging", by, die, face, avoids });
}
