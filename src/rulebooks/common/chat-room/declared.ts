/** The dice that fighters say they use: `Ash (4d95)`, `((4d90, No Enhancers))`, `Ash/BC/40/4d70`. */
import { whoIsLabelled } from "./nicknames.ts";

export interface Declared {
  /** Absent when the words name nobody: they are then the speaker's own dice, or everyone's. */
  name: string | undefined;
  count: number;
  sides: number;
  health?: number | undefined;
}

const DICE = /(?<![\p{L}\p{N}])(\d{1,2}) ?d ?(\d{2,3})(?![\p{L}\p{N}])/giu;
/** A card's health is the number just before its dice: "/40/". */
const CARD_HEALTH = /\/ ?(\d{1,3}) ?\/ ?$/;
/** "30 hp", "health: 30", just after the dice. */
const HEALTH_AFTER = /^[\s,/(]*(?:(\d{1,3}) ?(?:hp|health)\b|(?:hp|health):? ?(\d{1,3}))/i;
/** Words, with what joins a name to its dice left out. */
const WORD = /[\p{L}\p{N}_][\p{L}\p{M}\p{N}_]*/gu;
const LINKS = /^(?:s|is|has|uses|using|with|rolls|rolling|at|on|dice|are|vs|v|versus|and)$/i;

export function declaredIn(text: string, names: readonly string[]): Declared[] {
  const found: Declared[] = [];
  let from = 0;
  for (const match of text.matchAll(DICE)) {
    const before = text.slice(Math.max(from, match.index - 80), match.index);
    from = match.index + match[0].length;
    const after = HEALTH_AFTER.exec(text.slice(from, from + 24));
    const health = CARD_HEALTH.exec(before)?.[1] ?? after?.[1] ?? after?.[2];
    found.push({
      name: ownerIn(before, names),
      count: Number(match[1]),
      sides: Number(match[2]),
      health: health === undefined ? undefined : Number(health),
    });
  }
  return found;
}

/** The name that stands just before the dice, or at the head of their card. */
function ownerIn(before: string, names: readonly string[]): string | undefined {
  const head = /\/ ?$/.test(before) ? (before.split("/")[0] ?? "") : before;
  const words = (head.match(WORD) ?? []).filter((word) => !LINKS.test(word));
  for (const length of [3, 2, 1]) {
    const label = words.slice(-length).join(" ");
    const [name, rival] = label.length < 2 ? [] : whoIsLabelled(label, names);
    if (name !== undefined && rival === undefined) return name;
  }
  return undefined;
}
