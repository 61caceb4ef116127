import { counted } from "../../../basics/wording.ts";
import type { View } from "../../../referee/rulebook.ts";
import type { Standing } from "../../../referee/verdict.ts";
import { makeSet } from "../abilities.ts";
import { diceNow } from "./dice.ts";
import { type Fighter, healthOf, isLethal, principals, type State, scoreOf } from "./state.ts";

export function view(state: State): View {
  return {
    title: titleOf(state),
    fighters: state.fighters.map((fighter) => standingOf(state, fighter)),
    official: state.proctor === undefined ? undefined : { name: state.proctor },
  };
}

function titleOf(state: State): string {
  const { target, rounds, level } = state.terms;
  const agreed = level === undefined ? "" : ` (${level})`;
  if (state.type === "assassination") return `Assassination attempt on ${principals(state).target.name}${agreed}`;
  if (state.type !== "duel") return `${state.type === "melee" ? "Melee" : "Death match"}${agreed}`;
  const limits = [
    target === undefined ? [] : `to ${target}`,
    rounds === undefined ? [] : `of ${counted(rounds, "round")}`,
  ];
  return `Duel ${limits.flat().join(" or ")}`;
}

function standingOf(state: State, fighter: Fighter): Standing {
  return {
    name: fighter.name,
    side: fighter.team,
    score: scoreOf(state, fighter),
    maxScore: state.type === "duel" ? state.terms.target : undefined,
    health: healthOf(fighter),
    maxHealth: fighter.maxHealth,
    dice: fighter.dice.combat && makeSet(diceNow(state, fighter, "combat")),
    condition: conditionOf(state, fighter),
  };
}

function conditionOf(state: State, fighter: Fighter): string | undefined {
  if (fighter.out === "beaten") return isLethal(state) ? "dead" : "out";
  if (fighter.out !== undefined) return fighter.out === "forfeit" ? "gave up" : "disqualified";
  const conditions = [
    fighter.aside && "not fighting",
    fighter.disarmed && "disarmed",
    fighter.observing && "observing",
    fighter.dodge && `dodging ${fighter.dodge.avoids} of die ${fighter.dodge.die}`,
    fighter.hampering > 0 && `next damage cut by ${fighter.hampering}`,
    fighter.halved && "Combat halved",
  ];
  return conditions.filter(Boolean).join(", ") || undefined;
}
