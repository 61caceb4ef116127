import * as z from "zod";
import { makeDice } from "../../dice/source.ts";
import { HIGHEST_FACE } from "../common/hit-chart.ts";

/** The dice that someone rolls: 4d50. */
export interface Hand {
  count: number;
  sides: number;
}

export const MOST_DICE = 20;

/** How many dice, a "d", then their sides. */
const DICE = /^(\d{1,6})\s?d\s?(\d{1,6})$/i;

export function parseHand(text: string): Hand {
  const [, count, sides] = DICE.exec(text) ?? [];
  return { count: Number(count), sides: Number(sides) };
}

export function makeHand({ count, sides }: Hand): string {
  return makeDice(count, sides);
}

/** Why these cannot be anyone's dice, as the end of a sentence about them. */
export function faultIn({ count, sides }: Hand): string | undefined {
  if (!(count >= 1 && sides >= 2)) return "must look like 4d50";
  if (sides > HIGHEST_FACE) return `must have at most ${HIGHEST_FACE} sides, which is where the hit chart ends`;
  return count > MOST_DICE ? `must be at most ${MOST_DICE} dice` : undefined;
}

/** Dice such as "4d50", or one of the words that may stand in their place. */
export function handSchema(...words: string[]): z.ZodString {
  return z
    .string()
    .trim()
    .superRefine((text, context) => {
      const message = words.includes(text) ? undefined : faultIn(parseHand(text));
      if (message !== undefined) context.addIssue({ code: "custom", message });
    });
}
