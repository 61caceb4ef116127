/** The values that occur most often, in the order of their first showing. */
export function allCommonest<T>(values: readonly T[]): T[] {
  const counts = new Map<T, number>();
  let most = 0;
  for (const value of values) {
    counts.set(value, (counts.get(value) ?? 0) + 1);
    most = Math.max(most, counts.get(value) ?? 0);
  }
  return [...counts.keys()].filter((value) => counts.get(value) === most);
}

export function commonest<T>(values: readonly T[]): T | undefined {
  return allCommonest(values)[0];
}
