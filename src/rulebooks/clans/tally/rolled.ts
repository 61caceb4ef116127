import type { Place } from "../../../basics/refusal.ts";
import { isStanding } from "../fight/cats.ts";
import { remedyFor } from "../fight/reroll.ts";
import type { Bout, Move } from "./bout.ts";
import { chooseDeed, chooseTarget } from "./choice.ts";
import { isRolledDeed } from "./deeds.ts";
import { type RolledTurn, type Taken, takeAs, WRONG_DICE } from "./dice.ts";
import type { Fighter } from "./fighters.ts";
import { settleHealth } from "./health.ts";
import { saysOnly } from "./sense.ts";
import { counts, placeOfThrow } from "./throws.ts";
import type { Turn } from "./turns.ts";

/** Whether the turn is a death save that the fight has room for, even after its end. */
export function isSave(bout: Bout, turn: Turn): boolean {
  const { declared } = turn.sense;
  const plain = turn.follow.length === 0 && (declared.length === 0 || declared.includes("death-save"));
  return plain && bout.cat(bout.fighterOf(turn)).status === "dying";
}

export function readRolled(bout: Bout, turn: RolledTurn): void {
  const fighter = bout.fighterOf(turn);
  const place = placeOfThrow(turn.lead);
  if (!counts(turn.lead)) {
    // A typed or unanswered roll has had its finding, and leaves a pass.
    bout.upset = true;
    pass(bout, turn, place);
  } else if (turn.reroll && bout.state.last?.action.by === fighter.name && bout.state.last.rolled) {
    readReroll(bout, turn, place);
  } else if (isSave(bout, turn)) {
    play(bout, turn, takeAs(bout, turn, "death-save"), place);
  } else if (!bout.mayPost(fighter)) {
    // The rules give the reason, whatever the roll was for.
    const excused = bout.upset && !isStanding(bout.cat(fighter));
    if (!excused) bout.observe({ action: { by: fighter.name, do: "take" }, pools: [] }, place);
  } else {
    readDeed(bout, turn, place);
  }
}

function readDeed(bout: Bout, turn: RolledTurn, place: Place): void {
  const fighter = bout.fighterOf(turn);
  const deed = chooseDeed(bout, turn);
  const idle = (deed === "dodge" || deed === "counter") && bout.cat(fighter).blows.length === 0;
  if (idle && (bout.upset || fighter.build.armour === undefined)) {
    const message = `No blow hung over ${fighter.name}, so its ${deed} was taken as a pass.`;
    bout.reading.note({ code: "unneeded-roll", message, fighter: fighter.name, ...place });
    pass(bout, turn, place);
  } else {
    play(bout, turn, takeAs(bout, turn, deed, chooseTarget(bout, turn, deed)), place);
  }
}

export function pass(bout: Bout, turn: Turn, place: Place): void {
  const fighter = bout.fighterOf(turn);
  if (!bout.mayPost(fighter)) return;
  const move: Move = { action: { by: fighter.name, do: "take" }, pools: [] };
  settleHealth(bout, turn, move, place);
  bout.observe(move, place);
}

function report(bout: Bout, { move, faults, notes }: Taken): void {
  for (const note of notes) bout.reading.note(note);
  for (const fault of faults) bout.fault(fault);
  if (faults.some(({ rule }) => rule === WRONG_DICE)) bout.reading.assume("wrongDamageDice");
  if (move === undefined) bout.upset = true;
}

function play(bout: Bout, turn: RolledTurn, taken: Taken, place: Place): void {
  report(bout, taken);
  const { move } = taken;
  if (move !== undefined && !bout.next(({ lead }) => lead !== undefined)?.reroll) settleHealth(bout, turn, move, place);
  if (move === undefined || !bout.observe(fallsFirst(bout, move) ?? move, place)) pass(bout, turn, place);
}

