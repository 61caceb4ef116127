import { points, type Worth } from "../../../referee/worth.ts";
import type { IslesEvent } from "./events.ts";

export function worth(event: IslesEvent): Worth[] {
  if (event.kind !== "blow" && event.kind !== "roll") return [];
  const faces = event.pools.flatMap((pool) => pool.faces);
  if (event.kind === "blow") {
    return event.points.length === faces.length ? faces.map((face, at) => points(face, event.points[at] ?? 0)) : [];
  }
  const { grade } = event;
  if (grade === undefined || faces.length > 2) return [];
  return faces.map((face) =>
    grade === "dual" || (grade === "single" && face === Math.max(...faces))
      ? { face, text: "success", tone: "good" }
      : { face, text: "fails", tone: grade === "botch" ? "bad" : undefined },
  );
}
