import { faultsOf, isLoneAttack } from "../limits.ts";
import { isItem, type Kind, type Move, makeMove } from "../moves.ts";
import { kindsIn } from "../rounds.ts";
import type { Slot } from "./declared.ts";
import { type Fit, standingsOf } from "./evidence.ts";
import type { SinsReading } from "./match.ts";
import type { Puzzle } from "./puzzle.ts";
import { ask } from "./questions.ts";
import { goesWith, isSettled, slotsOf, widened } from "./slots.ts";

const MOST_RIVALS = 8;

/** The post's words first, then the referee's figures, and a question for what both leave open. */
export function chooseActions(puzzle: Puzzle, reading: SinsReading): Move[] {
  const { told, count, state, table } = puzzle;
  const allowed: Kind[] = isLoneAttack(state) ? ["attack", "spell"] : kindsIn(table.round);
  const slots = slotsOf(told, count, allowed);
  if (slots.every(isSettled)) {
    const moves = ask(puzzle, reading, slots);
    return told.footing === "named" ? moves : storyOrFigures(puzzle, reading, moves, allowed);
  }
  const open = slots.map((slot) => widened(slot, allowed));
  const fits = borneOut(puzzle, slots, open);
  if (fits.length > 0) {
    const message = `${puzzle.by}'s post leaves an action or a spell's MP unsaid, so it was worked out from the referee's figures. A miscount in this turn could go unseen.`;
    reading.note({ code: "from-the-referee", message, fighter: puzzle.by, ...puzzle.place });
    return ask(puzzle, reading, slots, distinct(puzzle.foresee(fits)));
  }
  const priced = open.every(({ kinds }) => kinds.length === 1) ? (puzzle.fits(open, "mana") ?? []) : [];
  return priced.length > 0
    ? ask(puzzle, reading, open, distinct(priced))
    : ask(puzzle, reading, refereeFirst(puzzle, open));
}

/** The figures go against a hint, so it is asked. Should the answer change nothing, the referee is not blamed. */
function refereeFirst(puzzle: Puzzle, open: readonly Slot[]): Slot[] {
  const [moves = []] = distinct(legalOf(puzzle, puzzle.fits(open) ?? []).filter(puzzle.leadsOn));
  return open.map((slot, place) => {
    const kind = moves[place]?.kind;
    return kind === undefined ? slot : { ...slot, kinds: [...new Set([kind, ...slot.kinds])] };
  });
}

/**
 * The actions that give the referee's figures and go with what the story hints. A Defence or a blow that was stopped
 * shows in no figure, so others that leave the same HP and MP follow them, for the next turn to choose among.
 */
function borneOut(puzzle: Puzzle, slots: readonly Slot[], open: readonly Slot[]): Fit[] {
  const { told } = puzzle;
  const suiting = (puzzle.fits(slots) ?? []).filter(({ moves }) => told.footing !== "loose" || goesWith(told, moves));
  const likeliest = legalOf(puzzle, suiting);
  if (likeliest.length === 0) return [];
  const standings = new Set(likeliest.map(standingsOf));
  const alike = (puzzle.fits(open) ?? []).filter(
    (fit) => standings.has(standingsOf(fit)) && isLegal(puzzle, fit.moves),
  );
  return [...new Set([...likeliest, ...alike])];
}

/**
 * The story is in everyday words. If the figures are those of other actions, either the referee or our reading
 * has slipped. The story stands, with the referee's figures as a finding, unless the winner hangs on it.
 */
function storyOrFigures(puzzle: Puzzle, reading: SinsReading, told: Move[], allowed: Kind[]): Move[] {
  const { by, place, topic } = puzzle;
  if (puzzle.fits(told.map(({ kind, mp }) => ({ kinds: [kind], mp })))?.length !== 0) return told;
  // A spell with its MP, or an item, is no mere turn of phrase.
  const open = told.map(({ kind, mp }) => (mp > 0 || isItem(kind) ? { kinds: [kind], mp } : { kinds: allowed }));
  const fits = (puzzle.fits(open) ?? []).filter(({ moves }) => isLegal(puzzle, moves));
  const rivals = distinct(fits.filter(puzzle.leadsOn)).slice(0, MOST_RIVALS);
  const readings = [told, ...rivals];
  const choices = readings.map((moves) => moves.map(makeMove).join(", "));
  const choice = reading.choose({
    topic: `${topic}actions`,
    place,
    ask: `${by}'s post reads as ${choices[0]}, but the referee's figures do not. What did ${by} do?`,
    choices,
    assuming: `${by}'s post was read as ${choices[0]}, though the referee's figures would suit other actions.`,
  });
  return readings[choices.indexOf(choice)] ?? told;
}

function isLegal({ state, by, table }: Puzzle, moves: readonly Move[]): boolean {
  return faultsOf(state, by, moves, table, true).every((fault) => fault === undefined);
}

/** Forbidden actions are believed only when nothing else gives the figures. */
function legalOf(puzzle: Puzzle, fits: Fit[]): Fit[] {
  const legal = fits.filter(({ moves }) => isLegal(puzzle, moves));
  const { footing, slots } = puzzle.told;
  return legal.length > 0 || footing === "loose" || slots.some(({ hinted }) => hinted) ? legal : fits;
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
