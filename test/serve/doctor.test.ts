import { execFile } from "node:child_process";
import { expect, test } from "vitest";
import { startDiscord } from "../discord/stand-in/discord.ts";
import { REFEREE, startForum } from "../discourse/stand-in.ts";
import { COMMAND } from "../support/command.ts";
import { startDiscordLogIn } from "../support/discord-log-in.ts";
import { startMailServer } from "../support/mail-server.ts";
import { addCommunity, LIONS } from "../support/people.ts";
import { startService } from "../support/service.ts";
import { DIALECTS, scratchFolder } from "../support/stores.ts";

/** It must not block, since the stand-ins are in this process. `marks` has each line's status and part. */
function doctor({ data, databaseUrl = "" }, env = {}) {
  return new Promise((resolve) =>
    execFile(
      process.execPath,
      [COMMAND, "doctor", "--data", data],
      { env: { DATABASE_URL: databaseUrl, ...env } },
      (error, stdout, stderr) =>
        resolve({
          status: error?.code ?? 0,
          stdout,
          stderr,
          marks: stdout.match(/^\S+ +\S+/gm).map((mark) => mark.replace(/ +/, " ")),
        }),
    ),
  );
}

async function installation(dialect, apiKey) {
  const [world, forum, discord, mail] = [
    await startService(dialect),
    await startForum(),
    await startDiscordLogIn(),
    await startMailServer(),
  ];
  const { owner, path } = await addCommunity(world, LIONS);
  world.service.forums = [forum.url];
  await owner.post(`${path}/forums`, { url: forum.url, ...REFEREE, apiKey });
  const env = {
    ...discord.env,
    SMTP_URL: mail.url,
    MAIL_FROM: "dice@example.org",
    PUBLIC_URL: "https://dice.example.org",
  };
  return { place: world.place, forum, mail, env };
}

test.each(DIALECTS)("a sound installation on %s passes, and nothing is sent", async (dialect) => {
  const { place, env, forum, mail } = await installation(dialect, REFEREE.apiKey);
  const { status, marks, stdout } = await doctor(place, env);
  expect([status, marks]).toEqual([
    0,
    ["ok Store", "off Discord", "ok Log-in", "ok Log-in", "ok Discourse", "warn Discourse", "ok Email"],
  ]);
  expect(stdout).toContain("https://dice.example.org/api/v1/log-ins/discord/callback");
  expect([forum.posts, mail.mailbox.tried]).toEqual([[], []]);
});

test("each wrong setting is a line, with no secret in it, and the status is 1", async () => {
  const { place, env } = await installation("sqlite", "hunter2-key");
  const { status, marks, stdout, stderr } = await doctor(place, {
    ...env,
    DISCORD_CLIENT_SECRET: "hunter2",
    MAIL_FROM: "",
  });
  expect([status, marks]).toEqual([1, ["ok Store", "off Discord", "fail Log-in", "fail Discourse", "fail Email"]]);
  expect([stdout.includes("hunter2"), stderr]).toEqual([false, "dicewarden: 3 checks failed.\n"]);
  expect(stdout).toContain("Check the API key and its username");
});

test("a missing store fails, and the rest is still checked", async () => {
  const { status, marks, stdout } = await doctor({ data: scratchFolder() });
  expect([status, marks]).toEqual([1, ["fail Store", "off Discord", "off Log-in", "off Discourse", "off Email"]]);
  expect(stdout).toContain("There is no store in");
});

test("the bot's token is tried, and its invitation link is printed", async () => {
  const [{ place }, discord] = [await startService("sqlite"), await startDiscord()];
  const env = { ...discord.env, DISCORD_CLIENT_SECRET: "" };
  const { status, stdout } = await doctor(place, env);
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(`ok +Discord .*authorize\\?.*client_id=${env.DISCORD_CLIENT_ID}`),
  ]);
  expect(await doctor(place, { ...env, DISCORD_TOKEN: "wrong" })).toMatchObject({
    status: 1,
    marks: expect.arrayContaining(["fail Discord"]),
  });
});
