import { foldName, sameName } from "../../../basics/names.ts";
import { refuse } from "../../../basics/refusal.ts";
import type { Effect } from "../../../referee/books.ts";
import type { Setup } from "../../../referee/rulebook.ts";
import type { Ending } from "../../../referee/verdict.ts";
import { isKnockedOut } from "../fight/cats.ts";
import { healthiest } from "../fight/ending.ts";
import type { Cat, ClansKinds, ClansMargin, State } from "../kinds.ts";
import { wholeBuildOf } from "../sheet.ts";
import { afterSaves } from "./care.ts";
import { gainControl, patrolOf, SHARE } from "./control.ts";
import {
  type ClansBooks,
  checkAlive,
  checkAwake,
  earn,
  type Member,
  owesSpread,
  standingOf,
  woundsOf,
} from "./standing.ts";

export function admit(
  { type, fighters }: Setup<ClansKinds>,
  books: ClansBooks,
  margin: ClansMargin,
): { fighters: Member[]; effects: Effect[] } {
  if (type === "encounter" && !fighters.some(({ rank }) => rank === "predator")) {
    refuse(
      "no-predator",
      "An encounter needs a predator: staff give one the rank predator, its health and its armour.",
    );
  }
  const clans = new Set(fighters.map(({ clan }) => clan && foldName(clan)));
  if (type === "battle" && clans.size === 1 && !clans.has(undefined)) {
    refuse("one-clan", `A battle is between clans, and these cats are all of ${fighters[0]?.clan}.`);
  }
  return { fighters: fighters.map((sheet) => fitToFight(books, sheet, margin)), effects: [] };
}

function fitToFight(books: ClansBooks, sheet: Member, margin: ClansMargin): Member {
  if (sheet.rank === "predator") return sheet;
  checkAlive(books, sheet.name);
  checkAwake(books, sheet.name);
  const cat = standingOf(books, sheet);
  // Where a new spread can lower a level, putting it off must not pay.
  if (owesSpread(cat) && margin.assume("ageUp") === "new-spread") {
    refuse("spread-due", `${cat.name} has reached a new age, and cannot fight until its spread is placed with age-up.`);
  }
  const { maxHealth } = wholeBuildOf(cat);
  const lost = books.count(woundsOf(books, cat.name, margin), "hp-lost");
  if (lost >= maxHealth) refuse("knocked-out", `${cat.name} is at 0 HP, and cannot fight until it is healed.`);
  return { ...cat, health: Math.min(cat.health ?? maxHealth, maxHealth - lost) };
}

export function settle(state: State, ending: Ending, books: ClansBooks, margin: ClansMargin): Effect[] {
  if (ending.outcome === "void") return [];
  const own = state.cats
    .filter(({ build }) => build.kind !== "predator")
    .flatMap((cat) => [
      ...earn(books, cat.name, cat.uses, margin).effects,
      ...lastingWounds(books, cat, margin),
      ...afterSaves(cat.name, cat.status, cat.saves),
    ]);
  return [...own, ...spoils(state, ending, books, margin)];
}

function lastingWounds(books: ClansBooks, { name, lost }: Cat, margin: ClansMargin): Effect[] {
  if (margin.assume("wounds") === "fight") return [];
  const on = woundsOf(books, name, margin);
  return [{ on, count: "hp-lost", by: lost - books.count(on, "hp-lost") }];
}

/** A fight on a patrol: 25% control to the victors for each knockout, or with none to the side with more HP. */
function spoils({ type, cats }: State, ending: Ending, books: ClansBooks, margin: ClansMargin): Effect[] {
  if (type === "encounter") return [];
  const fallen = cats.filter(isKnockedOut);
  const { side } = healthiest(cats);
  // A stopped fight is won on HP already, and a result from staff stands in place of that count.
  const byHealth = fallen.length === 0 && (ending.outcome === "forfeit" || ending.outcome === "escape");
  const victors = cats.filter((cat) => (byHealth ? cat.side === side : ending.winners.includes(cat.name)));
  const patrol = victors.map(({ clan }) => patrolOf(books, clan)).find((found) => found !== undefined);
  if (patrol === undefined) return [];
  const isRival = ({ clan }: Cat): boolean => clan !== undefined && !sameName(clan, patrol.clan);
  if (!cats.some(isRival)) return [];
  const rivals = fallen.filter(isRival);
  const counted = rivals.length < fallen.length && margin.assume("knockoutControl") === "all" ? fallen : rivals;
  const shares = fallen.length === 0 ? 1 : counted.length;
  if (shares === 0) return [];
  const { working, effects } = gainControl(books, patrol, shares * SHARE, margin);
  margin.note({ code: "control", message: working });
  return effects;
}
