import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CLEAN, ruled } from "./log.ts";

test("the manual's log tallies as the manual says", () => {
  const page = readFileSync(new URL("../../../../docs/rulebooks/proctor-logs.md", import.meta.url), "utf8");
  const figures = { Ash: 16, Bex: 5, Cid: 18 };
  expect(ruled(page.split("```")[1])).toMatchObject({ ...CLEAN, figures, waitingFor: ["Cid"] });
});
