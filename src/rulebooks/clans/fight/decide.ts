import { refuse } from "../../../basics/refusal.ts";
import type { ClansDesk, ClansKinds, Event, State } from "../kinds.ts";
import { catNamed } from "./cats.ts";
import { DISQUALIFIED, FORFEITED } from "./ending.ts";
import { checkStanding, post } from "./post.ts";
import { consent, grapple, reroll } from "./reroll.ts";
import { fate } from "./saves.ts";

export function decide(state: State, action: ClansKinds["action"], desk: ClansDesk): Event[] {
  const cat = catNamed(state, action.by);
  const now = { by: cat.name, round: state.round };
  const dated = (events: Event[]): Event[] => events.map((event) => ({ ...event, ...now }));
  switch (action.do) {
    case "consent":
      return dated(consent(state, cat, action.to));
    case "reroll":
      return reroll(state, cat, desk);
    case "grapple":
      return grapple(state, cat, desk);
    case "fate":
      return dated(fate(cat, action.choice));
    case "stop":
      checkStanding(cat);
      if (state.stopping.includes(cat.side)) refuse("already-agreed", `${cat.name}'s side has already agreed to stop.`);
      return [{ kind: "stop", side: cat.side, ...now }];
    case "forfeit":
      checkStanding(cat);
      return [{ kind: "leave", status: "forfeited", rule: FORFEITED, ...now }];
    case "learn":
      return [{ kind: "learn", build: action.build, lost: action.lost, ...now }];
    default:
      return post(state, action, desk);
  }
}

export function disqualify(state: State, fighter: string): Event[] {
  checkStanding(catNamed(state, fighter));
  return [{ kind: "leave", by: fighter, status: "disqualified", round: state.round, rule: DISQUALIFIED }];
}
