import { counted } from "../../basics/wording.ts";
import { sum } from "../../dice/source.ts";
import type { Remark } from "../../referee/verdict.ts";
import { ITEMS, type ItemKind, isItem, isSpell, itemOf, type Move, NAMES, regainsMp } from "./moves.ts";
import { strengthOf, type Table } from "./resolve.ts";
import { allows, ROUNDS, type Round } from "./rounds.ts";
import { type Fighter, type State, sidesOf } from "./state.ts";

export const TURN_DIE = 10;

/** Whether the next turn is a surprise attack of a single action. */
export function isLoneAttack({ surprise, options }: State): boolean {
  return surprise && options.surpriseAttack === "one-attack";
}

export function actionsDue(state: State): number {
  return isLoneAttack(state) ? 1 : ROUNDS[state.type].actions;
}

export function defencesLeft({ defenceLimit }: State, { used }: Fighter): number {
  return Math.max(0, (defenceLimit ?? Infinity) - (used.defence ?? 0));
}

export function itemsLeft({ items, used }: Fighter, kind: ItemKind): number {
  return (items?.[itemOf(kind)] ?? 0) - (used[kind] ?? 0);
}

/**
 * Why each of a turn's actions is forbidden, or nothing where it is allowed. It is known before any die is rolled.
 * With `anyItems`, a fighter whose items are not known may have whatever the round allows.
 */
export function faultsOf(
  state: State,
  by: string,
  moves: readonly Move[],
  table: Table,
  anyItems: boolean,
): (Remark | undefined)[] {
  const [own, theirs] = sidesOf(state, by);
  const fighter = { ...own, used: { ...own.used } };
  let hopedFor = 0;
  return moves.map((move) => {
    const { kind, mp } = move;
    const leansOnHope = mp > fighter.mana && hopedFor > 0 && table.assume("sameTurnMp");
    const fault =
      kindFault(state, fighter, move) ??
      spellFault(table.round, fighter, move, leansOnHope ? hopedFor : 0) ??
      (isItem(kind) ? itemFault(table.round, fighter, kind, anyItems) : undefined);
    if (fault !== undefined) return { ...fault, fighter: by };
    fighter.mana -= mp;
    fighter.used[kind] = (fighter.used[kind] ?? 0) + 1;
    if (regainsMp(kind)) {
      hopedFor += Math.min(TURN_DIE * strengthOf(move, table), kind === "item:mp" ? Infinity : theirs.mana);
    }
    return undefined;
  });
}

function kindFault(state: State, fighter: Fighter, { kind }: Move): Remark | undefined {
  const round = ROUNDS[state.type];
  if (!allows(round, kind)) {
    const code = isItem(kind) ? "item-not-allowed" : "action-not-allowed";
    const rule = "Each round has its own list of actions and items.";
    return { code, message: `${fighter.name} cannot use ${NAMES[kind]}: ${round.name} does not allow it.`, rule };
  }
  if (isLoneAttack(state) && kind !== "attack" && kind !== "spell") {
    const rule = "A surprise attack is an Attack or an Attack Spell.";
    return { code: "action-not-allowed", message: `${fighter.name} cannot use ${NAMES[kind]}. ${rule}`, rule };
  }
  if (kind !== "defence" || defencesLeft(state, fighter) > 0) return undefined;
  return {
    code: "defence-limit",
    message: `${fighter.name} has no Defence left: the limit for this match is ${state.defenceLimit}.`,
    rule: "The referee may limit the Defence actions of a match.",
  };
}

function spellFault(round: Round, { name, mana }: Fighter, { kind, mp }: Move, hopedFor: number): Remark | undefined {
  if (!isSpell(kind)) return undefined;
  if (mp > round.spellCap) {
    const message = `${name} cannot put ${mp} MP into a spell: ${round.name} allows ${round.spellCap}.`;
    return { code: "spell-too-big", message, rule: "Each round caps the MP of one spell." };
  }
  if (mp <= mana + hopedFor) return undefined;
  const message = `${name} cannot pay for a spell of ${mp} MP with ${Math.max(0, mana + hopedFor)} MP.`;
  return { code: "not-enough-mp", message, rule: "A spell costs the MP that is put into it." };
}

function itemFault(round: Round, fighter: Fighter, kind: ItemKind, anyItems: boolean): Remark | undefined {
  const { name, used, items } = fighter;
  const rule = "Items are chosen before the match, within the round's limits, and each is used once.";
  const most = round.items[itemOf(kind)]?.most ?? 0;
  const fault = (message: string): Remark => ({ code: "no-item", message, rule });
  if ((items !== null || !anyItems) && itemsLeft(fighter, kind) <= 0) {
    return fault(`${name} has no ${NAMES[kind]}${used[kind] === undefined ? "" : " left"}.`);
  }
  if ((used[kind] ?? 0) >= most) {
    return fault(`${name} has already used the ${counted(most, NAMES[kind])} that ${round.name} allows.`);
  }
  if (sum(ITEMS.map((item) => used[`item:${item}`] ?? 0)) < round.itemsInAll) return undefined;
  return fault(`${name} has already used the ${round.itemsInAll} items that ${round.name} allows.`);
}
