import { expect, test } from "vitest";
import { compare } from "./compare.ts";
import { promisedOf, SURFACES, sorted } from "./surfaces.ts";

test.each(Object.keys(SURFACES))("%s: all that was released is still so", async (surface) => {
  const { broken, added } = compare(promisedOf(surface), sorted(await SURFACES[surface]()));
  expect(broken, "This breaks programs written for a release. Keep the old way too").toEqual([]);
  expect(added, "This is new. If it is meant to be there for good, run: npm run freeze").toEqual([]);
});
