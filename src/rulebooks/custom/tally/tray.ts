import { foldName } from "../../../basics/names.ts";
import { refuse } from "../../../basics/refusal.ts";
import { makeDice, type Pool } from "../../../dice/source.ts";
import type { SeenDice } from "../../../referee/desk.ts";
import type { Added } from "./bonuses.ts";
import type { Sign } from "./manual.ts";
import type { Throw } from "./runs.ts";

/** How many faces of each throw have been used. A throw that waits for its secret move's reveal has 0. */
export type Spent = ReadonlyMap<Throw, number>;

/** The throws that a step may take its dice from. */
export interface Reach {
  own: readonly Throw[];
  /** Those just before and after it, by each other fighter. */
  others: ReadonlyMap<string, readonly Throw[]>;
  /** Each fighter's next throws, for a step whose dice go back and forth between two of them. */
  later?: ReadonlyMap<string, readonly Throw[]>;
}

interface Step {
  by: string;
  sign: Sign | undefined;
  /** Every step's, for dice that another's step asks of a fighter. */
  signs: ReadonlyMap<string, Sign>;
  target: string | undefined;
  /** The opponent's dice are looked for among the opponent's throws before the fighter's own. */
  theirsFirst: boolean;
}

export const facesLeft = (spent: Spent, thrown: Throw): number => thrown.roll.faces.length - (spent.get(thrown) ?? 0);

/** Hands a step the transcript's dice as its rules ask for them, however the players split or joined their rolls. */
export class Tray implements SeenDice {
  readonly left = [];
  readonly pools: Pool[] = [];
  readonly taken: Throw[] = [];
  readonly added: Added[] = [];
  readonly spent: Map<Throw, number>;
  /** It has been asked for a die that the opponent may have thrown. */
  contested = false;
  /** It has taken such a die from the opponent. */
  private answered = false;
  private readonly step: Step;
  private readonly reach: Reach;

  constructor(step: Step, reach: Reach, spent: Spent) {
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
    for (const throws of owner === undefined ? this.sourcesOf(label, sides) : [others.get(owner) ?? [], own]) {
      const before = this.taken.length;
      const faces = this.draw(throws, name, count, sides);
      if (faces === undefined) continue;
      const [thrown, more] = this.taken.slice(before);
      if (thrown?.roll.modifier && thrown.roll.faces.length === count && more === undefined)
        this.noteBonus(thrown, name, owner);
      this.answered ||= owner === undefined && throws !== own;
      this.pools.push({ label, sides, faces });
      return [...faces];
    }
    const [who, due] = [owner ?? this.step.by, `${makeDice(count, sides)} (${name})`];
    const wrong = (others.get(who) ?? own).find((thrown) => facesLeft(this.spent, thrown) > 0)?.roll;
    if (wrong === undefined) return refuse("missing-roll", `${who} had to roll ${due}, and did not.`);
    return refuse("wrong-dice", `${who} rolled ${makeDice(wrong.faces.length, wrong.sides)} instead of ${due}.`);
  }

  private noteBonus(thrown: Throw, label: string, owner: string | undefined): void {
    const { by, sign, signs } = this.step;
    const opposed = thrown.post.author !== (owner ?? by);
    const { sides } = thrown.roll;
    const keys = (owner === undefined ? [sign] : [...signs.values()])
      .flatMap((each) => each?.dice ?? [])
      .filter((die) => die.label === label && (die.sides ?? sides) === sides)
      .flatMap(({ bonus }) => (bonus === undefined || bonus.opposed === opposed ? [bonus?.key] : []));
    // Whoever throws both sides' dice adds either's figure.
    const both = !opposed && sign?.dice.some((die) => die.label === label && die.bonus?.opposed);
    const [key] = keys;
    if (
      key !== undefined &&
      keys.every((other) => other === key) &&
      !(both && this.pools.some((pool) => pool.label === label))
    )
      this.added.push({ thrown, key });
  }

  /** Where to look for dice of the step's own formulas, the likeliest first. */
  private sourcesOf(label: string, sides: number): (readonly Throw[])[] {
    const { by, sign, target, theirsFirst } = this.step;
    const { own, others } = this.reach;
    const uses = sign?.dice.filter((die) => die.label === label && (die.sides ?? sides) === sides) ?? [];
    const rolled = this.pools.filter((pool) => pool.label === label && pool.sides === sides).length;
    if (!uses[rolled % uses.length]?.theirs) return this.answered ? [own, this.nextOf(by, sides)] : [own];
    this.contested = true;
    const names = [...others.keys()].filter((name) => name === (target ?? name));
    const theirs = names.flatMap((name) => [others.get(name) ?? [], this.answered ? this.nextOf(name, sides) : []]);
    return theirsFirst ? [...theirs, own] : [own, ...theirs];
  }

  /** A fighter's very next throws, for as long as they are of this die. */
  private nextOf(name: string, sides: number): Throw[] {
    const left = this.reach.later?.get(name)?.filter((thrown) => facesLeft(this.spent, thrown) > 0) ?? [];
    const other = left.findIndex(({ roll }) => roll.sides !== sides);
    return other < 0 ? left : left.slice(0, other);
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
