import type { View } from "../../referee/rulebook.ts";
import type { Ending } from "../../referee/verdict.ts";
import { makeMove } from "./moves.ts";
import { ROUNDS } from "./rounds.ts";
import type { Deed, Event, Fighter, Gauges, State, TurnEvent } from "./state.ts";

export function view(state: State, ending: Ending | undefined): View {
  const round = ROUNDS[state.type];
  return {
    title: state.defenceLimit === null ? round.name : `${round.name}, at most ${state.defenceLimit} defences each`,
    fighters: state.fighters.map((fighter) => ({
      name: fighter.name,
      score: fighter.dealt,
      health: fighter.health,
      maxHealth: round.health,
      mana: fighter.mana,
      maxMana: round.mana,
      condition: conditionOf(state, fighter, ending !== undefined),
    })),
    official: state.referee === null ? undefined : { name: state.referee },
  };
}

function conditionOf(state: State, { name, health, buffer }: Fighter, ended: boolean): string | undefined {
  const conditions = [
    health === 0 && "down",
    !ended && buffer > 0 && `buffer ${buffer}`,
    !ended && state.surprise && state.next === name && "has a surprise attack",
    !ended && state.onHold && "on hold",
    state.disputes.some(({ by }) => by === name) && "disputes a judgement",
  ];
  return conditions.filter(Boolean).join(", ") || undefined;
}

export function describe(event: Event): string {
  switch (event.kind) {
    case "guess":
      return `${event.by} guesses ${event.number}.`;
    case "first-attack": {
      const rolls = event.faces.join(", a tie, then ");
      return `The d100 shows ${rolls}: ${event.next} starts${event.surprise ? ", with a surprise attack" : ""}.`;
    }
    case "taken-up": {
      const from = event.standings.map((each) => `${makeGauges(each.name, each)}. `).join("");
      return `${from}${event.next} ${from ? "is next" : "starts"}${event.surprise ? ", with a surprise attack" : ""}.`;
    }
    case "turn":
      return describeTurn(event);
    case "time-out":
      return `${event.by} calls a time-out.`;
    case "resume":
      return `${event.by} resumes the match.`;
    case "dispute":
      return `${event.by} disputes a judgement: ${event.reason}`;
    case "recheck":
      return `${event.by} checks again: the dispute ${event.settled ? "is settled" : "goes to review after the match"}.`;
    case "defence-limit":
      return `${event.by} limits each fighter to ${event.limit} defences.`;
    case "gave-way":
      return event.ending.reason;
  }
}

function makeGauges(name: string, { health, mana, buffer }: Gauges): string {
  return `${name} ${health} HP ${mana} MP${buffer > 0 ? ` ${buffer} DB` : ""}`;
}

function describeTurn({ by, against, surprise, deeds, own, theirs }: TurnEvent): string {
  if (deeds.length === 0) return `${by}'s ${surprise ? "surprise attack" : "turn"} goes by.`;
  const rolls = `${by} rolls ${deeds.map(({ face }) => face).join(" ")}${surprise ? " by surprise" : ""}`;
  return `${rolls}: ${deeds.map(describeDeed).join("; ")}. ${makeGauges(by, own)}, ${makeGauges(against, theirs)}.`;
}

function describeDeed(deed: Deed): string {
  const { kind, face, strength, times, power, absorbed, taken, gained, idle } = deed;
  if (idle !== undefined) return `${makeMove(deed)} ${idle === "forbidden" ? "does not count" : "is not needed"}`;
  const bonus = times === 1 ? "" : `×${times}`;
  const restores = kind === "heal" || kind === "item:hp" || kind === "item:mp";
  const remarks = [
    times !== 1 && kind === "attack" && "Critical Blow",
    times !== 1 && kind === "defence" && "Shield Boost",
    times !== 1 && kind !== "attack" && kind !== "defence" && "matching dice",
    absorbed > 0 && `${absorbed} stopped`,
    kind === "item:mp-attack" && taken < power && `${taken} taken`,
    (restores ? gained < power : kind.startsWith("item:drain")) && `${gained} regained`,
  ].filter(Boolean);
  return `${makeMove(deed)} ${face}×${strength}${bonus} = ${power}${remarks.length > 0 ? ` (${remarks.join(", ")})` : ""}`;
}
