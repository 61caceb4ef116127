import { type Comparison, diceLeft, type PoolTerm, passes, type Reroll, type Selection } from "./expression.ts";

/** The dice of one roll, which keeps every face that is drawn. */
export interface Cup {
  draw(count: number, sides: number): number[];
}

interface Die {
  face: number;
  /** Dropped, or replaced by a re-roll. */
  out: boolean;
  exploded: boolean;
}

interface Counted {
  value: number;
  shown: string;
}

/** Joining short strings is most of a roll's work, so the usual faces come with their comma. */
const LATER_FACES = Array.from({ length: 101 }, (_, face) => `, ${face}`);

/** What a pool is worth, and its dice in the order drawn: "(1)" is out, "6!" exploded and "9*" is a success. */
export function rollPool(pool: PoolTerm, cup: Cup): Counted {
  const { count, sides, operators, successes } = pool;
  const faces = cup.draw(count, sides);
  if (operators.length > 0) return countDice(operate(pool, faces.map(freshDie), cup), successes);
  let value = 0;
  let shown = "";
  for (const face of faces) {
    shown += shown === "" ? face : (LATER_FACES[face] ?? `, ${face}`);
    if (successes === undefined) value += face;
    else if (passes(face, successes)) {
      value++;
      shown += "*";
    }
  }
  return { value, shown };
}

function countDice(dice: readonly Die[], successes: Comparison | undefined): Counted {
  let value = 0;
  let shown = "";
  for (const { face, out, exploded } of dice) {
    const success = successes !== undefined && !out && passes(face, successes);
    if (!out) value += successes ? Number(success) : face;
    let marked = exploded ? `${face}!` : `${face}`;
    if (success) marked += "*";
    if (out) marked = `(${marked})`;
    shown = shown === "" ? marked : `${shown}, ${marked}`;
  }
  return { value, shown };
}

function operate({ sides, operators }: PoolTerm, dice: Die[], cup: Cup): Die[] {
  const add = (more: number): Die[] => {
    const added = cup.draw(more, sides).map(freshDie);
    for (const die of added) dice.push(die);
    return added;
  };
  for (const operator of operators) {
    const inPlay = dice.filter((die) => !die.out);
    if (operator.kind === "explode") explode(inPlay, operator.from, add);
    else if (operator.kind === "reroll") reroll(inPlay, operator, add);
    else select(inPlay, operator);
  }
  return dice;
}

function freshDie(face: number): Die {
  return { face, out: false, exploded: false };
}

function select(inPlay: Die[], selection: Selection): void {
  const lowestGo = selection.kind === "keep" ? selection.end === "highest" : selection.end === "lowest";
  const order = (a: Die, b: Die): number => (lowestGo ? a.face - b.face : b.face - a.face);
  const going = inPlay.length - diceLeft(inPlay.length, selection);
  // Most often one die goes, which needs no sort.
  if (going === 1) inPlay.reduce((first, die) => (order(die, first) < 0 ? die : first)).out = true;
  else for (const die of inPlay.sort(order).slice(0, going)) die.out = true;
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
