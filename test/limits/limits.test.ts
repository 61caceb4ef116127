// Each limit that the docs state, tried with the built command at its edge and one past it, in little memory.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { dicewarden } from "../support/command.ts";
import { FILE_LIMITS } from "./files.ts";
import { ROLL_LIMITS } from "./rolls.ts";
import { RULEBOOK_LIMITS } from "./rulebook-files.ts";

const HANG_MS = 100_000;
const folder = mkdtempSync(join(tmpdir(), "dicewarden-limits-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** An argument of the form `{ file }` is saved, and stands for its name. */
function call(args, megabytes) {
  const named = args.map((arg, place) => {
    if (typeof arg === "string") return arg;
    writeFileSync(join(folder, `file${place}`), arg.file);
    return `file${place}`;
  });
  const env = { NODE_OPTIONS: `--max-old-space-size=${megabytes}` };
  const { status, stdout, stderr } = dicewarden(named, { cwd: folder, env, timeout: HANG_MS });
  return { status, said: `${stderr}${stdout.slice(0, 2000)}` };
}

const limits = Object.entries({ ...ROLL_LIMITS, ...FILE_LIMITS, ...RULEBOOK_LIMITS });

describe.each(limits)("%s", (_, { most, stated = most, page, args, refusal, instead, exit = 1, megabytes = 128 }) => {
  test("is met at its edge", () => {
    const { status, said } = call(args(most), megabytes);
    // Some input is wrong for another cause long before it is too large.
    if (instead) expect(said).toMatch(instead);
    expect(status, said).toBe(instead ? 1 : 0);
  });

  test("is refused just past it, by the figure that the docs give", () => {
    const { status, said } = call(args(most + 1), megabytes);
    const figure = stated.toLocaleString("en-US");
    expect(said).toMatch(refusal);
    expect(said.replaceAll(",", "")).toContain(`${stated}`);
    expect(status).toBe(exit);
    expect(readFileSync(`docs/${page}.md`, "utf8")).toMatch(new RegExp(`(?<![\\d,])${figure}(?!,?\\d)`));
  });
});
