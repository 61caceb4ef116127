import type { Offer } from "../../referee/offer.ts";
import { yetToAgree } from "./decide.ts";
import { escapesLeft } from "./rolling.ts";
import { type Lion, type State, standing } from "./state.ts";
import { timerWaived } from "./timer.ts";
import { mayPost, roundOf } from "./turns.ts";

export function prompt(state: State): Offer[] {
  if (state.ending === undefined) {
    const stop: Offer[] =
      state.clock === undefined ? [] : [{ do: "stop-clock", label: "Stop the timer", optional: true }];
    return [...standing(state).flatMap((lion) => offersTo(state, lion)), ...stop];
  }
  if (state.ending.outcome !== "default") return [];
  return yetToAgree(state).map((by) => ({ by, do: "go-on", label: "Ignore the default and go on", optional: true }));
}

function offersTo(state: State, lion: Lion): Offer[] {
  const by = lion.name;
  const { minWords } = state.terms;
  const offers: Offer[] = [];
  const awaited = mayPost(state);
  if (awaited.includes(lion)) {
    // A lion that has made its challenge may roll first, but it is the answer that the fight waits for.
    const optional = lion.posts === 0 && state.lastPoster === by && awaited.length > 1;
    offers.push({ by, do: "post", label: `Post round ${roundOf(state)}`, optional, minWords });
    const tries = escapesLeft(lion);
    if (tries > 0) offers.push({ by, do: "escape", label: `Try to escape (${tries} left)`, optional: true, minWords });
  }
  if (!lion.answered && lion.posts === 0)
    offers.push({ by, do: "challenge", label: "Post without dice (round 0)", optional: true, minWords });
  if (state.type !== "pride-challenge" && !lion.waives && !timerWaived(state)) {
    offers.push({ by, do: "waive", label: "Waive the timer", optional: true });
  }
  return [...offers, { by, do: "forfeit", label: "Forfeit", optional: true }];
}
