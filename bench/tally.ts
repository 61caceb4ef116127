import { execFileSync } from "node:child_process";
import { shelf } from "../src/rulebooks/shelf.ts";
import { tally } from "../src/tally/tally.ts";
import { readTranscript } from "../src/transcripts/read.ts";
import { chatLog } from "./logs.ts";
import { type Measure, ms, race } from "./measure.ts";

const MEGABYTE = 1024 * 1024;

function tallyAll({ log, fights }: ReturnType<typeof chatLog>): void {
  const clean = tally(readTranscript([{ content: log }]), shelf).fights.filter(
    ({ status, findings }) => status === "finished" && findings.length === 0,
  );
  if (clean.length !== fights) throw new Error(`${clean.length} of ${fights} fights were ruled clean.`);
}

const ROLL = /^(?:\[[\d:]+\] )?([^:]+): (.+) rolled (\d+) (\d+)-sided di(?:c)?e: (.*)$/;

function bareSplit({ log, fights }: ReturnType<typeof chatLog>): void {
  let rolls = 0;
  for (const line of new TextDecoder().decode(log).split(/\r?\n/)) if (ROLL.exec(line)) rolls++;
  if (rolls < fights) throw new Error("The baseline missed the rolls.");
}

function throughput(name: string, chatterLines: number): Measure {
  const big = chatLog(20 * MEGABYTE, chatterLines);
  const [ours, bare] = race(
    chatterLines < 1000 ? 3 : 7,
    () => tallyAll(big),
    () => bareSplit(big),
  );
  return {
    name: `20 MB, ${name}: speed over a bare split`,
    ratio: bare / ours,
    target: "0.5 or more",
    met: bare / ours >= 0.5,
    detail: `${big.fights} fights, ${ms(ours, bare)}`,
  };
}

function growth(): Measure {
  const [big, small] = [chatLog(20 * MEGABYTE, 2000), chatLog(2 * MEGABYTE, 2000)];
  const [ten, one] = race(
    7,
    () => tallyAll(big),
    () => tallyAll(small),
  );
  return {
    name: "Ten times the log: time",
    ratio: ten / one,
    target: "12 or less",
    met: ten / one <= 12,
    detail: ms(ten, one),
  };
}

function wholeProcess(example: string, env: NodeJS.ProcessEnv, setting = ""): Measure {
  const node =
    (...args: string[]) =>
    (): void =>
      void execFileSync(process.execPath, args, { env });
  const [ours, bare] = race(21, node("dist/dicewarden.cjs", "tally", `examples/${example}`), node("-e", "0"));
  return {
    name: `tally ${example}${setting}: time over node -e 0`,
    ratio: ours / bare,
    target: "2.5 or less",
    met: ours / bare <= 2.5,
    detail: ms(ours, bare),
  };
}

export function benchStart(): Measure[] {
  // Node reads extra certificates before it runs anything, which slows the baseline and flatters the ratio.
  const { NODE_EXTRA_CA_CERTS, ...plain } = process.env;
  return ["spar.log", "pride-mybb.html"].flatMap((example) => [
    wholeProcess(example, plain),
    ...(NODE_EXTRA_CA_CERTS === undefined ? [] : [wholeProcess(example, process.env, ", with NODE_EXTRA_CA_CERTS")]),
  ]);
}

export function benchLogs(): Measure[] {
  return [
    throughput("one fight", Infinity),
    throughput("a fight every 10,000 lines", 10_000),
    throughput("a fight every 2,000 lines", 2000),
    throughput("a fight every 200 lines", 200),
    growth(),
  ];
}
