import { foldName, sameName } from "../basics/names.ts";
import { refuse } from "../basics/refusal.ts";
import { excerpt, listOf } from "../basics/wording.ts";

/** A knock-out tournament. It is plain JSON, and every function here gives a new one. */
export type Bracket = {
  /** Best seed first. */
  entrants: string[];
  /** The rounds that have begun. The last is the one being fought. */
  rounds: Pairing[][];
};

/** Two entrants who meet, or one with a bye. */
export type Pairing = {
  /** Both count from 1. */
  round: number;
  number: number;
  fighters: string[];
  stage: Stage;
  /** It stands while a dispute or a rematch is pending, but nobody goes on until the stage is `decided`. */
  winner: string | null;
  wonBy: "bye" | "match" | "walkover" | "rematch" | null;
};

type Stage =
  "waiting" | "underway" | "disputed" | "rematch-offered" | "rematch-waiting" | "rematch-underway" | "decided";

const MAX_ENTRANTS = 1024;

const STAGES: Record<Stage, string> = {
  waiting: "has not been fought",
  underway: "is being fought",
  disputed: "is disputed",
  "rematch-offered": "may still be fought again",
  "rematch-waiting": "waits for its rematch",
  "rematch-underway": "is being fought again",
  decided: "is decided",
};

/** Best seeds meet last, and get the byes. Every bye is in the opening round. */
export function drawBracket(entrants: readonly string[]): Bracket {
  if (entrants.length < 2 || entrants.length > MAX_ENTRANTS) {
    refuse("wrong-entrants", `A tournament has 2 to ${MAX_ENTRANTS} entrants, but this one has ${entrants.length}.`);
  }
  const folded = entrants.map(foldName);
  const twice = entrants.find((name, seed) => folded.indexOf(foldName(name)) < seed);
  if (twice !== undefined) refuse("same-name", `${twice} is entered twice.`);
  let seeds = [0];
  while (seeds.length < entrants.length) {
    const last = seeds.length * 2 - 1;
    seeds = seeds.flatMap((seed) => [seed, last - seed]);
  }
  const places = seeds.map((seed) => entrants[seed] ?? null);
  return { entrants: [...entrants], rounds: [pairUp(places, 1)] };
}

function pairUp(places: readonly (string | null)[], round: number): Pairing[] {
  return Array.from({ length: places.length / 2 }, (_, index): Pairing => {
    const fighters = places.slice(index * 2, index * 2 + 2).filter((name) => name !== null);
    const place = { round, number: index + 1, fighters };
    if (fighters.length === 2) return { ...place, stage: "waiting", winner: null, wonBy: null };
    return { ...place, stage: "decided", winner: fighters[0] ?? null, wonBy: "bye" };
  });
}

export function roundsInAll({ entrants }: Bracket): number {
  return Math.ceil(Math.log2(entrants.length));
}

export function currentRound({ rounds }: Bracket): Pairing[] {
  return rounds.at(-1) ?? [];
}

export function championOf(bracket: Bracket): string | undefined {
  const [final, ...others] = currentRound(bracket);
  return others.length === 0 && final?.stage === "decided" ? (final.winner ?? undefined) : undefined;
}

export function takesPart({ fighters }: Pairing, name: string): boolean {
  return fighters.some((each) => sameName(each, name));
}

/** An entrant's pairing in the round that is being fought. */
export function pairingOf(bracket: Bracket, name: string): Pairing {
  const pairing = currentRound(bracket).find((each) => takesPart(each, name));
  if (pairing !== undefined) return pairing;
  const entered = bracket.entrants.some((each) => sameName(each, name));
  return refuse("not-in-round", `${excerpt(name)} ${entered ? "is out of" : "did not enter"} the tournament.`);
}

/** "Ash v Bex is disputed" */
export function makePairing({ fighters, stage, wonBy }: Pairing): string {
  return wonBy === "bye" ? `${fighters[0]} has a bye` : `${fighters.join(" v ")} ${STAGES[stage]}`;
}

function insistOnNone(unfinished: readonly Pairing[], rule: string): void {
  if (unfinished.length === 0) return;
  refuse("round-not-over", `${rule}: ${listOf(unfinished.slice(0, 5).map(makePairing))}.`);
}

export function beginNextRound(bracket: Bracket): Bracket {
  const round = currentRound(bracket);
  const open = round.filter(({ stage }) => stage !== "decided");
  insistOnNone(open, "The next round begins only when all of this one's matches and rematches have ended");
  if (round.length === 1) refuse("tournament-over", `The tournament is over: ${championOf(bracket)} won it.`);
  const winners = round.map(({ winner }) => winner);
  return { ...bracket, rounds: [...bracket.rounds, pairUp(winners, bracket.rounds.length + 1)] };
}

