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
export function stretchesOf(text: string, cues: readonly RegExp[]): Stretch[] {
  if (text.length <= SMALL) return [{ start: 0, end: text.length }];
  const nextCue = cueFinder(text, cues);
  const stretches: Stretch[] = [];
  for (let cue = nextCue(0); cue < Infinity; ) {
    const start = linesBack(text, cue, NEAR + 1, stretches.at(-1)?.end ?? 0);
    let end = nextLine(text, cue);
    // `quiet` counts the lines since the last cue.
    for (let quiet = 0; quiet < NEAR && end < text.length; quiet++) {
      cue = nextCue(end);
      end = nextLine(text, end);
      if (cue < end) quiet = -1;
    }
    const last = stretches.at(-1);
    if (last?.end === start) last.end = end;
    else stretches.push({ start, end });
    cue = nextCue(end);
  }
  return stretches;
}

/** The first cue at or after an offset, or Infinity. Offsets must come in rising order. */
function cueFinder(text: string, cues: readonly RegExp[]): (from: number) => number {
  const searches = cues.map((cue) => ({ pattern: new RegExp(cue, "gi"), found: -1 }));
  return (from) => {
    let first = Infinity;
    for (const search of searches) {
      if (search.found < from) {
        search.pattern.lastIndex = from;
        search.found = search.pattern.test(text) ? search.pattern.lastIndex - 1 : Infinity;
      }
      first = Math.min(first, search.found);
    }
    return first;
  };
}

function linesBack(text: string, from: number, lines: number, limit: number): number {
  let at = from;
  for (let count = 0; count < lines && at > limit; count++) at = text.lastIndexOf("\n", at - 1);
  return at <= limit ? limit : at + 1;
}

function nextLine(text: string, from: number): number {
  return text.indexOf("\n", from) + 1 || text.length;
}
