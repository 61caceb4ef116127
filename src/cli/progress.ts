import { bar } from "../reports/odds.ts";
import { isTerminal } from "./terminal.ts";

const LENGTH = 30;
const EVERY = 100;

/** A bar on a terminal's standard error. Work that is over in a blink shows none. */
export function progressBar(): { show(share: number): void; clear(): void } {
  const wanted = isTerminal(2) && process.env.TERM !== "dumb";
  let drawnAt = performance.now();
  let drawn = false;
  return {
    show(share) {
      if (!wanted || performance.now() - drawnAt < EVERY) return;
      [drawnAt, drawn] = [performance.now(), true];
      process.stderr.write(`\r${bar(share, LENGTH).padEnd(LENGTH, "·")} ${Math.floor(share * 100)}% (Ctrl-C to stop)`);
    },
    clear() {
      if (drawn) process.stderr.write("\r\x1b[K");
    },
  };
}
