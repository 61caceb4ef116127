import type * as z from "zod";
import type { Character } from "../../referee/books.ts";
import type { Procedure } from "../../referee/rulebook.ts";
import { type Fields, schemaOf } from "../../referee/schema.ts";
import { keysOf } from "../../reports/reference.ts";
import { proceduresOf } from "../scenes/leave.ts";
import type { Reads } from "../storage.ts";
import type { Hall } from "../visit.ts";
import { rosterShape } from "./roster.ts";

/** What a community's rulebook asks for, as JSON Schemas from which a client can build its forms. */
export interface Forms {
  name: string;
  summary: string;
  official?: string | undefined;
  types: Record<string, string>;
  /** A tournament needs no type. */
  namesRounds: boolean;
  sheet: Fields;
  terms: Fields;
  options: Fields;
  /** Where a fighter stands in one fight. */
  parts: Fields;
  procedures: { name: string; summary: string; by: NonNullable<Procedure["by"]>; fields: Fields }[];
  rosterColumns: string[];
}

function formOf(shape: z.ZodRawShape, asked: (key: string) => boolean = () => true): Fields {
  const keys = keysOf(() => shape).filter(({ name }) => asked(name));
  return {
    type: "object",
    properties: Object.fromEntries(keys.map((key) => [key.name, { ...key.schema, default: key.default }])),
    required: keys.filter(({ required }) => required).map(({ name }) => name),
  };
}

export function showForms(hall: Hall<Reads>): Forms {
  const { name, summary, official, types, sheet, terms, options, upkeep = {} } = hall.rulebook;
  const { fleeting = [], parts = [], termsKnown = [] } = upkeep;
  const isPart = (key: string): boolean => key === "side" || parts.includes(key);
  // Leave is worth giving only where some procedure needs it.
  const procedures = upkeep.leaveFor === undefined ? hall.rulebook.procedures : proceduresOf(hall.rulebook);
  const offered = Object.entries(procedures).filter(([key]) => !upkeep.tournament?.procedures?.includes(key));
  return {
    name,
    summary,
    official,
    types,
    namesRounds: upkeep.tournament !== undefined,
    sheet: formOf(schemaOf(sheet).shape, (key) => !fleeting.includes(key) && !isPart(key)),
    terms: formOf(schemaOf(terms).shape, (key) => !termsKnown.includes(key)),
    options: formOf(schemaOf(options).shape),
    parts: formOf(schemaOf(sheet).shape, isPart),
    procedures: offered.map(([name, { summary, by = "fighter", fields }]) => ({
      name,
      summary,
      by,
      fields: formOf(fields?.() ?? {}),
    })),
    rosterColumns: Object.keys(rosterShape(hall)),
  };
}

/** What a character's player may choose for one fight. */
export function choicesForm({ rulebook: { sheet, upkeep = {} } }: Hall<Reads>, character: Character<Fields>): Fields {
  return formOf(upkeep.choices?.(character) ?? schemaOf(sheet).shape, (key) => upkeep.chosen?.includes(key) === true);
}
