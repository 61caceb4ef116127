import { makeDice } from "../../../dice/source.ts";
import type { Fields } from "../../../referee/schema.ts";
import type { Remark } from "../../../referee/verdict.ts";
import { placeOf } from "../../../transcripts/post.ts";
import type { Definition } from "../file/definition.ts";
import { type Bonus, bonusOn } from "../formula/contest.ts";
import type { DiceUse } from "../formula/scope.ts";
import { spaced } from "../plain-words.ts";
import type { Throw } from "./runs.ts";

/** A throw whose bonus stands for a figure on its roller's sheet. */
export interface Added {
  thrown: Throw;
  key: string;
}

/** The bonus that a player would type with these dice, where it can only be a figure of their sheet. */
export function shownBonus(die: DiceUse, { sheet, gauges, effects }: Definition, written: string): Bonus | undefined {
  // After `die = 1d20`, a later step may add the bonus, or more than it.
  const name = die.label.replace(/[^\w ]/g, "").replaceAll(" ", "_?");
  const sums = [...written.matchAll(new RegExp(String.raw`(?<![\w.])${name}(?= ?[-+])|(?<=\+ ?)${name}\b`, "gi"))];
  const later = sums.map(({ 0: { length }, index: start }) =>
    bonusOn(written.slice(Math.max(0, start - 3), start + length + 100), {
      start: Math.min(3, start),
      end: Math.min(3, start) + length,
    }),
  );
  const [bonus, ...others] = die.bare ? later : [die.bonus, ...later.map(() => undefined)];
  if (bonus === undefined || others.some((other) => other?.key !== bonus.key)) return undefined;
  const changes = [gauges, ...Object.values(effects).map(({ adds }) => adds ?? {})];
  return Object.hasOwn(sheet, bonus.key) && !changes.some((keys) => Object.hasOwn(keys, bonus.key)) ? bonus : undefined;
}

/** The rules go by the sheet, so a player who added something else has announced a wrong total. */
export function wrongBonus({ thrown: { roll, post }, key }: Added, sheets: readonly Fields[]): Remark | undefined {
  const due = sheets.find(({ name }) => name === post.author)?.[key];
  if (typeof due !== "number" || due === roll.modifier) return undefined;
  const dice = makeDice(roll.faces.length, roll.sides);
  const message = `${post.author} added ${roll.modifier} to ${dice}, but has ${spaced(key)} ${due}, which is what counts.`;
  return { code: "score-mismatch", message, fighter: post.author, ...placeOf(post, roll.line) };
}
