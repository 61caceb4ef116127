import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseDocument } from "../../src/referee/document.ts";
import { check } from "../../src/referee/scripts/check.ts";
import { shelf } from "../../src/rulebooks/shelf.ts";

test("the scripts in the manual give what they expect", () => {
  const scripts = [...readFileSync("docs/scripts.md", "utf8").matchAll(/```yaml\n(.*?)```/gs)];
  expect(scripts.map(([, text]) => check(parseDocument(text), shelf).problems)).toEqual([[], []]);
});
