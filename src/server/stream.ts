import type { ServerResponse } from "node:http";
import type { FastifyInstance } from "fastify";
import { refuse } from "../basics/refusal.ts";
import { standingOf } from "../community/fights/moves.ts";
import { watchFight } from "../community/fights/ring.ts";
import { happenings } from "../community/fights/show.ts";
import type { Service } from "../community/service.ts";
import { StorageDown } from "../community/storage.ts";
import type { Call } from "./route.ts";

const POLL = 250;
/** A comment this often keeps proxies from closing a quiet stream. */
const KEEP_ALIVE = 20_000;
const MAX_STREAMS = { all: 2000, aClient: 50 };

interface Watcher {
  fight: string;
  token: string | undefined;
  client: string;
  /** The next entry that it is owed. */
  next: number;
  lastSent: number;
  response: ServerResponse;
}

/** A server's open streams. They watch the store, not the process, so they see what other servers write too. */
export class Streams {
  private readonly watchers = new Set<Watcher>();
  private readonly service: Service;
  private timer: NodeJS.Timeout | undefined;
  private closed = false;

  constructor(service: Service) {
    this.service = service;
  }

  checkRoom(client: string): void {
    const own = [...this.watchers].filter((watcher) => watcher.client === client).length;
    if (own >= MAX_STREAMS.aClient || this.watchers.size >= MAX_STREAMS.all)
      refuse("busy", "Too many streams are open; close one.");
  }

  add(watcher: Watcher): void {
    // The client may have left, or the stop have come, while its right to watch was being checked.
    if (this.closed) watcher.response.end();
    if (this.closed || watcher.response.destroyed) return;
    this.watchers.add(watcher);
    watcher.response.once("close", () => this.watchers.delete(watcher));
    this.timer ??= setTimeout(() => this.poll(), 0);
  }

  close(): void {
    this.closed = true;
    for (const { response } of this.watchers) response.end();
    this.watchers.clear();
  }

  private async poll(): Promise<void> {
    const watchers = [...this.watchers];
    const ids = [...new Set(watchers.map(({ fight }) => fight))];
    const heads = await this.service.storage
      .list("fights", { id: { is: "in", than: ids } }, { only: ["id", "length"] })
      .catch(() => undefined);
    const lengths = new Map(heads?.map(({ id, length }) => [id, length]));
    for (const watcher of heads === undefined ? [] : watchers) {
      const behind = (lengths.get(watcher.fight) ?? Infinity) > watcher.next;
      // A reader that has stopped reading is sent nothing more until it catches up.
      if (watcher.response.writableNeedDrain || !(behind || Date.now() - watcher.lastSent > KEEP_ALIVE)) continue;
      await this.send(watcher).catch((error: unknown) => error instanceof StorageDown || watcher.response.end());
    }
    this.timer = this.watchers.size > 0 ? setTimeout(() => this.poll(), POLL) : undefined;
  }

  /** The right to watch is checked each time, so a ban or a revoked token ends the stream. */
  private async send(watcher: Watcher): Promise<void> {
    const side = await watchFight(this.service, watcher.fight, watcher.token);
    const { row } = side;
    const entries = await happenings(side, watcher.next);
    const events = entries.map((entry) => {
      const latest = entry.index === row.length - 1 && { fight: standingOf(row) };
      return `id: ${entry.index}\ndata: ${JSON.stringify({ ...entry, ...latest })}\n\n`;
    });
    if (!watcher.response.writableEnded) watcher.response.write(events.join("") || ": still here\n\n");
    watcher.next = Math.max(watcher.next, row.length);
    watcher.lastSent = Date.now();
  }
}

export function streamEvents(
  fight: string,
  { request, reply, token, query }: Call<string, unknown, { after?: number | undefined }>,
): void {
  const streams = (request.server as FastifyInstance).getDecorator<Streams>("streams");
  streams.checkRoom(request.ip);
  const lastSeen = /^\d{1,6}$/.exec(String(request.headers["last-event-id"]))?.[0] ?? query.after ?? -1;
  reply.hijack();
  reply.raw.writeHead(200, {
    "content-type": "text/event-stream",
    "cache-control": "no-store",
    "x-accel-buffering": "no",
  });
  reply.raw.flushHeaders();
  streams.add({
    fight,
    token,
    client: request.ip,
    next: Number(lastSeen) + 1,
    lastSent: Date.now(),
    response: reply.raw,
  });
}
