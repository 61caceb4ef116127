import { expect } from "vitest";
import { browserTest, expectUsable, openPage, press, screenshot } from "../support/browser.ts";
import { lionFight } from "../support/server.ts";
import { button, call, caughtUp, foundCommunity, playOut, region, seatPage, see, serve } from "./fighting.ts";

async function order(page, label, fill = () => {}) {
  await press(page, button(page, label));
  const form = page.getByRole("form", { name: label });
  await fill(form);
  await form.getByLabel("Why, for the record").fill("As we agreed");
  await page.keyboard.press("Enter");
  await form.waitFor({ state: "detached" });
}

browserTest("members fight by log-in, one disputes, and staff overrule the result and the XP with it", async () => {
  const server = await serve();
  const { tokens, path, startFight, pageOf } = await foundCommunity(server, "proctor", {
    Ash: { dice: "4d50" },
    Bex: { dice: "4d50" },
  });
  const id = await startFight(["Ash", "Bex"], { terms: { target: 20 } });
  const stranger = await openPage(`${server.url}/#/fights/${id}`);
  await see(stranger, "Log in to see this fight");

  const pages = { Ash: await pageOf("Ash", "/turns"), Bex: await pageOf("Bex", `/fights/${id}`) };
  await press(pages.Ash, region(pages.Ash, "Waiting for you").getByRole("link", { name: "Ash vs Bex" }));
  const fight = await playOut(server, id, pages, { token: tokens.owner });
  const loser = fight.winners[0] === "Ash" ? "Bex" : "Ash";
  const page = pages[loser];
  expect(await button(page, "Overrule the result").count()).toBe(0);
  await press(page, page.getByText("Take this fight to staff"));
  await page.getByLabel("What went wrong").fill("They used a mod.");
  await press(page, button(page, "Send the dispute"));
  await see(page, "Your dispute is with staff");
  expect((await server.get(`${path}/queue`, tokens.owner)).items).toMatchObject([{ text: "They used a mod." }]);

  const staff = await pageOf("owner", `/fights/${id}`);
  await order(staff, "Overrule the result", async (form) => {
    await form.getByRole("button", { name: /^Confirm/ }).click();
    await see(form, "Choose one.");
    await form.getByRole("radio", { name: "Win" }).check();
    expect(await form.getByRole("alert").count()).toBe(0);
    await press(staff, button(form, `+ ${loser}`));
    await expectUsable(staff);
    await screenshot(staff, "fight-overrule");
  });
  await caughtUp(page, fight.actions + 1);
  expect(await call(page).textContent()).toBe(`${loser} wins`);
  // A winner from behind has no lead to be paid for, and a loser gets 5.
  const facts = (name) => region(page, "Standings").getByRole("listitem").filter({ hasText: name }).textContent();
  expect(await facts(loser)).toContain("· 0 XP");
  expect(await facts(fight.winners[0])).toContain("· 5 XP");
  expect(await staff.getByRole("link", { name: "The Plains" }).getAttribute("href")).toBe(`#${path}`);
});

