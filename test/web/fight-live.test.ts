import { expect } from "vitest";
import { browserTest, expectUsable, openPage, press, screenshot, tabTo } from "../support/browser.ts";
import { LONG_SPAR, lionFight, startServer } from "../support/server.ts";
import { emptyStore } from "../support/stores.ts";
import { actionsReach, button, call, caughtUp, region, seatPage, see, serve } from "./fighting.ts";

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
const otherThan = (name) => (name === "Ash" ? "Bex" : "Ash");

browserTest(
  "a short post is refused, its draft outlasts a reload, and the keyboard alone sends and copies it",
  async () => {
    const server = await serve();
    const fight = await server.post("/fights", lionFight({ minWords: 5 }));
    const page = await seatPage(server, fight, "Asha", { timezoneId: "Asia/Kathmandu" });
    await tabTo(page, page.getByLabel("Your post"));
    await page.keyboard.type("Asha [i]lunges[/i].");
    await see(page, "3 more to reach 5");
    await press(page, button(page, "Post round 1"));
    expect(await page.getByRole("alert").textContent()).toMatch(/Nothing was rolled/);
    await expectUsable(page);

    await page.reload();
    await tabTo(page, page.getByLabel("Your post"));
    await page.keyboard.press("End");
    await page.keyboard.type(" Dust flies up.");
    await press(page, button(page, "Post round 1"));
    await caughtUp(page, 1);
    expect(await page.getByLabel("Your post").inputValue()).toBe("");
    expect(await call(page).textContent()).toBe("Waiting for Boro");
    expect(await button(page, "Post round 1").count()).toBe(0);

    const { deadline, receipt, working } = await server.get(`/fights/${fight.id}`);
    const there = new Date(Date.parse(deadline) + (5 * 60 + 45) * 60_000).toISOString().slice(11, 16);
    expect(await region(page, "Standings").locator("time").textContent()).toContain(there);
    await press(page, button(page, "Copy your post as BBCode"));
    await see(page, "Copied.");
    const post = await clipboard(page);
    expect(post).toMatch(/^Asha \[i]lunges\[\/i]\. Dust flies up\.\n\n\[b]/);
    for (const part of [working[0].text, receipt]) expect(post).toContain(part);
    expect(post).not.toContain(fight.seats.Asha);
  },
);

browserTest("a half-written post does not go out with a waiver, and a forfeit has to be confirmed", async () => {
  const server = await serve();
  const fight = await server.post("/fights", lionFight());
  const page = await seatPage(server, fight, "Asha");
  await page.getByLabel("Your post").fill("Not ready yet");
  await button(page, "Forfeit").click();
  await button(page, "Waive the timer").click();
  await button(page, "Confirm: Waive the timer").click();
  await caughtUp(page, 1);
  expect(await server.verified(fight)).toMatchObject({ texts: [], entries: [{}, { action: { do: "waive" } }] });
  expect(await page.getByLabel("Your post").inputValue()).toBe("Not ready yet");
});

browserTest(
  "a move made offline goes when the line is back, and a watcher outlasts a restart of the server",
  async () => {
    const store = await emptyStore("sqlite");
    const first = await startServer(store);
    const fight = await first.startSpar();
    const { actions } = await first.get(`/fights/${fight.id}`);
    const page = await seatPage(first, fight, fight.next);
    const watcher = await openPage(`${first.url}/#/fights/${fight.id}`);
    await caughtUp(page, actions);
    await caughtUp(watcher, actions);
    expect(await region(watcher, "Your move").count()).toBe(0);

    await page.context().setOffline(true);
    await button(page, "Attack").click();
    await see(page, "Your move is kept");
    await page.context().setOffline(false);
    await caughtUp(watcher, actions + 1);

    await first.stop("SIGKILL");
    await see(watcher, "The connection is lost");
    const second = await startServer(store, "--port", new URL(first.url).port);
    await second.attack({ ...fight, next: otherThan(fight.next) });
    await caughtUp(watcher, actions + 2);
    await caughtUp(page, actions + 2);
    expect(await watcher.getByText("The connection is lost").count()).toBe(0);
  },
);

browserTest("a move whose answer is lost is sent again after a reload, and rolls once", async () => {
  const server = await serve();
  const fight = await server.post("/fights", lionFight());
  const page = await seatPage(server, fight, "Asha");
  const sent = [];
  page.on("request", (request) => {
    if (request.method() === "POST")
      sent.push(JSON.stringify([request.headers()["idempotency-key"], request.postData()]));
  });
  await page.route("**/actions", async (route) => {
    await route.fetch();
    await route.abort();
  });
  await page.getByLabel("Your post").fill("Once only.");
  await button(page, "Post round 1").click();
  await see(page, "Your move is kept");
  await page.goto("about:blank");
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.goBack();
  await expect.poll(() => page.getByLabel("Your post").inputValue(), { timeout: 60_000 }).toBe("");
  expect(sent.length).toBeGreaterThan(1);
  expect(new Set(sent).size).toBe(1);
  await actionsReach(server, fight, 1);
});

