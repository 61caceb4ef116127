const Z_95 = 1.959963984540054;

/** How far the true chance may be from a counted share, by Wilson's 95% interval. It is not 0 even when all runs agree. */
export function marginOf(count: number, runs: number): number {
  const share = count / runs;
  const pull = Z_95 ** 2 / runs;
  const centre = (share + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * share * (1 - share) + pull ** 2 / 4) / (1 + pull);
  return Math.abs(centre - share) + reach;
}
