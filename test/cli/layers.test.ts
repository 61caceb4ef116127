import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/stores.ts";

function checkWith(file, planted) {
  const copy = scratchFolder();
  for (const folder of ["src", "web/src"]) cpSync(folder, join(copy, folder), { recursive: true });
  appendFileSync(join(copy, file.startsWith("web/") ? "" : "src", file), `\n${planted}\n`);
  return spawnSync(process.execPath, ["scripts/layers.js", copy], { encoding: "utf8" });
}

test("the layers hold", () => {
  expect(checkWith("dice/source.ts", "").status).toBe(0);
});

test.each([
  ["dice/source.ts", 'import { tally } from "../tally/tally.ts";', "from a later layer"],
  ["community/service.ts", 'import type {\n  Store,\n} from "../store/store.ts";', "from a later layer"],
  ["referee/fight.ts", 'await import("../cli/main.ts");', "from a later layer"],
  ["tally/tally.ts", 'import { readFileSync } from "node:fs";', "is pure, but imports node:fs"],
  ["referee/fight.ts", "const now = Date.now();", "is pure, but uses Date.now"],
  ["cli/tally.ts", 'export { pride } from "../rulebooks/pride/index.ts";', "only the registry may"],
  ["rulebooks/isles/index.ts", 'import "../proctor/index.ts";', "only the registry may"],
  ["reports/pages.ts", 'const special = "pride";', "names the pride rulebook"],
  ["web/src/main.tsx", 'import { openStore } from "../../src/store/open.ts";', "from a later layer"],
  ["web/src/main.tsx", 'const special = "pride";', "names the pride rulebook"],
])("the check fails when %s has %j", (file, planted, fault) => {
  const { status, stdout } = checkWith(file, planted);
  expect([status, stdout]).toEqual([1, expect.stringMatching(new RegExp(`^${file} .*${fault}`))]);
});
