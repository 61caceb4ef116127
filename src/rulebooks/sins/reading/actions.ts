import type { Place } from "../../../basics/refusal.ts";
import { sum } from "../../../dice/source.ts";
import { faultsOf, isLoneAttack } from "../limits.ts";
import { isItem, isSpell, itemOf, type Kind, type Move, makeMove, NAMES } from "../moves.ts";
import type { Table } from "../resolve.ts";
import { kindsIn } from "../rounds.ts";
import { type State, sidesOf } from "../state.ts";
import type { Slot } from "./declared.ts";
import { type Fit, upTo } from "./evidence.ts";
import type { SinsReading } from "./match.ts";
import type { Told } from "./prose.ts";
import { isSettled } from "./told.ts";

/** A turn whose actions are to be settled. */
export interface Puzzle {
  state: State;
  table: Table;
  by: string;
  faces: readonly number[];
  place: Place;
  /** Sets this turn's questions apart from another's in the same post. */
  topic: string;
  told: Told;
  /** How many actions to look for when the post does not say. */
  count: number;
  /** The ways to fill the slots that give the referee's figures, or only the MP among them. Absent with no figures. */
  fits(slots: readonly Slot[], only?: "mana"): Fit[] | undefined;
  /** Keeps those that also suit the next turn's figures. */
  foresee(fits: Fit[]): Fit[];
}

const ORDINALS = ["first", "second", "third", "fourth"];

/** The slots as far as the words settle them, within what the round allows. */
export function slotsOf({ slots, footing }: Told, count: number, allowed: Kind[]): Slot[] {
  // "Blocks" in a turn that cannot defend is more likely a flourish than a foul.
  const flourish =
    footing === "plain" && !allowed.includes("defence") && slots.some(({ kinds }) => kinds[0] === "defence");
  if (footing === "loose" || flourish) return Array.from({ length: count }, () => ({ kinds: allowed }));
  return slots.map(({ kinds, mp }) => {
    const legal = kinds.filter((kind) => allowed.includes(kind));
    return { kinds: legal.length > 0 ? legal : kinds.slice(0, 1), mp };
  });
}

/** The post's words first, then the referee's figures, and a question for what both leave open. */
export function chooseActions(puzzle: Puzzle, reading: SinsReading): Move[] {
  const { told, count, state, table } = puzzle;
  const allowed: Kind[] = isLoneAttack(state) ? ["attack", "spell"] : kindsIn(table.round);
  const slots = slotsOf(told, count, allowed);
  const settled = slots.every(isSettled);
  if (settled && told.footing === "named") return ask(puzzle, reading, slots);

  const fits = legalOf(puzzle, puzzle.fits(slots) ?? []);
  if (fits.length > 0) {
    const moves = ask(puzzle, reading, slots, distinct(puzzle.foresee(fits)));
    if (!settled) {
      const message =
        "Where a post left an action or a spell's MP unsaid, it was worked out from the referee's figures.";
      reading.note({ code: "from-the-referee", message, ...puzzle.place });
    }
    return moves;
  }
  const open = slots.map(() => ({ kinds: allowed }));
  const rivals = told.footing === "plain" ? distinct(legalOf(puzzle, puzzle.fits(open) ?? [])) : [];
  // The story says one thing and the figures another: either the referee or our reading has slipped.
  if (rivals.length > 0)
    return ask(puzzle, reading, open, settled ? [ask(puzzle, reading, slots), ...rivals] : undefined);
  const priced = slots.every(({ kinds }) => kinds.length === 1) ? (puzzle.fits(slots, "mana") ?? []) : [];
  return ask(puzzle, reading, slots, priced.length > 0 ? distinct(priced) : undefined);
}

function isLegal({ state, by, table }: Puzzle, moves: readonly Move[]): boolean {
  return faultsOf(state, by, moves, table, true).every((fault) => fault === undefined);
}

/** Forbidden actions are believed only when nothing else gives the figures. */
function legalOf(puzzle: Puzzle, fits: Fit[]): Fit[] {
  const legal = fits.filter(({ moves }) => isLegal(puzzle, moves));
  return legal.length > 0 || puzzle.told.footing === "loose" ? legal : fits;
}

/** One for each outcome: the one that uses up the least, so that no limit is broken on a guess. */
function distinct(fits: readonly Fit[]): Move[][] {
  const items = ({ moves }: Fit): number => moves.filter(({ kind }) => isItem(kind)).length;
  const defences = ({ moves }: Fit): number => moves.filter(({ kind }) => kind === "defence").length;
  const byOutcome = new Map<string, Move[]>();
  for (const { moves, outcome } of fits.toSorted((a, b) => items(a) - items(b) || defences(a) - defences(b))) {
    const key = JSON.stringify(outcome);
    if (!byOutcome.has(key)) byOutcome.set(key, moves);
  }
  return [...byOutcome.values()];
}

/** Settles each action in turn: among the candidates if there are any, or else among all that its slot allows. */
function ask(puzzle: Puzzle, reading: SinsReading, slots: readonly Slot[], candidates?: Move[][]): Move[] {
  const { by, faces, place, topic } = puzzle;
  const moves: Move[] = [];
  let left = candidates;
  for (const [index, slot] of slots.entries()) {
    const options = left?.flatMap((each) => each[index] ?? []) ?? optionsOf(puzzle, moves, slot);
    const which = `${by}'s ${slots.length > 1 ? `${ORDINALS[index] ?? "next"} ` : ""}action${faces[index] ? ` (the ${faces[index]})` : ""}`;
    const names = options.map(({ kind }) => NAMES[kind]);
    const name = reading.choose({
      topic: `${topic}action${index + 1}`,
      place,
      ask: `What was ${which}?`,
      choices: names,
    });
    const ofKind = options.filter(({ kind }) => NAMES[kind] === name);
    const choices = ofKind.map(({ mp }) => String(mp));
    const mp = reading.choose({
      topic: `${topic}mp${index + 1}`,
      place,
      ask: `How many MP went into ${which}?`,
      choices,
    });
    const move = ofKind[choices.indexOf(mp)] as Move;
    moves.push(move);
    left = left?.filter((each) => each[index] !== undefined && makeMove(each[index]) === makeMove(move));
  }
  return moves;
}

/** What the sheet rules out is left out. What may have run out only comes last, as that hangs on earlier answers. */
function optionsOf({ state, by, table }: Puzzle, sofar: readonly Move[], slot: Slot): Move[] {
  const [{ items, mana }] = sidesOf(state, by);
  const carried = slot.kinds.filter((kind) => items === null || !isItem(kind) || items[itemOf(kind)]);
  const cheapest = (kind: Kind): Move => ({ kind, mp: isSpell(kind) ? (slot.mp ?? 1) : 0 });
  const isOpen = (kind: Kind): boolean =>
    faultsOf(state, by, [...sofar, cheapest(kind)], table, true).at(-1) === undefined;
  const kinds =
    carried.length > 1 ? new Set([...carried.filter(isOpen), ...carried]) : [...carried, ...slot.kinds].slice(0, 1);
  const { spellCap } = table.round;
  const inHand = Math.min(spellCap, mana - sum(sofar.map(({ mp }) => mp)));
  const amounts = [...new Set([...upTo(inHand), ...upTo(spellCap)])];
  return [...kinds].flatMap((kind) =>
    isSpell(kind) && slot.mp === undefined ? amounts.map((mp) => ({ kind, mp })) : cheapest(kind),
  );
}
