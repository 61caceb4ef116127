import type { Margin } from "../../../referee/desk.ts";
import type { Options } from "../options.ts";
import type { Grade } from "./events.ts";

export const GRADE_NAMES: Record<Grade, string> = {
  dual: "a dual success",
  single: "a single success",
  botch: "a botch",
  miss: "no success",
};

/** Only a 15 is in dispute. */
export function isSuccess(face: number, margin: Margin<Options>): boolean {
  return face === 15 ? margin.assume("successAt") === 15 : face > 15;
}

export function gradeOf(faces: readonly number[], margin: Margin<Options>): Grade {
  const successes = faces.filter((face) => isSuccess(face, margin)).length;
  if (successes > 0) return successes > 1 ? "dual" : "single";
  return faces.length > 1 || margin.assume("oneDieBotch") ? "botch" : "miss";
}

/** Whether a dual success is a high one. */
export function isHigh(faces: readonly number[], sides: number, margin: Margin<Options>): boolean {
  // 0.7 of 30 comes out a hair off 21, which must not round up.
  const needed = Math.ceil(margin.assume("highSuccess") * sides - 1e-9);
  return faces.every((face) => face >= needed);
}
