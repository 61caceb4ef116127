import { readFileSync } from "node:fs";
import { expect, onTestFinished } from "vitest";
import { shelf } from "../../src/rulebooks/shelf.ts";
import { browserTest, expectUsable, openPage, press, screenshot } from "../support/browser.ts";
import { button, card, field, fill, says, startSite } from "../support/community-pages.ts";
import { lionFight } from "../support/server.ts";
import { startWebSpace } from "../support/web-space.ts";

async function open(path, options = {}) {
  const space = await startWebSpace();
  onTestFinished(space.stop);
  return openPage(`${space.url}#${path}`, { serviceWorkers: "block", ...options });
}

const drawn = (within) => within.locator(".chart svg").first().waitFor();
const workOut = (page) => button(page, "Work out the odds").click();
const vary = (page, label, key) => page.getByRole("combobox", { name: label, exact: true }).selectOption(key);
// Two 5-5-5 lions over seven rounds each win 0.4717 of the time, and tie 0.0565.
const EVEN = /47\.2%\s+(?:\w+\s+)?47\.2%\s+(?:A tie\s+)?5\.7%/;

browserTest("the lab gives a fight's odds, then varies one thing, then two", async () => {
  const page = await open("/odds?rulebook=pride");
  await fill(page, { "Type of fight": "Death match" });
  for (const age of await field(page, "Age months").all()) await age.fill("60");
  await press(page, button(page, "Work out the odds"));
  await says(card(page, "The odds"), EVEN);
  await expectUsable(page);
  await screenshot(page, "lab-odds");

  await vary(page, "Vary", "Ash.size");
  await workOut(page);
  await says(page.getByRole("row", { name: /^medium/ }), EVEN);
  await drawn(page);
  await expectUsable(page);
  await screenshot(page, "lab-bars");

  await vary(page, "And also vary", "Ash.ageMonths");
  await page.getByLabel("Values of Ash: Age").fill("12..60:12");
  await workOut(page);
  const heat = page.getByRole("region", { name: "Heat map" });
  await heat.waitFor();
  expect(await heat.locator("td").count()).toBe(6 * 5);
  const medium = await heat
    .getByRole("row", { name: /^medium/ })
    .locator("td")
    .allInnerTexts();
  // A yearling has four dice a round fewer than a lion in its prime.
  expect([medium[0], medium[4]]).toEqual([expect.stringMatching(/^[1-5]%$/), "47%"]);
  await expectUsable(page);
  await screenshot(page, "lab-heat");
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Save as CSV").click()]);
  expect(readFileSync(await file.path(), "utf8")).toMatch(/^medium,60,0\.471736/m);

  await page.getByLabel("Values of Ash: Age").fill("1..100000");
  await workOut(page);
  await says(page.getByRole("alert"), /more than 400 values/);
  await vary(page, "Vary", "");
  await page.getByLabel("Values of Ash: Age").fill("6..120:6");
  await workOut(page);
  await drawn(page);
  await screenshot(page, "lab-curve");
});

browserTest("the lab has odds for every rulebook as it first opens, and its work can be cancelled", async () => {
  const page = await open("/odds", { dark: true });
  await page.context().route(/worker/, () => {}, { times: 1 });
  await workOut(page);
  await button(page, "Cancel").click();
  await says(page.getByRole("alert"), /You stopped it/);
  for (const { id, name } of shelf.toReversed()) {
    await fill(page, { Rulebook: name });
    await page.getByText("The odds will be here.").waitFor();
    await workOut(page);
    await says(page.getByRole("list", { name: "Chance to win" }), /Ash\s+[\d.]+%\s+Bex\s+[\d.]+%/);
    await expectUsable(page);
    await screenshot(page, `lab-${id}`);
  }
  await fill(page, { Rulebook: "Your own…" });
  await page.getByLabel("Rulebook file").selectOption({ label: "Starter" });
  await vary(page, "Vary", "Ash.might");
  await page.getByLabel("Values of Ash: Might").fill("0, 5, 9");
  await workOut(page);
  await says(page.getByRole("row", { name: /^5/ }), /^5\s+[6-9]\d\.\d%/);
  await says(page.getByRole("row", { name: /^9/ }), /at most 5/);
});

