import { diceLeft, type PoolTerm, passes, type Reroll, type Selection } from "./expression.ts";
import { sum } from "./source.ts";

/** Rolls so many more of a pool's dice. */
type Draw = (count: number) => number[];

interface Die {
  face: number;
  /** Dropped, or replaced by a re-roll. */
  out: boolean;
  exploded: boolean;
}

/** What a pool is worth, and its dice in the order drawn: "(1)" is out, "6!" exploded and "9*" is a success. */
export function rollPool({ count, operators, successes }: PoolTerm, draw: Draw): { value: number; shown: string[] } {
  const dice: Die[] = [];
  const add = (more: number): Die[] => {
    const added = draw(more).map((face) => ({ face, out: false, exploded: false }));
    for (const die of added) dice.push(die);
    return added;
  };
  add(count);
  for (const operator of operators) {
    const inPlay = dice.filter((die) => !die.out);
    if (operator.kind === "explode") explode(inPlay, operator.from, add);
    else if (operator.kind === "reroll") reroll(inPlay, operator, add);
    else select(inPlay, operator);
  }

  const succeeds = (die: Die): boolean => successes !== undefined && !die.out && passes(die.face, successes);
  const kept = dice.filter((die) => !die.out).map((die) => die.face);
  return {
    value: successes ? dice.filter(succeeds).length : sum(kept),
    shown: dice.map((die) => makeDie(die, succeeds(die))),
  };
}

function select(inPlay: Die[], selection: Selection): void {
  const lowestGo = selection.kind === "keep" ? selection.end === "highest" : selection.end === "lowest";
  const firstToGo = inPlay.toSorted((a, b) => (lowestGo ? a.face - b.face : b.face - a.face));
  const going = inPlay.length - diceLeft(inPlay.length, selection);
  for (const die of firstToGo.slice(0, going)) die.out = true;
}

function explode(inPlay: Die[], from: number, add: (count: number) => Die[]): void {
  let latest = inPlay;
  while (latest.length > 0) {
    const exploding = latest.filter((die) => die.face >= from);
    for (const die of exploding) die.exploded = true;
    latest = add(exploding.length);
  }
}

function reroll(inPlay: Die[], { once, when }: Reroll, add: (count: number) => Die[]): void {
  let latest = inPlay;
  do {
    const replaced = latest.filter((die) => passes(die.face, when));
    for (const die of replaced) die.out = true;
    latest = add(replaced.length);
  } while (!once && latest.length > 0);
}

function makeDie({ face, out, exploded }: Die, success: boolean): string {
  const marked = `${face}${exploded ? "!" : ""}${success ? "*" : ""}`;
  return out ? `(${marked})` : marked;
}
