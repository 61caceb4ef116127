// Usage: npm run bench [-- logs|start|service ...]
import { benchLogs, benchStart, type Measure } from "./tally.ts";

const BENCHES: Record<string, () => Measure[] | Promise<Measure[]>> = {
  start: benchStart,
  logs: benchLogs,
  service: async () => (await import("./service.ts")).benchService(),
};

const chosen = process.argv.slice(2);
for (const [key, bench] of Object.entries(BENCHES)) {
  if (chosen.length > 0 && !chosen.includes(key)) continue;
  for (const { name, ratio, target, met, detail } of await bench()) {
    console.log(`${met ? "met  " : "SHORT"} ${ratio.toFixed(2).padStart(6)}  ${name} (target ${target}; ${detail})`);
  }
}
