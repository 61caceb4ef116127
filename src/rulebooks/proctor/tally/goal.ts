/** What a one-on-one match is fought to, where the terms do not settle it. */
import type { Reading } from "../../../referee/reading.ts";
import { type Post, placeOf } from "../../../transcripts/post.ts";
import { targetKept } from "../../common/chat-room/interventions.ts";
import { totalPoints } from "../../common/hit-chart.ts";
import type { ProctorKinds } from "../kinds.ts";
import type { Terms } from "../terms.ts";
import type { Beat } from "./attacks.ts";
import type { MatchSighting } from "./detect.ts";

type Goal = Partial<Pick<Terms, "target" | "rounds">>;

/** The score after one fighter's go, as the room had it. */
interface Tally {
  by: string;
  high: number;
  tied: boolean;
}

const STEP = 5;
const HIGHEST_TARGET = 100;

export function goalOf(
  sighting: MatchSighting,
  terms: Partial<Terms>,
  beats: readonly Beat[],
  reading: Reading<ProctorKinds>,
): Goal {
  const place = placeOf(sighting.posts[0] as Post);
  if ((reading.given.terms.target ?? reading.given.terms.rounds) !== undefined) return {};
  if (terms.rounds !== undefined) return { rounds: terms.rounds };
  const stated = terms.target ?? markedTarget(beats);
  if (stated !== undefined) {
    const choices = [stated, ...sighting.agreement.rivalTargets].map(String);
    const agreed = Number(reading.choose({ topic: "goal", place, ask: "Which target was agreed?", choices }));
    return { target: targetKept(agreed, sighting.bout, sighting.agreement.proctor, reading) };
  }
  const usual = reading.options.target;
  const tallies = talliesOf(beats, reading);
  const stops = sighting.bout.followed || beats.some((beat) => beat.kind === "call" && beat.what === "wins");
  const isGivenUp = beats.some((beat) => beat.kind === "call" && ["leaves", "disqualified"].includes(beat.what));
  const lastWord = lastWordIn(terms, sighting);
  const high = tallies.at(-1)?.high ?? 0;
  const why = goesOnPast(usual, tallies, lastWord)
    ? "play goes on past"
    : stops && !isGivenUp && high < usual
      ? "the match stops short of"
      : undefined;
  if (why === undefined) {
    reading.note({ code: "assumed", message: `The log names no target, so it was taken to be ${usual}.`, ...place });
    return {};
  }
  const fitting = range(high).filter((target) => !goesOnPast(target, tallies, lastWord));
  const beyond = (Math.floor(high / 10) + 1) * 10;
  const targets = [usual, ...fitting, ...(high >= usual && beyond <= HIGHEST_TARGET ? [beyond] : [])];
  const choices = [...targets.map(String), `${Math.max(1, Math.ceil(tallies.length / 2))} rounds`];
  const ask = `The log names no target, and ${why} ${usual}. What was it fought to?`;
  const [number, unit] = reading.choose({ topic: "goal", place, ask, choices }).split(" ");
  return unit === undefined ? { target: Number(number) } : { rounds: Number(number) };
}

/** Who may still have an honor strike. A log with no initiative does not show who is second. */
type LastWord = "nobody" | "second" | "either";

function lastWordIn({ honorStrike }: Partial<Terms>, { bout }: MatchSighting): LastWord {
  if (honorStrike === "none") return "nobody";
  return bout.initiative === undefined ? "either" : "second";
}

/** The round numbers that a score has reached. */
function range(high: number): number[] {
  return Array.from({ length: Math.floor(Math.min(high, HIGHEST_TARGET) / STEP) }, (_, at) => (at + 1) * STEP);
}

/** In a match to points, `Ash 12/30 Bex 7/30` gives the target. */
function markedTarget(beats: readonly Beat[]): number | undefined {
  const [first, second] = beats.find((beat) => beat.kind === "score")?.scores ?? [];
  return first?.outOf === second?.outOf ? first?.outOf : undefined;
}

function talliesOf(beats: readonly Beat[], { options }: Reading<ProctorKinds>): Tally[] {
  const scores = new Map<string, number>();
  const tallies: Tally[] = [];
  for (const beat of beats) {
    if (beat.kind === "attack") {
      const points = totalPoints(
        beat.parts.flatMap(({ faces }) => faces),
        options.hitChart,
      );
      scores.set(beat.by, (scores.get(beat.by) ?? 0) + points);
      if (tallies.at(-1)?.by !== beat.by) tallies.push({ by: beat.by, high: 0, tied: false });
    } else if (beat.kind === "score") {
      for (const { name, figure } of beat.scores)
        if (name !== undefined && figure !== undefined) scores.set(name, figure);
    } else continue;
    const [one = 0, other = 0] = scores.values();
    Object.assign(tallies.at(-1) ?? {}, { high: Math.max(one, other), tied: one === other });
  }
  return tallies;
}

/** Whether anyone has a go after this target would have ended the match: past the honor strike, and any tie. */
function goesOnPast(target: number, tallies: readonly Tally[], lastWord: LastWord): boolean {
  const reached = tallies.findIndex(({ high }) => high >= target);
  if (reached < 0) return false;
  let end = lastWord === "either" || (lastWord === "second" && reached % 2 === 0) ? reached + 1 : reached;
  while (tallies[end]?.tied) end += 2;
  return end < tallies.length - 1;
}
