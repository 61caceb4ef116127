// A longer run: FUZZ_MINUTES=10 FUZZ_SEED=7 npx vitest run test/fuzz -t transcripts
// FUZZ_SAMPLES names a folder with more samples, in a subfolder for each parser.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { attempt, Refusal } from "../../src/basics/refusal.ts";
import { unlessItHangs } from "./hangs.ts";
import { mutator } from "./mutate.ts";
import { PARSERS } from "./parsers.ts";
import { filesUnder } from "./samples.ts";

const { FUZZ_MINUTES, FUZZ_SEED = "1", FUZZ_SAMPLES } = process.env;
const QUICK_RUNS = 400;
const LONGEST_RUN = FUZZ_MINUTES ? 100_000 : 5000;
/** A long run also hunts for what is merely slow, by the processor's time. */
const SLOW_MS = FUZZ_MINUTES ? 3000 : Infinity;

function keep(name, number, text) {
  mkdirSync(".cache/fuzz", { recursive: true });
  const path = `.cache/fuzz/${name}-${FUZZ_SEED}-${number}.txt`;
  writeFileSync(path, text);
  return path;
}

for (const [name, { samples, read, quickRuns = QUICK_RUNS }] of Object.entries(PARSERS)) {
  test(`damaged ${name} are read or refused, with no crash or hang`, { timeout: 0 }, async () => {
    const more = `${FUZZ_SAMPLES}/${name}`;
    const all = [...(await samples()), ...(existsSync(more) ? filesUnder(more) : [])];
    const damaged = mutator(Number(FUZZ_SEED), all, LONGEST_RUN);
    const until = Date.now() + Number(FUZZ_MINUTES) * 60_000;
    const counts = { read: 0, refused: 0 };
    const faults = new Map();
    for (let runs = 0; FUZZ_MINUTES ? Date.now() < until : runs < quickRuns; runs++) {
      const text = damaged();
      const before = process.cpuUsage();
      try {
        const result = unlessItHangs(() => attempt(() => read(text)));
        counts[result instanceof Refusal ? "refused" : "read"]++;
        if (process.cpuUsage(before).user > SLOW_MS * 1000) faults.set(runs, `${keep(name, runs, text)} is slow`);
      } catch (error) {
        const where = error.code === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? runs : error.stack.split("\n")[1];
        if (!faults.has(where)) faults.set(where, `${keep(name, runs, text)}: ${error.message} ${where}`);
      }
    }
    if (FUZZ_MINUTES) console.log(name, counts);
    expect([...faults.values()]).toEqual([]);
    // Damage that is always fatal, or never, tries little.
    expect(Math.min(counts.read, counts.refused)).toBeGreaterThan(0);
  });
}
