import { refuse } from "../../../basics/refusal.ts";
import { listOf } from "../../../basics/wording.ts";
import { findFighter } from "../../../referee/setup.ts";
import { type Fighter, namesOf, opponentsOf, type Part, type State } from "../state.ts";
import type { ActionNamed } from "../steps.ts";
import { inUse, itemsNamed, numbersOf } from "./mods.ts";
import type { DeskPlay } from "./play.ts";

type Attack = ActionNamed<"attack">;
type Split = NonNullable<Attack["split"]>;

const WASTED = "A roll at a target who cannot be attacked is wasted. It is neither redirected nor rolled again.";

/** Those whom a fighter may attack now. A first strike is for the target alone. */
export function targetsOf(state: State, fighter: Fighter): string[] {
  const opponents = opponentsOf(state, fighter);
  return namesOf(state.phase === "stalking" ? opponents.filter(({ role }) => role === "target") : opponents);
}

/** The rolls that an attack is made of. Only a random target is rolled for here. */
export function aim(play: DeskPlay, attack: Attack, dice: number): Part[] {
  const { by, target, split, random } = attack;
  if (Number(target !== undefined) + Number(split !== undefined) + Number(random === true) > 1) {
    refuse("invalid-target", "An attack has a target, a split or a random target, and only one of them.");
  }
  const attacker = play.fighter(by);
  if (attacker.reroll?.length) return sameAim(play, attack, attacker.reroll);
  if (split !== undefined) return splitParts(play, by, split);
  const items = numbersOf(inUse(attacker, "offense", play.state.round));
  if (target !== undefined) return [{ target: spelt(play.state, target), dice, items }];
  if (random && !play.state.terms.randomTargets) refuse("invalid-target", "The terms do not allow random targets.");
  const targets = targetsOf(play.state, attacker);
  if (targets.length > 1 && !random) refuse("invalid-target", `${by} must name a target: ${listOf(targets, "or")}.`);
  const faces = targets.length > 1 ? play.desk.roll("target", 1, targets.length) : [];
  const chosen = targets[(faces[0] ?? 1) - 1] ?? refuse("invalid-target", `${by} has nobody left to attack.`);
  if (faces.length > 0) play.emit({ kind: "random-target", by, faces, target: chosen });
  return [{ target: chosen, dice, items }];
}

/** Reports each part that is aimed at someone who cannot be attacked, and gives those parts. */
export function wastedParts({ state, desk }: DeskPlay, attacker: Fighter, parts: readonly Part[]): Part[] {
  const targets = targetsOf(state, attacker);
  const wasted = parts.filter(({ target }) => !targets.includes(target));
  for (const { target } of wasted) {
    const message = `${attacker.name} cannot attack ${whyNot(state, attacker, target)}.`;
    desk.breach({ code: "invalid-target", fighter: attacker.name, message, rule: WASTED });
  }
  return wasted;
}

function whyNot(state: State, attacker: Fighter, name: string): string {
  const target = state.fighters.find((fighter) => fighter.name === name);
  if (target === attacker) return "themselves";
  if (target?.status !== "in") return `${name}, who is already out of the match`;
  return target.side === attacker.side ? `${name}, who is on the same side` : `${name} with the first strike`;
}

function spelt(state: State, target: string): string {
  return findFighter(namesOf(state.fighters), target, "invalid-target");
}

function sameAim({ state, desk }: DeskPlay, { by, target, split }: Attack, declared: Part[]): Part[] {
  const named = split?.map((part) => part.target) ?? (target === undefined ? [] : [target]);
  const targets = declared.map((part) => part.target);
  if (named.some((name) => !targets.includes(spelt(state, name)))) {
    const message = `${by}'s re-roll goes to ${listOf(targets)}, as first declared.`;
    desk.breach({ code: "invalid-target", fighter: by, message, rule: "A re-roll cannot be redirected." });
  }
  return declared;
}

function splitParts(play: DeskPlay, by: string, split: Split): Part[] {
  const targets = split.map(({ target }) => spelt(play.state, target));
  if (split.length > 1 && !play.state.terms.splits) {
    play.desk.breach({ code: "invalid-split", fighter: by, message: `The terms do not allow ${by}'s split attack.` });
  }
  if (new Set(targets).size < targets.length) refuse("invalid-split", "A split attack names each target once.");
  const items = itemsByPart(play, by, split);
  return split.map((part, index) => ({ target: targets[index] ?? "", dice: part.dice, items: items[index] ?? [] }));
}

/** An item's damage cannot be split: it goes to the one target that was declared for it. */
function itemsByPart(play: DeskPlay, by: string, split: Split): number[][] {
  const usable = numbersOf(inUse(play.fighter(by), "offense", play.state.round));
  if (split.every(({ mods }) => mods === undefined)) {
    const undeclared = usable.length > 0 && split.length > 1;
    return undeclared && play.desk.assume("modsInSplit") === "unused" ? [] : [usable];
  }
  const named = split.map(({ mods = [] }) => numbersOf(itemsNamed(play, by, mods)));
  const carried = named.map((numbers) => numbers.filter((number) => usable.includes(number)));
  if (new Set(carried.flat()).size < carried.flat().length) {
    refuse("illegal-mods", `${by} can add one item's damage to only one target of a split.`);
  }
  return carried;
}
