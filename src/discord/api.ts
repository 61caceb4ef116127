import { DefaultRestOptions, DiscordAPIError, REST, type RESTOptions } from "discord.js";
import { refuse } from "../basics/refusal.ts";
import { discordAddress } from "../community/outside/discord-address.ts";

export interface Settings {
  token: string;
  /** Discord's address, without the version. */
  api: string;
}

export const WRONG_TOKEN =
  "Discord refuses DISCORD_TOKEN. In Discord's developer portal, open Bot › Reset Token, and set the new token.";

export function settingsOf({ DISCORD_TOKEN = "", DISCORD_API_URL }: NodeJS.ProcessEnv): Settings {
  const api = discordAddress(DISCORD_API_URL);
  const token = DISCORD_TOKEN.trim().replace(/^Bot\s+/i, "");
  if (!/^[!-~]+$/.test(token)) refuse("wrong-setting", "DISCORD_TOKEN has a space or a letter that no token has.");
  return { token, api };
}

/** discord.js knows how long to wait from a header alone, and without one tries again at once. The body says it too. */
export const makeRequest: RESTOptions["makeRequest"] = async (url, init) => {
  const response = await DefaultRestOptions.makeRequest(url, init);
  if (response.status !== 429 || response.headers.has("retry-after")) return response;
  const said = (await response.json().catch(() => undefined)) as { retry_after?: number } | undefined;
  response.headers.set("retry-after", String(Number(said?.retry_after) || 1));
  return response;
};

export function restOf({ token, api }: Settings, options: Partial<RESTOptions> = {}): REST {
  return new REST({ api, makeRequest, timeout: 10_000, ...options }).setToken(token);
}

export function hasStatus(error: unknown, status: number): boolean {
  return error instanceof DiscordAPIError && error.status === status;
}

export function causeOf(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  return (message || code || String(error)).replace(/\s+/g, " ");
}
