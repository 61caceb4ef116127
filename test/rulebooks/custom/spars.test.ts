import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { playSpar, resultOf, seededSpars } from "./spars.ts";
import { testScriptsOf } from "./support.ts";

describe.each(["pride", "proctor"])("a %s spar as a file", (id) => {
  testScriptsOf(readFileSync(`examples/rulebooks/${id}-spar.yaml`, "utf8"));

  test("agrees with the built-in one on 1,000 seeded fights", () => {
    const { rulebooks, spars } = seededSpars(id);
    const results = new Set();
    for (const spar of spars) {
      const [builtIn, file] = rulebooks.map((rulebook, index) =>
        resultOf(playSpar(rulebook, spar.setups[index], spar)),
      );
      expect(file, `seed ${spar.seed}`).toEqual(builtIn);
      results.add(builtIn.winners[0] ?? builtIn.outcome);
    }
    expect([...results].sort()).toEqual(id === "pride" ? ["Ash", "Bex", "tie"] : ["Ash", "Bex"]);
  });
});
