import { setTimeout as pause } from "node:timers/promises";
import { parentPort, workerData } from "node:worker_threads";
import { Client, Events, GatewayDispatchEvents } from "discord.js";
import { causeOf, makeRequest } from "./api.ts";
import { Backoff } from "./backoff.ts";
import type { Heard, Orders } from "./gateway.ts";
import { holdIfSlow, promisedFor } from "./holding.ts";

const REMEMBERED = 10_000;

const { token, api, seenByAll } = workerData as Orders;
const tell = (heard: Heard): void => parentPort?.postMessage(heard);

const sessions = new Backoff(5000);
const waitForIdentify = (_: number, signal: AbortSignal): Promise<void> =>
  pause(sessions.next(Date.now()), undefined, { signal });

// Interactions come whatever the intents are, and bring all that we need to know.
const client = new Client({
  intents: [],
  rest: { api, makeRequest },
  ws: { buildIdentifyThrottler: () => ({ waitForIdentify }) },
});
// We read events as they come. The client's own models of them would be cached for ever, and one field that it misses
// in an event would end the thread.
Object.assign(client.ws, { handlePacket: () => true });
client.ws.on(GatewayDispatchEvents.Ready, ({ application, user }) =>
  tell({ kind: "ready", application: application?.id ?? user.id, name: user.username }),
);
const seen = new Set<string>();
client.ws.on(GatewayDispatchEvents.InteractionCreate, (interaction) => {
  // A repeat is not even answered. One that comes after a restart is known by the store.
  if (seen.has(interaction.id)) return;
  seen.add(interaction.id);
  if (seen.size > REMEMBERED) seen.delete(seen.values().next().value as string);
  const promised = promisedFor(interaction, seenByAll);
  tell({ kind: "interaction", interaction, promised, turn: holdIfSlow(client.rest, interaction, promised) });
});
client.on(Events.ShardDisconnect, ({ code }) => tell({ kind: "refused", code }));
client.login(token).catch((error: NodeJS.ErrnoException) => {
  tell(error.code === "TokenInvalid" ? { kind: "refused", code: 4004 } : { kind: "lost", cause: causeOf(error) });
});
parentPort?.once("message", () => client.destroy().finally(() => process.exit()));
