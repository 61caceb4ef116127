import { monthsBetween } from "../../../basics/calendar.ts";
import type { Setup } from "../../../referee/rulebook.ts";
import type { Binding, Upkeep } from "../../../referee/upkeep.ts";
import { CHALLENGES, type FightType } from "../challenges.ts";
import { OLDEST, STANDARD_TERMS } from "../sheet.ts";
import type { PrideKinds, PrideMargin } from "../state.ts";
import { admitJoiner, asItStands } from "./admit.ts";
import { balances } from "./balances.ts";
import { figures } from "./figures.ts";
import { here, type PrideBooks, same } from "./marks.ts";
import { resultsOwed } from "./results.ts";

const HOURS_TO_ANSWER = 72;

export const upkeep: Upkeep<PrideKinds> = {
  fleeting: ["reducedTo", "wounded", "fightsFought", "escapesTried", "permitted", "side", "player"],
  playerKey: "player",
  age(lion, { from, to, timezone }) {
    if (lion.ageMonths === undefined) return lion;
    return { ...lion, ageMonths: Math.min(OLDEST, Math.max(1, lion.ageMonths + monthsBetween(from, to, timezone))) };
  },
  entitle: (lion, books) => asItStands(lion, books, false),
  figures,
  balances,
  owed: resultsOwed,
  chosen: ["reducedTo"],
  // A fight here starts only once it is answered or defaulted, so no summons is left to ignore.
  knownTerms: () => ({ summons: false }),
  termsKnown: ["summons"],
  atStake: ({ over }) => (over === undefined ? [] : [over]),
  binding,
  admitLate(lion, { step, state }, books, margin) {
    if (step === "join") return admitJoiner(lion, state, books, margin);
    return step === "go-on" && same(state.terms.over, lion.name) ? { fields: {}, effects: [] } : undefined;
  },
  leaveFor(step) {
    // A healing roll can add a week, and there is only one.
    if (step.do === "heal") return [String(step.lion)];
    // Whether a post makes trouble, or gets a prisoner out, is a judgement of prose.
    return step.do === "warn" || step.do === "leave-prison" ? "staff" : undefined;
  },
};

/** Only the lion that is wanted can be made to answer, one against one and on the standard terms. Others may join. */
function binding(challenge: Setup<PrideKinds>, books: PrideBooks, margin: PrideMargin): Binding | undefined {
  const { terms, fighters } = challenge;
  const type = challenge.type as FightType;
  const [, defender, third] = fighters;
  if (defender === undefined || third !== undefined) return undefined;
  const standard = terms.minWords === STANDARD_TERMS.minWords && terms.deadlineHours === STANDARD_TERMS.deadlineHours;
  if (!standard || (terms.rounds ?? CHALLENGES[type].rounds) !== CHALLENGES[type].rounds) return undefined;
  if (type !== "freedom" && terms.over !== undefined && !same(terms.over, defender.name)) return undefined;
  const always = (CHALLENGES[type].summons ?? margin.assume("otherSummons")) === "binding";
  const inThread = type !== "spar" && books.mark(here(books, defender.name), "present") !== undefined;
  if (!always && !inThread) return undefined;
  const who = always ? "A lion" : "A lion that is in the thread";
  const rule = `${who} must answer this kind of challenge within ${HOURS_TO_ANSWER} hours, or it loses by default.`;
  return { bound: defender.name, rule, hours: HOURS_TO_ANSWER };
}
