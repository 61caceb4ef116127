import type { OddsModel } from "../../referee/chances.ts";
import type { Definition } from "./file/definition.ts";
import type { CustomKinds } from "./play/state.ts";

const GIVING_UP = /^(?:pass|skip|flee|retreat|yield|surrender|concede|give-?up)$/i;

export function oddsOf({ actions, reactions, turns }: Definition): OddsModel<CustomKinds> {
  const moves = [...Object.entries(actions), ...Object.entries(reactions)];
  const atOnce = turns.order === "together" || turns.order === "secret";
  return {
    shunned: moves.flatMap(([name, move]) => (GIVING_UP.test(name) || leaves(move?.do) ? [name] : [])),
    opener({ cast, fighters, course }) {
      const begun = course.round === 1 && fighters.some(({ move }) => move !== "none");
      return begun && !atOnce ? cast[course.order[0] ?? -1]?.name : undefined;
    },
  };
}

/** Whether steps try for the actor's own escape, or do nothing but put the actor out. */
function leaves(steps: unknown): boolean {
  const text = JSON.stringify([steps].flat());
  return /"escape":(?:"me"|true)/.test(text) || /^\[\{"out":(?:"me"|true)\}\]$/.test(text);
}
