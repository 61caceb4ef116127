import { refuse } from "../basics/refusal.ts";
import { counted } from "../basics/wording.ts";
import { type Dice, makeDice } from "./source.ts";

export interface ScriptedDice extends Dice {
  /** Refuses faces that no roll asked for. */
  finish(): void;
}

/** Hands out the given faces in order. */
export function scriptedDice(faces: readonly number[]): ScriptedDice {
  let used = 0;
  const given = counted(faces.length, "face was", "faces were");
  return {
    blank: faces.length === 0,
    roll(label, count, sides) {
      const drawn = faces.slice(used, used + count);
      const what = `${makeDice(count, sides)}${label && ` (${label})`}`;
      if (drawn.length < count) {
        refuse("too-few-faces", `${given} given, but ${what} needs ${count - drawn.length} more.`);
      }
      const impossible = drawn.find((face) => !Number.isInteger(face) || face < 1 || face > sides);
      if (impossible !== undefined) {
        refuse("impossible-face", `${what} cannot show ${impossible}: its faces are 1 to ${sides}.`);
      }
      used += count;
      return drawn;
    },
    finish() {
      if (used < faces.length) {
        refuse("too-many-faces", `${given} given, but ${counted(used, "die is", "dice are")} rolled.`);
      }
    },
  };
}
