import { execFileSync } from "node:child_process";
import { type Measure, ms, race } from "./measure.ts";

// Node reads extra certificates before it runs anything, which slows the baseline and flatters the ratio.
const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;
const RUNS = 200_000;

const node = (...args: string[]): string => execFileSync(process.execPath, args, { env, encoding: "utf8" });
const odds = (example: string, ...flags: string[]): string =>
  node("dist/dicewarden.cjs", "odds", `examples/odds/${example}`, "--format", "json", ...flags);

function wholeProcess(example: string): Measure {
  if (JSON.parse(odds(example)).method !== "exact") throw new Error(`The odds of ${example} were not exact.`);
  const [ours, bare] = race(
    21,
    () => odds(example),
    () => node("-e", "0"),
  );
  const ratio = ours / bare;
  return {
    name: `odds ${example}: time over node -e 0`,
    ratio,
    target: "4 or less",
    met: ratio <= 4,
    detail: ms(ours, bare),
  };
}

/** Whole processes again, so the second thread's start counts against it. */
function twoThreads(): Measure {
  const answers = new Set<string>();
  const on = (threads: number) => (): void => {
    answers.add(odds("mass-spar.yaml", "--runs", `${RUNS}`, "--threads", `${threads}`, "--seconds", "600"));
  };
  const [two, one] = race(3, on(2), on(1));
  if (answers.size !== 1) throw new Error("The threads did not give the same answer.");
  const ratio = one / two;
  return {
    name: `${RUNS} mass spars: speed on two threads over one`,
    ratio,
    target: "1.7 or more",
    met: ratio >= 1.7,
    detail: ms(two, one),
  };
}

export function benchOdds(): Measure[] {
  return [wholeProcess("death-match.yaml"), wholeProcess("spar.yaml"), twoThreads()];
}
