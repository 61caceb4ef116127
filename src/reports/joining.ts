import type { Rulebook } from "../referee/rulebook.ts";
import { type KeyFacts, keysOf } from "./reference.ts";

/** A way into a fight that has begun. No offer can stand for it, since `prompt` does not know who is outside. */
export interface Joining {
  do: string;
  summary: string;
  /** Who could. */
  names: string[];
  keys: KeyFacts[];
}

/** A step that anyone may take, and that brings a sheet, is a way in. */
export function waysIn(rulebook: Rulebook, state: unknown, names: string[]): Joining[] {
  if (!rulebook.mayBeJoined?.(state)) return [];
  // A script may also give the whole sheet under one key.
  const single = ({ schema }: KeyFacts): boolean => schema.properties?.name === undefined;
  return Object.entries(rulebook.steps).flatMap(([step, { by, fields, summary }]) =>
    by === "anyone" && fields !== undefined ? [{ do: step, summary, names, keys: keysOf(fields).filter(single) }] : [],
  );
}
