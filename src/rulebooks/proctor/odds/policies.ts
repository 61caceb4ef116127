import { refuse } from "../../../basics/refusal.ts";
import type { Dice } from "../../../dice/source.ts";
import { type Policy, pick, pickBest } from "../../../referee/chances.ts";
import { mayOpen } from "../fight/aggress.ts";
import { targetsOf } from "../fight/aim.ts";
import { canShift } from "../fight/other-turns.ts";
import { awaited, goOf, owingInitiative } from "../fight/turns.ts";
import type { ProctorKinds } from "../kinds.ts";
import { prompt } from "../prompt.ts";
import { type Fighter, fighterNamed, healthLeft, inAttempt, type State } from "../state.ts";
import type { ProctorAction } from "../steps.ts";

interface Way {
  weakest?: boolean;
  shifts?: boolean;
}

const ALSO =
  "Where the terms allow, one with a third of their health or less heals. In an ambush both sides stay to fight.";

export const policies: Policy<ProctorKinds>[] = [
  {
    name: "attack",
    summary: `Each fighter attacks with all their dice and mods, at an opponent picked at random. ${ALSO}`,
    move: (state, dice) => move(state, {}, dice),
  },
  {
    name: "weakest-first",
    summary: `Each fighter attacks the opponent with the least health left. ${ALSO}`,
    move: (state, dice) => move(state, { weakest: true }, dice),
  },
  {
    name: "shift-first",
    summary: `A fighter who may change from 2d to 4d does so at once, and then attacks at random. ${ALSO}`,
    move: (state, dice) => move(state, { shifts: true }, dice),
  },
];

function move(state: State, way: Way, dice: Dice): ProctorAction | undefined {
  if (inAttempt(state)) return moveInAttempt(state, dice);
  if (state.phase === "initiative") {
    const opener = state.fighters.find((fighter) => mayOpen(state, fighter));
    if (opener !== undefined) return attack(state, opener, way, dice);
    const [next] = owingInitiative(state);
    return next && { by: next.name, do: "initiative" };
  }
  const fighter = pick(awaited(state), dice);
  if (fighter === undefined) return undefined;
  const shifts = way.shifts && canShift(fighter);
  const heals = state.terms.healing && fighter.damage > 0 && healthLeft(fighter) * 3 <= fighter.health;
  if ((shifts || heals) && goOf(state, fighter) === "turn") return { by: fighter.name, do: shifts ? "shift" : "heal" };
  return attack(state, fighter, way, dice);
}

function attack(state: State, fighter: Fighter, { weakest }: Way, dice: Dice): ProctorAction {
  const by = fighter.name;
  if (fighter.dice === undefined) refuse("no-dice", `${by}'s dice are not known, so there are no odds to give.`);
  if (state.fighters.length === 2 || fighter.reroll?.length) return { by, do: "attack" };
  const worth = (name: string): number => (weakest ? -healthLeft(fighterNamed(state, name)) : 0);
  return { by, do: "attack", target: pickBest(targetsOf(state, fighter), worth, dice) };
}

function moveInAttempt(state: State, dice: Dice): ProctorAction | undefined {
  const offers = prompt(state).filter(({ optional }) => !optional);
  const offer = offers.find((each) => each.do !== "flee" && each.do !== "escape");
  if (offer?.by === undefined) return undefined;
  if (offer.do === "attack" || offer.do === "state-dice") return attack(state, fighterNamed(state, offer.by), {}, dice);
  return { by: offer.by, do: offer.do, ...offer.fixed } as ProctorAction;
}
