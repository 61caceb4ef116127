/** Up to this size a log is read whole. */
const SMALL = 500_000;
/** Lines this near to a roll are read. */
const NEAR = 200;

/** Whole lines of a log, as offsets. */
export interface Stretch {
  start: number;
  end: number;
}

/** The parts of a log that may hold a fight. Months of chatter around them are never parsed. */
export function stretchesOf(text: string, cue: RegExp): Stretch[] {
  if (text.length <= SMALL) return [{ start: 0, end: text.length }];
  const stretches: Stretch[] = [];
  const search = new RegExp(cue, "gi");
  while (search.test(text)) {
    const last = stretches.at(-1);
    const start = linesBack(text, search.lastIndex, NEAR + 1, last?.end ?? 0);
    // The stretch reaches far enough for any roll that the search leaps over.
    const leap = linesOn(text, search.lastIndex, NEAR / 4);
    const end = linesOn(text, leap, NEAR + 1);
    if (last && start <= last.end) last.end = end;
    else stretches.push({ start, end });
    search.lastIndex = leap;
  }
  return stretches;
}

function linesBack(text: string, from: number, lines: number, limit: number): number {
  let at = from;
  for (let count = 0; count < lines && at > limit; count++) at = text.lastIndexOf("\n", at - 1);
  return at <= limit ? limit : at + 1;
}

function linesOn(text: string, from: number, lines: number): number {
  let at = from;
  for (let count = 0; count < lines; count++) {
    at = text.indexOf("\n", at) + 1;
    if (at === 0) return text.length;
  }
  return at;
}
