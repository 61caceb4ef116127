import { Refusal } from "../../../basics/refusal.ts";
import { listOf } from "../../../basics/wording.ts";
import { makeDice } from "../../../dice/source.ts";
import type { Remark } from "../../../referee/verdict.ts";
import { type Post, placeOf } from "../../../transcripts/post.ts";
import { awaitedAt, offersAt, tryStep } from "./moves.ts";
import type { Run, Throw } from "./runs.ts";
import { type Scene, strayIn, type Way } from "./ways.ts";

export interface Fault {
  finding: Remark;
  /** The throw that does not count, if that is the fault. */
  thrown: Throw | undefined;
}

/** The dice and the words of a run that no step explains. */
interface Leavings {
  /** What is left of a try that came to nothing, for the author's next run to finish. */
  attempt: Run | undefined;
  /** The rules turned that try down: it did not merely lack its dice. */
  refused: boolean;
  fault: Fault | undefined;
}

type Cause = Pick<Remark, "code" | "message">;

/** `refusal` is why the search could not take the step that the run seemed to mean. */
export function leftBy(scene: Scene, way: Way, refusal: Refusal | undefined): Leavings {
  const { manual, run } = scene;
  const { by } = run;
  const throws = strayIn(scene, way);
  const [thrown] = throws;
  const acted = way.moves.some(({ action }) => action.by === by && manual.signs.get(action.do)?.kind === "action");
  const owing = !acted && awaitedAt(manual, way.state).includes(by);
  const barred = owing ? whyBarred(scene, way) : undefined;
  const refused = barred !== undefined || (owing && thrown !== undefined);
  const rolling = way.cues.filter(({ steps }) => steps.some((step) => manual.signs.get(step)?.dice.length));
  const typed = run.posts.some(({ post }) => post.forged ?? post.unread);
  const tried = owing ? refused || rolling.length > 0 || typed : !acted && run.throws.length === 0;
  const cues = barred === undefined ? rolling.map((cue) => ({ ...cue, beat: 0 })) : [];
  const attempt = { by, cues, throws, posts: run.posts.map(({ post }) => ({ post, beat: 0 })) };
  const cause = barred ?? (thrown && ((owing ? refusal : undefined) ?? whyStray(scene, way, thrown)));
  const post = thrown?.post ?? (way.cues.find(({ noun }) => !noun) ?? way.cues[0])?.post;
  const finding = cause &&
    post && {
      code: cause.code,
      message: `${cause.message} It does not count.`,
      fighter: by,
      ...placeOf(post, thrown?.roll.line),
    };
  return { attempt: tried ? attempt : undefined, refused, fault: finding && { finding, thrown } };
}

function whyStray({ manual, run: { by } }: Scene, way: Way, { roll, beat }: Throw): Cause {
  const awaited = awaitedAt(manual, way.state);
  const inTurn = awaited.includes(by) || way.moves.some(({ throws }) => throws.some((thrown) => thrown.beat >= beat));
  return inTurn
    ? { code: "wrong-dice", message: `${by} rolled ${makeDice(roll.faces.length, roll.sides)} that no rule calls for.` }
    : { code: "out-of-turn", message: `${by} rolled while the fight was waiting for ${listOf(awaited)}.` };
}

/** The rules' reason against a marked action that is not on offer. */
function whyBarred({ manual, run, reach }: Scene, way: Way): Refusal | undefined {
  const open = offersAt(manual, way.state).filter(({ by }) => by === run.by);
  if (!open.some((offer) => manual.signs.get(offer.do)?.kind === "action")) return undefined;
  for (const { steps, post } of way.cues) {
    const [step] = steps as [string];
    if (manual.signs.get(step)?.kind !== "action" || open.some((offer) => steps.includes(offer.do))) continue;
    const tried = tryStep(manual, way, { by: run.by, do: step }, reach, post);
    if (tried instanceof Refusal) return tried;
  }
  return undefined;
}

export function lostTurn(fighter: string, post: Post): Remark {
  const message = `${fighter} took a turn here, but no roll for it counts. The turn is lost.`;
  return { code: "missing-roll", message, fighter, ...placeOf(post) };
}
