import { refuse } from "../../../basics/refusal.ts";
import type { Desk, Margin } from "../../../referee/desk.ts";
import { findFighter } from "../../../referee/setup.ts";
import { ABILITY_NAMES, fitsAbility, parseSet } from "../abilities.ts";
import type { Options } from "../options.ts";
import type { Doing, IslesAction } from "../steps.ts";
import { awaited, callGuards, flee, perceive, standAndFight, strike } from "./assassination.ts";
import { combat, deathStrike, hamper, maySneakUp, observe, sneakUp, stealth } from "./attacks.ts";
import type { Actor } from "./dice.ts";
import type { IslesEvent } from "./events.ts";
import { resume, rollInitiative } from "./initiative.ts";
import { cast } from "./magic.ts";
import { Play } from "./play.ts";
import { carryOn } from "./rounds.ts";
import { fighterOf, isStanding, type State } from "./state.ts";
import { callDisarm, destroy, dodge, requireDisarmed } from "./weapons.ts";

export function decide(state: State, action: IslesAction, desk: Desk<Options>): IslesEvent[] {
  const play = new Play(state, desk);
  if (action.do === "call-disarm") callDisarm(play, action);
  else if (action.do === "record-dice") recordDice(play, action);
  else if (action.do === "resume") resume(play, action);
  else act(play, action);
  carryOn(play);
  return play.events;
}

export function disqualify(state: State, name: string, margin: Margin<Options>): IslesEvent[] {
  if (fighterOf(state, name).out !== undefined) refuse("invalid-ruling", `${name} is already out of this fight.`);
  const play = new Play(state, margin);
  const rule = "A fighter whom the proctor disqualifies is out of the fight.";
  play.record({ kind: "out", target: name, how: "disqualified", dead: false, rule });
  carryOn(play);
  return play.events;
}

function recordDice(play: Play, { fighter, kind, dice }: Doing<"record-dice">): void {
  const names = play.state.fighters.map(({ name }) => name);
  const { name, dice: known } = play.fighter(findFighter(names, fighter));
  const set = parseSet(dice);
  // What a transcript seemed to show of someone's dice may be put right by an answer.
  if (known[kind] !== undefined && !play.desk.observed)
    refuse("invalid-ruling", `${name} already has ${ABILITY_NAMES[kind]} dice.`);
  if (!fitsAbility(kind, set.count)) refuse("wrong-dice", `${dice} cannot be ${ABILITY_NAMES[kind]} dice.`);
  play.record({ kind: "dice", by: name, ability: kind, set });
}

function act(play: Play, action: IslesAction): void {
  const { by } = action;
  const { state } = play;
  const fighter = play.fighter(by);
  if (!isStanding(fighter)) refuse("out-of-turn", `${by} is ${fighter.out ? "out of the fight" : "not fighting now"}.`);
  if (action.do === "initiative") rollInitiative(play, by);
  else if (action.do === "perceive") perceive(play, by);
  else if (action.do === "flee") flee(play, by);
  else if (action.do === "fight") standAndFight(play, by);
  else if (action.do === "guards") callGuards(play, by);
  else if (action.do === "forfeit") {
    play.record({ kind: "out", target: by, how: "forfeit", dead: false, rule: "A fighter who gives up loses." });
  } else if (state.stage === "fight") takeTurn(play, action);
  else if (action.do === "stealth" && maySneakUp(state, fighter)) sneakUp(play, fighter);
  else if (action.do === "death-strike" && state.type === "assassination") strike(play, action);
  else refuse("out-of-turn", awaited(state));
}

/** The steps that can use the die that rearming leaves. */
const WHILE_REARMING = ["combat", "stealth", "destroy", "cast", "hamper", "dodge"];

function takeTurn(play: Play, action: IslesAction): void {
  const actor = claimTurn(play, action);
  const { round, waiting } = play.state;
  if (action.do === "combat") combat(play, actor, action);
  else if (action.do === "stealth") stealth(play, actor, action);
  else if (action.do === "observe") observe(play, actor, action);
  else if (action.do === "destroy") destroy(play, actor, action);
  else if (action.do === "dodge") dodge(play, actor, action);
  else if (action.do === "cast") cast(play, actor, action);
  else if (action.do === "hamper") hamper(play, actor, action);
  else if (action.do === "death-strike") deathStrike(play, actor, action);
  else if (action.do === "pass") play.record({ kind: "passed", by: action.by });
  play.record({ kind: "turn", turn: { round, waiting: waiting.slice(1) } });
}

function claimTurn(play: Play, action: IslesAction): Actor {
  const { by } = action;
  const { round, waiting, rearming: open } = play.state;
  if (waiting[0] !== by && open?.waiting[0] === by && WHILE_REARMING.includes(action.do)) {
    play.record({ kind: "turn", turn: open });
    const actor: Actor = { fighter: { ...play.fighter(by), disarmed: "just" }, before: play.state, rearming: true };
    play.record({ kind: "turn-begun", by });
    return actor;
  }
  const fighter = play.fighter(by);
  if (waiting[0] !== by) {
    const lost = fighter.heldIn === round || (fighter.heldIn === round - 1 && waiting.includes(by));
    refuse("out-of-turn", `${lost ? `${by} was held. ` : ""}It is ${waiting[0]}'s turn, not ${by}'s.`);
  }
  const rearming = action.do === "rearm" || action.do === "dodge" || ("rearm" in action && action.rearm === true);
  if (rearming) requireDisarmed(fighter);
  const actor = { fighter, before: play.state, rearming };
  play.record({ kind: "turn-begun", by });
  if (rearming) play.record({ kind: "rearmed", by, ...(action.do === "rearm" && { turn: { round, waiting } }) });
  return actor;
}
