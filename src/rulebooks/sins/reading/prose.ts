import { KINDS } from "../moves.ts";
import type { Cue, Footing } from "./cues.ts";
import type { Slot } from "./declared.ts";
import { type Beat, storyIn } from "./story.ts";

/** The actions that a post tells of. When it is `loose`, their number and order are not to be trusted. */
export interface Told {
  slots: Slot[];
  footing: Footing;
}

/** Finds one of these numbers of actions in a story. The dice say how many there were, so they settle much. */
export function toldIn(text: string, counts: readonly number[]): Told {
  const { beats, shaky } = storyIn(text);
  const readings = shaky ? [] : [plainlyTold(beats), stepByStep(beats), withHints(beats)];
  const cues = counts.map((count) => readings.find((each) => each?.length === count)).find(Boolean);
  if (cues === undefined) return { slots: cuesOf(beats).map(slotOf), footing: "loose" };
  return { slots: cues.map(slotOf), footing: cues.every(({ footing }) => footing === "named") ? "named" : "plain" };
}

function slotOf({ kinds, mp, footing }: Cue): Slot {
  return footing === "loose" ? { kinds, mp, hinted: true } : { kinds, mp };
}

const cuesOf = (beats: readonly Beat[]): Cue[] => beats.flatMap(({ cue }) => cue ?? []);
const isFirm = ({ cue }: Beat): boolean => cue !== undefined && cue.footing !== "loose";

/** The beats in groups, with a word such as "then" between one and the next. */
function stepsOf(beats: readonly Beat[]): Beat[][] {
  const steps: Beat[][] = [];
  for (const beat of beats) {
    if (beat.isNext || steps.length === 0) steps.push([]);
    steps.at(-1)?.push(beat);
  }
  return steps;
}

/** "Lunges and slashes" may be one attack or two. Two spells or items are always two. */
function isToldTwice(step: readonly Beat[]): boolean {
  const kinds = cuesOf(step.filter(isFirm)).map(({ kinds }) => kinds[0]);
  return kinds.some((kind, index) => (kind === "attack" || kind === "defence") && kinds[index - 1] === kind);
}

/** The actions that are plainly told, unless something else in the story may be one in their place. */
function plainlyTold(beats: readonly Beat[]): Cue[] | undefined {
  const steps = stepsOf(beats);
  if (steps.some(isToldTwice) && !beats.every(isFirm)) return undefined;
  // "Then he melts into the wall" is likely an action, though we cannot say which.
  const begun = steps.findIndex((step) => step.some(isFirm));
  const hasOtherStep = steps.slice(begun + 1).some((step) => !step.some(isFirm));
  const oneStepEach = steps.every((step) => step.filter(isFirm).length <= 1);
  return hasOtherStep && !oneStepEach ? undefined : cuesOf(beats.filter(isFirm));
}

/** One action for each step of "this, then that", however many words it takes and whether or not we know them. */
function stepByStep(beats: readonly Beat[]): Cue[] | undefined {
  const steps = stepsOf(beats);
  const allFirm = steps.every((step) => step.some(isFirm));
  const cues: Cue[] = [];
  for (const step of steps) {
    const [cue, ...others] = cuesOf(step.filter(isFirm));
    if (cue === undefined) {
      const hints = cuesOf(step);
      const kinds = hints.length > 0 ? [...new Set(hints.flatMap((hint) => hint.kinds))] : KINDS;
      cues.push({ kinds, mp: hints.find(({ mp }) => mp !== undefined)?.mp, footing: "loose" });
      continue;
    }
    if (others.length > 0 && !(isToldTwice(step) && others.every(({ kinds }) => kinds[0] === cue.kinds[0]))) {
      return undefined;
    }
    // What stands beside the action may be the real other one, and the vague step no action at all.
    if (!allFirm && step.length > 1) return undefined;
    cues.push(cue);
  }
  return cues.every(({ kinds }) => kinds === KINDS) ? undefined : cues;
}

/** Every clause that tells or hints of an action, when the story holds nothing else. */
function withHints(beats: readonly Beat[]): Cue[] | undefined {
  const cues = cuesOf(beats);
  return cues.length === beats.length && !stepsOf(beats).some(isToldTwice) ? cues : undefined;
}
