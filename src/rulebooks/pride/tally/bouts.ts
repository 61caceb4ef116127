import type { Sighting } from "../../../referee/reading.ts";
import { CHALLENGES } from "../challenges.ts";
import { otherSide, type Side } from "../state.ts";
import type { Announcement } from "./announcements.ts";
import { type Entry, hasFooter, rollsToFight } from "./entries.ts";
import { hasDice } from "./lines.ts";
import { labelOf } from "./spellings.ts";
import { forfeitIn } from "./talk.ts";

/** An entry with its lion, and with the footer's names as the verdict will spell them. */
export interface Move extends Entry {
  /** Empty when the transcript does not show who posted. */
  lion: string;
  /** Its place in the whole thread. */
  index: number;
  /** Whether it is a fight post. Otherwise it is anything else that a fighter posted meanwhile. */
  fights: boolean;
  /** The round that the same lion's next fight post names. */
  nextRound?: number | undefined;
}

export interface Bout extends Sighting {
  moves: Move[];
  /** Each lion as it appears, with its side if a footer gives one. */
  lions: Map<string, Side | undefined>;
  /** The accounts of the lions that were matched to them by a guess. */
  guessed: ReadonlyMap<string, string>;
  announcements: Announcement[];
  /** The lion challenged had not posted in the thread. */
  summons: boolean;
  /** Posts are missing after its last. */
  cutShort: boolean;
}

/** A fight while its posts are being gathered. */
export interface Draft extends Pick<Bout, "moves" | "lions" | "announcements"> {
  /** Each lion's latest fight post, and how many it has made after round 0. */
  progress: Map<string, { last: Move; posts: number }>;
  rounds?: number | undefined;
  types?: Move["types"];
}

function pairsOf({ sides = [[], []] }: Move): string[] {
  return sides[0].flatMap((one) => sides[1].map((other) => [one, other].sort().join("\n")));
}

function soleFoeOf({ sides, lion }: Move): string | undefined {
  const names = sides?.flat() ?? [];
  return names.length === 2 && names.includes(lion) ? names.find((name) => name !== lion) : undefined;
}

function isComplete({ progress, rounds = Infinity }: Draft): boolean {
  return (
    progress.size > 0 && [...progress.values()].every(({ posts, last }) => posts >= rounds * (last.lion === "" ? 2 : 1))
  );
}

/** Whether one of two lions has just plainly forfeited. */
function wasForfeited({ moves, lions }: Draft): boolean {
  return lions.size === 2 && moves.slice(-3).some((move) => forfeitIn(move, [...lions.keys()]) === "plain");
}

/** Whether a post that names the same lions opens another fight between them, or only has a stale footer. */
function startsAnew(draft: Draft, move: Move): boolean {
  const own = draft.progress.get(move.lion);
  if (move.round !== undefined && move.round > 1) return false;
  if (move.round === undefined) return rollsToFight(move) && isComplete(draft);
  if (wasForfeited(draft) && (move.round === 0 || rollsToFight(move))) return true;
  if (own === undefined || own.posts === 0) return false;
  if (move.round === 0 || isComplete(draft)) return true;
  if (move.lion === "") return (own.last.round ?? 0) > 1;
  const otherType = move.types?.every((type) => draft.types?.includes(type) === false) === true;
  const repeatsItself = draft.moves.findLast(({ fights }) => fights) === own.last && own.last.round === 1;
  return otherType || (move.nextRound === 2 && !repeatsItself && rollsToFight(own.last));
}

/** Dice that did not roll are often posted again by themselves. */
function mends(last: Move, move: Move): boolean {
  if (!last.round || (move.round ?? last.round) !== last.round || move.rolls.length === 0) return false;
  if (last.rolls.length === 0)
    return last.forged.length === 0 || move.round !== undefined || move.words < last.words / 2;
  const had = last.rolls.map(({ label }) => labelOf(label));
  const adds = move.rolls.map(({ label }) => labelOf(label));
  return (
    [...had, ...adds].every((label) => label !== undefined && label !== "escape") &&
    adds.every((label) => !had.includes(label))
  );
}

/** Sorts a thread's posts into fights. */
export class Gathering {
  readonly drafts: Draft[] = [];
  private readonly byPair = new Map<string, Draft>();
  private readonly byLion = new Map<string, Draft>();
  /** Each poster with each lion that its footers set it against alone. */
  private readonly duels: Set<string>;

  constructor(moves: readonly Move[]) {
    this.duels = new Set(moves.map((move) => `${move.lion}\n${soleFoeOf(move)}`));
  }

