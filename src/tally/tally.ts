import { sameName } from "../basics/names.ts";
import { Refusal, refuse } from "../basics/refusal.ts";
import { excerpt, suggestion } from "../basics/wording.ts";
import type { Fight } from "../referee/fight.ts";
import { rulebookUnder } from "../referee/house-rules.ts";
import type { Context, Earlier } from "../referee/reading.ts";
import type { Rulebook, Shelf } from "../referee/rulebook.ts";
import type { Remark, Ruling, Verdict } from "../referee/verdict.ts";
import { type Post, placeOf, type Transcript } from "../transcripts/post.ts";
import { benchOf } from "./context.ts";
import { settleDateOrder } from "./date-order.ts";
import { Answers } from "./doubts.ts";
import { readFight } from "./reading.ts";
import { weighReadings } from "./readings.ts";
import { annotate, looseEnds } from "./remarks.ts";
import { fromRequest, type TallyRequest } from "./request.ts";
import { findFights } from "./sightings.ts";

/** A ruling, and for each of its verdicts the fight, the posts and the sheets that it came from. */
export interface Tally extends Ruling {
  behind: { fight: Fight | undefined; posts: readonly Post[]; sheet: Context["sheet"] }[];
}

/** Rules on every fight in a transcript. */
export function tally(transcript: Transcript, shelf: Shelf, request: TallyRequest = {}): Ruling {
  const { behind: _, ...ruling } = tallyInFull(transcript, shelf, request);
  return ruling;
}

export function tallyInFull(transcript: Transcript, shelf: Shelf, request: TallyRequest): Tally {
  const rulebooks = fromRequest(() => candidates(shelf, request));
  const named = rulebooks.length === 1 && (request.rulebook ?? request.house ?? request.type) !== undefined;
  const files = transcript.posts[0]?.file === undefined ? [] : [...new Set(transcript.posts.map(({ file }) => file))];
  const answers = new Answers(request.answers ?? new Map(), files);
  const ruling = settleDateOrder(transcript, answers, (dated) =>
    ruleOn(dated, { rulebooks, named, request, answers, files }),
  );
  const unasked = answers.unused().map((id) => ({
    code: "unused-answer",
    message: `The answer to "${excerpt(id)}" was not used: there is no such question, or it has no such choice.`,
  }));
  return { ...ruling, notes: [...(ruling.notes ?? []), ...unasked] };
}

/** The rulebooks that the request leaves open. */
function candidates(shelf: Shelf, { rulebook: id, house, type }: TallyRequest): Shelf {
  const rulebook = id === undefined ? house?.rulebook : rulebookUnder(house, shelf, id);
  const open = rulebook === undefined ? shelf : [rulebook];
  if (type === undefined) return open;
  const having = open.filter(({ types }) => Object.keys(types).some((each) => sameName(each, type)));
  if (having.length > 0) return having;
  const known = [...new Set(open.flatMap(({ types }) => Object.keys(types)))];
  return refuse("unknown-type", `There is no type of fight "${excerpt(type)}"${suggestion(type, known)}`);
}

interface Sitting {
  rulebooks: Shelf;
  /** The user named the rulebook, so any dice that could be its dice are tried. */
  named: boolean;
  request: TallyRequest;
  answers: Answers;
  files: readonly (string | undefined)[];
}

function ruleOn(transcript: Transcript, { rulebooks, named, request, answers, files }: Sitting): Tally {
  const benches = rulebooks.map((rulebook) => benchOf(rulebook, transcript, request));
  const fought = new Map<Rulebook, Earlier[]>(rulebooks.map((rulebook) => [rulebook, []]));
  const circumstances = { earlier: (rulebook: Rulebook) => fought.get(rulebook) ?? [], asOf: request.asOf };
  const fights: Verdict[] = [];
  const behind: Tally["behind"] = [];
  const refusals: Refusal[] = [];
  const taken = new Set<Post>();
  const found = findFights(transcript, benches, named);
  for (const claims of found) {
    request.progress?.(fights.length + refusals.length, found.length);
    const { posts } = claims[0].sighting;
    claims[0].bench.insist();
    for (const post of posts) taken.add(post);
    const reached = weighReadings((chooser) => readFight(claims, chooser, circumstances), answers, posts.length);
    if (reached instanceof Refusal) {
      refusals.push(new Refusal(reached.code, reached.message, reached.place ?? placeOf(posts[0] as Post)));
      continue;
    }
    const { bench, sighting } = reached.claim;
    const verdict = annotate(reached.verdict, sighting.posts, transcript, files);
    fights.push(verdict);
    fought.get(bench.rulebook)?.push({ verdict, state: reached.fight?.state, sighting });
    behind.push({ fight: reached.fight, posts: sighting.posts, sheet: bench.context.sheet });
  }
  if (fights.length === 0) throw refusals[0];
  const thread = benches
    .filter(({ rulebook }) => circumstances.earlier(rulebook).length > 0)
    .map(({ rulebook, context }) => rulebook.thread?.(circumstances.earlier(rulebook), transcript.posts, context))
    .find((summary) => summary !== undefined);
  const notes = [...refusals.map(notRuled), ...looseEnds(transcript, taken, fights)];
  return { fights, format: transcript.format, ...(thread && { thread }), notes, behind };
}

/** One fight that cannot be read should not cost the others their rulings. */
function notRuled({ message, place }: Refusal): Remark {
  return { code: "not-ruled", message: `A fight here has no ruling: ${message}`, ...place };
}
