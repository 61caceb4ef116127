import * as z from "zod";
import type { HouseFormats } from "../transcripts/reader.ts";
import { parseDocument, within } from "./document.ts";
import type { Options, Rulebook, Shelf } from "./rulebook.ts";
import { fit, nameSchema } from "./schema.ts";
import { findRulebook, parseOptions } from "./setup.ts";

/** A community's own choices on top of a rulebook. */
export interface HouseRules {
  rulebook: Rulebook;
  /** As they were written: checked, but with no defaults filled in. */
  options: Options;
  transcripts: HouseFormats;
}

export function parseHouseRules(text: string, shelf: Shelf): HouseRules {
  const document = parseDocument(text);
  const selector = z.string().max(500).optional();
  const selectors = {
    post: selector,
    author: selector,
    date: selector,
    body: selector,
    quote: selector,
    skip: selector,
  };
  const schema = z.strictObject({
    title: z.string().optional(),
    extends: z.string(),
    options: z.record(z.string(), z.unknown()).nullish(),
    transcripts: z
      .strictObject({
        bots: z.array(nameSchema()).max(20).optional(),
        rollPatterns: z.array(z.string().max(500)).max(20).optional(),
        selectors: z.strictObject(selectors).optional(),
      })
      .nullish(),
  });
  return within(document, [], () => {
    const rules = fit(schema, document.value);
    const rulebook = findRulebook(shelf, rules.extends, ["extends"]);
    parseOptions(rulebook, rules.options);
    return { rulebook, options: rules.options ?? {}, transcripts: rules.transcripts ?? {} };
  });
}
