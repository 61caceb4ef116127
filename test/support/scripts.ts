import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parseDocuments } from "../../src/referee/document.ts";
import { check } from "../../src/referee/scripts/check.ts";

/** One test for each script in a folder. A script needs a title, and a refusal needs its code. */
export function testScripts(folder: URL, shelf) {
  for (const file of readdirSync(folder).filter((name) => name.endsWith(".yaml"))) {
    describe(file, () => {
      for (const document of parseDocuments(readFileSync(new URL(file, folder), "utf8"))) {
        const { title, expect: expected } = document.value;
        test(title ?? `line ${document.lineOf([])}`, () => {
          expect(title, "a title").toBeTypeOf("string");
          if (expected?.refused !== undefined) expect(expected.refused.code, "the refusal's code").toBeTypeOf("string");
          expect(check(document, shelf).problems).toEqual([]);
        });
      }
    });
  }
}
