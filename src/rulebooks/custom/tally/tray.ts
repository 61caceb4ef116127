import { foldName } from "../../../basics/names.ts";
import { refuse } from "../../../basics/refusal.ts";
import { makeDice, type Pool } from "../../../dice/source.ts";
import type { SeenDice } from "../../../referee/desk.ts";
import type { Sign } from "./manual.ts";
import type { Throw } from "./runs.ts";

/** How many faces of each throw have been used. A throw that waits for its secret move's reveal has 0. */
export type Spent = ReadonlyMap<Throw, number>;

/** The throws that a step may take its dice from. */
export interface Reach {
  own: readonly Throw[];
  /** Those just before and after it, by each other fighter. */
  others: ReadonlyMap<string, readonly Throw[]>;
}

const A_DEFENCE = /def|dodg|sav|block|parr|resist|eva[ds]|guard|their|target|opp|foe|enemy/i;

export const facesLeft = (spent: Spent, thrown: Throw): number => thrown.roll.faces.length - (spent.get(thrown) ?? 0);

/** Hands a step the transcript's dice as its rules ask for them, however the players split or joined their rolls. */
export class Tray implements SeenDice {
  readonly left = [];
  readonly pools: Pool[] = [];
  readonly taken: Throw[] = [];
  readonly spent: Map<Throw, number>;
  private readonly step: { by: string; sign: Sign | undefined };
  private readonly reach: Reach;

  constructor(step: { by: string; sign: Sign | undefined }, reach: Reach, spent: Spent) {
    this.step = step;
    this.reach = reach;
    this.spent = new Map(spent);
  }

  seen = (): undefined => undefined;

  roll(label: string, count: number, sides: number): number[] {
    if (count === 0) return [];
    const { own, others } = this.reach;
    const owner = [this.step.by, ...others.keys()].find((name) => label.startsWith(`${name}: `));
    const name = label.slice(owner === undefined ? 0 : owner.length + 2);
    const theirs = owner === undefined ? (A_DEFENCE.test(name) ? [...others.values()] : []) : [others.get(owner) ?? []];
    for (const throws of owner === undefined ? [own, ...theirs] : [...theirs, own]) {
      const faces = this.draw(throws, name, count, sides);
      if (faces === undefined) continue;
      this.pools.push({ label, sides, faces });
      return [...faces];
    }
    const [who, due] = [owner ?? this.step.by, `${makeDice(count, sides)} (${name})`];
    const wrong = (others.get(who) ?? own).find((thrown) => facesLeft(this.spent, thrown) > 0)?.roll;
    if (wrong === undefined) return refuse("missing-roll", `${who} had to roll ${due}, and did not.`);
    return refuse("wrong-dice", `${who} rolled ${makeDice(wrong.faces.length, wrong.sides)} instead of ${due}.`);
  }

  private draw(throws: readonly Throw[], label: string, count: number, sides: number): number[] | undefined {
    const since = this.taken.find((thrown) => throws.includes(thrown))?.beat ?? -1;
    const fitting = throws.filter(
      (each) =>
        each.roll.sides === sides &&
        facesLeft(this.spent, each) > 0 &&
        (throws !== this.reach.own || each.beat >= since),
    );
    const named = fitting.find(
      ({ roll, beat }) => beat === fitting[0]?.beat && foldName(roll.label ?? "") === foldName(label),
    );
    for (const first of named === undefined ? fitting.keys() : [fitting.indexOf(named)]) {
      const parts = this.gather(fitting.slice(first), count);
      if (parts === undefined) continue;
      return parts.flatMap(([thrown, many]) => {
        const used = this.spent.get(thrown) ?? 0;
        this.spent.set(thrown, used + many);
        this.taken.push(thrown);
        return this.facesOf(thrown).slice(used, used + many);
      });
    }
    return undefined;
  }

  /** However a bot orders exploded dice, with the highest first each comes before the die that it earned. */
  private facesOf({ roll: { faces, sides } }: Throw): number[] {
    return this.step.sign?.explodes ? faces.toSorted((a, b) => Number(b === sides) - Number(a === sides)) : faces;
  }

  /** Throws that come to this many dice: several whole ones, or the start of one whose rest the step may yet roll. */
  private gather(throws: readonly Throw[], count: number): [Throw, number][] | undefined {
    const [first] = throws as [Throw];
    if (facesLeft(this.spent, first) > count) {
      const { faces, sides } = first.roll;
      const earned = faces.filter((face) => face === sides).length;
      if (this.step.sign?.explodes && (this.spent.get(first) || faces.length === count + earned))
        return [[first, count]];
      const alike = this.step.sign?.dice.filter((die) => (die.sides ?? sides) === sides) ?? [];
      const inOrder = !first.roll.sorted && first.roll.kept === undefined;
      return inOrder && faces.length <= alike.length * count ? [[first, count]] : undefined;
    }
    const parts: [Throw, number][] = [];
    let needed = count;
    for (const thrown of throws) {
      if (needed <= 0) break;
      parts.push([thrown, facesLeft(this.spent, thrown)]);
      needed -= facesLeft(this.spent, thrown);
    }
    return needed === 0 ? parts : undefined;
  }
}
