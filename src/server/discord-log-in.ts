import * as z from "zod";
import { refuse } from "../basics/refusal.ts";
import { discordAddress } from "../community/outside/discord-address.ts";
import type { DiscordLogIn } from "../community/outside/log-in.ts";

const PATIENCE = 10_000;

interface Application extends DiscordLogIn {
  /** The status with which Discord answers this id and secret. */
  tryKeys(): Promise<number>;
}

/** Log-in with Discord, if the settings ask for it. */
export function discordLogIn(env: NodeJS.ProcessEnv): Application | undefined {
  const { DISCORD_CLIENT_ID: id, DISCORD_CLIENT_SECRET: secret } = env;
  if (!secret) return undefined;
  if (!id) refuse("wrong-setting", "Log-in with Discord needs DISCORD_CLIENT_ID beside DISCORD_CLIENT_SECRET.");
  const api = discordAddress(env.DISCORD_API_URL);
  const call = (path: string, init: RequestInit): Promise<Response> =>
    fetch(`${api}/v10${path}`, { ...init, redirect: "error", signal: AbortSignal.timeout(PATIENCE) });
  const askForToken = (form: Record<string, string>): Promise<Response> =>
    call("/oauth2/token", {
      method: "POST",
      body: new URLSearchParams({ ...form, client_id: id, client_secret: secret }),
    });
  return {
    addressFor(state, back) {
      const query = { response_type: "code", client_id: id, scope: "identify", state, redirect_uri: back };
      return new URL(`/oauth2/authorize?${new URLSearchParams(query)}`, api).href;
    },
    async whoIs(code, back) {
      const granted = await askForToken({ grant_type: "authorization_code", code, redirect_uri: back });
      const { access_token: token } = await read(granted, z.object({ access_token: z.string() }));
      const answer = await call("/users/@me", { headers: { authorization: `Bearer ${token}` } });
      const user = await read(answer, z.object({ id: z.string().regex(/^\d+$/), username: z.string() }));
      return { user: user.id, name: user.username };
    },
    tryKeys: async () => (await askForToken({ grant_type: "client_credentials", scope: "identify" })).status,
  };
}

async function read<T>(response: Response, schema: z.ZodType<T>): Promise<T> {
  const text = await response.text();
  if (text.includes("invalid_grant")) refuse("expired", "Discord no longer takes this code.");
  if (!response.ok) throw new Error(`Discord answered a log-in with status ${response.status}.`);
  return schema.parse(JSON.parse(text));
}
