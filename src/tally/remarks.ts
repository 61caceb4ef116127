import type { Place } from "../basics/refusal.ts";
import { counted } from "../basics/wording.ts";
import type { Remark, Verdict } from "../referee/verdict.ts";
import { type Post, placeOf, type Transcript, type Unchecked } from "../transcripts/post.ts";

const UNCHECKED: Record<Unchecked, string> = {
  "typed-rolls": "cannot show whether a roll was typed by a player, so that was not checked",
  edits: "does not show edits, so they were not checked",
  times: "has no usable times, so lateness was not checked",
  quotes: "does not show where a quote ends, so quotes were told apart by their words and dice",
};

/** Adds what the reader had to say about a fight's posts, and puts every remark in the transcript's order. */
export function annotate(
  verdict: Verdict,
  posts: readonly Post[],
  transcript: Transcript,
  files: readonly (string | undefined)[],
): Verdict {
  const hidden = transcript.unchecked.map((what) => ({
    code: "not-checked",
    message: `This ${transcript.format} ${UNCHECKED[what]}.`,
  }));
  const readers = transcript.notes.filter((note) => note.line === undefined || posts.some((post) => isAt(post, note)));
  const inOrder = (a: Remark, b: Remark): number =>
    files.indexOf(a.file) - files.indexOf(b.file) || (a.line ?? 0) - (b.line ?? 0);
  return { ...verdict, findings: verdict.findings.toSorted(inOrder), notes: [...verdict.notes, ...readers, ...hidden] };
}

function isAt(post: Post, place: Partial<Place>): boolean {
  return post.line === place.line && post.file === place.file;
}

/** What belongs to no fight: rolls that none of them took, and the reader's other notes. */
export function looseEnds(transcript: Transcript, taken: ReadonlySet<Post>, verdicts: readonly Verdict[]): Remark[] {
  const told = new Set(verdicts.flatMap(({ notes }) => notes));
  const notes = transcript.notes.filter((note) => !told.has(note));
  const strays = transcript.posts.filter((post) => (post.rolls.length > 0 || post.forged) && !taken.has(post));
  const first = strays[0];
  if (first === undefined) return notes;
  const message = `${counted(strays.length, "post has dice that belong", "posts have dice that belong")} to no fight, starting here.`;
  return [...notes, { code: "stray-rolls", message, ...placeOf(first) }];
}