browserTest("a roll has its histogram", async () => {
  const page = await open("/roll");
  await button(page, "1d20+5>=15").click();
  await says(card(page, "Its odds"), /succeeds 55\.0% of the time\. The average is 15\.5/);
  await button(page, "2d6+3").click();
  await expect.poll(() => page.locator(".chart rect").count(), { timeout: 60_000 }).toBe(11);
  await expectUsable(page);
  await screenshot(page, "roll-odds");
});

browserTest("a tallied fight has the chance to win after each move, and each fighter's luck", async () => {
  const page = await open("/");
  await page.getByRole("button", { name: "A tavern spar" }).click();
  await page
    .getByRole("img", { name: /chance to win.*Marisol 100%, Brannoc 0%/ })
    .locator("svg")
    .waitFor();
  await says(page.getByRole("list", { name: "Luck" }), /Marisol.*Brannoc/s);
  await page.getByText("The figures, and how").click();
  await says(page.getByRole("row", { name: /^Start/ }), /50\.0%\s+50\.0%/);
  await expectUsable(page);
  await screenshot(page, "tally-swings");
});

browserTest("a live fight's chart follows its moves", async () => {
  const { server } = await startSite();
  const { id, seats } = await server.post("/fights", lionFight());
  const page = await openPage(`${server.url}/#/fights/${id}`);
  await press(page, page.getByText("Chance to win after each move"));
  await page.getByText("The figures, and how").click();
  await server.post(`/fights/${id}/actions`, { do: "post" }, seats.Asha);
  await page.getByRole("row", { name: "1. Asha" }).waitFor();
  await drawn(page);
  await expectUsable(page);
  await screenshot(page, "fight-swings");
});

browserTest("a challenge shows the chances unless the community hides them, and its dice have a report", async () => {
  const { server, olga, found } = await startSite();
  const { at, add, invite } = await found({ rulebook: "pride" });
  const [ann, bob] = [await invite("Ann"), await invite("Bob")];
  await add("Asha", { dice: "5-5-5" }, ann);
  await add("Boro", { dice: "5-5-5" }, bob);
  const fighters = [{ name: "Asha" }, { name: "Boro" }];
  const { id } = await ann.post(`${at}/challenges`, { type: "death-match", fighters, terms: { minWords: 0 } });
  const page = await bob.open(`${at}/challenges/${id}`);
  await says(card(page, "The chances"), EVEN);
  await expectUsable(page);
  await screenshot(page, "challenge-chances");

  expect((await server.call("PATCH", at, { token: olga.token, body: { hideOdds: true } })).status).toBe(200);
  await Promise.all([page.waitForResponse(/\/odds$/), page.reload()]);
  await card(page, "Your answer").waitFor();
  await expect.poll(() => card(page, "The chances").count(), { timeout: 60_000 }).toBe(0);

  const { fight } = await bob.post(`${at}/challenges/${id}/accept`, {});
  const [first] = (await ann.get(`/fights/${fight}`)).waitingFor;
  await (first === "Asha" ? ann : bob).post(`/fights/${fight}/actions`, { do: "post" });
  await page.goto(`${server.url}/#${at}/dice`);
  await drawn(card(page, "d20"));
  expect(await card(page, "d20").locator("rect").count()).toBe(20);
  await expectUsable(page);
  await screenshot(page, "community-dice");
  await field(page, "Whose dice").selectOption({ label: first === "Asha" ? "Boro" : "Asha" });
  await expect.poll(() => card(page, "d20").count(), { timeout: 60_000 }).toBe(0);
});
