import { points, type Worth } from "../../referee/worth.ts";
import type { ProctorEvent } from "./events.ts";

/** The working was made with the fight's own chart, and starts with each die's points: "7+2+7+7 = 23". */
export function worth(event: ProctorEvent): Worth[] {
  if (event.kind === "wasted") return event.faces.map((face) => ({ face, text: "wasted", tone: "dropped" }));
  if (!("working" in event)) return [];
  const scored = event.working.split("+").map((part) => Number.parseInt(part, 10));
  return event.faces.map((face, index) => points(face, scored[index] ?? 0));
}
