import { setTimeout as pause } from "node:timers/promises";
import { type REST, Routes } from "discord.js";
import { MINUTE } from "../basics/calendar.ts";
import { Refusal } from "../basics/refusal.ts";
import { lineOf } from "../community/outside/news.ts";
import { type Courier, deliver } from "../community/outside/outbox.ts";
import { findPlace } from "../community/outside/people.ts";
import type { Service } from "../community/service.ts";
import { causeOf, restOf, type Settings, settingsOf } from "./api.ts";
import { Backoff } from "./backoff.ts";
import { courierOf } from "./courier.ts";
import { type Arrival, listen } from "./gateway.ts";
import { DEFINITIONS, handle, replyTo, SEEN_BY_ALL } from "./handlers.ts";
import { Press } from "./press.ts";
import { Responder } from "./respond.ts";

interface Log {
  info(message: string): void;
  error(message: string): void;
}

export interface Hosting {
  env: NodeJS.ProcessEnv;
  /** The built gateway-worker.ts. */
  script: string;
  log: Log;
  stop: AbortSignal;
}

const TICK = 1000;
const LAST_ORDERS = 5000;

/** Runs the bot until told to stop. Whatever goes wrong with it is logged, and leaves the rest of the server alone. */
export async function runBot(service: Service, hosting: Hosting): Promise<void> {
  try {
    await new Bot(service, settingsOf(hosting.env), hosting).run();
  } catch (error) {
    hosting.log.error(`The Discord bot is off. ${causeOf(error)}`);
  }
}

class Bot {
  private readonly service: Service;
  private readonly settings: Settings;
  private readonly hosting: Hosting;
  private readonly rest: REST;
  /** Absent until Discord has had its say on the token. */
  private courier: Courier | undefined;
  private refused = false;
  private registered = false;
  private readonly underWay = new Set<Promise<void>>();
  private flushing: Promise<void> = Promise.resolve();
  private nextFlush: Promise<void> | undefined;
  private readonly lastTrouble = new Map<string, string>();

  constructor(service: Service, settings: Settings, hosting: Hosting) {
    this.service = service;
    this.settings = settings;
    this.hosting = hosting;
    this.rest = restOf(settings, { globalRequestsPerSecond: 20 });
  }

  async run(): Promise<void> {
    const { stop } = this.hosting;
    const listening = this.listen();
    for (; !stop.aborted; await pause(TICK, undefined, { signal: stop }).catch(() => {})) await this.flush();
    await Promise.race([Promise.all(this.underWay), pause(LAST_ORDERS, undefined, { ref: false })]);
    await Promise.all([listening, this.flushing]);
  }

  private async listen(): Promise<void> {
    const { script, log, stop } = this.hosting;
    const courier = courierOf(this.service, this.settings, this.rest);
    const listener = {
      ready: (application: string, name: string): void => {
        this.courier = courier;
        this.trouble("gateway", undefined);
        log.info(`The Discord bot is connected as ${name}.`);
        void this.register(application);
      },
      interaction: (arrival: Arrival): void => this.hear(arrival),
      lost: (cause: string): void => {
        this.courier = courier;
        this.trouble("gateway", `Discord cannot be reached, and will be tried again: ${cause}`);
      },
    };
    await listen(script, { ...this.settings, seenByAll: SEEN_BY_ALL }, listener, stop).catch((error: unknown) => {
      log.error(`The Discord bot is off. ${causeOf(error)}`);
      // Messages go on waiting, and staff come to hear why. Discord is left alone, since it bans those who insist.
      this.refused = true;
      this.courier = () => Promise.reject(error);
    });
  }

  private async register(application: string): Promise<void> {
    if (this.registered) return;
    this.registered = true;
    const { stop: signal } = this.hosting;
    for (const tries = new Backoff(MINUTE / 12); !signal.aborted && !this.refused; ) {
      try {
        await pause(tries.next(Date.now()), undefined, { signal });
        await this.rest.put(Routes.applicationCommands(application), { body: DEFINITIONS, signal });
        return;
      } catch (error) {
        if (!signal.aborted) this.trouble("commands", `The bot's commands are not registered yet: ${causeOf(error)}`);
      }
    }
  }

  private hear(arrival: Arrival): void {
    const answering = this.answer(arrival)
      .catch((error: unknown) => this.hosting.log.error(`A Discord interaction was not answered: ${causeOf(error)}`))
      .finally(() => this.underWay.delete(answering));
    this.underWay.add(answering);
  }

  private async answer(arrival: Arrival): Promise<void> {
    const press = new Press(this.service, this.settings, arrival.interaction);
    const responder = new Responder(this.rest, press);
    const reply = await handle(press).catch((error: unknown) => {
      if (!(error instanceof Refusal))
        this.hosting.log.error(`A Discord interaction failed: ${(error as Error).stack}`);
      return replyTo(press, error);
    });
    await responder.answer(reply, arrival);
    if (!("done" in reply)) return;
    await this.flush();
    if (await this.isHeldUp(press)) {
      const said = reply.news ?? (press.raw.message === undefined || press.onPrivateMessage ? "" : reply.done);
      const content = `${said}\nIt counts, but could not be posted here yet. Its message is kept.`;
      await responder.add({ content: content.trim() });
    }
  }

  private async isHeldUp({ outsider, channel, id }: Press): Promise<boolean> {
    const { storage } = this.service;
    const place = await findPlace(storage, "discord", outsider.place);
    const letters = await storage.list("letters", { line: lineOf(place?.id ?? "", channel) });
    const own = letters.filter(({ body }) => body.ref === id);
    return own.length > 0 && [...own, ...letters.filter(({ givenUp }) => !givenUp)].some(({ failure }) => failure);
  }

  /** Sends what is due. It settles after a whole round that began after it was called. */
  private flush(): Promise<void> {
    this.nextFlush ??= this.flushing.then(async () => {
      this.nextFlush = undefined;
      if (this.courier === undefined) return;
      const [failure] = await deliver(this.service, "discord", this.courier).catch((error: unknown) => [error]);
      if (failure !== undefined && !this.refused)
        this.trouble("outbox", `A Discord message is not delivered: ${causeOf(failure)}`);
    });
    this.flushing = this.nextFlush;
    return this.nextFlush;
  }

  /** An outage is logged once, not at every try. */
  private trouble(topic: string, message = ""): void {
    if (message !== "" && this.lastTrouble.get(topic) !== message) this.hosting.log.error(message);
    this.lastTrouble.set(topic, message);
  }
}
