import { counted } from "../../basics/wording.ts";
import type { View } from "../../referee/rulebook.ts";
import type { Ending, Standing } from "../../referee/verdict.ts";
import { makeHand } from "./hand.ts";
import { MATCH_TYPES } from "./match-types.ts";
import { type Fighter, healthLeft, type State } from "./state.ts";
import { diesIn, prizeInWords, proctorsXp, xpOf } from "./xp.ts";

export function view(state: State, ending: Ending | undefined): View {
  const { proctor } = state;
  return {
    title: titleOf(state),
    fighters: state.fighters.map((fighter) => standingOf(state, ending, fighter)),
    official: proctor === undefined ? undefined : { name: proctor, xp: ending && proctorsXp(state, ending) },
    prize: ending && prizeInWords(state, ending),
  };
}

/** "Spar to 20, no SIDs, no mods" */
function titleOf(state: State): string {
  const { goal, terms } = state;
  const sids = (["selfies", "instants", "doubles"] as const).filter((sid) => terms[sid]);
  const reach = goal.to === "points" ? ` to ${goal.target}` : "";
  const length = goal.to === "rounds" ? ` of ${counted(goal.rounds, "round")}` : "";
  const said = [
    `${labelOf(state)}${reach}${length}`,
    ...(sids.length === 0 ? ["no SIDs"] : sids),
    terms.mods ? "mods" : "no mods",
    ...(terms.honorStrike === undefined ? [] : [honorStrikeIn(state)]),
    ...(terms.healing ? ["healing"] : []),
  ];
  return said.join(", ");
}

function labelOf({ type, format, options }: State): string {
  const { label, formats } = MATCH_TYPES[type];
  const usual = format === formats[0] || !formats.includes("mass") || type === "brawl";
  return options.labels[type] ?? (usual ? label : `${format === "mass" ? "Mass" : "Team"} ${label.toLowerCase()}`);
}

function honorStrikeIn({ honorStrike }: State): string {
  if (honorStrike === "single") return "honor strike";
  return `${honorStrike === "none" ? "no" : honorStrike} honor strike`;
}

function standingOf(state: State, ending: Ending | undefined, fighter: Fighter): Standing {
  const { name, side, score, dice } = fighter;
  const dead = ending === undefined ? fighter.dead : diesIn(state, ending, fighter);
  return {
    name,
    side: state.format === "team" ? side : undefined,
    score,
    ...(state.goal.to === "points" && { maxScore: state.goal.target }),
    ...(state.goal.to === "health" && { health: healthLeft(fighter), maxHealth: fighter.health }),
    xp: ending && xpOf(state, ending, fighter),
    dice: dice && makeHand(dice),
    condition: dead ? "dead" : conditionOf(fighter, ending),
  };
}

function conditionOf(fighter: Fighter, ending: Ending | undefined): string | undefined {
  if (fighter.status === "in") return fighter.missedInARow > 0 && ending === undefined ? "away" : undefined;
  if (fighter.status !== "out") return fighter.status;
  if (fighter.honorStrike !== undefined && ending === undefined) return "out, with an honor strike to take";
  return healthLeft(fighter) > 0 ? "subdued" : "out";
}
