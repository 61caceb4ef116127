// Run by `npm run freeze`. It only ever adds: lines to the promises, and the files of a version that has none.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { compare } from "./compare.ts";
import { writeStored } from "./stored.ts";
import { pathOf, promisedOf, SURFACES, sorted } from "./surfaces.ts";

test.each(Object.keys(SURFACES))("write down what is new in %s", async (surface) => {
  const promised = promisedOf(surface);
  const { broken, added } = compare(promised, sorted(await SURFACES[surface]()));
  expect(broken, "A broken promise cannot be frozen").toEqual([]);
  mkdirSync(dirname(pathOf(surface)), { recursive: true });
  writeFileSync(pathOf(surface), `${sorted([...promised, ...added]).join("\n")}\n`);
});

const folder = `test/released/versions/${manifest.version}`;
test.skipIf(existsSync(folder))(`write ${folder}`, () => writeStored(folder));
