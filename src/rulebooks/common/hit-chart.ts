/** The hit chart that chat-room communities share: what each face of a die scores. */
import * as z from "zod";

/** The chart ends here, so no larger die can be scored. */
export const HIGHEST_FACE = 100;

/** One row of a community's own chart: faces from `from` up to the next row score `points`. */
interface ChartRow {
  from: number;
  points: number;
}

export type HitChart = "standard" | ChartRow[];

/** Under 15 misses; 15 to 90 gains a point every five faces; above 90, a point every face. */
function standardPoints(face: number): number {
  if (face < 15) return 0;
  return face <= 90 ? Math.floor((face - 10) / 5) : face - 74;
}

export function pointsFor(face: number, chart: HitChart = "standard"): number {
  if (chart === "standard") return standardPoints(face);
  let points = 0;
  for (const row of chart) {
    if (row.from <= face) points = row.points;
  }
  return points;
}

export function totalPoints(faces: readonly number[], chart: HitChart = "standard"): number {
  return faces.reduce((total, face) => total + pointsFor(face, chart), 0);
}

/** The sum as a player checks it: "7+2+7+7 = 23", or just "7" for one die. */
export function chartWorking(faces: readonly number[], chart: HitChart = "standard"): string {
  let working = "";
  for (const face of faces) working += working === "" ? pointsFor(face, chart) : `+${pointsFor(face, chart)}`;
  return faces.length < 2 ? working || "0" : `${working} = ${totalPoints(faces, chart)}`;
}

function rises(rows: ChartRow[]): boolean {
  return rows.every((row, index) => row.from > (rows[index - 1]?.from ?? 0));
}

/** The values of a house option that replaces the chart. */
export function hitChartSchema(): z.ZodType<HitChart, HitChart> {
  const row = z.strictObject({
    from: z.int().min(1).max(HIGHEST_FACE).describe("The lowest face that this row covers."),
    points: z.int().min(0).max(1000).describe("What those faces score."),
  });
  const rows = z.array(row).min(1).refine(rises, "must list its rows from the lowest face up");
  return z.union([z.literal("standard"), rows]);
}
