import {
  type APIApplication,
  type APIGatewayBotInfo,
  type APIGuild,
  type APIGuildMember,
  type APIUser,
  PermissionFlagsBits,
  PermissionsBitField,
  type REST,
  type RouteLike,
  Routes,
} from "discord.js";
import { Refusal } from "../basics/refusal.ts";
import { listOf } from "../basics/wording.ts";
import type { Check } from "../community/outside/checks.ts";
import type { Place } from "../community/outside/rows.ts";
import { causeOf, hasStatus, restOf, settingsOf, WRONG_TOKEN } from "./api.ts";

/** By the names that Discord's settings give them. */
const NEEDED = {
  "View Channels": PermissionFlagsBits.ViewChannel,
  "Send Messages": PermissionFlagsBits.SendMessages,
  "Send Messages in Threads": PermissionFlagsBits.SendMessagesInThreads,
  "Embed Links": PermissionFlagsBits.EmbedLinks,
  "Attach Files": PermissionFlagsBits.AttachFiles,
};

/** Checks the token, and the bot's permissions in each server that is set up, and gives the invitation link. */
export async function checkDiscord(env: NodeJS.ProcessEnv, places: readonly Place[]): Promise<Check[]> {
  try {
    const settings = settingsOf(env);
    const rest = restOf(settings, { retries: 1 });
    const { session_start_limit: sessions } = (await rest.get(Routes.gatewayBot())) as APIGatewayBotInfo;
    const bot = await ifShown<APIUser>(rest, Routes.user());
    const application = await ifShown<APIApplication>(rest, Routes.oauth2CurrentApplication());
    // A bot has its application's id, unless it is very old, and its token begins with that id.
    const id =
      application?.id ??
      bot?.id ??
      /^\d+$/.exec(Buffer.from(settings.token.split(".")[0] ?? "", "base64").toString())?.[0] ??
      "APPLICATION_ID";
    const permissions = PermissionsBitField.resolve(Object.values(NEEDED));
    const link = `https://discord.com/oauth2/authorize?client_id=${id}&scope=bot+applications.commands&permissions=${permissions}`;
    const checks: Check[] = [
      { status: "ok", text: `Discord knows the token${bot === undefined ? "" : ` as ${bot.username}'s`}.` },
      { status: "ok", text: `To invite the bot to a server, open ${link}` },
    ];
    if (application?.interactions_endpoint_url) {
      const text =
        "Commands go to an Interactions Endpoint URL, not to the bot: clear it in Discord's developer portal.";
      checks.push({ status: "fail", text });
    }
    if (application?.bot_public) {
      const text = "Anyone can invite the bot and found a community here: turn Public Bot off in the developer portal.";
      checks.push({ status: "warn", text });
    }
    if (sessions?.remaining === 0)
      checks.push({
        status: "fail",
        text: "The bot has connected as often as Discord allows in a day, and must wait.",
      });
    for (const place of places)
      if (place.platform === "discord") checks.push(...(await checkServer(rest, bot?.id ?? id, place)));
    return checks;
  } catch (error) {
    if (error instanceof Refusal) return [{ status: "fail", text: error.message }];
    const text = hasStatus(error, 401) ? WRONG_TOKEN : `Discord cannot be reached: ${causeOf(error)}.`;
    return [{ status: "fail", text }];
  }
}

/** One thing that Discord will not show does not end the checks. */
function ifShown<T>(rest: REST, route: RouteLike): Promise<T | undefined> {
  return (rest.get(route) as Promise<T>).catch((error: unknown) => {
    if (hasStatus(error, 403) || hasStatus(error, 404)) return undefined;
    throw error;
  });
}

async function checkServer(rest: REST, bot: string, { address, staffRole }: Place): Promise<Check[]> {
  const server = await ifShown<APIGuild>(rest, Routes.guild(address));
  const roles = server && (await ifShown<APIGuildMember>(rest, Routes.guildMember(address, bot)))?.roles;
  if (server === undefined || roles === undefined)
    return [{ status: "warn", text: `The bot is not found in the Discord server ${address}: invite it again.` }];
  // The role that everyone has goes by the server's own id.
  const held = server.roles.filter(({ id }) => id === address || roles.includes(id));
  const permissions = new PermissionsBitField(held.map((role) => BigInt(role.permissions)));
  const missing = Object.entries(NEEDED).flatMap(([name, bit]) => (permissions.has(bit) ? [] : name));
  const checks: Check[] = [
    missing.length === 0
      ? { status: "ok", text: `In ${server.name}, the bot's roles have the permissions that it needs.` }
      : { status: "fail", text: `In ${server.name}, the bot lacks ${listOf(missing)}: give them to its role.` },
  ];
  if (staffRole !== null && !server.roles.some(({ id }) => id === staffRole))
    checks.push({ status: "warn", text: `In ${server.name}, the staff's role is gone: choose another with /setup.` });
  return checks;
}