  add(move: Move): void {
    const draft = this.draftFor(move);
    if (draft === undefined) return;
    const own = draft.progress.get(move.lion);
    const fights =
      move.fights && (rollsToFight(move) || move.round !== undefined || move.labelled || draft.moves.length === 0);
    if (!fights) draft.moves.push({ ...move, fights: false });
    else if (own !== undefined && move.lion !== "" && mends(own.last, move)) {
      const { last } = own;
      Object.assign(last, {
        rolls: [...last.rolls, ...move.rolls],
        unread: move.unread,
        posts: [...last.posts, ...move.posts],
      });
      last.words = Math.max(last.words, move.words);
    } else this.enter(draft, move);
  }

  private draftFor(move: Move): Draft | undefined {
    const own = this.byLion.get(move.lion);
    if (!move.fights) return own;
    const paired = pairsOf(move).flatMap((pair) => this.byPair.get(pair) ?? []);
    const known = paired.length > 0 ? this.latestOf(paired) : this.unnamedFor(move, own);
    if (known !== undefined && !startsAnew(known, move)) return known;
    const draft: Draft = { moves: [], lions: new Map(), announcements: [], progress: new Map() };
    this.drafts.push(draft);
    return draft;
  }

  private latestOf(drafts: readonly Draft[]): Draft {
    return drafts.reduce((a, b) => ((b.moves[0]?.index ?? 0) > (a.moves[0]?.index ?? 0) ? b : a));
  }

  /** The fight of a post that names nobody, or that is the first to name the lions of one. */
  private unnamedFor(move: Move, own: Draft | undefined): Draft | undefined {
    const latest = this.drafts.at(-1);
    if (move.sides === undefined)
      return [own, latest].find((draft) => draft !== undefined && (!isComplete(draft) || (move.round ?? 0) > 1));
    const names = move.sides.flat();
    const nameless = (draft: Draft | undefined): boolean =>
      draft !== undefined && [...draft.lions].every(([lion, side]) => side === undefined && names.includes(lion));
    // A footer in the middle of a fight that misnames the opponent is still that fight's.
    const carriesOn = (move.round ?? 0) > 1 && own?.progress.get(move.lion)?.posts === (move.round ?? 0) - 1;
    const meant = carriesOn ? own : this.joinedBy(move);
    if (meant !== undefined) move.sides = undefined;
    return meant ?? [own, latest].find(nameless);
  }

  /** A joiner may name only itself and its foe. It then fights on, though the foe opens no second fight with it. */
  private joinedBy(move: Move): Draft | undefined {
    const foe = soleFoeOf(move);
    if (foe === undefined || move.nextRound !== 2 || this.duels.has(`${foe}\n${move.lion}`)) return undefined;
    const draft = this.byLion.get(foe);
    return draft !== undefined && [...draft.progress.values()].every(({ posts }) => posts < 2) ? draft : undefined;
  }

  private enter(draft: Draft, move: Move): void {
    draft.moves.push(move);
    const posts =
      (draft.progress.get(move.lion)?.posts ?? 0) + (move.round === 0 || !(move.round || hasDice(move)) ? 0 : 1);
    draft.progress.set(move.lion, { last: move, posts });
    draft.types ??= move.types;
    draft.rounds ??= move.rounds ?? (move.types?.[0] && CHALLENGES[move.types[0]].rounds);
    if (move.sides !== undefined) placeLions(draft, move.sides);
    if (move.lion !== "" && !draft.lions.has(move.lion)) draft.lions.set(move.lion, undefined);
    for (const pair of pairsOf(move)) this.byPair.set(pair, draft);
    this.byLion.set(move.lion, draft);
    for (const lion of move.sides?.flat() ?? []) {
      if (!draft.progress.has(lion)) this.byLion.set(lion, draft);
    }
  }
}

/** Each player may write their own side first. */
function placeLions({ lions }: Draft, [left, right]: readonly [string[], string[]]): void {
  const known = (names: string[]): Side | undefined =>
    names.map((name) => lions.get(name)).find((side) => side !== undefined);
  const opposite = known(right);
  const leftSide = known(left) ?? (opposite === undefined ? 0 : otherSide(opposite));
  for (const name of left) lions.set(name, lions.get(name) ?? leftSide);
  for (const name of right) lions.set(name, lions.get(name) ?? otherSide(leftSide));
}

/** A footer with no dice is a fight post only from one of the lions that it names. */
export function isFightPost(entry: Entry, lion: string): boolean {
  return rollsToFight(entry) || (hasFooter(entry) && entry.sides?.flat().includes(lion) !== false);
}