browserTest(
  "a referee stops the clock, hides words, takes back a step, seats a joiner and voids the fight",
  async () => {
    const server = await serve();
    const fight = await server.post("/fights", { ...lionFight(), type: "dominance", withReferee: true });
    await server.act(fight, "Asha", { do: "post", text: "Something rude." });
    const referee = await seatPage(server, fight, fight.refereeSeat);
    const boro = await seatPage(server, fight, "Boro");
    await see(boro, "Something rude.");

    await order(referee, "Pause the clock");
    await see(boro, "The clock is paused.");
    await order(referee, "Let the clock run");
    const before = Date.parse((await server.get(`/fights/${fight.id}`)).deadline);
    await order(referee, "Give more time", (form) => form.getByLabel("Hours").fill("5"));
    await boro.locator(`time[datetime^="${new Date(before + 5 * 3_600_000).toISOString().slice(0, 16)}"]`).waitFor();
    await order(referee, "Hide these words");
    await boro.getByText("Something rude.").waitFor({ state: "detached" });
    await order(referee, "Take back the last step");
    await see(region(boro, "Earlier moves"), "Taken back");
    await screenshot(referee, "fight-referee");

    await order(referee, "Issue a seat", (form) => form.getByLabel("Who lost theirs").fill("Cala"));
    const cala = await openPage(await referee.getByLabel("New link for Cala").inputValue(), { phone: true });
    await press(cala, cala.getByText("Join this fight"));
    await cala.getByLabel("Dice", { exact: true }).fill("4-4-5");
    await cala.getByLabel("Side", { exact: true }).fill("Boro");
    await expectUsable(cala);
    await button(cala, "Join").click();
    await see(region(boro, "Standings"), "Cala");
    await region(cala, "Your move").waitFor();

    await caughtUp(referee, 3);
    await order(referee, "Void the fight");
    await see(call(boro), "Void: no winner");
    await server.verified(fight);
  },
);

browserTest("My turn lists a member's fights and this browser's seats, the nearest deadline first", async () => {
  const server = await serve();
  const lion = { dice: "5-3-5" };
  const { tokens, startFight, pageOf } = await foundCommunity(server, "pride", { Asha: lion, Boro: lion });
  const page = await pageOf("Boro", "/turns");
  await see(page, "No fight is waiting for you.");

  const id = await startFight(["Asha", "Boro"]);
  await server.post(`/fights/${id}/actions`, { do: "post", text: "word ".repeat(100) }, tokens.Asha);
  expect((await server.get("/account/turns", tokens.Asha)).turns).toEqual([]);
  const quick = {};
  for (const deadlineHours of [100, 5, 50]) {
    quick[deadlineHours] = await server.post("/fights", lionFight({ deadlineHours }));
    await server.act(quick[deadlineHours], "Asha", { do: "post" });
    await page.goto(
      quick[deadlineHours].links[deadlineHours === 50 ? "Asha" : "Boro"].replace(/^[^#]*/, `${server.url}/`),
    );
    await caughtUp(page, 1);
    await page.goto(`${server.url}/#/turns`);
  }
  await region(page, "Waiting for others").waitFor();
  const links = (name) =>
    region(page, name)
      .getByRole("link")
      .evaluateAll((all) => all.map(({ hash }) => /fights\/([^?]+)/.exec(hash)[1]));
  expect(await links("Waiting for you")).toEqual([quick[5].id, id, quick[100].id]);
  expect(await links("Waiting for others")).toEqual([quick[50].id]);
  await expectUsable(page);
  await screenshot(page, "turns");
});

browserTest(
  "a member's character joins a fight, and staff confirm a default once the deadline has passed",
  async () => {
    const server = await serve();
    const lion = { dice: "5-3-5" };
    const { tokens, path, startFight, pageOf } = await foundCommunity(server, "pride", {
      Asha: lion,
      Boro: lion,
      Cala: lion,
    });
    await server.call("PATCH", path, { token: tokens.owner, body: { defaultsWaitForStaff: true } });
    const id = await startFight(["Asha", "Boro"], { type: "dominance", terms: { minWords: 0, deadlineHours: 0.002 } });
    const cala = await pageOf("Cala", `/fights/${id}`);
    await cala.getByText("Join this fight").click();
    expect(await cala.getByLabel("Dice", { exact: true }).count()).toBe(0);
    await cala.getByLabel("Side", { exact: true }).fill("Boro");
    await button(cala, "Join").click();
    await region(cala, "Your move").waitFor();

    const staff = await pageOf("owner", `/fights/${id}`);
    await caughtUp(staff, 1);
    await server.post(`/fights/${id}/actions`, { do: "post" }, tokens.Asha);
    await see(cala, "Staff are to decide what follows");
    await order(staff, "Confirm the default");
    await see(cala, "defaults.");
  },
);
