import type * as z from "zod";

/** How a value with parts is written in one cell of a spreadsheet. */
interface Spelling {
  example: string;
  parse(text: string): unknown;
}

const spellings = new WeakMap<object, Spelling>();

export function writtenAs<S extends z.ZodType>(schema: S, spelling: Spelling): S {
  spellings.set(schema, spelling);
  return schema;
}

export const spellingOf = (schema: z.core.$ZodType): Spelling | undefined => spellings.get(schema);
