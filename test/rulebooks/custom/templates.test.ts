import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { TEMPLATES } from "../../../src/rulebooks/custom/templates.ts";
import { checkRandomPlay } from "../../support/random-play.ts";
import { load, testScriptsOf } from "./support.ts";

describe.each(TEMPLATES)("$id", ({ id, text }) => {
  testScriptsOf(text);

  test("is bundled as it stands in templates/", () => {
    expect(text).toBe(readFileSync(`templates/${id}.yaml`, "utf8"));
  });

  test("random fights keep every rulebook's promises, and end", () => {
    const { rulebook, definition } = load(text);
    for (let seed = 1; seed <= 12; seed++) {
      const names = ["Ash", "Bex", "Cid", "Dov"].slice(0, definition.fighters === 2 ? 2 : 2 + (seed % 3));
      const fighters = names.map((name, index) => ({ name, ...(names.length === 4 && { side: `Side ${index % 2}` }) }));
      const { verdict } = checkRandomPlay(rulebook, { type: "fight", fighters }, seed, { rarely: 100 });
      expect(verdict.status).toBe("finished");
    }
  });
});