function withPairing(bracket: Bracket, changed: Pairing): Bracket {
  const round = (bracket.rounds[changed.round - 1] ?? []).with(changed.number - 1, changed);
  return { ...bracket, rounds: bracket.rounds.with(changed.round - 1, round) };
}

/** The entrant's pairing, which must be at one of these stages. */
function pairingAt(bracket: Bracket, name: string, stages: readonly Stage[], code: string, cannot: string): Pairing {
  const pairing = pairingOf(bracket, name);
  if (pairing.wonBy === "bye" || !stages.includes(pairing.stage)) refuse(code, `${cannot}: ${makePairing(pairing)}.`);
  return pairing;
}

/** Two entrants begin their match or their rematch. The first match of a round begins that round. */
export function beginMatch(before: Bracket, one: string, other: string): Bracket {
  const [own, theirs] = [pairingOf(before, one), pairingOf(before, other)];
  const bothThrough = own !== theirs && sameName(own.winner ?? "", one) && sameName(theirs.winner ?? "", other);
  const bracket = bothThrough ? beginNextRound(before) : before;
  const drawn = pairingOf(bracket, one);
  if (!takesPart(drawn, other)) refuse("not-paired", `${one} is not drawn against ${other}: ${makePairing(drawn)}.`);
  const pairing = pairingAt(bracket, one, ["waiting", "rematch-waiting"], "no-match-due", "No match is due");
  if (pairing.stage === "waiting") return withPairing(bracket, { ...pairing, stage: "underway" });
  const unfought = currentRound(bracket).filter(({ winner }) => winner === null);
  insistOnNone(unfought, "Rematches come after the round's matches");
  return withPairing(bracket, { ...pairing, stage: "rematch-underway" });
}

/** The match or rematch that these two are fighting, if they are. */
export function matchUnderway({ rounds }: Bracket, one: string, other: string): Pairing | undefined {
  const pairing = rounds.flat().find((each) => takesPart(each, one) && takesPart(each, other));
  return pairing?.stage === "underway" || pairing?.stage === "rematch-underway" ? pairing : undefined;
}

/** With no winner, the match is to be fought again. `disputed` holds the result for review. */
export function recordResult(bracket: Bracket, pairing: Pairing, name: string | undefined, disputed = false): Bracket {
  const again = pairing.stage === "rematch-underway";
  if (name === undefined) return withPairing(bracket, { ...pairing, stage: again ? "rematch-waiting" : "waiting" });
  const stage = disputed ? "disputed" : "decided";
  return withPairing(bracket, { ...pairing, stage, winner: spelt(pairing, name), wonBy: again ? "rematch" : "match" });
}

function spelt({ fighters }: Pairing, name: string): string {
  const fighter = fighters.find((each) => sameName(each, name));
  return fighter ?? refuse("not-paired", `${excerpt(name)} is not in ${fighters.join(" v ")}.`);
}

export function giveWalkover(bracket: Bracket, to: string): Bracket {
  const undecided = (Object.keys(STAGES) as Stage[]).filter((stage) => stage !== "decided");
  const pairing = pairingAt(bracket, to, undecided, "already-decided", "No walkover can be given");
  return withPairing(bracket, { ...pairing, stage: "decided", winner: spelt(pairing, to), wonBy: "walkover" });
}

/** A result that was fought for can be disputed until the next round begins. */
export function disputeResult(bracket: Bracket, by: string): Bracket {
  const pairing = pairingAt(bracket, by, ["decided"], "nothing-to-dispute", "There is no result to dispute");
  if (pairing.wonBy === "walkover") refuse("nothing-to-dispute", "A walkover has no judgement to dispute.");
  return withPairing(bracket, { ...pairing, stage: "disputed" });
}

export function reviewDispute(bracket: Bracket, fighter: string, mistakeFound: boolean): Bracket {
  const pairing = pairingAt(bracket, fighter, ["disputed"], "no-dispute", "There is no dispute to review");
  return withPairing(bracket, { ...pairing, stage: mistakeFound ? "rematch-offered" : "decided" });
}

/** After a review has found a mistake, the rematch is asked for, or the result is left to stand. */
export function answerRematchOffer(bracket: Bracket, fighter: string, wanted: boolean): Bracket {
  const pairing = pairingAt(bracket, fighter, ["rematch-offered"], "no-rematch", "No review has offered a rematch");
  return withPairing(bracket, { ...pairing, stage: wanted ? "rematch-waiting" : "decided" });
}
