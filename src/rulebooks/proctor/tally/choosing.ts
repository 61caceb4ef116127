/** Settles whom an attack is aimed at, and with which mods: by the words, then the score, and else by asking. */
import { type Post, placeOf } from "../../../transcripts/post.ts";
import type { State } from "../state.ts";
import type { Attack } from "./attacks.ts";
import { chargedNext, plansThatFit, tryPlan } from "./evidence.ts";
import { aimsOf, type Plan, plansFor, withRemedy } from "./plans.ts";
import { placeOfAttack, type Table } from "./table.ts";

const labelOf = ({ targets }: Plan): string => targets.join(", then ");

/** Every reading of the attack, and those of them that its words give. */
export function readingsOf(table: Table, attack: Attack): { all: Plan[]; told: Plan[]; isOpen: boolean } {
  const { clarity, told, others } = aimsOf(table.state, attack);
  const plans = (aims: readonly string[][]): Plan[] =>
    aims.flatMap((targets) => plansFor(table, table.state, attack, targets)).map((plan) => withRemedy(plan, "stands"));
  const byWords = plans(told);
  const all = [...byWords, ...plans(others)];
  return { all: all.length > 0 ? all : plans([[]]), told: byWords, isOpen: clarity === "open" };
}

export function choosePlan(table: Table, attack: Attack): Plan {
  const { all, told, isOpen } = readingsOf(table, attack);
  if (all.length === 1) return all[0] as Plan;
  const left = narrowed(table, attack, all, told, isOpen);
  const [likeliest, ...rest] = left as [Plan, ...Plan[]];
  const leadsTo = (plan: Plan): string => outcomeOf(tryPlan(table.state, plan, attack));
  const outcome = rest.length > 0 ? leadsTo(likeliest) : "";
  if (rest.every((plan) => leadsTo(plan) === outcome)) return likeliest;
  const label = table.reading.choose({
    topic: "target",
    place: placeOfAttack(attack),
    ask: `Whom did ${attack.by} attack with ${attack.rolls.map(({ faces }) => faces.join(" ")).join(", then ")}?`,
    choices: left.map(labelOf),
  });
  const [plan, other] = left.filter((each) => labelOf(each) === label);
  return other !== undefined && countsUnstatedMods(table) ? other : (plan as Plan);
}

function narrowed(table: Table, attack: Attack, all: Plan[], told: Plan[], isOpen: boolean): Plan[] {
  const fitting = plansThatFit(table, attack, all);
  const agreed = told.filter((plan) => fitting?.includes(plan));
  if (agreed.length > 0) return agreed;
  // Where the words and the score disagree, both are offered.
  if (fitting !== undefined && fitting.length > 0) return [...told, ...fitting];
  const charged = chargedNext(table);
  const isCharged = ({ targets }: Plan): boolean =>
    targets.length === charged.length && targets.every((name) => charged.includes(name));
  const miscounted = all.filter(isCharged);
  if (told.some(isCharged)) return told.filter(isCharged);
  if (miscounted.length > 0) return [...told, ...miscounted];
  return isOpen ? all : told;
}

/** What matters in a state for all that follows. */
function outcomeOf({ fighters }: State): string {
  return JSON.stringify(fighters.map(({ damage, score, items, reroll }) => [damage, score, items, reroll]));
}

/** Asked once for the whole match. */
function countsUnstatedMods({ reading, sighting }: Table): boolean {
  const ask = "Mods were declared, but not stated in every round. Did they count in the rounds where they were not?";
  const place = placeOf(sighting.posts[0] as Post);
  return reading.choose({ topic: "unstated-mods", place, ask, choices: ["no", "yes"] }) === "yes";
}
