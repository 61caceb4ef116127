import type { Json } from "./schema.ts";

/**
 * Something that a fighter or the staff may do now. Forms, buttons and simulated players are built from offers alone,
 * so any filling of an offer's fields must be accepted.
 */
export interface Offer {
  /** The fighter who may do it; absent when it is the staff's. */
  by?: string | undefined;
  do: string;
  /** For a button: "Attack". */
  label: string;
  /** The step's keys that are already settled. */
  fixed?: Record<string, Json>;
  fields?: Field[];
  /** The fewest words that must be written with it. */
  minWords?: number;
  /** The fight does not wait for this: a forfeit, a waiver, a re-roll. */
  optional?: boolean;
  /** Which of these offers is taken, and how, is for nobody else's eyes. */
  secret?: boolean;
}

export type Field = { name: string; label: string; optional?: boolean } & (
  | { kind: "choice"; choices: Choice[] }
  | { kind: "number"; min: number; max: number; except?: number[] }
  | { kind: "text" }
  | ListField
);

export interface Choice {
  value: Json;
  label: string;
}

/** Several choices in order, which draw on shared budgets: a turn's actions and its MP, a split attack and its dice. */
export interface ListField {
  kind: "list";
  min: number;
  max: number;
  choices: (Choice & { costs?: Record<string, number> })[];
  budgets: Record<string, number>;
  /** The budgets that must be spent to the last. */
  spendAll?: string[];
}
