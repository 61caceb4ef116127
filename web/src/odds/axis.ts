import type { ScaleOptions } from "@observablehq/plot";

export const CHANCE_AXIS: ScaleOptions = {
  label: null,
  grid: true,
  domain: [0, 1],
  ticks: [0, 0.25, 0.5, 0.75, 1],
  tickFormat: (chance) => `${chance * 100}%`,
};
