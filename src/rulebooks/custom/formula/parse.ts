import { type ASTNode, Environment, ParseError } from "@marcbachmann/cel-js";
import { makeLimit } from "../../../dice/limits.ts";
import { LIMITS } from "../limits.ts";

/** A fault in a formula, found on loading. */
export class Slip extends Error {
  readonly code: string;
  /** How far into the formula it is. */
  readonly offset: number;

  constructor(code: string, message: string, offset: number) {
    super(message);
    this.code = code;
    this.offset = offset;
  }
}

const QUOTED = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/.source;
const DICE = /(?<![\w.])\d*[dD]\d+(?:!(?!=))?(?:k[hl]\d+)?(?!\w|\.\d)/.source;
const SUGAR = new RegExp(`${QUOTED}|(${DICE})|(?<![\\w.])(and|or|not)\\b`, "g");
const SIGNS: Record<string, string> = { and: "&& ", or: "||", not: "!  " };

let cel: Environment | undefined;

/** Phones and word processors curl quotes and lengthen minus signs. No character moves. */
export function plain(text: string): string {
  return text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/[−–]/g, "-").replace(/×/g, "*");
}

/**
 * The formula's CEL tree. Dice become names made of underscores, as long as they were, so that every
 * offset still holds and the compiler can read them from the text.
 */
export function parseFormula(text: string): ASTNode {
  if (text.trim() === "") throw new Slip("bad-formula", "The formula is empty.", 0);
  if (text.length > LIMITS.formulaCharacters) {
    throw new Slip("too-large", `A formula can have at most ${makeLimit(LIMITS.formulaCharacters)} characters.`, 0);
  }
  const source = text.replace(SUGAR, (whole, dice?: string, word?: string) =>
    dice === undefined ? (SIGNS[word ?? ""] ?? whole) : "_".repeat(dice.length),
  );
  cel ??= new Environment({ limits: { maxDepth: LIMITS.formulaNesting } });
  try {
    return cel.parse(source).ast;
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    const offset = Math.min(error.range?.start ?? 0, text.trimEnd().length - 1);
    if (error.code === "limit_exceeded") {
      throw new Slip("too-deep", `A formula can nest at most ${LIMITS.formulaNesting} deep.`, offset);
    }
    throw new Slip("bad-formula", `The formula cannot be read here: ${cause(text, offset, error)}.`, offset);
  }
}

/** What people write from school or from a dice bot, and what to write here. */
const HABITS: [RegExp, string][] = [
  [/=[<>]|[≤≥]/, "write >= or <="],
  [/<>|≠/, 'for "is not", write !='],
  [/[\d)] ?x ?[\d(]| x [a-z(]/, "to multiply, write *"],
  [/\b\d*d%/i, "write d100"],
  [/\b\d*dF\b/, "for four Fate dice, write 4d3 - 8"],
  [/\d%(?! ?[\d(]| ?\w+\.)/, "for 10% of something, write it * 0.1"],
  [/\b(?:AND|OR|NOT)\b/, "write and, or and not in small letters"],
  [/\b\d*d\d+r[ro]?\d/i, "to roll a die again, use a step with if or while"],
];

function cause(text: string, offset: number, { summary }: ParseError): string {
  const bare = text.replace(new RegExp(QUOTED, "g"), "");
  const times = (sign: string): number => bare.split(sign).length;
  if (/['"]/.test(bare)) return "a quote is never closed";
  if (times("(") !== times(")") || times("[") !== times("]")) {
    return "its brackets do not pair up (inside YAML's [ ] or { }, a formula with a comma needs double quotes)";
  }
  const habit = HABITS.find(([pattern]) => pattern.test(bare));
  if (habit !== undefined) return habit[1];
  if (/(?<![=!<>])=(?!=)/.test(bare)) return "to compare, write ==";
  if (/[\w)] ?d\d|\dd ?[(a-z]/.test(bare) && /^ ?\d*d/.test(text.slice(offset))) {
    return "for dice whose number or size is worked out, write roll(count, sides)";
  }
  if (/^if\b/.test(text.slice(offset))) return "write condition ? this : that";
  return summary.includes("EOF") && offset >= text.trimEnd().length - 1
    ? "it stops too soon"
    : `"${/^\w+|^./s.exec(text.slice(offset))?.[0]}" does not belong`;
}
