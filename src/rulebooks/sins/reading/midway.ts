import { placeOf } from "../../../transcripts/post.ts";
import { resolve } from "../resolve.ts";
import { kindsIn } from "../rounds.ts";
import { staffOf } from "./asides.ts";
import { type Figures, finalFigures, isFreshStart, judgementsIn } from "./judgements.ts";
import { opponentIn } from "./match.ts";
import { puzzleOf } from "./puzzle.ts";
import { type Replay, toldAt } from "./replay.ts";
import { isSettled, slotsOf } from "./slots.ts";
import type { Turn } from "./turns.ts";

/** Begins a match whose first attack the d100 did not decide, and gives the first turn that is left to play. */
export function takeUp(replay: Replay): number {
  const { match, turns, judgements, reading } = replay;
  const [first] = turns;
  if (first === undefined) return 0;
  if (match.d100s.length > 0) return startAt(replay, 0, new Map());

  const earlier = judgementsIn(match, first.before).at(-1)?.figures;
  const fresh = earlier !== undefined && isFreshStart(earlier);
  const known = fresh ? undefined : knownAfter(replay, earlier);
  const message =
    known === undefined && (earlier === undefined || fresh)
      ? "No d100 is shown, so the match was taken to begin with this turn, and who starts was not checked."
      : "The transcript begins in mid-match, so it was taken up from the referee's figures. What came before was not checked.";
  reading.note({ code: "assumed", message, ...placeOf(first.post) });
  if (known === undefined) return startAt(replay, 0, earlier ?? new Map());

  const { by } = turns[known] as Turn;
  const figures = finalFigures(judgements[known] ?? []);
  figures.set(by, { buffer: bufferAfter(replay, known), ...figures.get(by) });
  return startAt(replay, known + 1, figures);
}

function startAt({ match, turns, fight, table }: Replay, index: number, figures: Figures): number {
  const [turn, following] = [turns[index], turns[index + 1]];
  const next = turn?.by || opponentIn(match, (turns[index - 1] ?? following)?.by ?? "");
  const lone = table.options.surpriseAttack === "one-attack" ? 1 : table.round.actions;
  const surprise = index === 0 && following?.by === next && turn?.faces.length === lone;
  const standings = [...figures].map(([name, gauges]) => ({ name, ...gauges }));
  const place = placeOf((turns[Math.max(0, index - 1)] as Turn).post);
  fight.observe({ by: staffOf(match), do: "take-up", next, surprise, standings }, [], place);
  return index;
}

/** The first turn after which the referee gives both fighters' HP, if the match began before the transcript does. */
function knownAfter(replay: Replay, earlier: Figures | undefined): number | undefined {
  const { match, turns, judgements, reading, table } = replay;
  const givesBoth = (figures: Figures): boolean =>
    match.fighters.every((name) => figures.get(name)?.health !== undefined);
  const index = judgements.findIndex((each) => givesBoth(finalFigures(each)));
  if (earlier !== undefined && givesBoth(earlier)) return index === 0 && turns.length > 1 ? 0 : undefined;
  if (index < 0) return undefined;
  const { by, faces, post } = turns[0] as Turn;
  const attempt = { index: 0, by, faces, told: toldAt(replay, 0, by, faces.length), topic: "" };
  const puzzle = puzzleOf(replay, { ...attempt, figures: finalFigures(judgements[0] ?? []) });
  const fromFresh = puzzle.fits(slotsOf(attempt.told, puzzle.count, kindsIn(table.round)));
  if (index === 0 && fromFresh !== undefined) return fromFresh.length > 0 ? undefined : 0;
  const answer = reading.choose({
    topic: "start",
    place: placeOf(post),
    ask: "Is this the match's first turn?",
    choices: ["yes", "no"],
    assuming: "This was taken to be the match's first turn.",
  });
  return answer === "yes" ? undefined : index;
}

function bufferAfter(replay: Replay, index: number): number {
  const { turns, table, score, match } = replay;
  const { by, faces } = turns[index] as Turn;
  const slots = slotsOf(toldAt(replay, index, by, faces.length), faces.length, kindsIn(table.round));
  const moves = slots.map(
    (slot) => ({ kind: isSettled(slot) && slot.kinds[0] === "defence" ? "defence" : "attack", mp: 0 }) as const,
  );
  return resolve(table, score.facing(by, opponentIn(match, by)), moves, faces).own.buffer;
}
