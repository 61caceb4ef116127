import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export interface Server {
  url: string;
  /** In megabytes. Where the system keeps no peak, it is what the process holds now. */
  peakMemory(): number;
  stop(): Promise<void>;
}

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

export function startDicewarden(data: string): Promise<Server> {
  return start([pathOf("../../dist/dicewarden.cjs"), "serve", "--port", "0", "--rate-limit", "0", "--data", data]);
}

export function startBare(file: string): Promise<Server> {
  return start(["--import", "tsx", pathOf("bare.ts"), file]);
}

async function start(args: string[]): Promise<Server> {
  const child = spawn(process.execPath, args, { cwd: pathOf("."), env: { ...process.env, DATABASE_URL: "" } });
  let log = "";
  child.stderr.on("data", (chunk) => (log += chunk));
  const ended = once(child, "close");
  const [firstLine] = await Promise.race([once(child.stdout, "data"), ended]);
  const url = /serving at (\S+)/.exec(String(firstLine))?.[1];
  if (url === undefined) throw new Error(`A server did not start: ${log}`);
  return {
    url,
    peakMemory: () => kilobytesOf(child.pid ?? 0) / 1024,
    async stop() {
      child.kill();
      await ended;
    },
  };
}

function kilobytesOf(pid: number): number {
  const status = `/proc/${pid}/status`;
  if (existsSync(status)) return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(status, "utf8"))?.[1]);
  return Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)], { encoding: "utf8" }));
}
