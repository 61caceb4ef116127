import { type Lion, type State, standing } from "./state.ts";

/** The round that the fight waits on. It is past the last once every lion has made all its posts. */
export function roundOf(state: State): number {
  return Math.min(...standing(state).map(({ posts }) => posts)) + 1;
}

/** The lions that have yet to post in this round, in their usual order. Nobody follows their own opening post. */
export function owing(state: State): Lion[] {
  const round = roundOf(state);
  const place = ({ name }: Lion): number => {
    if (state.order.includes(name)) return state.order.indexOf(name);
    return state.lions.length + (name === state.lastPoster ? 1 : 0);
  };
  return standing(state)
    .filter(({ posts }) => posts < round)
    .sort((a, b) => place(a) - place(b));
}

/** In a fight of two, the lion that would be posting twice running if it opened the next round. */
export function justPosted(state: State, lion: Lion): boolean {
  const opensAsUsual = state.order[0] === lion.name;
  return state.lions.length === 2 && lion.posts > 0 && state.lastPoster === lion.name && !opensAsUsual;
}

export function mayPost(state: State): Lion[] {
  const lions = owing(state);
  if (state.scoring.postingOrder === "any" || lions.length === 1) return lions;
  return lions.filter((lion) => !justPosted(state, lion));
}

/** The lion whose timer is running. */
export function nextUp(state: State): Lion | undefined {
  return mayPost(state)[0];
}
