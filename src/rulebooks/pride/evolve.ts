import { plus } from "./pools.ts";
import { type Lion, lionNamed, type Posted, type PrideEvent, type State } from "./state.ts";

export function evolve(state: State, event: PrideEvent): State {
  switch (event.kind) {
    case "challenged":
      return heardFrom(state, event.lion, event.at);
    case "posted":
      return posted(heardFrom(state, event.lion, event.at), event);
    case "left":
      return {
        ...changed(state, event.lion, { left: { how: event.how, round: event.round } }),
        lastToLeave: event.lion,
        clock: event.clock ?? state.clock,
        reached: event.how === "forfeit" ? Math.max(state.reached, event.round) : state.reached,
      };
    case "joined":
      return { ...state, lions: [...state.lions, event.lion] };
    case "waived":
      return changed(state, event.lion, { waives: true });
    case "agreed":
      return { ...state, agreed: [...state.agreed, event.party] };
    case "resumed":
      return resumed(state, event.at);
    case "clock-stopped":
      return { ...state, clock: undefined };
    case "counted":
      return state;
    case "extra-round":
      return { ...state, rounds: state.rounds + 1 };
    case "ended":
      return { ...state, ending: event.ending };
  }
}

function changed(state: State, name: string, change: Partial<Lion>): State {
  return { ...state, lions: state.lions.map((lion) => (lion.name === name ? { ...lion, ...change } : lion)) };
}

function heardFrom(state: State, name: string, at: number | undefined): State {
  const firstSide = state.firstSide ?? lionNamed(state, name).side;
  return { ...changed(state, name, { answered: true }), firstSide, lastPoster: name, clock: at };
}

function posted(state: State, event: Posted): State {
  const { name, posts, escapes, successes } = lionNamed(state, event.lion);
  return {
    ...changed(state, name, {
      posts: posts + 1,
      escapes: escapes + (event.escape === undefined ? 0 : 1),
      ...(event.counts ? { successes: plus(successes, event.successes) } : { withheld: event.successes }),
    }),
    order: state.order.includes(name) ? state.order : [...state.order, name],
    reached: Math.max(state.reached, event.round),
  };
}

function resumed(state: State, at: number | undefined): State {
  const { name, successes, withheld } = lionNamed(state, state.lastToLeave ?? "");
  return {
    ...changed(state, name, { left: undefined, withheld: undefined, successes: plus(successes, withheld ?? {}) }),
    ignoredDefault: state.ignoredDefault ?? state.ending,
    ending: undefined,
    agreed: [],
    clock: at,
  };
}

/** The events of one action so far, and the state that they lead to. */
export class Minutes {
  readonly events: PrideEvent[] = [];
  state: State;

  constructor(state: State) {
    this.state = state;
  }

  add(event: PrideEvent): void {
    this.events.push(event);
    this.state = evolve(this.state, event);
  }
}
