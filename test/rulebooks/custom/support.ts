import { expect, test } from "vitest";
import { check } from "../../../src/referee/scripts/check.ts";
import { loadRulebook } from "../../../src/rulebooks/custom/load.ts";

export function load(text) {
  const loaded = loadRulebook(text);
  if ("problems" in loaded)
    throw new Error(loaded.problems.map((each) => `${each.line}:${each.column} ${each.message}`).join("\n"));
  return loaded;
}

/** One test for each of the file's own scripts. */
export function testScriptsOf(text) {
  const { rulebook, tests } = load(text);
  expect(tests.length).toBeGreaterThan(0);
  for (const script of tests) test(script.value.title, () => expect(check(script, [rulebook]).problems).toEqual([]));
}
