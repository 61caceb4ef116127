import * as z from "zod";
import { sameName } from "../basics/names.ts";
import type { HouseFormats } from "../transcripts/reader.ts";
import { parseDocument, within } from "./document.ts";
import type { Options, Rulebook, Shelf } from "./rulebook.ts";
import { fit, Misfit, nameSchema, type Path } from "./schema.ts";
import { findRulebook, parseOptions } from "./setup.ts";

/** A community's own choices on top of a rulebook. */
export interface HouseRules {
  rulebook: Rulebook;
  /** As they were written: checked, but with no defaults filled in. */
  options: Options;
  transcripts: HouseFormats;
}

/** A file with `format` in place of `extends` is a whole rulebook. This reads no YAML, so it answers for a broken file too. */
export function isRulebookFile(text: string): boolean {
  const has = (key: string): boolean => new RegExp(`(?:^|[{,]\\s{0,40})["']?(?:${key})["']? *:`, "m").test(text);
  return has("format|actions") && !has("extends");
}

/** The rulebook that a script or a request names, which must be that of the rules given beside it. */
export function rulebookUnder(house: HouseRules | undefined, shelf: Shelf, id: string, path: Path = []): Rulebook {
  const own = house?.rulebook.source === undefined ? undefined : house.rulebook;
  // A file is renamed at will, so it answers to any name but a built-in one's.
  if (own !== undefined && (sameName(own.id, id) || !shelf.some((each) => sameName(each.id, id)))) return own;
  const rulebook = findRulebook(shelf, id, path);
  if (house === undefined || house.rulebook === rulebook) return rulebook;
  const given = own === undefined ? "the house rules extend" : "the rulebook file is";
  throw new Misfit("other-rulebook", `This is for ${rulebook.id}, but ${given} ${house.rulebook.id}.`, path);
}

/** A community's dice bots and forum skin, in house rules and rulebook files alike. */
export function formatsSchema(): z.ZodType<HouseFormats> {
  const selector = z.string().max(500).optional();
  const selectors = {
    post: selector,
    author: selector,
    date: selector,
    body: selector,
    quote: selector,
    skip: selector,
  };
  return z.strictObject({
    bots: z.array(nameSchema()).max(20).optional(),
    rollPatterns: z.array(z.string().max(500)).max(20).optional(),
    selectors: z.strictObject(selectors).optional(),
  });
}

export function parseHouseRules(text: string, shelf: Shelf): HouseRules {
  const document = parseDocument(text);
  const schema = z.strictObject({
    title: z.string().optional(),
    extends: z.string(),
    options: z.record(z.string(), z.unknown()).nullish(),
    transcripts: formatsSchema().nullish(),
  });
  return within(document, [], () => {
    const rules = fit(schema, document.value);
    const rulebook = findRulebook(shelf, rules.extends, ["extends"]);
    parseOptions(rulebook, rules.options);
    return { rulebook, options: rules.options ?? {}, transcripts: rules.transcripts ?? {} };
  });
}
