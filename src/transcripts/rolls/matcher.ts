import { sum } from "../../dice/source.ts";
import type { Roll, UnreadRoll } from "../post.ts";

/** Dice as a roll line shows them, before they have a place. */
export type Shown = Omit<Roll, "line" | "offset" | "label"> & { exploded?: true };

export type Asked = NonNullable<UnreadRoll["asked"]>;

/** A roll line within a message. */
export interface Sighting {
  start: number;
  end: number;
  /** Or why there are no faces to give. */
  dice: Shown[] | UnreadRoll["cause"];
  asked?: Asked | undefined;
  roller?: string | undefined;
  label?: string | undefined;
  /** It answers the same command as the line before it. */
  follows?: boolean | undefined;
}

/** What the container knows about a message. */
export interface Voice {
  /** Absent on a forum, where the bot's lines stand among the player's own. */
  from?: "bot" | "player";
  /** The command that the bot is answering, and who gave it. */
  asked?: Asked | undefined;
  roller?: string | undefined;
}

/** One dice bot. Adding a bot is one of these, and one line in `matchers.ts`. */
export interface Matcher {
  id: string;
  /** A quick test that the text could hold this bot's line. */
  cue: RegExp;
  /** Global. It finds the roll line, or enough of it for `read` to find the rest. */
  pattern: RegExp;
  read(match: RegExpExecArray, voice: Voice): Sighting | undefined;
}

/** Stands in for text that an earlier matcher has taken. */
export const TAKEN = "\0";

/** `3d6+2`, `d20`, `2d12 - 1`, as the groups `count`, `sides` and `bonus`. */
export const DICE = String.raw`(?<count>\d{0,9})d(?<sides>\d{1,9})(?<bonus>(?: ?[-+−] ?-?\d{1,9}(?![\dd])){0,9})`;

const LOOK_BACK = 100;
/** A typed or pasted roll may bring the host's name along, or a look-alike: "OnlineHost: Ash rolled". */
const HOST_LEAD = /<?[o0]n.[il1]ne ?h[o0]st[:>][ \t]$/i;

export function askedIn(match: RegExpExecArray): Asked {
  const { count, sides, bonus } = match.groups ?? {};
  return { count: count ? Number(count) : 1, sides: Number(sides), modifier: bonusOf(bonus ?? "") };
}

/** The value of `+3`, `- 2`, `+-5` or `+1+1`. */
export function bonusOf(text: string): number {
  let total = 0;
  for (const [, signs = "", digits] of text.replace(/\s/g, "").matchAll(/([-+−]{0,2})(\d+)/g)) {
    total += signs.replaceAll("+", "").length === 1 ? -Number(digits) : Number(digits);
  }
  return total;
}

export function numbersIn(text: string): number[] {
  // By hand, since a big log calls this for every roll.
  const numbers: number[] = [];
  let number = -1;
  for (let at = 0; at <= text.length; at++) {
    const digit = at < text.length ? text.charCodeAt(at) - 48 : -1;
    if (digit >= 0 && digit <= 9) number = Math.max(number, 0) * 10 + digit;
    else if (number >= 0) {
      numbers.push(number);
      number = -1;
    }
  }
  return numbers;
}

export function totalOf(dice: readonly Shown[]): number {
  return sum(dice.map(({ faces, kept, modifier }) => sum(kept ?? faces) + modifier));
}

export function shown({ count, sides, modifier }: Asked, faces: number[]): Shown {
  return faces.length === count ? { sides, faces, modifier } : { sides, faces, modifier, announced: count };
}

export function isPossible({ sides, faces, announced }: Shown): boolean {
  return announced === undefined && faces.every((face) => face >= 1 && face <= sides);
}

export function spanOf(match: RegExpExecArray): { start: number; end: number } {
  return { start: match.index, end: match.index + match[0].length };
}

/** What a sticky pattern matches at a place. */
export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** The name that leads up to a match on its line, or on the line above when a wrap fell between them. */
export function nameBefore({
  input,
  index,
}: Pick<RegExpExecArray, "input" | "index">): Pick<Sighting, "start" | "roller"> {
  const from = Math.max(0, index - LOOK_BACK);
  const before = input.slice(from, index).trimEnd();
  let start = before.length;
  while (start > 0 && !endsLead(before, start - 1)) start--;
  if (start === 0 && from > 0) return { start: index, roller: undefined };
  const roller = before.slice(start).trim() || undefined;
  const host = start === 0 ? undefined : HOST_LEAD.exec(before.slice(0, start));
  return { start: from + (host?.index ?? start), roller };
}

/** The same, where "rolled" or "rolls" stands between the name and the match. */
export function rollerBefore({ input, index }: RegExpExecArray): Partial<Pick<Sighting, "start" | "roller">> {
  const verb = / roll(?:ed|s):? (?:an? )?$/.exec(input.slice(Math.max(0, index - 12), index));
  if (verb === null) return {};
  const { start, roller } = nameBefore({ input, index: index - verb[0].length });
  const name = roller?.replace(/^(?:🎲|:game_die:) ?|\*\*|^@/g, "");
  return !name || /^(?:you|i)$/i.test(name) ? {} : { start, roller: name };
}

/** Whether what leads up to a name ends here: a line, another roll, a `Label: ` or a `<speaker> `. */
function endsLead(text: string, at: number): boolean {
  const character = text[at];
  if (character === " " || character === "\t") return text[at - 1] === ":" || text[at - 1] === ">";
  return character === "\n" || character === TAKEN;
}
