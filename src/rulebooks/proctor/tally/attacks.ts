/** Gathers rolls into attacks: the parts of a split, a wrong roll with its re-roll, a die that picks the target. */
import { sum } from "../../../dice/source.ts";
import type { Post, Roll } from "../../../transcripts/post.ts";
import { type Aim, aimIn, SECOND_THOUGHTS } from "../../common/chat-room/aim.ts";
import type { Bout } from "../../common/chat-room/bouts.ts";
import type { Hand } from "../hand.ts";
import type { Aside, Throw } from "./beats.ts";
import { type Holding, isHand } from "./hands.ts";

export interface Attack {
  kind: "attack";
  by: string;
  /** Of its first roll. */
  post: Post;
  /** Wrong ones too. */
  rolls: Roll[];
  /** The rolls that have the right dice. */
  parts: Roll[];
  /** A small die, rolled first to pick the target. */
  picker?: Roll | undefined;
  /** All that its roller said since their last attack. */
  told: string;
  aim: Aim;
}

export type Beat = Attack | Throw | Aside;

/** One attack takes no more rolls than this, wrong ones included. */
const MOST_ROLLS = 24;
const NO_AIM: Aim = { clarity: "open", victims: [], named: [], parts: [] };

export interface Gathering {
  bout: Bout;
  holdings: ReadonlyMap<string, Holding>;
  /** The rolls that are attacks, each fighter's in a row together. */
  bursts: readonly Throw[][];
}

/** Puts each attack in the place of its last roll. A score that was posted between its rolls is left out. */
export function withAttacks(beats: readonly (Throw | Aside)[], { bout, holdings, bursts }: Gathering): Beat[] {
  const indexOf = new Map(beats.map((beat, at) => [beat, at]));
  const result: (Beat | undefined)[] = [...beats];
  const hands = new Map([...holdings].map(([name, { hand }]) => [name, hand]));
  const isMass = bout.fighters.length > 2;
  /** Gives how many of the rolls it took. */
  const gather = (first: Throw, rest: readonly Throw[]): number => {
    const { by, post } = first;
    const shift = holdings.get(by)?.shift;
    if (shift?.from === first) hands.set(by, shift.hand);
    const start = indexOf.get(first) ?? 0;
    const aim = isMass ? aimOf(first, beats.slice(start + 1, start + 6), bout) : NO_AIM;
    const { taken, parts } = nextAttack(rest, hands.get(by), aim, bout);
    const end = indexOf.get(taken.at(-1) as Throw) ?? start;
    for (let at = start; at < end; at++) if (/^(?:throw|score)$/.test(beats[at]?.kind ?? "")) result[at] = undefined;
    result[end] = {
      kind: "attack",
      by,
      post,
      rolls: taken.map(({ roll }) => roll),
      parts,
      picker: isMass ? takePicker(result, start, by, bout) : undefined,
      told: taken.flatMap(({ words }) => words.map(({ text }) => text)).join("\n"),
      aim: parts.length > 1 ? aimOfParts(taken, aim, bout) : aim,
    };
    return taken.length;
  };
  for (const burst of bursts) {
    for (let at = 0; at < burst.length; ) at += gather(burst[at] as Throw, burst.slice(at, at + MOST_ROLLS));
  }
  return result.filter((beat) => beat !== undefined);
}

/** The rolls up to and with the first that make a whole hand. */
function nextAttack(
  rest: readonly Throw[],
  hand: Hand | undefined,
  aim: Aim,
  bout: Bout,
): { taken: Throw[]; parts: Roll[] } {
  const isSplit = aim.parts.length > 1;
  const rolls = rest.map(({ roll }) => roll);
  for (const [at, roll] of rolls.entries()) {
    // A re-roll with a target of its own is read apart, so that it can be told from the first.
    const retold = at > 0 && !isSplit && isHand(roll, hand) && aim.clarity === "plain" && rest[at]?.words.length;
    if (retold) return { taken: rest.slice(0, at), parts: [] };
    const parts = bout.fighters.length > 2 ? splitFrom(rolls.slice(at), hand) : [];
    if (parts.length > 1) return { taken: rest.slice(0, at + parts.length), parts };
    const isRolledAgain = isSplit && splitFrom(rolls.slice(at + 1), hand).length > 1;
    if (isHand(roll, hand) && !isRolledAgain) return { taken: rest.slice(0, at + 1), parts: [roll] };
  }
  return { taken: [...rest], parts: [] };
}

/** The first rolls, if they are parts that come to the hand. */
function splitFrom(rolls: readonly Roll[], hand: Hand | undefined): Roll[] {
  const countOf = (parts: readonly Roll[]): number => sum(parts.map(({ faces }) => faces.length));
  const parts = rolls.slice(0, rolls.findIndex((_, at) => countOf(rolls.slice(0, at + 1)) === hand?.count) + 1);
  return parts.every(({ sides }) => sides === hand?.sides) ? parts : [];
}

/** From the words since the last attack. Words from before it, or from just after the roll, say less. */
function aimOf({ by, words, fresh }: Throw, after: readonly (Throw | Aside)[], { names }: Bout): Aim {
  const read = (posts: readonly Post[]): Aim => aimIn(posts.map(({ text }) => text).join("\n"), by, names);

  const latest = read(fresh.slice(-1));
  // Someone who reacts to a blow and then strikes is not aiming in the first message.
  if (latest.clarity === "plain" || latest.parts.length > 1) return latest;
  if (fresh.length > 1 && fresh.some(({ text }) => SECOND_THOUGHTS.test(text))) return lessSure(read(fresh));
  const acted = fresh.filter(({ text }) => text.includes("::"));
  if (fresh.length === 1 || (latest.clarity === "likely" && acted.at(-1) === fresh.at(-1))) return latest;
  if (fresh.length > 1) return lessSure(read(acted.length > 0 ? acted : fresh));
  const next = after.find(({ kind }) => kind !== "score" && kind !== "claim");
  return lessSure(read(next?.kind === "action" && next.by === by ? [next.post] : words.slice(-1)));
}

function lessSure(aim: Aim): Aim {
  return { ...aim, clarity: aim.clarity === "plain" ? "likely" : "open" };
}

/** A split may be told a part at a time, each before its roll. */
function aimOfParts(taken: readonly Throw[], aim: Aim, { names }: Bout): Aim {
  const parts = taken.flatMap(({ by, words, roll }) => {
    const { clarity, victims } = aimIn(words.at(-1)?.text ?? "", by, names);
    return clarity === "open" ? [] : [{ target: victims[0] ?? "", dice: roll.faces.length }];
  });
  return aim.parts.length === 0 && parts.length === taken.length ? { ...aim, parts } : aim;
}

function takePicker(
  beats: (Beat | undefined)[],
  start: number,
  by: string,
  { fighters, initiative }: Bout,
): Roll | undefined {
  for (let at = start - 1; at >= Math.max(0, start - 6); at--) {
    const beat = beats[at];
    if (beat?.kind === "attack") return undefined;
    if (beat?.kind !== "throw") continue;
    const isPicker = beat.by === by && beat.roll.faces.length === 1 && beat.roll.sides <= fighters.length;
    if (!isPicker || beat.roll.sides === initiative) return undefined;
    beats[at] = undefined;
    return beat.roll;
  }
  return undefined;
}
