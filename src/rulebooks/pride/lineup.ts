import { foldName, sameName } from "../../basics/names.ts";
import { refuse } from "../../basics/refusal.ts";
import { listOf } from "../../basics/wording.ts";
import type { Character } from "../../referee/books.ts";
import type { Setup } from "../../referee/rulebook.ts";
import { CHALLENGES, type FightType } from "./challenges.ts";
import { Minutes } from "./evolve.ts";
import { lionOf } from "./lion.ts";
import type { Sheet } from "./sheet.ts";
import { type Lion, type PrideKinds, type PrideMargin, type Side, type State, standing } from "./state.ts";
import { refuseWaiver } from "./timer.ts";

const MOST_A_SIDE = 3;

export function start(setup: Setup<PrideKinds>, margin: PrideMargin): State {
  const { terms, fighters } = setup;
  const type = setup.type as FightType;
  const { names, sides } = sidesOf(fighters);
  if (terms.deadlineHours === 0) refuseWaiver(type);
  const lions = fighters.map((sheet, index) => lionOf(sheet, sides[index] as Side, margin));
  // A parent listed before its cub is still the one who steps in.
  const leader = (side: Side): Lion | undefined =>
    lions.find((lion) => lion.side === side && lion.cub) ?? lions.find((lion) => lion.side === side);
  const { floorScoreAtZero, multiLionScore, removedLionRolls, postingOrder } = setup.options;
  const minutes = new Minutes({
    type,
    terms,
    scoring: { floorScoreAtZero, multiLionScore, removedLionRolls, postingOrder },
    sides: names,
    lions: lions.filter((lion) => lion === leader(lion.side)),
    rounds: terms.rounds ?? CHALLENGES[type].rounds,
    order: [],
    reached: 0,
    agreed: [],
  });
  for (const lion of lions.filter((each) => each !== leader(each.side))) bringIn(minutes, lion, margin);
  const listed = (lion: Lion): number => fighters.findIndex(({ name }) => name === lion.name);
  return { ...minutes.state, lions: minutes.state.lions.toSorted((a, b) => listed(a) - listed(b)) };
}

/** The two sides' names, and the side of each fighter. The first fighter is the challenger. */
export function sidesOf(fighters: readonly Character<Sheet>[]): { names: [string, string]; sides: Side[] } {
  if (fighters.length < 2) refuse("too-few-fighters", "A fight needs two lions.");
  const byPride = fighters.length > 2 && fighters.every(({ side }) => side === undefined);
  const labels = fighters.map(({ name, side, pride }) => side ?? (byPride ? pride : undefined) ?? name);
  const [first = "", second, third] = new Map(labels.map((label) => [foldName(label), label])).values();
  if (second === undefined || third !== undefined) {
    refuse("invalid-sides", "A fight has exactly two sides: give each lion one of the two as its side.");
  }
  return { names: [first, second], sides: labels.map((label) => (sameName(label, first) ? 0 : 1)) };
}

export function join(minutes: Minutes, sheet: Character<Sheet>, margin: PrideMargin): void {
  const { state } = minutes;
  const listed = state.lions.find(({ name }) => sameName(name, sheet.name));
  if (listed?.left !== undefined) refuse("removed", `${listed.name} has left this fight and cannot come back.`);
  if (listed?.answered) refuse("already-fighting", `${listed.name} is already in this fight.`);
  if (state.reached >= 2) refuse("late-join", `${sheet.name} cannot join: round 2 has started.`);
  if (listed === undefined) bringIn(minutes, lionOf(sheet, sideToJoin(state, sheet, margin), margin), margin);
}

/** A house option may still shut a fight for freedom. */
export function mayBeJoined({ type, reached, lions }: State): boolean {
  const { open, harmsCubs } = CHALLENGES[type];
  return reached < 2 && Boolean(open || type === "freedom" || (harmsCubs && lions.some((lion) => lion.cub)));
}

function sideToJoin(state: State, { name, side, pride }: Character<Sheet>, margin: PrideMargin): Side {
  const cub = CHALLENGES[state.type].harmsCubs ? state.lions.find((lion) => lion.cub) : undefined;
  if (cub === undefined) refuseInterference(state, name, margin);
  const wanted = side ?? pride ?? "";
  const bears = (label: string | undefined): boolean => label !== undefined && sameName(label, wanted);
  const ally =
    state.lions.find((lion) => bears(state.sides[lion.side])) ??
    state.lions.find((lion) => bears(lion.name)) ??
    state.lions.find((lion) => bears(lion.pride)) ??
    (side === undefined ? cub : undefined);
  return ally?.side ?? refuse("invalid-sides", `Say which side ${name} joins: ${listOf(state.sides, "or")}.`);
}

function refuseInterference({ type }: State, name: string, margin: PrideMargin): void {
  if (type === "freedom" ? margin.assume("freedomMultiLion") : CHALLENGES[type].open) return;
  refuse("interference", `${name} cannot join: this ${CHALLENGES[type].title.toLowerCase()} is one against one.`);
}

function bringIn(minutes: Minutes, lion: Lion, margin: PrideMargin): void {
  const { state } = minutes;
  const allies = state.lions.filter(({ side }) => side === lion.side);
  const cub = CHALLENGES[state.type].harmsCubs ? allies.find((ally) => ally.cub) : undefined;
  if (cub === undefined) refuseInterference(state, lion.name, margin);
  else if (lion.cub || cub.parents?.every((parent) => !sameName(parent, lion.name))) {
    refuse("interference", `${lion.name} cannot step in: only a birth or adoptive parent may protect ${cub.name}.`);
  }
  if (allies.length >= MOST_A_SIDE)
    refuse("side-full", `${lion.name} cannot join: a side has at most ${MOST_A_SIDE} lions.`);
  const twin = allies.find(({ player }) => player && lion.player && sameName(player, lion.player));
  if (twin !== undefined) {
    refuse("same-player", `${lion.name} cannot join ${twin.name}: a player may have only one character on a side.`);
  }
  const replaced = cub !== undefined && standing(state).includes(cub) && margin.assume("parentStepsIn") === "instead";
  const ally = (cub ?? (allies[0] as Lion)).name;
  minutes.add({ kind: "joined", lion: replaced ? { ...lion, posts: cub.posts } : lion, ally });
  if (replaced)
    minutes.add({ kind: "left", lion: ally, how: "shielded", round: 1, why: `${lion.name} takes ${ally}'s place.` });
}
