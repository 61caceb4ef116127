import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { attackRate, type Spar } from "./service/load.ts";
import { type Server, startBare, startDicewarden } from "./service/servers.ts";
import { multiply, startSpar } from "./service/stores.ts";

const CLIENTS = 32;
const ROUNDS = 7;
/** The milliseconds of one turn. A time rather than a count, so that the whole takes as long on any machine. */
const TURN = { warmUp: 5000, together: 1500, alone: 1000 };
const FULL_STORE = { fights: 10_000, entriesEach: 100 };
/** Enough that none of them is played to its end. */
const EMPTY_STORE_FIGHTS = 200;
const MOST_MEGABYTES = 300;

interface Result {
  name: string;
  ratio: number;
  target: string;
  met: boolean;
  detail: string;
}

interface Contender {
  server: Server;
  spars: Spar[];
}

/** Durable actions over HTTP, sent from this process: against a bare route, and on a full store against an empty one. */
export async function benchService(): Promise<Result[]> {
  const folder = mkdtempSync(join(tmpdir(), "dicewarden-bench-"));
  const running: Server[] = [];
  const started = async (starting: Promise<Server>): Promise<Server> => {
    const server = await starting;
    running.push(server);
    return server;
  };
  try {
    const filler = await started(startDicewarden(join(folder, "full")));
    const first = await startSpar(filler.url, FULL_STORE.entriesEach);
    await filler.stop();
    const { spars: many, entries } = multiply(join(folder, "full"), first, FULL_STORE.fights);
    const full = { server: await started(startDicewarden(join(folder, "full"))), spars: many };
    const server = await started(startDicewarden(join(folder, "empty")));
    const empty = {
      server,
      spars: await Promise.all(Array.from({ length: EMPTY_STORE_FIGHTS }, () => startSpar(server.url))),
    };
    const bare = { server: await started(startBare(join(folder, "bare.db"))), spars: structuredClone(empty.spars) };
    return await compare({ bare, empty, full }, entries);
  } finally {
    await Promise.all(running.map((server) => server.stop()));
    rmSync(folder, { recursive: true, force: true });
  }
}

type Contenders = Record<"bare" | "empty" | "full", Contender>;
type Rates = Record<keyof Contenders, number>;

async function compare(contenders: Contenders, entries: number): Promise<Result[]> {
  await medianRates(contenders, CLIENTS, TURN.warmUp, 1);
  const together = await medianRates(contenders, CLIENTS, TURN.together, ROUNDS);
  const alone = await medianRates(contenders, 1, TURN.alone, ROUNDS);
  const both = (one: keyof Rates, other: keyof Rates): string =>
    `${Math.round(together[one])} against ${Math.round(together[other])} a second from ${CLIENTS} clients; ` +
    `one request at a time, ${Math.round(alone[one])} against ${Math.round(alone[other])}`;
  const speed = together.empty / together.bare;
  const cost = Math.max(together.empty / together.full, alone.empty / alone.full);
  const megabytes = contenders.full.server.peakMemory();
  const filled = `${contenders.full.spars.length} open fights and ${entries} entries`;
  return [
    {
      name: "rate of durable actions, to a bare route that commits one row",
      ratio: speed,
      target: "at least 0.5",
      met: speed >= 0.5,
      detail: `${both("empty", "bare")} (a ratio of ${(alone.empty / alone.bare).toFixed(2)})`,
    },
    {
      name: "cost of an action on a full store, to an empty one",
      ratio: cost,
      target: "at most 1.5",
      met: cost <= 1.5,
      detail: `the worse of two loads, with ${filled}: ${both("full", "empty")}`,
    },
    {
      name: `peak memory on the full store, to ${MOST_MEGABYTES} MB`,
      ratio: megabytes / MOST_MEGABYTES,
      target: "under 1",
      met: megabytes < MOST_MEGABYTES,
      detail: `${Math.round(megabytes)} MB resident`,
    },
  ];
}

/** The contenders take turns, so that a busy moment on the machine falls on all alike. */
async function medianRates(contenders: Contenders, clients: number, turn: number, rounds: number): Promise<Rates> {
  const rates: Record<keyof Rates, number[]> = { bare: [], empty: [], full: [] };
  for (let round = 0; round < rounds; round++) {
    for (const name of ["bare", "empty", "full"] as const) {
      const { server, spars } = contenders[name];
      rates[name].push(await attackRate(server.url, spars, clients, turn));
    }
  }
  const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] as number;
  return { bare: median(rates.bare), empty: median(rates.empty), full: median(rates.full) };
}
