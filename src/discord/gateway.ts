import { setTimeout as pause } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { type APIInteraction, GatewayCloseCodes } from "discord.js";
import { refuse } from "../basics/refusal.ts";
import { causeOf, type Settings, WRONG_TOKEN } from "./api.ts";
import { Backoff } from "./backoff.ts";
import type { Promised } from "./holding.ts";

export interface Orders extends Settings {
  /** The commands and forms whose answers are public. */
  seenByAll: string[];
}

export interface Arrival {
  interaction: APIInteraction;
  turn: Int32Array;
  promised: Promised;
}

type Ending = { kind: "refused"; code: number } | { kind: "lost"; cause: string };
export type Heard = { kind: "ready"; application: string; name: string } | ({ kind: "interaction" } & Arrival) | Ending;

export interface Listener {
  ready(application: string, name: string): void;
  interaction(arrival: Arrival): void;
  lost(cause: string): void;
}

/**
 * Listens to Discord until told to stop, or until Discord refuses us for good. The client has a thread of its own:
 * it cannot be stopped while it reconnects, and an error in its socket would otherwise end the web app too.
 */
export async function listen(script: string, orders: Orders, listener: Listener, stop: AbortSignal): Promise<void> {
  const tries = new Backoff(1000);
  for (;;) {
    await pause(tries.next(Date.now()), undefined, { signal: stop }).catch(() => {});
    if (stop.aborted) return;
    const ending = await runClient(new Worker(script, { workerData: orders }), listener, stop);
    if (stop.aborted) return;
    if (ending.kind === "lost") listener.lost(ending.cause);
    else if (ending.code === GatewayCloseCodes.AuthenticationFailed) refuse("wrong-token", WRONG_TOKEN);
    else
      refuse("gateway-closed", `Discord closed the gateway with ${ending.code} (${GatewayCloseCodes[ending.code]}).`);
  }
}

const TIME_TO_LEAVE = 2000;

async function runClient(worker: Worker, listener: Listener, stop: AbortSignal): Promise<Ending> {
  const leave = (): void => {
    worker.postMessage("stop");
    setTimeout(() => worker.terminate(), TIME_TO_LEAVE).unref();
  };
  stop.addEventListener("abort", leave);
  const ending = await new Promise<Ending>((resolve) => {
    worker.on("message", (heard: Heard) => {
      if (heard.kind === "ready") listener.ready(heard.application, heard.name);
      else if (heard.kind === "interaction") listener.interaction(heard);
      else resolve(heard);
    });
    worker.on("error", (error) => resolve({ kind: "lost", cause: causeOf(error) }));
    worker.on("exit", () => resolve({ kind: "lost", cause: "the client ended" }));
  });
  stop.removeEventListener("abort", leave);
  await worker.terminate();
  return ending;
}
