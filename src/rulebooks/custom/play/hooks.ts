import type { Rules } from "../compile/rules.ts";
import type { Bout } from "./bout.ts";

const TITLES = {
  fightStarts: "Start of the fight",
  roundStarts: "Start of the round",
  turnStarts: "Start of the turn",
  turnEnds: "End of the turn",
  roundEnds: "End of the round",
  falls: "Falling",
};

/** Each step is done for all of them before the next, so that one step can compare what the last gave each. */
export function runHook(bout: Bout, moment: keyof Rules["when"], fighters: readonly number[]): void {
  const acts = bout.rules.when[moment];
  if (acts.length === 0 || fighters.length === 0) return;
  const frames = fighters.map((who) => bout.frame(who));
  bout.begin({ ...(fighters.length === 1 && { by: bout.nameOf(fighters[0] as number) }), what: TITLES[moment] });
  bout.guarded(() => {
    for (const act of acts) for (const frame of frames) act(frame);
  });
}
