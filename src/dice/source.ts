/** Where faces come from. A source that runs out, or holds an impossible face, throws a Refusal. */
export interface Dice {
  /** The label says what the dice are for ("hits"), in messages and in the record. */
  roll(label: string, count: number, sides: number): number[];
  /** Set by a source that was given no faces at all, as for a script's step that lists none. */
  readonly blank?: boolean;
}

/** Dice as they fell. */
export interface Pool {
  label?: string | undefined;
  sides: number;
  faces: readonly number[];
}

export function makeDice(count: number, sides: number): string {
  return `${count}d${sides}`;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
