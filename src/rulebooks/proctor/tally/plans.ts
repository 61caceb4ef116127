/** The ways in which an attack can be read: at whom, and with which mods. */
import type { Roll } from "../../../transcripts/post.ts";
import { targetsOf } from "../fight/aim.ts";
import { working } from "../fight/mods.ts";
import { fighterNamed, type State } from "../state.ts";
import type { ActionNamed, ProctorAction } from "../steps.ts";
import type { Attack } from "./attacks.ts";
import { itemsStated, statesMods } from "./items.ts";
import type { Table } from "./table.ts";

export interface Plan {
  /** One for each part. */
  targets: string[];
  /** Mods that were declared, but not stated for this round, count. Absent where there are none. */
  unstatedMods?: boolean;
  /** The victims' own statements of their mods, then the attack. */
  actions: ProctorAction[];
}

export interface Aims {
  /** How far the words, or the die that picked, can be trusted to have given `told`. */
  clarity: "plain" | "likely" | "open";
  told: string[][];
  /** Every other way that the rules allow. */
  others: string[][];
}

const MOST_AIMS = 400;

export function aimsOf(state: State, attack: Attack): Aims {
  const attacker = fighterNamed(state, attack.by);
  const opponents = targetsOf(state, attacker);
  const { aim, parts } = attack;
  const only = (targets: string[]): Aims => ({ clarity: "plain", told: [targets], others: [] });
  if (attacker.reroll !== undefined && aim.clarity !== "plain")
    return only(attacker.reroll.map(({ target }) => target));
  if (aim.parts.length > 1) return only(inRolledOrder(aim.parts, parts).map(({ target }) => target));
  const count = Math.min(Math.max(1, parts.length), Math.max(1, opponents.length));
  if (count === 1 && aim.clarity === "plain") return only(aim.victims);
  const all = arrangements(opponents, count);
  const picked = pickedBy(attack.picker, opponents, state);
  const { clarity, told } =
    count === 1 && picked.length > 0 && aim.clarity === "open"
      ? { clarity: picked.length === 1 ? "likely" : "open", told: picked.map((name) => [name]) }
      : { clarity: count === 1 ? aim.clarity : "open", told: arrangements(aim.victims, count) };
  // With no dice marked, the parts of a split go to its victims in the order told.
  // One at everybody, with no order told, goes down the list.
  const victims = aim.named.length === 0 && count === opponents.length ? opponents : aim.victims;
  const isInOrder = count > 1 && victims.length === count;
  const taken = isInOrder ? [victims] : told;
  const others = all.filter((targets) => !taken.some((each) => each.join() === targets.join()));
  return { clarity: isInOrder ? "likely" : (clarity as Aims["clarity"]), told: taken, others };
}

/** Parts may be rolled in another order than they were told, where their dice tell them apart. */
function inRolledOrder<Part extends { dice: number }>(told: readonly Part[], rolled: readonly Roll[]): Part[] {
  const left = [...told];
  const ordered = rolled.flatMap(({ faces }) => {
    const at = left.findIndex(({ dice }) => dice === faces.length);
    return at < 0 ? [] : left.splice(at, 1);
  });
  return left.length === 0 ? ordered : [...told];
}

/** A die counts along the opponents in the order of the list, or in the order of the score line. */
function pickedBy(picker: Roll | undefined, opponents: readonly string[], { fighters }: State): string[] {
  if (picker?.sides !== opponents.length) return [];
  const asListed = fighters.map(({ name }) => name).filter((name) => opponents.includes(name));
  return [...new Set([opponents, asListed].flatMap((list) => list[(picker.faces[0] ?? 0) - 1] ?? []))];
}

function arrangements(names: readonly string[], count: number): string[][] {
  let lists: string[][] = [[]];
  for (let length = 0; length < count; length++) {
    lists = lists.flatMap((list) => names.filter((name) => !list.includes(name)).map((name) => [...list, name]));
    lists.length = Math.min(lists.length, MOST_AIMS);
  }
  return lists;
}

export function plansFor(table: Table, state: State, attack: Attack, targets: string[]): Plan[] {
  const action = actionFor(attack, targets);
  if (!state.terms.mods) return [{ targets, actions: [action] }];
  const { by, told } = attack;
  const attacker = fighterNamed(state, by);
  // An extra roll, or a re-roll, is in the same round as the statement.
  const isRepeat = (attacker.extraDice ?? attacker.reroll) !== undefined && !statesMods(told);
  const stated = isRepeat ? (table.stated.get(by) ?? []) : itemsStated(told, attacker.items);
  const restates = table.match.beats.some((beat) => beat.kind === "attack" && beat.by === by && statesMods(beat.told));
  const weapons = restates ? [] : working(attacker, "offense").map(({ number }) => number);
  const guards = targets.flatMap((name) => {
    const armor = working(fighterNamed(state, name), "defense").map(({ number }) => number);
    return armor.length === 0 ? [] : [{ name, armor, stated: table.stated.get(name) ?? armor }];
  });
  const plan = (unstatedMods: boolean): Plan => ({
    targets,
    unstatedMods,
    actions: [
      ...guards.map(
        (guard): ProctorAction => ({
          by: guard.name,
          do: "state-mods",
          mods: unstatedMods ? guard.armor : guard.stated,
        }),
      ),
      { ...action, mods: unstatedMods ? [...stated, ...weapons] : stated },
    ],
  });
  const isOpen = weapons.length > 0 || guards.some((guard) => guard.armor.some((item) => !guard.stated.includes(item)));
  return isOpen ? [plan(false), plan(true)] : [{ targets, actions: plan(false).actions }];
}

function actionFor({ by, aim, parts }: Attack, targets: readonly string[]): ActionNamed<"attack"> {
  if (targets.length < 2) return { by, do: "attack", target: targets[0] };
  const told = inRolledOrder(aim.parts, parts).map(({ dice }) => dice);
  const dice = told.length === targets.length ? told : parts.map(({ faces }) => faces.length);
  return { by, do: "attack", split: targets.map((target, at) => ({ target, dice: dice[at] ?? 1 })) };
}

export function withRemedy(plan: Plan, outOfTurn: "stands" | "retracted"): Plan {
  return {
    ...plan,
    actions: plan.actions.map((action) => (action.do === "attack" ? { ...action, outOfTurn } : action)),
  };
}
