import type { Post, Roll } from "../../../transcripts/post.ts";
import { withoutCounts } from "./counts.ts";
import type { Manual } from "./manual.ts";
import { type Marker, markersIn } from "./words.ts";

// A beat is some words and the dice that follow them: the most that can be taken to belong together.

export interface Cue extends Marker {
  beat: number;
  post: Post;
  /** It is the label of a roll, and so no figure of speech. */
  firm: boolean;
}

export interface Throw {
  roll: Roll;
  beat: number;
  post: Post;
}

/** All that one fighter posts before another rolls or marks a step. It may hold several steps, or none. */
export interface Run {
  by: string;
  posts: { post: Post; beat: number }[];
  cues: Cue[];
  throws: Throw[];
}

/** The fighters' posts, as runs. Words that mark nothing go with their author's next run, for the names in them. */
export function runsOf(posts: readonly Post[], fighters: readonly string[], manual: Manual): Run[] {
  const runs: Run[] = [];
  const unmarked = new Map<string, Post>();
  for (const post of posts.filter(({ author, presence }) => fighters.includes(author) && presence === undefined)) {
    const { author: by, rolls } = post;
    const cues = cuesOf(post, fighters, manual);
    let run = runs.at(-1);
    if (cues.length + rolls.length + (post.forged?.length ?? 0) + (post.unread?.length ?? 0) === 0) {
      unmarked.set(by, post);
      continue;
    }
    if (run?.by !== by) {
      run = { by, posts: [], cues: [], throws: [] };
      runs.push(run);
    }
    const beat = (run.throws.at(-1)?.beat ?? -1) + 1;
    const lead = post.text === "" ? unmarked.get(by) : undefined;
    unmarked.delete(by);
    run.posts.push(...[lead ?? [], post].flat().map((each) => ({ post: each, beat })));
    run.cues.push(...cues.map((cue) => ({ ...cue, beat, post })));
    run.throws.push(...rolls.map((roll) => ({ roll, beat, post })));
  }
  return runs;
}

/** A step that a post marks twice is marked once. */
export function cuesOf(post: Post, fighters: readonly string[], manual: Manual): Omit<Cue, "beat" | "post">[] {
  const [plainest] = manual.signs.keys();
  const read = (text: string): Marker[] => markersIn(text, manual, post.author, fighters);
  // Any roll to hit may be labelled "attack", whatever it is for.
  const labels = post.rolls
    .flatMap(({ label }) => read(label ?? ""))
    .map((marker) => ({ ...marker, firm: marker.steps[0] !== plainest }));
  const written = read(withoutCounts(post.text, manual)).map((marker) => ({ ...marker, firm: false }));
  const done = written.filter(({ noun }) => !noun);
  // The plainest action's words fit any blow, so they cannot rule another action out.
  const decided = done.some(({ steps: [step = ""] }) => step !== plainest && manual.signs.get(step)?.kind === "action");
  const passing = ({ known, steps }: Marker): boolean =>
    known && (decided || (steps[0] === plainest && done.length > 0));
  const spoken = written.filter((marker) => marker.noun && !passing(marker));
  const all = [...labels, ...done, ...spoken];
  return all.filter(({ steps }, at) => all.findIndex((other) => other.steps.join() === steps.join()) === at);
}
