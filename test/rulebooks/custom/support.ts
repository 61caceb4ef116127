import { expect, test } from "vitest";
import { parse } from "yaml";
import { check } from "../../../src/referee/scripts/check.ts";
import { play } from "../../../src/referee/scripts/play.ts";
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

/** Some sections as a whole file. What they lack goes at the end, so that their lines keep their numbers. */
export function fileOf(sections) {
  const actions = /^actions:/m.test(sections) ? "" : "actions: { wait: {} }\n";
  return `${sections}\n${actions}format: 1\nid: example\n`;
}

/** "Ash hit 3 4 target=Bex": who, the step, its faces and its keys. */
function stepOf(written) {
  const [by, step, ...rest] = written.trim().split(/ +/);
  const keys = rest.filter((word) => word.includes("=")).map((word) => word.split("="));
  const faces = rest.filter((word) => !word.includes("=")).map(Number);
  return { by, do: step, faces, ...Object.fromEntries(keys.map(([key, value]) => [key, parse(value)])) };
}

/** The verdict or the refusal of a fight under these sections. Its steps have semicolons between them. */
export function fight(sections, steps, more = {}) {
  const { rulebook } = load(fileOf(sections));
  const fighters = [{ name: "Ash" }, { name: "Bex" }];
  const value = {
    rulebook: "example",
    type: "fight",
    fighters,
    steps: steps.split(";").filter(Boolean).map(stepOf),
    ...more,
  };
  const played = play({ value, lineOf: () => 1 }, [rulebook]);
  return "refused" in played ? played : played.fights[0];
}
