import { type Place, refuse } from "../basics/refusal.ts";
import { type Dice, makeDice, type Pool } from "../dice/source.ts";
import type { Fields } from "./schema.ts";
import type { Remark } from "./verdict.ts";

/** Where rules and readers leave their remarks. A remark with no place takes its action's. */
export interface Margin<Options = Fields> {
  /** Reads a house option, and lists it in the verdict. Call it at the moment when the option decides something. */
  assume<Name extends keyof Options & string>(option: Name): Options[Name];
  /** Something wrong, which the rules deal with rather than refuse: a short post. */
  finding(remark: Remark): void;
  /** Something unknown, assumed, or a hint. The same note twice is kept once. */
  note(remark: Remark): void;
}

/**
 * What a rule has to hand while it decides. To turn an action down it calls `refuse`, always before it rolls;
 * in a transcript the action is then skipped, and the refusal becomes a finding.
 */
export interface Desk<Options = Fields> extends Margin<Options>, Dice {
  /** The action comes from a transcript, so it has already happened. */
  readonly observed: boolean;
  /** The dice that `roll` would take next for this label, in a transcript: they may not be the right ones. */
  seen(label: string): Pool | undefined;
  /** A wrong action that has a remedy. Strict play refuses it; a transcript gets a finding, and the rule goes on. */
  breach(remark: Remark): void;
}

/** What one action left on the desk. */
export interface Papers {
  rolls: Pool[];
  findings: Remark[];
  notes: Remark[];
  assumed: string[];
}

export function blankPapers(): Papers {
  return { rolls: [], findings: [], notes: [], assumed: [] };
}

export function marginOf<Options>(papers: Papers, options: Options, place?: Place): Margin<Options> {
  const placed = (remark: Remark): Remark => (remark.line === undefined ? { ...remark, ...place } : remark);
  return {
    assume(option) {
      if (!papers.assumed.includes(option)) papers.assumed.push(option);
      return options[option];
    },
    finding: (remark) => void papers.findings.push(placed(remark)),
    note: (remark) => void papers.notes.push(placed(remark)),
  };
}

export function strictDesk<Options>(papers: Papers, options: Options, dice: Dice, place?: Place): Desk<Options> {
  const { assume, finding, note } = marginOf(papers, options, place);
  return {
    assume,
    finding,
    note,
    observed: false,
    blank: dice.blank ?? false,
    seen: () => undefined,
    breach: ({ code, message }) => refuse(code, message),
    roll(label, count, sides) {
      const faces = dice.roll(label, count, sides);
      papers.rolls.push({ label, sides, faces });
      return faces;
    },
  };
}

/** Strict play that keeps no papers, for fights that are only imagined. */
export function quietDesk<Options>(options: Options, dice: Dice): Desk<Options> {
  return {
    assume: (option) => options[option],
    finding: () => {},
    note: () => {},
    observed: false,
    blank: false,
    seen: () => undefined,
    breach: ({ code, message }) => refuse(code, message),
    roll: (label, count, sides) => dice.roll(label, count, sides),
  };
}

export function observingDesk<Options>(papers: Papers, options: Options, dice: SeenDice, place: Place): Desk<Options> {
  const desk = strictDesk(papers, options, dice, place);
  return Object.assign(desk, { observed: true, seen: dice.seen, breach: desk.finding });
}

export interface SeenDice extends Dice {
  seen(label: string): Pool | undefined;
  /** What no rule asked for. */
  readonly left: readonly Pool[];
}

/** A transcript's dice. A roll takes the first pool with its label, or else the first with none. */
export function seenDice(pools: readonly Pool[], roller: string): SeenDice {
  const left = [...pools];
  const seen = (label: string): Pool | undefined =>
    left.find((pool) => pool.label === label) ?? left.find((pool) => pool.label === undefined);
  return {
    left,
    seen,
    roll(label, count, sides) {
      const pool = seen(label);
      const due = `${makeDice(count, sides)} (${label})`;
      if (count === 0 && pool?.faces.length !== 0) return [];
      if (pool === undefined) return refuse("missing-roll", `${roller} had to roll ${due}, and did not.`);
      if (count > 0 && (pool.faces.length !== count || pool.sides !== sides)) {
        refuse("wrong-dice", `${roller} rolled ${makeDice(pool.faces.length, pool.sides)} instead of ${due}.`);
      }
      left.splice(left.indexOf(pool), 1);
      return [...pool.faces];
    },
  };
}
