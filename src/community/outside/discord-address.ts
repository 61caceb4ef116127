import { refuse } from "../../basics/refusal.ts";

export const DISCORD_API = "https://discord.com/api";

/** The address of Discord's API without its version, for the bot and for log-in. A bare host has it under /api. */
export function discordAddress(setting: string | undefined): string {
  const given = setting?.trim() || DISCORD_API;
  if (!/^https?:\/\//.test(given) || !URL.canParse(given))
    refuse("wrong-setting", `DISCORD_API_URL must be an address such as ${DISCORD_API}.`);
  const { origin, pathname } = new URL(given);
  return origin + (pathname === "/" ? "/api" : pathname.replace(/(?:\/v\d+)?\/*$/, ""));
}
