import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseDocument } from "../../../src/referee/document.ts";
import { check } from "../../../src/referee/scripts/check.ts";
import { proctor } from "../../../src/rulebooks/proctor/index.ts";

test("the worked fight in the docs comes out as it says", () => {
  const page = readFileSync(new URL("../../../docs/rulebooks/proctor.md", import.meta.url), "utf8");
  const [script] = page.split("```yaml\n")[1].split("```");
  expect(check(parseDocument(script), [proctor]).problems).toEqual([]);
});
