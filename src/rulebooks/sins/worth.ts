import type { Worth } from "../../referee/worth.ts";
import { makeMove } from "./moves.ts";
import type { Event } from "./state.ts";

export function worth(event: Event): Worth[] {
  if (event.kind !== "turn") return [];
  return event.deeds.map((deed) => {
    const { face, power, times, idle } = deed;
    if (idle !== undefined) return { face, text: "unused", tone: "dropped" };
    return { face, text: `${makeMove(deed)}: ${power}`, tone: times > 1 ? "good" : undefined };
  });
}
