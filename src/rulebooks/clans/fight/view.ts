import { sum } from "../../../dice/source.ts";
import type { View } from "../../../referee/rulebook.ts";
import type { Ending } from "../../../referee/verdict.ts";
import { SKILLS, THREAD_XP } from "../figures.ts";
import type { Cat, State } from "../kinds.ts";
import { damageOf, healthOf } from "./cats.ts";

const TITLES: Record<string, string> = { duel: "Duel", battle: "Battle", encounter: "Encounter" };

const CONDITIONS = {
  out: "out",
  stable: "out, stable",
  doomed: "out, three saves failed",
  dead: "dead",
  scarred: "out, scarred",
  forfeited: "gave up",
  disqualified: "disqualified",
};

export function view(state: State, ending: Ending | undefined): View {
  return {
    title: `${TITLES[state.type]}${state.terms.deathSaves ? " with death saves" : ""}`,
    fighters: state.cats.map((cat) => ({
      name: cat.name,
      side: state.cats.length > 2 ? cat.side : undefined,
      score: cat.dealt,
      health: healthOf(cat),
      maxHealth: cat.build.maxHealth,
      xp: ending === undefined || cat.build.kind === "predator" ? undefined : xpOf(state, cat, ending),
      condition: conditionOf(cat, ending),
    })),
  };
}

function xpOf({ options }: State, { uses }: Cat, { outcome }: Ending): number {
  if (outcome === "void") return 0;
  const total = sum(SKILLS.map((skill) => Math.min(THREAD_XP, uses[skill])));
  return options.threadXp === "in-all" ? Math.min(THREAD_XP, total) : total;
}

function conditionOf(cat: Cat, ending: Ending | undefined): string | undefined {
  const { status, saves, blows, lost, advantage } = cat;
  if (status === "dying") return `at death's door, ${saves.successes} passed and ${saves.failures} failed`;
  if (status !== "fighting") return CONDITIONS[status];
  const parts: string[] = [];
  if (cat.build.maxHealth === undefined) parts.push(`${lost} HP lost`);
  if (ending === undefined && blows.length > 0) parts.push(`${damageOf(blows)} damage hanging`);
  if (ending === undefined && advantage) parts.push("advantage");
  return parts.join(", ") || undefined;
}
