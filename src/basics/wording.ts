/** "Ash", "Ash and Bex", "Ash, Bex and Cid" */
export function listOf(items: readonly (string | number)[], joiner: "and" | "or" = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${joiner} ${items.at(-1)}`;
}

/** "Ash vs Bex", "Ash and Cid vs Bex", or "Ash, Bex and Cid" where each is on their own. */
export function versus(fighters: readonly { name: string; side?: string | undefined }[], word = "vs"): string {
  const sides = new Map<string, string[]>();
  for (const { name, side = name } of fighters) sides.set(side, [...(sides.get(side) ?? []), name]);
  const named = [...sides.values()].map((names) => listOf(names));
  return sides.size === fighters.length && sides.size > 2 ? listOf(named) : named.join(` ${word} `);
}

/** "1 die", "3 dice" */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** "+2", "-1", and nothing for 0. */
export function signed(modifier: number): string {
  return modifier > 0 ? `+${modifier}` : modifier < 0 ? `${modifier}` : "";
}

/** A user's text, short enough to quote in a sentence. */
export function excerpt(text: string, length = 60): string {
  const line = text
    .slice(0, length * 4)
    .replace(/\s+/g, " ")
    .trim();
  return line.length > length ? `${line.slice(0, length - 1)}…` : line;
}

/** The word that was probably meant: at most two slips away, or one in a short word. */
export function nearest(typed: string, known: readonly string[]): string | undefined {
  const word = typed.slice(0, 60).toLowerCase();
  let best: string | undefined;
  let fewest = word.length > 4 ? 3 : 2;
  for (const candidate of known) {
    const distance = slips(word, candidate.toLowerCase());
    if (distance < fewest) [best, fewest] = [candidate, distance];
  }
  return best;
}

/** The end of a sentence about a word that we do not know. */
export function suggestion(typed: string, known: readonly string[]): string {
  if (typed !== typed.trim() && known.includes(typed.trim())) return "; take out the spaces around it.";
  const meant = nearest(typed, known);
  if (meant !== undefined) return `; did you mean "${meant}"?`;
  return known.length === 0 ? "." : `; use ${listOf(known.slice(0, 40), "or")}.`;
}

/** Edit distance, where two swapped letters are one slip. */
function slips(a: string, b: string): number {
  let twoBack: number[] = [];
  let above = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? twoBack[j - 2] : undefined;
      const changed = (above[j - 1] ?? 0) + (a[i - 1] === b[j - 1] ? 0 : 1);
      row.push(Math.min(changed, 1 + Math.min(above[j] ?? 0, row[j - 1] ?? 0, swapped ?? Infinity)));
    }
    [twoBack, above] = [above, row];
  }
  return above[b.length] ?? 0;
}
