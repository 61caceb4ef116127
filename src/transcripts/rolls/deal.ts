import { isPossible, matchAt, type Shown, shown, totalOf } from "./matcher.ts";

/** One term of a sum: dice with their operators (`2d20kh1`, `4d6 k3`), or a number. */
const TERM = /\s*(?:([-+−](?:\s*-)?)\s*)?(?:(\d*)d(\d+|%)((?:\s?[a-z!<>=]{1,3}\d{0,5}){0,4})|(\d+))\s*/iy;
/** Keep, drop or (Avrae's) pop, the highest or the lowest, and how many. */
const KEEP = /^([kdp])([hl]?)(\d*)$/;
/** A top face earns another die: Rollem's `!`, Avrae's `e6`, Dice Maiden's `ie6`. */
const EXPLODE = /^(?:!|i?e)(\d*)$/;
/** The total is how many dice reach a number: `>=8`, `>7`, Dice Maiden's `t8`. */
const COUNT = /(?:>=?|t)(\d+)$/;

interface Pool {
  count: number;
  sides: number;
  operators: string;
}

/** A bot's text without Markdown's bold, strike-through and code marks. A star between numbers multiplies. */
export function unmarked(text: string): string {
  return text.replace(/(?<=[\d)])\*(?=\d)/g, "×").replace(/[*`~]+/g, "");
}

/**
 * Shares the printed faces among the dice of an expression. Which were dropped is worked out from the expression,
 * since copied text has lost its strike-through, and the printed total must bear that out.
 */
export function deal(expression: string, faces: readonly number[], total: number): Shown[] | "unreadable" {
  const sum = readTerms(expression);
  if (!sum) return "unreadable";
  let dealt = 0;
  const dice = sum.pools.map(({ count: asked, sides, operators }, index): Shown => {
    const count = explodes(operators, sides) ? withEarned(faces.slice(dealt), asked, sides) : asked;
    const own = faces.slice(dealt, index === sum.pools.length - 1 ? undefined : dealt + count);
    dealt += count;
    const pool = shown({ count, sides, modifier: index === 0 ? sum.modifier : 0 }, own);
    const kept = keptOf(own, operators);
    return count > asked ? { ...pool, exploded: true } : kept.length < own.length ? { ...pool, kept } : pool;
  });
  // Re-rolled dice show extra faces honestly. Plain dice that cannot be are refused later.
  if (!dice.every(isPossible)) return sum.pools.some(({ operators }) => operators !== "") ? "unreadable" : dice;
  return totalOf(dice) === total || successesIn(sum.pools, faces) + sum.modifier === total ? dice : "unreadable";
}

function explodes(operators: string, sides: number): boolean {
  const face = EXPLODE.exec(operators.replace(COUNT, "").trim())?.[1];
  return face === "" || Number(face) === sides;
}

/** How many of the faces are a pool's, with the dice that its top faces earned. */
function withEarned(faces: readonly number[], count: number, sides: number): number {
  let all = count;
  for (let at = 0; at < Math.min(all, faces.length); at++) if (faces[at] === sides) all++;
  return all;
}

/** Not a number, unless the roll is one pool that counts its successes. */
function successesIn([pool, other]: readonly Pool[], faces: readonly number[]): number {
  const [test, number] = COUNT.exec(pool?.operators ?? "") ?? [];
  if (test === undefined || other !== undefined) return Number.NaN;
  const least = Number(number) + Number(/^>\d/.test(test));
  return faces.filter((face) => face >= least).length;
}

function readTerms(expression: string): { pools: Pool[]; modifier: number } | undefined {
  const text = expression.replace(/\s+/g, " ");
  const pools: Pool[] = [];
  let modifier = 0;
  for (let at = 0; at < text.length; ) {
    const term = matchAt(TERM, text, at);
    if (!term) return undefined;
    const [whole, signs = "", count, sides, operators = "", number] = term;
    const negative = signs.replace(/[+ ]/g, "").length === 1;
    if ((at > 0 && signs === "") || (negative && sides !== undefined)) return undefined;
    if (sides === undefined) modifier += negative ? -Number(number) : Number(number);
    else
      pools.push({
        count: Number(count || 1),
        sides: Number(sides.replace("%", "100")),
        operators: operators.toLowerCase(),
      });
    at += whole.length;
  }
  return pools.length > 0 ? { pools, modifier } : undefined;
}

function keptOf(faces: number[], operators: string): number[] {
  const [, verb, end, amount] = KEEP.exec(operators.trim()) ?? [];
  if (verb === undefined) return faces;
  const named = amount ? Number(amount) : 1;
  const keepsHighest = verb === "k" ? end !== "l" : end !== "h";
  const best = faces
    .map((face, index) => ({ face, index }))
    .sort((a, b) => (a.face - b.face) * (keepsHighest ? -1 : 1));
  const kept = best.slice(0, verb === "k" ? named : Math.max(0, faces.length - named));
  return kept.sort((a, b) => a.index - b.index).map(({ face }) => face);
}

export function bySize(dice: Shown[] | "unreadable"): Shown[] | "unreadable" {
  return dice === "unreadable" ? dice : dice.map((pool) => ({ ...pool, sorted: true }));
}
