import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { makeLimit } from "../../../src/dice/limits.ts";
import { FUNCTION_NAMES } from "../../../src/rulebooks/custom/formula/functions.ts";
import { LIMITS } from "../../../src/rulebooks/custom/limits.ts";
import { loadRulebook } from "../../../src/rulebooks/custom/load.ts";
import { TEMPLATES } from "../../../src/rulebooks/custom/templates.ts";
import { checkRandomPlay } from "../../support/random-play.ts";
import { fileOf, load, testScriptsOf } from "./support.ts";

const pageOf = (name) => readFileSync(`docs/rulebook-${name}.md`, "utf8");

/** Each YAML block of a page, under its heading. */
function blocksOf(page) {
  return page
    .split(/^## /m)
    .flatMap((part) =>
      [...part.matchAll(/```yaml\n(.*?)```/gs)].map(([, text]) => ({ heading: part.split("\n")[0], text })),
    );
}

function testPlays(text, sheet = {}) {
  test("loads, and plays at random with no formula failing", () => {
    const { rulebook } = load(text);
    const fighters = ["Ash", "Bex"].map((name) => ({ name, ...sheet }));
    for (const seed of [1, 2, 3]) {
      const { verdict } = checkRandomPlay(rulebook, { type: "fight", fighters }, seed, { steps: 30, rarely: 100 });
      expect(verdict.findings).toEqual([]);
    }
  });
}

describe("the tutorial", () => {
  const page = pageOf("tutorial");
  let sections = {};
  const stages = blocksOf(page).map(({ heading, text }) => {
    sections = { ...sections, ...parse(text) };
    return { heading, text: stringify(sections) };
  });

  describe.each(stages)("after $heading", ({ text }) => testPlays(text));
  testScriptsOf(stages.at(-1).text);

  test("its slip gets the message that it shows", () => {
    const { problems } = loadRulebook(stages[1].text.replace("me.skill", "me.skil"));
    expect(page).toContain(`\`${problems[0].message}\``);
  });
});

describe.each([...blocksOf(pageOf("reference")), ...blocksOf(pageOf("recipes"))])(
  "the example of $heading",
  ({ text }) => {
    testPlays(fileOf(text), text.includes("no default") ? { level: 1 } : {});
    if (/^tests:/m.test(text)) testScriptsOf(fileOf(text));
  },
);

describe("the reference", () => {
  const page = pageOf("reference");
  const missing = (words) => words.filter((word) => !new RegExp(`[\`.{ ]${word}[\`:( ]`).test(page));

  test("has every key and every choice of the published schema", () => {
    const words = new Set();
    const schema = JSON.parse(readFileSync("docs/rulebook.schema.json", "utf8"));
    // Its keys are those of house rules, and have their own pages.
    schema.properties.transcripts = {};
    JSON.stringify(schema, (key, value) => {
      if (key === "properties" || key === "enum")
        for (const word of key === "enum" ? value : Object.keys(value)) words.add(word);
      return value;
    });
    expect(words.size).toBeGreaterThan(100);
    expect(missing([...words])).toEqual([]);
  });

  test("has every function, template and limit", () => {
    expect(
      missing([...FUNCTION_NAMES, ...TEMPLATES.map(({ id }) => id), ...Object.values(LIMITS).map(makeLimit)]),
    ).toEqual([]);
  });
});
