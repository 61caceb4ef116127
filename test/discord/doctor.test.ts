import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { checkDiscord } from "../../src/discord/doctor.ts";
import { COMMAND } from "../support/command.ts";
import { startDiscord } from "./stand-in/discord.ts";
import { startCommunity } from "./table.ts";

test("the built doctor prints the invitation link, and checks each server that is set up", async () => {
  const { discord, store } = await startCommunity("clans", {});
  const { DISCORD_TOKEN, DISCORD_API_URL } = discord.env;
  const env = { DISCORD_TOKEN, DISCORD_API_URL };
  const { stdout } = await promisify(execFile)(process.execPath, [COMMAND, "doctor", "--data", store.data], { env });
  expect(stdout).toContain(`https://discord.com/oauth2/authorize?client_id=${discord.bot.application}&`);
  expect(stdout).toContain("In The Hollow, the bot's roles have the permissions");
  expect(stdout).not.toContain(DISCORD_TOKEN);
});

test("the doctor checks the token and the permissions, and gives the invitation link", async () => {
  const discord = await startDiscord();
  const places = [{ platform: "discord", address: discord.guild.id, staffRole: discord.staffRole }];
  const check = async (env = discord.env) =>
    (await checkDiscord(env, places)).map(({ status, text }) => `${status}: ${text}`);
  const permissions = 2 ** 10 + 2 ** 11 + 2 ** 14 + 2 ** 15 + 2 ** 38;
  expect(await check()).toEqual([
    "ok: Discord knows the token as Dicewarden's.",
    expect.stringContaining(
      `client_id=${discord.bot.application}&scope=bot+applications.commands&permissions=${permissions}`,
    ),
    expect.stringMatching(/^ok: In The Hollow/),
  ]);
  discord.guild.roles[1].permissions = String(permissions - 2 ** 38);
  discord.guild.roles.pop();
  discord.application.interactions_endpoint_url = "https://example.org/interactions";
  expect((await check()).slice(2)).toEqual([
    expect.stringMatching(/^fail: Commands go to an Interactions Endpoint URL/),
    expect.stringMatching(/^fail: In The Hollow, the bot lacks Send Messages in Threads:/),
    expect.stringMatching(/^warn: .*the staff's role is gone/),
  ]);
  discord.application.bot_public = true;
  expect(await check()).toContainEqual(expect.stringMatching(/^warn: Anyone can invite the bot/));
  discord.guild.left = true;
  expect((await check()).at(-1)).toMatch(/^warn: The bot is not found in/);
  expect(await check({ ...discord.env, DISCORD_TOKEN: "wrong" })).toEqual([
    expect.stringMatching(/^fail: Discord refuses/),
  ]);
});
