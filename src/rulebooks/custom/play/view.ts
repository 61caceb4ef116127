import { attempt, Refusal } from "../../../basics/refusal.ts";
import type { View } from "../../../referee/rulebook.ts";
import type { Json } from "../../../referee/schema.ts";
import type { Ending, Standing } from "../../../referee/verdict.ts";
import { inWords, labelOf } from "../compile/names.ts";
import type { Rules } from "../compile/rules.ts";
import type { Value } from "../formula/types.ts";
import { afterFrame } from "./books.ts";
import { stacksOf, turnsLeftOf } from "./effects.ts";
import { plainWord } from "./prompt.ts";
import type { Fighter, State } from "./state.ts";

const EXITS = { beaten: "out", escaped: "got away", forfeit: "forfeited", default: "defaulted" };

/** The referee looks at a fight before each action, and the terms are the same list throughout. */
const titles = new WeakMap<State["terms"], string>();

function titleOf({ definition: { name, id, types }, terms }: Rules, state: State): string {
  const agreed = terms.map(
    (term, index) => `, ${inWords(term.name)}: ${plainWord(state.terms[index] as Value) || "none"}`,
  );
  const type = Object.keys(types).length > 0 ? `: ${inWords(state.type)}` : "";
  const title = `${name ?? labelOf(id)}${type}${agreed.join("")}`;
  titles.set(state.terms, title);
  return title;
}

export function view(rules: Rules, state: State, ending: Ending | undefined): View {
  const xp = ending && ending.outcome !== "void" && rules.rewards.find((reward) => reward.name === "xp");
  const fighters = state.fighters.map((fighter, who) => {
    const standing = standingOf(rules, state, fighter, who);
    const earned = xp ? attempt(() => xp.amount(afterFrame(rules, state, ending, who))) : undefined;
    return earned === undefined || earned instanceof Refusal ? standing : { ...standing, xp: earned };
  });
  return { title: titles.get(state.terms) ?? titleOf(rules, state), fighters };
}

function standingOf(rules: Rules, { cast, course }: State, fighter: Fighter, who: number): Standing {
  const { name, side } = cast[who] as State["cast"][number];
  const gauges: Record<string, Json> = {};
  const borne = fighter.effects.length === 0 ? [] : effectsOn(rules, fighter);
  const standing: Standing = { name, gauges, effects: borne.map(({ name }) => name) };
  const words = fighter.out === null ? [] : [EXITS[fighter.out]];
  if (side !== name) standing.side = side;
  for (const gauge of rules.gauges) {
    const value = (gauge.shared ? course.shared : fighter.gauges)[gauge.index] as number;
    const most = fighter.bounds[2 * gauge.index + 1] ?? undefined;
    gauges[gauge.name] = value;
    if (gauge.shows === "health") Object.assign(standing, { health: Math.max(0, value), maxHealth: most });
    else if (gauge.shows === "mana") Object.assign(standing, { mana: Math.max(0, value), maxMana: most });
    else if (gauge.shows === "score") standing.score = value;
    else if (gauge.shows === undefined) words.push(`${gauge.label} ${plainWord(value)}`);
  }
  if (fighter.score !== null) standing.score = fighter.score;
  for (const { told } of borne) words.push(told);
  if (words.length > 0) standing.condition = words.join(", ");
  return standing;
}

function effectsOn({ effects }: Rules, fighter: Fighter): { name: string; told: string }[] {
  return effects.flatMap(({ name, label }, effect) => {
    const [stacks, left] = [stacksOf(fighter, effect), turnsLeftOf(fighter, effect)];
    return stacks === 0
      ? []
      : [{ name, told: `${label}${stacks > 1 ? ` ×${stacks}` : ""}${left > 0 ? ` (${left} left)` : ""}` }];
  });
}
