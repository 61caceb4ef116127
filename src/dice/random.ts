import type { Dice } from "./source.ts";

const UINT32_VALUES = 2 ** 32;
/** Steps that stir a seed into the whole state, so that near seeds give unrelated dice. */
const WARM_UP = 15;

/** Fair dice from a source of uniform 32-bit whole numbers. */
export function randomDice(nextUint32: () => number): Dice {
  return {
    roll(_label, count, sides) {
      if (!Number.isInteger(sides) || sides < 1 || sides > UINT32_VALUES) {
        throw new RangeError(`A die cannot have ${sides} sides.`);
      }
      // The values from here up are too few to give every face one more, so they are drawn again.
      const unfair = Math.floor(UINT32_VALUES / sides) * sides;
      const faces: number[] = [];
      while (faces.length < count) {
        const value = nextUint32();
        // The remainder, spelt out: on numbers past 31 bits, % costs more than the rest of the roll.
        if (value < unfair) faces.push(value - Math.floor(value / sides) * sides + 1);
      }
      return faces;
    },
  };
}

/** Dice that nobody can predict, for a roll that no record keeps. Only a door calls this. */
export function systemDice(): Dice {
  return randomDice(() => crypto.getRandomValues(new Uint32Array(1))[0] as number);
}

/** The same dice for the same whole-number seed, by the sfc32 algorithm. They can be predicted: not for live play. */
export function seededDice(seed: number): Dice {
  let a = 0;
  let b = seed | 0;
  let c = Math.floor(seed / UINT32_VALUES) | 0;
  let counter = 1;
  const next = (): number => {
    const value = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + value) | 0;
    return value >>> 0;
  };
  for (let step = 0; step < WARM_UP; step++) next();
  return randomDice(next);
}
