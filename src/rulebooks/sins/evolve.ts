import { sum } from "../../dice/source.ts";
import type { Kind } from "./moves.ts";
import type { Event, Fighter, State, TurnEvent } from "./state.ts";

const TAKES_MP: readonly Kind[] = ["item:mp-attack", "item:drain-mp"];

export function evolve(state: State, event: Event): State {
  switch (event.kind) {
    case "guess": {
      const fighters = state.fighters.map((each) => (each.name === event.by ? { ...each, guess: event.number } : each));
      return { ...state, fighters };
    }
    case "first-attack":
      return { ...state, next: event.next, surprise: event.surprise };
    case "taken-up": {
      const fighters = state.fighters.map((each) => ({
        ...each,
        ...event.standings.find(({ name }) => name === each.name),
      }));
      return { ...state, fighters, next: event.next, surprise: event.surprise };
    }
    case "turn":
      return afterTurn(state, event);
    case "time-out":
    case "resume":
      return { ...state, onHold: event.kind === "time-out" };
    case "dispute":
      return { ...state, disputes: [...state.disputes, { by: event.by, reason: event.reason, rechecked: false }] };
    case "recheck": {
      const open = state.disputes.filter(({ rechecked }) => rechecked || !event.settled);
      return { ...state, disputes: open.map((dispute) => ({ ...dispute, rechecked: true })) };
    }
    case "defence-limit":
      return { ...state, defenceLimit: event.limit };
    case "gave-way":
      return { ...state, gaveWay: event.ending };
  }
}

function afterTurn(state: State, turn: TurnEvent): State {
  return {
    ...state,
    fighters: state.fighters.map((each) =>
      each.name === turn.by ? afterActing(each, turn) : { ...each, ...turn.theirs },
    ),
    next: turn.surprise ? turn.by : turn.against,
    surprise: false,
    turns: state.turns + (turn.surprise ? 0 : 1),
    lastTurnAt: turn.at,
  };
}

function afterActing(fighter: Fighter, { own, deeds }: TurnEvent): Fighter {
  const used = { ...fighter.used };
  for (const { kind, idle } of deeds) if (idle === undefined) used[kind] = (used[kind] ?? 0) + 1;
  const dealt = sum(deeds.filter(({ kind }) => !TAKES_MP.includes(kind)).map(({ taken }) => taken));
  return { ...fighter, ...own, used, dealt: fighter.dealt + dealt };
}
