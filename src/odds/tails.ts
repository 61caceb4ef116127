/** The tails of the two curves that dice are measured against. */

/** The chance that a chi-squared value with so many degrees of freedom is at least this large. */
export function chiSquaredTail(value: number, freedom: number): number {
  if (value <= 0) return 1;
  const [shape, half] = [freedom / 2, value / 2];
  // The series for the lower tail, whose first term is (x/2)^s e^(-x/2) / s!.
  let logTerm = shape * Math.log(half) - half - (freedom % 2 === 0 ? 0 : Math.log(Math.PI) / 2);
  for (let factor = shape; factor > 0; factor--) logTerm -= Math.log(factor);
  let lower = 0;
  for (let step = 1; step < half - shape || Math.exp(logTerm) > lower * 1e-17; step++) {
    lower += Math.exp(logTerm);
    logTerm += Math.log(half / (shape + step));
  }
  return Math.max(0, 1 - lower);
}

/** The share of a bell curve that lies below so many deviations from its middle. */
export function normalBelow(deviations: number): number {
  const outside = chiSquaredTail(deviations ** 2, 1) / 2;
  return deviations < 0 ? outside : 1 - outside;
}
