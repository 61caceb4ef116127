import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import type { FastifyInstance } from "fastify";
import { HOUR, MINUTE } from "../basics/calendar.ts";
import { refuse } from "../basics/refusal.ts";
import { sendLetters } from "../community/clocks/letters.ts";
import { markRunning } from "../community/clocks/outages.ts";
import { tick } from "../community/clocks/tick.ts";
import { firstOwnerLink } from "../community/people/links.ts";
import type { Service } from "../community/service.ts";
import { ForumReferee } from "../discourse/referee.ts";
import { addWebhook } from "../discourse/webhook.ts";
import { shelf } from "../rulebooks/shelf.ts";
import { buildApp } from "../server/app.ts";
import { discordLogIn } from "../server/discord-log-in.ts";
import { startThreads } from "../server/threads.ts";
import { backUpIfDue } from "../store/schedule.ts";
import type { Store } from "../store/store.ts";
import { type StoreFlags, withStore } from "./hosting.ts";
import { allowedForums, mailSettings } from "./settings.ts";
import { webFolder } from "./web-folder.ts";

const TICK = 1000;
/** How long a stop waits for requests that are under way. */
const LAST_ORDERS = 10_000;
/** Windows has no SIGTERM: it sends these when the window is closed, and for Ctrl-Break. */
const STOPS = ["SIGINT", "SIGTERM", ...(process.platform === "win32" ? ["SIGHUP", "SIGBREAK"] : [])];

interface Flags extends StoreFlags {
  port: number;
  host: string;
  rateLimit: number;
  publicUrl?: string;
  proxies: number;
  graceMinutes: number;
  backupEvery: number;
  backupKeep: number;
  backupDir?: string;
  logLevel: string;
}

/** Wires the store, the use cases and the server together, and runs them until told to stop. */
export function serveCommand(flags: Flags): Promise<void> {
  const stop = new AbortController();
  for (const signal of STOPS) process.once(signal, () => stop.abort());
  // A log on a full disk, or in a closed pipe, must not end the server.
  for (const output of [process.stdout, process.stderr]) output.on("error", () => {});
  const web = webFolder();
  return withStore(flags, false, async (store) => {
    // The build puts the threads' scripts beside this one.
    const threads = startThreads(__dirname);
    let address = "";
    const service: Service = {
      storage: store,
      shelf,
      now: Date.now,
      publicUrl: () => flags.publicUrl ?? address,
      grace: Math.round(flags.graceMinutes * MINUTE),
      sendMail: await mailer(),
      discordLogIn: discordLogIn(process.env),
      forums: allowedForums(process.env),
      tally: threads.tally,
      odds: threads.odds,
    };
    const log = { stream: process.stderr, level: flags.logLevel };
    const app = await buildApp(service, { ...flags, log, web });
    const forums = new ForumReferee(service);
    await addWebhook(app, service, forums);
    await markRunning(service, true);
    address = await listen(app, flags);
    const first = await firstOwnerLink(service).catch(async (error: unknown) => {
      await app.close();
      throw error;
    });
    // On standard output, apart from the log, which holds no secret.
    process.stdout.write(
      `Dicewarden is serving at ${address}\n${first ? `The first owner's one-time link: ${first.link}\n` : ""}`,
    );
    const chores = choresOf(service, store, flags, app, forums).map(([name, chore]) =>
      repeat(app, name, chore, stop.signal),
    );
    await Promise.all([...chores, discordBot(service, app, stop.signal), closeSoon(app, stop.signal)]);
    await threads.close();
    app.log.info("stopped");
  });
}

async function discordBot(service: Service, { log }: FastifyInstance, stop: AbortSignal): Promise<void> {
  const { env } = process;
  if (!env.DISCORD_TOKEN) return;
  const { runBot } = await import("../discord/bot.ts");
  await runBot(service, { env, script: join(__dirname, "discord-gateway.cjs"), log, stop });
}

async function mailer(): Promise<Service["sendMail"]> {
  const settings = mailSettings(process.env);
  return settings && (await import("../server/mail.ts")).mailerFor(settings.url, settings.from);
}

async function listen(app: FastifyInstance, { host, port }: Flags): Promise<string> {
  await app.listen({ host, port }).catch(({ code, message }: NodeJS.ErrnoException) => {
    refuse(
      "cannot-listen",
      `Cannot listen on ${host}:${port}: ${code === "EADDRINUSE" ? "the port is in use; choose another with --port" : message}.`,
    );
  });
  // Nobody can open a link to "every address".
  const reached = host === "0.0.0.0" || host === "::" ? "127.0.0.1" : host;
  return `http://${reached.includes(":") ? `[${reached}]` : reached}:${(app.server.address() as AddressInfo).port}`;
}

type Chore = () => Promise<unknown[]>;

/** Each has a loop of its own, so that a slow mail server or a long backup never delays a deadline. */
function choresOf(
  service: Service,
  store: Store,
  flags: Flags,
  app: FastifyInstance,
  forums: ForumReferee,
): [string, Chore][] {
  const schedule = {
    folder: flags.backupDir ?? join(flags.data, "backups"),
    every: Math.ceil(flags.backupEvery * HOUR),
    keep: flags.backupKeep,
  };
  const backups: Chore = async () => {
    const path = schedule.every > 0 ? await backUpIfDue(store, schedule, service.now()) : undefined;
    if (path !== undefined) app.log.info({ path }, "backed up");
    return [];
  };
  let returning = false;
  const clocks: Chore = async () => {
    const wasDown = returning;
    returning = true;
    const failures = await tick(service, wasDown);
    returning = false;
    return failures;
  };
  return [
    ["clocks", clocks],
    ["mail", () => sendLetters(service)],
    ["forum posts", () => forums.read()],
    ["forum replies", () => forums.reply()],
    ["backups", backups],
  ];
}

async function repeat(app: FastifyInstance, chore: string, work: Chore, signal: AbortSignal): Promise<void> {
  for (let last = ""; !signal.aborted; await pause(TICK, undefined, { signal }).catch(() => {})) {
    const causes = (await work().catch((error: unknown) => [error])).map((error) => (error as Error).message);
    // An outage is logged once, not every second.
    if (causes.length > 0 && causes.join() !== last) app.log.error({ chore, causes }, "failed");
    last = causes.join();
  }
}

async function closeSoon(app: FastifyInstance, signal: AbortSignal): Promise<void> {
  if (!signal.aborted) await new Promise((resolve) => signal.addEventListener("abort", resolve));
  const impatient = setTimeout(() => app.server.closeAllConnections(), LAST_ORDERS);
  // A connection that was busy when the stop came stays open for more requests, unless it is closed once idle.
  const sweep = setInterval(() => app.server.closeIdleConnections(), 50);
  await app.close();
  clearTimeout(impatient);
  clearInterval(sweep);
}
