import type { Offer } from "../../referee/offer.ts";
import { attackOffers, modsField, nameField } from "./attack-offers.ts";
import { deadlineOf } from "./fight/absence.ts";
import { mayOpen } from "./fight/aggress.ts";
import { hasStruck, mayChoose, playing, unseenBy } from "./fight/attempt-phases.ts";
import { working } from "./fight/mods.ts";
import { canShift, healable } from "./fight/other-turns.ts";
import { awaited, owingInitiative, type Turn, turnsNow } from "./fight/turns.ts";
import { type Fighter, fighterNamed, inAttempt, namesOf, type State, standing } from "./state.ts";
import type { ProctorAction } from "./steps.ts";

const optional = (offer: Offer): Offer => ({ ...offer, optional: true });

export function prompt(state: State): Offer[] {
  if (state.ending !== undefined) return [];
  const warning: Offer = {
    do: "warn",
    label: "Warn for disruption",
    fields: [nameField("fighter", "Fighter", namesOf(standing(state))), { name: "reason", label: "Why", kind: "text" }],
  };
  if (inAttempt(state)) return [...standing(state).flatMap((each) => attemptOffers(state, each)), optional(warning)];
  return [
    ...owingInitiative(state).map(({ name }) => ({ by: name, do: "initiative", label: "Roll initiative" })),
    ...turnsNow(state).flatMap((turn) => turnOffers(state, turn)),
    ...standing(state).flatMap((fighter) => anyTimeOffers(state, fighter).map(optional)),
    optional(warning),
  ];
}

export function due(state: State): { at: number; action: ProctorAction } | undefined {
  const at = deadlineOf(state);
  const [next] = awaited(state);
  if (at === undefined || next === undefined || state.ending !== undefined) return undefined;
  return { at, action: { by: next.name, do: "time-out" } };
}

function turnOffers(state: State, { name: by, go, dice, optional: early }: Turn): Offer[] {
  const fighter = fighterNamed(state, by);
  const others: Offer[] = [{ by, do: "pass", label: "Pass" }];
  if (go === "turn" && canShift(fighter)) others.push({ by, do: "shift", label: "Change to 4d" });
  const patients = namesOf(healable(state));
  if (go === "turn" && dice !== undefined && patients.length > 0) {
    others.push({ by, do: "heal", label: "Heal", fields: [nameField("target", "Who", patients)] });
  }
  if (state.fighters.length > 2 && !early) others.push({ do: "skip", label: `Skip ${by}`, fixed: { fighter: by } });
  const attacks = attackOffers(state, fighter, go);
  return [...(early ? attacks.map(optional) : attacks), ...others.map(optional)];
}

function anyTimeOffers(state: State, fighter: Fighter): Offer[] {
  const by = fighter.name;
  const offers: Offer[] = mayOpen(state, fighter) ? attackOffers(state, fighter, "turn") : [];
  const mods = modsField(fighter);
  if (mods.length > 0) offers.push({ by, do: "state-mods", label: "State mods", fields: mods });
  if (state.type === "aggress" && !fighter.wantsTruce) offers.push({ by, do: "truce", label: "Truce" });
  return [...offers, { by, do: "leave", label: "Leave" }];
}

function attemptOffers(state: State, fighter: Fighter): Offer[] {
  if (fighter.role === "assassin") return assassinsOffers(state, fighter);
  const by = fighter.name;
  const looks = unseenBy(state, fighter).map(
    (assassin): Offer => ({ by, do: "perceive", label: `Roll to spot ${assassin}`, fixed: { assassin } }),
  );
  if (state.phase === "stalking") {
    return looks.length === 0 ? [] : [...looks, optional({ by, do: "pass", label: "Do not roll" })];
  }
  const offers = looks.map(optional);
  const fight: Offer = { by, do: "fight", label: "Fight" };
  const flee: Offer = { by, do: "flee", label: "Flee" };
  if (fighter.role === "target") return [...offers, ...(state.phase === "choosing" ? [fight, flee] : [optional(flee)])];
  return state.phase === "choosing" && mayChoose(state, fighter) ? [...offers, optional(fight)] : offers;
}

function assassinsOffers(state: State, assassin: Fighter): Offer[] {
  const by = assassin.name;
  if (state.phase === "stalking") {
    const watchers = [...playing(state, "target"), ...playing(state, "bodyguard")];
    const unwatched = watchers.every((watcher) => unseenBy(state, watcher).length === 0);
    const strike = unwatched && !assassin.hadFirstStrike ? attackOffers(state, assassin, "first-strike") : [];
    return hasStruck(state) ? strike : [...strike, optional({ by, do: "leave", label: "Call it off" })];
  }
  if (assassin.cornered) return [];
  const rollToEscape: Offer = { by, do: "escape", label: "Roll to escape" };
  const unaided = { ...rollToEscape, label: "Roll to escape without mods", fixed: { stealth: false } };
  const rolls = working(assassin, "stealth").length > 0 ? [rollToEscape, unaided] : [rollToEscape];
  return [...rolls, { by, do: "fight", label: "Stay" }];
}
