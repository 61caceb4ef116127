import { isSpell, type Kind, type Move } from "../moves.ts";
import type { Slot } from "./declared.ts";
import type { Told } from "./prose.ts";

export function isSettled({ kinds, mp, hinted }: Slot): boolean {
  return !hinted && kinds.length === 1 && (mp !== undefined || !kinds.some(isSpell));
}

/** What the words say or hint of each action, within what the round allows. */
export function slotsOf({ slots, footing }: Told, count: number, allowed: Kind[]): Slot[] {
  // "Blocks" in a turn that cannot defend is more likely a flourish than a foul.
  const flourish =
    footing === "plain" && !allowed.includes("defence") && slots.some(({ kinds }) => kinds[0] === "defence");
  if (footing === "loose" || flourish) return Array.from({ length: count }, () => ({ kinds: allowed }));
  return slots.map((slot) => {
    const legal = slot.kinds.filter((kind) => allowed.includes(kind));
    if (legal.length > 0) return { ...slot, kinds: legal };
    return { ...slot, kinds: slot.hinted ? allowed : slot.kinds.slice(0, 1) };
  });
}

/** With no figures to bear a hint out, the action may have been anything. The hint only comes first. */
export function widened(slot: Slot, allowed: readonly Kind[]): Slot {
  return slot.hinted ? { kinds: [...new Set([...slot.kinds, ...allowed])], mp: slot.mp } : slot;
}

/** Whether these actions go with a story whose order is unclear. Figures that do not may be a miscount. */
export function goesWith({ slots }: Told, moves: readonly Move[]): boolean {
  const firm = slots.filter(({ hinted }) => !hinted);
  const nothingUntold = slots.length < moves.length || moves.every((move) => slots.some((slot) => fills(move, slot)));
  return nothingUntold && (firm.length > moves.length || fillEach(firm, moves));
}

function fills({ kind, mp }: Move, slot: Slot): boolean {
  return slot.kinds.includes(kind) && (!isSpell(kind) || (slot.mp ?? mp) === mp);
}

function fillEach([slot, ...others]: readonly Slot[], moves: readonly Move[]): boolean {
  return slot === undefined || moves.some((move, at) => fills(move, slot) && fillEach(others, moves.toSpliced(at, 1)));
}
