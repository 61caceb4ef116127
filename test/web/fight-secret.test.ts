import { expect } from "vitest";
import { TEMPLATES } from "../../src/rulebooks/files.ts";
import { browserTest, expectUsable, openPage, screenshot } from "../support/browser.ts";
import { button, caughtUp, nameFighters, playOut, region, seatPage, see, serve } from "./fighting.ts";

const template = (id) => TEMPLATES.find((each) => each.id === id);

async function openForm(server, id) {
  const page = await openPage(`${server.url}/#/fight`);
  await page.getByRole("radio", { name: /^Other rules/ }).check();
  await page.getByRole("combobox", { name: "Rulebook file" }).selectOption(template(id).name);
  await nameFighters(page);
  return page;
}

/** All that the page tells of the fight, apart from its buttons. */
const told = (page) => page.locator(".felt, .happening").allInnerTexts().then(String);

browserTest("a secret move and its post are shown to its player alone, until both have chosen", async () => {
  const server = await serve();
  const fighters = [{ name: "Ash" }, { name: "Bex" }];
  const fight = await server.post("/fights", { rules: template("move-matrix").text, fighters });
  const [ash, bex] = [await seatPage(server, fight, "Ash"), await seatPage(server, fight, "Bex", { phone: true })];
  await ash.getByLabel("Your post").fill("Ash pulls the pin.");
  await button(ash, "Grenade").click();
  await see(ash, /Your secret move:.*grenade/i);
  await caughtUp(bex, 1);
  expect(await told(bex)).toContain("chosen");
  expect(await told(bex)).not.toMatch(/grenade|the pin/i);
  await screenshot(bex, "fight-secret");

  await button(bex, "Cover").click();
  await caughtUp(bex, 2);
  expect(await told(bex)).toMatch(/grenade/i);
  await see(bex, "Ash pulls the pin.");
  await expectUsable(bex);
  await screenshot(bex, "fight-revealed");
  await button(bex, "Check these dice").click();
  await see(bex, "This record holds");
});

browserTest("at one screen, nothing of a secret move is left for the next player to see", async () => {
  const page = await openForm(await serve(), "move-matrix");
  await button(page, "Fight at this screen").click();
  await page.getByLabel("Your post").fill("Ash pulls the pin.");
  await button(page, "Grenade").click();
  await see(page, "Bex’s move");
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe("H2");
  await page.reload();
  await see(page, "Bex’s move");
  expect(await told(page)).not.toMatch(/grenade|the pin/i);
  expect(await page.getByLabel("Your post").inputValue()).toBe("");
  await button(page, "Cover").click();
  await see(region(page, "Last move"), /grenade/i);
  await see(page, "Ash pulls the pin.");
});

browserTest("a rulebook file's word minimum is counted towards while writing", async () => {
  const server = await serve();
  const rules = `${template("move-matrix").text}\nposts: { minWords: 4 }\n`;
  const fight = await server.post("/fights", { rules, fighters: [{ name: "Ash" }, { name: "Bex" }] });
  const page = await seatPage(server, fight, "Ash");
  await page.getByLabel("Your post").fill("Too short");
  await see(page, "2 more to reach 4");
  await button(page, "Aim").click();
  expect(await page.getByRole("alert").textContent()).toContain("needs 4");
});

browserTest("a fight under a rulebook file is started from the form and played out by its links", async () => {
  const server = await serve();
  const ash = await openForm(server, "starter");
  await expectUsable(ash);
  await screenshot(ash, "fight-file-form");
  await button(ash, "Start, and get the links").click();
  const link = await ash.getByLabel("Link for Bex").inputValue();
  await expectUsable(ash);
  const bex = await openPage(link);
  await ash.getByRole("link", { name: "Play as Ash" }).click();
  const fight = await playOut(server, /fights\/([^?]+)/.exec(link)[1], { Ash: ash, Bex: bex });
  await see(region(bex, "Standings"), `${fight.winners[0]} wins`);
  await screenshot(bex, "fight-file");
});
