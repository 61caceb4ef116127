// Usage: npm run bench [-- NAME ...]
import type { Measure } from "./measure.ts";
import { benchLogs, benchStart } from "./tally.ts";

const BENCHES: Record<string, () => Measure[] | Promise<Measure[]>> = {
  start: benchStart,
  logs: benchLogs,
  dice: async () => (await import("./dice.ts")).benchDice(),
  moves: async () => (await import("./moves.ts")).benchMoves(),
  odds: async () => (await import("./odds.ts")).benchOdds(),
  custom: async () => (await import("./custom.ts")).benchCustom(),
  service: async () => (await import("./service.ts")).benchService(),
};

const chosen = process.argv.slice(2);
for (const [key, bench] of Object.entries(BENCHES)) {
  if (chosen.length > 0 && !chosen.includes(key)) continue;
  for (const { name, ratio, target, met, detail } of await bench()) {
    console.log(`${met ? "met  " : "SHORT"} ${ratio.toFixed(2).padStart(6)}  ${name} (target ${target}; ${detail})`);
  }
}
