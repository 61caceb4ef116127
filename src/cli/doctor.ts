import { access, constants } from "node:fs/promises";
import { Refusal, refuse } from "../basics/refusal.ts";
import { counted } from "../basics/wording.ts";
import type { Check } from "../community/outside/checks.ts";
import { wayBack } from "../community/outside/log-in.ts";
import type { Place } from "../community/outside/rows.ts";
import { checkForum } from "../discourse/doctor.ts";
import { printable } from "../reports/page.ts";
import { discordLogIn } from "../server/discord-log-in.ts";
import { STORE_VERSION } from "../store/migrate.ts";
import type { Store } from "../store/store.ts";
import { type StoreFlags, withStore } from "./hosting.ts";
import { allowedForums, mailSettings } from "./settings.ts";
import { paint, print } from "./terminal.ts";

interface Flags extends StoreFlags {
  publicUrl?: string;
}

const ok = (text: string): Check => ({ status: "ok", text });
const warn = (text: string): Check => ({ status: "warn", text });
const fail = (text: string): Check => ({ status: "fail", text });
const off = (text: string): Line => ({ status: "off", text });
type Line = Check | { status: "off"; text: string };

/** Checks all that `serve` would use with these settings. It sends no message, and fails if any check does. */
export async function doctorCommand(flags: Flags): Promise<void> {
  const { env } = process;
  const { green, yellow, red, dim } = paint();
  const colours = { ok: green, warn: yellow, fail: red, off: dim };
  let [places, failures]: [Place[], number] = [[], 0];
  const report = async (part: string, check: () => Promise<Line[]>): Promise<void> => {
    const lines = await check().catch((error: Error) => [
      fail(error instanceof Refusal ? error.message : `${error.message}.`),
    ]);
    for (const { status, text } of lines) {
      print(`${colours[status](status.padEnd(4))}  ${part.padEnd(9)}  ${printable(text)}\n`);
      if (status === "fail") failures++;
    }
  };
  await report("Store", async () => {
    const lines: Check[] = [];
    await withStore(flags, true, async (store) => {
      places = await store.list("places", {});
      lines.push(...(await checkStore(store, flags)));
    });
    return lines;
  });
  const on = (platform: Place["platform"]): Place[] => places.filter((place) => place.platform === platform);
  await report("Discord", async () => {
    if (env.DISCORD_TOKEN) return (await import("../discord/doctor.ts")).checkDiscord(env, on("discord"));
    return [
      on("discord").length > 0
        ? warn("A Discord server is set up, but DISCORD_TOKEN is not set.")
        : off("DISCORD_TOKEN is not set."),
    ];
  });
  await report("Log-in", () => checkLogIn(flags));
  await report("Discourse", () => checkForums(on("discourse"), flags));
  await report("Email", checkMail);
  if (failures > 0) refuse("unwell", `${counted(failures, "check")} failed.`);
}

async function checkStore(store: Store, { data }: Flags): Promise<Check[]> {
  if (store.dialect === "sqlite") await access(data, constants.W_OK);
  await store.write(async (db) => {
    await db.insert("counters", { id: "doctor", value: 0, expiresAt: 0 });
    await db.remove("counters", { id: "doctor" });
  });
  const communities = await store.list("communities", {}, { only: ["id", "name"] });
  const where = store.dialect === "sqlite" ? `SQLite in ${data}` : "PostgreSQL";
  const checks = [
    ok(
      `${where} can be written. It is of version ${STORE_VERSION}, and has ${counted(communities.length, "community", "communities")}.`,
    ),
  ];
  const failed = await store.list("letters", { failure: { is: "!=", than: null } }, { only: ["community", "failure"] });
  for (const { id, name } of communities) {
    const own = failed.filter(({ community }) => community === id);
    if (own.length > 0)
      checks.push(warn(`${name} has ${counted(own.length, "undelivered message")}. ${own.at(-1)?.failure}`));
  }
  return checks;
}

async function checkLogIn({ publicUrl }: Flags): Promise<Line[]> {
  const application = discordLogIn(process.env);
  if (application === undefined) return [off("DISCORD_CLIENT_SECRET is not set, so nobody logs in with Discord.")];
  const status = await application.tryKeys().catch(() => undefined);
  if (status === 400 || status === 401)
    return [fail("Discord does not take DISCORD_CLIENT_ID with DISCORD_CLIENT_SECRET.")];
  if (status !== 200)
    return [fail(`Discord ${status === undefined ? "cannot be reached" : `answered with status ${status}`}.`)];
  return [
    ok("Discord takes the client's id and secret."),
    publicUrl === undefined
      ? warn("Set PUBLIC_URL, to which Discord returns those who log in.")
      : ok(`The application's OAuth2 redirects must list ${wayBack({ publicUrl: () => publicUrl })}`),
  ];
}

async function checkForums(forums: readonly Place[], { publicUrl }: Flags): Promise<Line[]> {
  allowedForums(process.env);
  if (forums.length === 0) return [off("No forum is connected.")];
  const checks = (await Promise.all(forums.map(checkForum))).flat();
  return publicUrl === undefined ? [...checks, warn("Set PUBLIC_URL, to which a forum sends its webhooks.")] : checks;
}

async function checkMail(): Promise<Line[]> {
  const settings = mailSettings(process.env);
  if (settings === undefined) return [off("SMTP_URL is not set, so no reminders are emailed.")];
  const { tryMailServer } = await import("../server/mail.ts");
  return tryMailServer(settings.url).then(
    () => [ok(`The mail server lets us in, to send as ${settings.from}.`)],
    (error: Error) => [fail(`The mail server of SMTP_URL cannot be used (${error.message}).`)],
  );
}
