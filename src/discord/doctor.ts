import {
  type APIGuild,
  type APIGuildMember,
  type APIUser,
  PermissionFlagsBits,
  PermissionsBitField,
  type REST,
  type RESTGetAPIOAuth2CurrentApplicationResult,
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
    const rest = restOf(settingsOf(env), { retries: 1 });
    const bot = (await rest.get(Routes.user())) as APIUser;
    const application = (await rest.get(Routes.oauth2CurrentApplication())) as RESTGetAPIOAuth2CurrentApplicationResult;
    const permissions = PermissionsBitField.resolve(Object.values(NEEDED));
    const link = `https://discord.com/oauth2/authorize?client_id=${application.id}&scope=bot+applications.commands&permissions=${permissions}`;
    const checks: Check[] = [
      { status: "ok", text: `Discord knows the token as ${bot.username}'s.` },
      { status: "ok", text: `To invite the bot to a server, open ${link}` },
    ];
    if (application.interactions_endpoint_url) {
      const text =
        "Commands go to an Interactions Endpoint URL, not to the bot: clear it in Discord's developer portal.";
      checks.push({ status: "fail", text });
    }
    if (application.bot_public) {
      const text = "Anyone can invite the bot and found a community here: turn Public Bot off in the developer portal.";
      checks.push({ status: "warn", text });
    }
    for (const place of places) if (place.platform === "discord") checks.push(...(await checkServer(rest, bot, place)));
    return checks;
  } catch (error) {
    if (error instanceof Refusal) return [{ status: "fail", text: error.message }];
    const text = hasStatus(error, 401) ? WRONG_TOKEN : `Discord cannot be reached: ${causeOf(error)}.`;
    return [{ status: "fail", text }];
  }
}

async function checkServer(rest: REST, bot: APIUser, { address, staffRole }: Place): Promise<Check[]> {
  const server = (await rest.get(Routes.guild(address)).catch((error: unknown) => {
    if (hasStatus(error, 403) || hasStatus(error, 404)) return undefined;
    throw error;
  })) as APIGuild | undefined;
  if (server === undefined)
    return [{ status: "warn", text: `The bot is no longer in the Discord server ${address}: invite it again.` }];
  const { roles } = (await rest.get(Routes.guildMember(address, bot.id))) as APIGuildMember;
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
