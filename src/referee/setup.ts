import * as z from "zod";
import { foldName, sameName } from "../basics/names.ts";
import { refuse } from "../basics/refusal.ts";
import { excerpt, suggestion } from "../basics/wording.ts";
import type { Character } from "./books.ts";
import type { Options, Rulebook, Setup, Shelf } from "./rulebook.ts";
import { type Fields, fit, Misfit, nameSchema, type Path, schemaOf } from "./schema.ts";

const MAX_FIGHTERS = 100;

export function findRulebook(shelf: Shelf, id: string, path: Path = []): Rulebook {
  const rulebook = shelf.find((each) => sameName(each.id, id));
  if (rulebook !== undefined) return rulebook;
  const ids = shelf.map((each) => each.id);
  throw new Misfit("unknown-rulebook", `There is no rulebook "${excerpt(id)}"${suggestion(id, ids)}`, path);
}

export function findType(rulebook: Rulebook, typed: string): string {
  const types = Object.keys(rulebook.types);
  const type = types.find((each) => each === typed) ?? types.find((each) => sameName(each, typed));
  if (type !== undefined) return type;
  const message = `The ${rulebook.id} rulebook has no type "${excerpt(typed)}"${suggestion(typed, types)}`;
  throw new Misfit("unknown-type", message, ["type"]);
}

/** The name as the fight spells it. */
export function findFighter(names: readonly string[], typed: string, code = "unknown-fighter"): string {
  if (names.includes(typed)) return typed;
  const name = names.find((each) => sameName(each, typed));
  return name ?? refuse(code, `"${excerpt(typed)}" is not in this fight${suggestion(typed, names)}`);
}

export function parseOptions(rulebook: Rulebook, options: unknown): Options {
  return fit(schemaOf(rulebook.options), options ?? {}, ["options"]);
}

const characterSchemas = new WeakMap<Rulebook, z.ZodObject>();

export function characterSchema(rulebook: Rulebook): z.ZodObject {
  const schema = characterSchemas.get(rulebook) ?? z.strictObject({ name: nameSchema(), ...rulebook.sheet() });
  characterSchemas.set(rulebook, schema);
  return schema;
}

export function parseCharacters(rulebook: Rulebook, sheets: readonly unknown[], key: string): Character<Fields>[] {
  const taken = new Set<string>();
  return sheets.map((sheet, index) => {
    const character = fit(characterSchema(rulebook), sheet, [key, index]) as Character<Fields>;
    const folded = foldName(character.name);
    if (taken.has(folded)) {
      throw new Misfit("same-name", `Two ${key} are called ${character.name}: rename one.`, [key, index]);
    }
    taken.add(folded);
    return character;
  });
}

/** A set-up as it was written, with the options already parsed. */
export interface RawSetup extends Fields {
  type: string;
  terms?: unknown;
  fighters: readonly unknown[];
}

export function parseSetup(rulebook: Rulebook, raw: RawSetup, options: Options): Setup {
  if (raw.fighters.length > MAX_FIGHTERS) {
    throw new Misfit("too-many-fighters", `A fight can have at most ${MAX_FIGHTERS} fighters.`, ["fighters"]);
  }
  const key = rulebook.official;
  return {
    type: findType(rulebook, raw.type),
    terms: fit(schemaOf(rulebook.terms), raw.terms ?? {}, ["terms"]),
    options,
    fighters: parseCharacters(rulebook, raw.fighters, "fighters"),
    official: key === undefined || raw[key] === undefined ? undefined : fit(nameSchema(), raw[key], [key]),
  };
}