/** A cat that falls to the hanging damage never makes its roll, though its player may have. */
function fallsFirst(bout: Bout, { action }: Move): Move | undefined {
  if (action.do !== "attack" && action.do !== "heal") return undefined;
  const take: Move = { action: { by: action.by, do: "take" }, pools: [] };
  if (bout.rehearse(take)?.cats.some((cat) => cat.name === action.by && isStanding(cat)) !== false) return undefined;
  const message = `${action.by} fell to the hanging damage before it could ${action.do}, so that roll does not count.`;
  bout.reading.note({ code: "unneeded-roll", message, fighter: action.by });
  bout.upset = true;
  return take;
}

/** A transcript is taken to have the consent that the rules ask for. */
function agreeTo(bout: Bout, fighter: Fighter, to: "reroll" | "grapple", place: Place): void {
  const foes = bout.fighters.filter(({ side }) => side !== fighter.side);
  const by = (foes.find((foe) => isStanding(bout.cat(foe))) ?? foes[0])?.name;
  if (by === undefined || remedyFor(bout.state.last) !== to) return;
  bout.observe({ action: { by, do: "consent", to }, pools: [] }, place);
  const message = `A ${to === "reroll" ? "re-roll" : "grapple"} needs consent, which was taken as given.`;
  bout.reading.note({ code: "assumed", message, fighter: fighter.name, ...place });
}

function readReroll(bout: Bout, turn: RolledTurn, place: Place): void {
  const fighter = bout.fighterOf(turn);
  const first = bout.state.last?.action;
  if (first === undefined || !isRolledDeed(first.do)) return;
  const target = bout.fighters.find(({ name }) => "target" in first && name === first.target);
  const taken = takeAs(bout, turn, first.do, target);
  const lawful = remedyFor(bout.state.last) === "reroll";
  if (lawful) report(bout, taken);
  if (lawful && taken.move === undefined) return;
  agreeTo(bout, fighter, "reroll", place);
  const move: Move = { action: { by: fighter.name, do: "reroll" }, pools: poolsLike(first, taken.move) };
  const declared = bout.next((later) => later.lead !== undefined || later.sense.declared.includes("grapple"));
  const grappleFollows = declared !== undefined && declared.lead === undefined;
  const grapples = lawful && !grappleFollows && saysGrapple(bout, turn, place);
  if (!grapples && !grappleFollows) settleHealth(bout, turn, move, place);
  if (bout.observe(move, place) && grapples) grapple(bout, fighter, place);
}

/** The rule rolls a disadvantage again as two dice, and the kept one is all that matters. */
function poolsLike(first: object, move: Move | undefined): Move["pools"] {
  const [check, ...rest] = move?.pools ?? [];
  if (check === undefined) return [];
  const twice = "disadvantage" in first && first.disadvantage === true && check.faces.length === 1;
  return [twice ? { ...check, faces: [...check.faces, ...check.faces] } : check, ...rest];
}

function saysGrapple(bout: Bout, turn: RolledTurn, place: Place): boolean {
  if (saysOnly(turn.sense, "heal", "death-save")) return false;
  const next = bout.next(({ author, lead }) => author === turn.author && lead !== undefined)?.lead;
  const [one, other] = next?.faces ?? [];
  if (one !== undefined && other !== undefined && next?.kept?.[0] !== Math.min(one, other)) return true;
  const reply = bout.turns[bout.at + 1];
  if (![...turn.texts, ...(reply?.texts ?? [])].some(({ text }) => /grappl/i.test(text))) return false;
  const ask = `Did ${bout.fighterOf(turn).name} keep this re-roll, or agree to a grapple instead?`;
  return bout.reading.choose({ topic: "grapple", place, ask, choices: ["grapple", "re-roll"] }) === "grapple";
}

export function grapple(bout: Bout, fighter: Fighter, place: Place): void {
  agreeTo(bout, fighter, "grapple", place);
  bout.observe({ action: { by: fighter.name, do: "grapple" }, pools: [] }, place);
}
