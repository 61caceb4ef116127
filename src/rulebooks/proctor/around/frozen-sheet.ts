import { HOUR } from "../../../basics/calendar.ts";
import { refuse } from "../../../basics/refusal.ts";
import type { Character, Effect } from "../../../referee/books.ts";
import type { Margin } from "../../../referee/desk.ts";
import { labelOf } from "../fight/mods.ts";
import { makeHand, parseHand } from "../hand.ts";
import { MATCH_TYPES, type MatchType } from "../match-types.ts";
import type { Options } from "../options.ts";
import { type Mod, type Sheet, UNKNOWN_DICE } from "../sheet.ts";
import type { State } from "../state.ts";
import type { ProctorBooks } from "./books.ts";
import { woundsOf } from "./death.ts";

const STEALTH_RESTS_FOR = 24 * HOUR;

const restingMark = (mod: Mod): string => `failed ${labelOf(mod)}`;

/** A character's sheet as it stands for this match. */
export function freeze(
  type: MatchType,
  sheet: Character<Sheet>,
  books: ProctorBooks,
  margin: Margin<Options>,
): Character<Sheet> {
  const { name } = sheet;
  if (sheet.dice === UNKNOWN_DICE) refuse("no-dice", `${name} has no dice; give them some, such as 4d50.`);
  const level = MATCH_TYPES[type].equalDice;
  return {
    ...sheet,
    dice: earnedDice(sheet, books, margin),
    health: level || type === "aggress" ? undefined : sheet.health,
    damage: level ? undefined : (woundsOf(books, name) ?? sheet.damage),
    mods: usableMods(sheet, books),
    shapeChanger: sheet.shapeChanger === true,
  };
}

export function earnedDice(
  { name, dice }: Character<Sheet>,
  books: ProctorBooks,
  margin: Margin<Options>,
): string | undefined {
  const table = margin.assume("sidesByXp");
  if (table === "none" || dice === undefined) return dice;
  const xp = books.count({ character: name }, "xp");
  const reached = table.filter((row) => row.xp <= xp).sort((a, b) => a.xp - b.xp);
  const own = parseHand(dice);
  return makeHand({ count: own.count, sides: reached.at(-1)?.sides ?? own.sides });
}

/** Of two items that are alike, the mark rests one. */
function usableMods({ name, mods }: Character<Sheet>, books: ProctorBooks): Mod[] {
  const isResting = (mod: Mod): boolean =>
    mod.kind === "stealth" &&
    mods.find((each) => restingMark(each) === restingMark(mod)) === mod &&
    books.mark({ character: name }, restingMark(mod)) !== undefined;
  return mods.filter((mod) => !isResting(mod));
}

export function restFailedStealth({ fighters }: State, books: ProctorBooks): Effect[] {
  return fighters.flatMap(({ name, items }) =>
    items
      .filter(({ kind, failedIn }) => kind === "stealth" && failedIn !== undefined)
      .map((item) => ({ on: { character: name }, mark: restingMark(item), until: books.now + STEALTH_RESTS_FOR })),
  );
}
