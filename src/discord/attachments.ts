import type { APIAttachment } from "discord.js";
import { refuse } from "../basics/refusal.ts";
import { DISCORD_API } from "../community/outside/discord-address.ts";
import { decode } from "../transcripts/decode.ts";
import type { Settings } from "./api.ts";

const DISCORDS_OWN = ["https://cdn.discordapp.com", "https://media.discordapp.net"];
const LARGEST = 10 * 1024 * 1024;
const TOO_LARGE = "is over 10 MB, the limit here. The web app takes larger logs.";

/** An attached file's text. It is fetched from Discord, or from what stands in for it, and from nowhere else. */
export async function download({ api }: Settings, { url, size, filename }: APIAttachment): Promise<string> {
  const origins = api === DISCORD_API ? DISCORDS_OWN : [new URL(api).origin];
  if (!URL.canParse(url) || !origins.includes(new URL(url).origin))
    refuse("forbidden", `${filename} is not kept by Discord, so it was not fetched.`);
  if (size > LARGEST) refuse("too-large", `${filename} ${TOO_LARGE}`);
  const failed = (): never => refuse("unavailable", `Discord did not hand over ${filename}. Attach it again.`);
  const response = await fetch(url, { redirect: "error", signal: AbortSignal.timeout(30_000) }).catch(failed);
  if (!response.ok || response.body === null) return failed();
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of response.body) {
    length += chunk.length;
    if (length > LARGEST) refuse("too-large", `${filename} ${TOO_LARGE}`);
    chunks.push(chunk);
  }
  return decode(Buffer.concat(chunks), filename);
}
