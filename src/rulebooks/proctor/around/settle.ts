import { foldName } from "../../../basics/names.ts";
import type { Effect } from "../../../referee/books.ts";
import type { Margin } from "../../../referee/desk.ts";
import type { Ending } from "../../../referee/verdict.ts";
import type { Options } from "../options.ts";
import { namesOf, type State } from "../state.ts";
import { proctorsXp, xpOf } from "../xp.ts";
import type { ProctorBooks } from "./books.ts";
import { deathsAndWounds } from "./death.ts";
import { restFailedStealth } from "./frozen-sheet.ts";
import { BLACKLISTED } from "./penalties.ts";
import { isCertified } from "./registers.ts";
import { servicesAfter } from "./service-matches.ts";

/** With fewer dice than this, two matches between the same fighters could well fall alike. */
const DICE_THAT_TELL_A_MATCH = 6;

export function settle(state: State, ending: Ending, books: ProctorBooks, margin: Margin<Options>): Effect[] {
  if (ending.outcome === "void") return [];
  const cheat = namesOf(state.fighters).find((character) => books.mark({ character }, BLACKLISTED) !== undefined);
  if (cheat !== undefined) {
    margin.note({
      code: BLACKLISTED,
      fighter: cheat,
      message: `${cheat} is blacklisted, so this match does not count.`,
    });
    return [];
  }
  const receipt = receiptOf(state);
  if (receipt !== undefined && books.mark(receipt.on, receipt.mark) !== undefined) {
    margin.note({ code: "already-paid", message: "This match is already in the books, roll for roll. It pays once." });
    return [];
  }
  return [
    ...(receipt === undefined ? [] : [receipt]),
    ...payments(state, ending, books),
    ...deathsAndWounds(state, ending),
    ...servicesAfter(state, ending, books),
    ...restFailedStealth(state, books),
  ];
}

/** The same fighters with the same rolls are the same match, whoever hands in its log. */
function receiptOf({ fighters, fingerprint, diceRolled }: State): Extract<Effect, { mark: string }> | undefined {
  if (diceRolled < DICE_THAT_TELL_A_MATCH) return undefined;
  const [character, other] = namesOf(fighters).sort((a, b) => (foldName(a) < foldName(b) ? -1 : 1));
  return { on: { character, other }, mark: `match-${fingerprint.toString(36)}` };
}

function payments(state: State, ending: Ending, books: ProctorBooks): Effect[] {
  const earned = state.fighters.map((fighter) => ({ character: fighter.name, xp: xpOf(state, ending, fighter) }));
  const { proctor } = state;
  if (proctor !== undefined && isCertified(books, proctor)) {
    earned.push({ character: books.character(proctor).name, xp: proctorsXp(state, ending) });
  }
  return earned.filter(({ xp }) => xp > 0).map(({ character, xp }) => ({ on: { character }, count: "xp", by: xp }));
}
