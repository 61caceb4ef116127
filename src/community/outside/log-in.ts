import { MINUTE } from "../../basics/calendar.ts";
import { refuse } from "../../basics/refusal.ts";
import { accountByToken, issueToken } from "../people/accounts.ts";
import { hashOf, newSecret } from "../secrets.ts";
import { apiLinkTo, type Service } from "../service.ts";
import { accountOf, linkIdentity } from "./identities.ts";
import { keepMemo, readMemo } from "./memos.ts";

export const ATTEMPT_LASTS = 15 * MINUTE;

/** Discord's side of an OAuth2 code flow. `back` is where it returns the visitor. */
export interface DiscordLogIn {
  addressFor(state: string, back: string): string;
  whoIs(code: string, back: string): Promise<{ user: string; name: string }>;
}

interface Attempt {
  next: string;
  /** The hash of the log-in whose account Discord is to be joined to. */
  linking?: string | undefined;
}

const memoOf = (state: string): string => `log-in ${hashOf(state)}`;
export const wayBack = (service: Pick<Service, "publicUrl">): string => apiLinkTo(service, "/log-ins/discord/callback");

function discordOf({ discordLogIn }: Service): DiscordLogIn {
  return discordLogIn ?? refuse("not-found", "This server does not offer log-in with Discord.");
}

export async function beginLogIn(
  service: Service,
  { next, link }: { next: string; link: boolean },
  token: string | undefined,
): Promise<{ url: string; state: string }> {
  const [discord, state] = [discordOf(service), newSecret()];
  const account = link ? (await accountByToken(service, token)).id : null;
  const attempt: Attempt = { next, linking: link ? hashOf(token ?? "") : undefined };
  const expiresAt = service.now() + ATTEMPT_LASTS;
  await service.storage.write((db) => keepMemo(db, memoOf(state), attempt, { account, expiresAt }));
  return { url: discord.addressFor(state, wayBack(service)), state };
}

/** An attempt can be finished once. */
export function takeAttempt(service: Service, state: string): Promise<Attempt | undefined> {
  return service.storage.write(async (db) => {
    const attempt = await readMemo<Attempt>(db, memoOf(state));
    const taken = await db.remove("memos", { id: memoOf(state), expiresAt: { is: ">", than: service.now() } });
    return taken === 1 ? attempt : undefined;
  });
}

/** Gives a new log-in, or nothing when Discord was joined to the account that is logged in. */
export async function finishLogIn(service: Service, { linking }: Attempt, code: string): Promise<string | undefined> {
  const person = { realm: "discord", ...(await discordOf(service).whoIs(code, wayBack(service))) };
  if (linking === undefined) {
    const account = await accountOf(service, person);
    return (await service.storage.write((db) => issueToken(db, account, service.now()))).token;
  }
  await service.storage.write(async (db) => {
    const logIn = (await db.find("tokens", { hash: linking })) ?? refuse("expired", "You have logged out since.");
    await linkIdentity(db, logIn.account, person);
  });
  return undefined;
}