browserTest(
  "a move from a page that is behind is refused, unless the other's move changed nothing for it",
  async () => {
    const server = await serve();
    const behind = async (fight, name) => {
      const page = await openPage(`${server.url}/#/nowhere`);
      await page.route("**/events*", () => {});
      await page.goto(`${server.url}/#/fights/${fight.id}?seat=${fight.seats[name]}`);
      await region(page, "Your move").waitFor();
      return page;
    };
    const opening = await server.post("/fights", LONG_SPAR);
    const ash = await behind(opening, "Ash");
    await server.act(opening, "Bex", { do: "initiative" });
    await button(ash, "Roll initiative").click();
    await actionsReach(server, opening, 2);

    const spar = await server.startSpar();
    const page = await behind(spar, spar.next);
    await page.getByLabel("Your post").fill("Kept.");
    await server.attack(spar);
    const { actions } = (await server.attack(spar)).body;
    await button(page, "Attack").click();
    expect(await page.getByRole("alert").textContent()).toMatch(/moved on/);
    expect(await page.getByLabel("Your post").inputValue()).toBe("Kept.");
    await actionsReach(server, spar, actions);
  },
);

browserTest("checking the dice finds a record with a changed face, and a page that was shown another", async () => {
  const server = await serve();
  const fight = await server.startSpar();
  const forge = (entry) => entry.rolls[0].faces.splice(0, 1, (entry.rolls[0].faces[0] % 2) + 1);
  const page = await seatPage(server, fight, "Ash");
  const record = await server.get(`/fights/${fight.id}/record`);
  forge(record.entries[1]);
  await page.route("**/record", (route) => route.fulfill({ json: record }), { times: 1 });
  await button(page, "Check these dice").click();
  await see(page, "Entry 1 was changed");

  const { actions } = await server.get(`/fights/${fight.id}`);
  const shown = (await server.get(`/fights/${fight.id}/record`)).entries;
  forge(shown[2]);
  const lines = shown.map((entry) => ({
    ...entry,
    rolls: entry.rolls?.map((roll) => ({ ...roll, worth: [] })),
    fight: {},
  }));
  const body = lines.map((entry) => `data: ${JSON.stringify(entry)}\n\n`).join("");
  await page.route("**/events", (route) => route.fulfill({ body }));
  await page.reload();
  await caughtUp(page, actions);
  await button(page, "Check these dice").click();
  await see(page, "Entry 2 has other dice than this page shows.");
});

browserTest("hostile names and posts stay text, on the page and in the forum post", async () => {
  const server = await serve();
  const [name, other] = ['<img src=x onerror="alert(1)">[url=x]@everyone', `${"W".repeat(90)}`];
  const fighters = [name, other].map((each) => ({ name: each, dice: "5-3-5" }));
  const fight = await server.post("/fights", { ...lionFight(), fighters });
  const page = await seatPage(server, fight, name, { phone: true });
  await page.getByLabel("Your post").fill("<script>alert(2)</script>");
  await button(page, "Post round 1").click();
  await caughtUp(page, 1);
  expect(await page.locator("h1").textContent()).toBe(`${name} vs ${other}`);
  expect(await page.locator("blockquote").textContent()).toBe("<script>alert(2)</script>");
  expect(await page.locator("main img, main script").count()).toBe(0);
  await button(page, "Copy your post as BBCode").click();
  await see(page, "Copied.");
  expect(await clipboard(page)).not.toMatch(/\[url|<img|@everyone/);
  await expectUsable(page);
  await screenshot(page, "fight-hostile");
  await page.goto(`${server.url}/#/turns`);
  await see(page, `Waiting for ${other}`);
  await expectUsable(page);
});

browserTest("a broken seat can only watch, and a fight that is not there says so", async () => {
  const server = await serve();
  const fight = await server.post("/fights", lionFight());
  const page = await seatPage(server, fight, fight.seats.Asha.slice(0, -3));
  await see(page, "This link holds no seat");
  expect(await region(page, "Your move").count()).toBe(0);
  await page.goto(`${server.url}/#/fights/nothing`);
  await see(page, "This fight cannot be shown");
  await expectUsable(page);
});
