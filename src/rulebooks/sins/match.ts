import { sameName } from "../../basics/names.ts";
import { refuse } from "../../basics/refusal.ts";
import type { Setup } from "../../referee/rulebook.ts";
import type { Ending } from "../../referee/verdict.ts";
import { guess, takeUp } from "./first-attack.ts";
import { parseMove } from "./moves.ts";
import { packingFault, ROUNDS, type Type } from "./rounds.ts";
import { type Event, type SinsAction, type SinsDesk, type SinsKinds, type State, sidesOf } from "./state.ts";
import { takeTurn } from "./turn.ts";

export function start({ type, terms, options, fighters, official }: Setup<SinsKinds>): State {
  const round = ROUNDS[type as Type];
  if (fighters.length !== 2) refuse("wrong-fighters", `A match has two fighters, but this one has ${fighters.length}.`);
  for (const { name, items } of fighters) {
    if (official !== undefined && sameName(name, official)) {
      refuse("own-fight", `${name} is in this match, and cannot also referee it.`);
    }
    const fault = packingFault(name, items ?? {}, round);
    if (fault !== undefined) refuse(fault.code, fault.message);
  }
  const fresh = { health: round.health, mana: round.mana, buffer: 0, dealt: 0, guess: null, used: {} };
  return {
    type: type as Type,
    options,
    referee: official ?? null,
    defenceLimit: terms.defenceLimit ?? null,
    fighters: fighters.map(({ name, items }) => ({ name, ...fresh, items: items ?? null })),
    next: null,
    surprise: false,
    turns: 0,
    lastTurnAt: null,
    onHold: false,
    disputes: [],
    gaveWay: null,
  };
}

export function decide(state: State, action: SinsAction, desk: SinsDesk): Event[] {
  const { by } = action;
  if (state.onHold && ["guess", "turn", "pass", "time-out"].includes(action.do)) {
    refuse("on-hold", "The match is on hold until a fighter or the referee resumes it.");
  }
  switch (action.do) {
    case "guess":
      return guess(state, by, action.number, desk);
    case "turn":
      return takeTurn(state, action, action.actions.map(parseMove), desk);
    case "pass":
      return takeTurn(state, action, [], desk);
    case "time-out":
    case "resume":
      if (action.do === "resume" && !state.onHold) refuse("not-on-hold", "The match is not on hold.");
      checkTakesPart(state, by);
      return [{ kind: action.do, by }];
    case "dispute":
      return [{ kind: "dispute", by, reason: action.reason }];
    case "recheck":
      if (!awaitsRecheck(state)) refuse("no-dispute", "No dispute is waiting to be checked.");
      return [{ kind: "recheck", by, settled: action.settled }];
    case "limit-defence":
      return [{ kind: "defence-limit", by, limit: action.limit }];
    case "take-up":
      return takeUp(state, action);
    case "forfeit":
      return giveWay(state, by, "forfeit", `${by} gave the match up.`, "A fighter who gives up loses the match.");
  }
}

export function awaitsRecheck({ disputes }: State): boolean {
  return disputes.some(({ rechecked }) => !rechecked);
}

function checkTakesPart({ fighters, referee }: State, by: string): void {
  if (referee === null || sameName(by, referee) || fighters.some(({ name }) => name === by)) return;
  refuse("not-in-match", `Only the fighters and ${referee}, the referee, may stop or resume this match.`);
}

export function disqualify(state: State, fighter: string): Event[] {
  return giveWay(state, fighter, "default", `${fighter} was disqualified.`, "A disqualified fighter loses the match.");
}

function giveWay(state: State, loser: string, outcome: Ending["outcome"], reason: string, rule: string): Event[] {
  const [, winner] = sidesOf(state, loser);
  return [{ kind: "gave-way", ending: { outcome, winners: [winner.name], reason, rule }, rule }];
}

export function ending(state: State): Ending | undefined {
  if (state.gaveWay !== null) return state.gaveWay;
  const fallen = state.fighters.find(({ health }) => health === 0);
  if (fallen === undefined) return undefined;
  const [, { name, health }] = sidesOf(state, fallen.name);
  return { outcome: "win", winners: [name], reason: `${fallen.name} fell to 0 HP, with ${name} on ${health}.` };
}
