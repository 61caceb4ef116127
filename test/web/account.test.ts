import { expect } from "vitest";
import { browserTest, expectUsable, openPage, screenshot } from "../support/browser.ts";
import {
  arrive,
  button,
  card,
  deed,
  deedDone,
  dialog,
  field,
  fill,
  link,
  PASSWORD,
  says,
  startSite,
} from "../support/community-pages.ts";
import { startDiscordLogIn } from "../support/discord-log-in.ts";

async function logIn(page, Username, Password) {
  await fill(page, { Username, Password });
  await button(page, "Log in").click();
}

browserTest("an invitation works once; a lost password is reset; a ban shuts the member out", async () => {
  const { olga, found } = await startSite();
  const { at } = await found({ rulebook: "pride" });
  const olgas = await olga.open(`${at}/members`);
  await fill(olgas, { Role: "Referee" });
  await button(olgas, "Make a link").click();
  const invitation = await field(olgas, "Invitation link").inputValue();

  const page = await openPage(invitation);
  await arrive(page, "Join The Plains");
  await fill(page, { Username: "olga", Password: PASSWORD });
  await button(page, "Make my account").click();
  await says(page.getByRole("alert"), /The name olga is taken/);
  await fill(page, { Username: "Ann" });
  await button(page, "Make my account").click();
  await says(page.locator("main"), /Your role: referee/);
  const late = await openPage(invitation);
  await says(late.getByRole("alert"), /This link has been used/);

  await olgas.reload();
  await deed(olgas, "Lost password of Ann", { Reason: "She asked." });
  await late.goto(await field(dialog(olgas), "Password link").inputValue());
  await fill(late, { "New password": "another long password" });
  await button(late, "Set the password").click();
  await link(late, "The Plains").waitFor();
  await expectUsable(late);
  await page.reload();
  await arrive(page, "Log in to see this page");

  await button(dialog(olgas), "Close").click();
  await deedDone(olgas, "Ban Ann", { Reason: "Spam." });
  await link(late, "The Plains").click();
  await says(late.getByRole("alert"), /You are banned/);
});

browserTest(
  "logging in leads back to the page that was wanted, and an account does all that it can for itself",
  async () => {
    const { server, found } = await startSite();
    await (await found({ rulebook: "pride" })).invite("Ann");
    const page = await openPage(`${server.url}/#/account`);
    await link(page.locator("main"), "Log in").click();
    await logIn(page, "Ann", "not the password");
    await says(page.getByRole("alert"), /do not match/);
    expect(await field(page, "Username").inputValue()).toBe("Ann");
    await expectUsable(page);
    await logIn(page, "Ann", PASSWORD);
    await arrive(page, "Your account");

    await fill(page, { "Email, if you want reminders": "ann@example.org", "What it is for": "My bot" });
    await button(card(page, "Reminders"), "Save").click();
    await says(card(page, "Reminders"), /Reminders go to ann@example.org/);
    await button(page, "Make a calendar address").click();
    const feed = await fetch(await field(page, "Your private calendar address").inputValue());
    expect(await feed.text()).toMatch(/^BEGIN:VCALENDAR/);
    await button(page, "Make a token").click();
    const token = await field(page, "Your token, shown only now").inputValue();
    expect((await server.get("/account", token)).email).toBe("ann@example.org");
    await expectUsable(page);
    await screenshot(page, "account");
    await deedDone(page, "Revoke My bot");
    expect((await server.call("GET", "/account", { token })).status).toBe(401);

    await fill(page, { "Present password": PASSWORD, "New password": "another long password" });
    await button(page, "Change the password").click();
    await says(card(page, "Password"), /has changed/);
    await Promise.all([page.waitForEvent("load"), button(page, "Log out").click()]);
    await logIn(page, "Ann", "another long password");
    await link(page, "Ann").click();
    await Promise.all([
      page.waitForEvent("load"),
      deed(page, "Erase my account", { Password: "another long password" }),
    ]);
    await logIn(page, "Ann", "another long password");
    await says(page.getByRole("alert"), /do not match/);
  },
);

browserTest(
  "Discord logs someone in, says when it was told no, and their account can then get a password",
  async () => {
    const discord = await startDiscordLogIn(null);
    const { server } = await startSite(discord.env);
    const page = await openPage(`${server.url}/#/log-in`);
    await button(page, "Log in with Discord").click();
    await page.waitForURL(/problem=denied/);
    await says(page.getByRole("alert"), /Discord was told not to go on/);

    discord.user = { id: "1146000000000000001", username: "ann" };
    await page.goto(`${server.url}/#/log-in?next=/account`);
    await button(page, "Log in with Discord").click();
    await page.waitForURL(/#\/account/);
    await says(card(page, "Discord and forums"), /ann on Discord/);
    await fill(page, { "New password": PASSWORD });
    await button(page, "Set a password").click();
    await field(page, "Present password").waitFor();
    await deedDone(page, "Unlink ann");
    await button(page, "Join Discord to this account").waitFor();
  },
);
