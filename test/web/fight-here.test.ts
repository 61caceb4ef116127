import { readFileSync } from "node:fs";
import { expect, onTestFinished } from "vitest";
import { shelf } from "../../src/rulebooks/shelf.ts";
import { browserTest, expectUsable, openPage, press, screenshot } from "../support/browser.ts";
import { dicewarden } from "../support/command.ts";
import { saved } from "../support/server.ts";
import { startWebSpace } from "../support/web-space.ts";
import { button, call, caughtUp, fillIn, makeMove, region, see, serve } from "./fighting.ts";

const named = (id) => shelf.find((rulebook) => rulebook.id === id);

async function saveScript(page) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Save it as a script").click()]);
  return readFileSync(await file.path(), "utf8");
}

browserTest("a fight at one screen asks no server, outlasts a reload, and plays the same as a script", async () => {
  const space = await startWebSpace();
  onTestFinished(space.stop);
  const page = await openPage(`${space.url}#/fight`, { phone: true });
  await fillIn(page, named("sins"));
  await press(page, button(page, "Fight at this screen"));
  for (let turn = 0; (await call(page).textContent()).startsWith("Your turn"); turn++) {
    await makeMove(page, turn, turn < 4 ? (locator) => press(page, locator) : undefined);
    await caughtUp(page, turn + 1);
    if (turn !== 3) continue;
    const before = await page.locator(".board").innerText();
    await page.reload();
    expect(await page.locator(".board").innerText()).toBe(before);
    await expectUsable(page);
    await screenshot(page, "fight-here");
  }
  const played = dicewarden(["play", saved(await saveScript(page), "fight.json"), "--format", "json"]);
  const [{ winners }] = JSON.parse(played.stdout).fights;
  expect(await call(page).textContent()).toBe(`${winners[0]} wins`);
  expect(space.asked.filter((request) => request.includes("/api/"))).toEqual([]);

  await page.getByText("Referee", { exact: true }).click();
  await button(page, "Take back the last step").click();
  await page.getByLabel("Why, for the record").fill("A slip");
  await page.keyboard.press("Enter");
  await see(region(page, "Earlier moves"), "Taken back");
  await see(call(page), "Your turn");
  await button(page, "Start a new fight").click();
  await button(page, "Confirm: Start a new fight").click();
  await page.getByRole("heading", { name: "Start a fight" }).waitFor();
});

browserTest(
  "a wrong value is refused at its field, by the server or the browser, and what was typed stays",
  async () => {
    const page = await openPage(`${(await serve()).url}/#/fight`);
    await fillIn(page, named("proctor"));
    const second = page.getByRole("group", { name: "Fighter 2" });
    await second.getByText("The rest of the sheet").click();
    const health = second.getByLabel("Health", { exact: true });
    await health.fill("4o");
    await second.getByText("The rest of the sheet").click();
    for (const start of ["Start, and get the links", "Fight at this screen"]) {
      await button(page, start).click();
      await expect
        .poll(() => health.evaluate((input) => input === document.activeElement), { timeout: 60_000 })
        .toBe(true);
      expect(await page.getByRole("alert").allTextContents()).toEqual(['This must be a number, but is "4o".']);
      expect(await health.getAttribute("aria-invalid")).toBe("true");
    }
    await page.reload();
    expect(await health.inputValue()).toBe("4o");
    expect(await second.getByLabel("Name", { exact: true }).inputValue()).toBe("Bex");
  },
);

browserTest("lists, either-or values and nested house rules reach the fight, and defaults are left out", async () => {
  const page = await openPage(`${(await serve()).url}/#/fight`);
  await fillIn(page, named("proctor"));
  const first = page.getByRole("group", { name: "Fighter 1" });
  await first.getByText("The rest of the sheet").click();
  await button(first, "Add to mods").click();
  await first.getByLabel("Kind").selectOption("Offense");
  await first.getByLabel("Bonus").fill("3");
  await page.getByText("More terms").click();
  await page.getByLabel("Time limit minutes").pressSequentially("1.5");
  await page.getByText("House rules", { exact: true }).click();
  await page.getByLabel("Hit chart", { exact: true }).selectOption("A list…");
  await button(page, /^Add to hit chart/).click();
  await page.getByLabel("From", { exact: true }).fill("1");
  await page.getByLabel("Points", { exact: true }).fill("2");
  await page.locator("summary", { hasText: "Perception" }).click();
  await page.getByRole("group", { name: "Perception" }).getByLabel("Needs").fill("3");
  await page.getByRole("checkbox", { name: "Brawl" }).check();
  await screenshot(page, "fight-form-open");
  await expectUsable(page);
  await button(page, "Fight at this screen").click();

  expect(JSON.parse(await saveScript(page))).toEqual({
    rulebook: "proctor",
    type: "spar",
    terms: { timeLimitMinutes: 1.5 },
    options: { hitChart: [{ from: 1, points: 2 }], perception: { needs: 3 }, disabledTypes: ["brawl"] },
    fighters: [
      { name: "Ash", dice: "4d50", mods: [{ kind: "offense", bonus: 3 }] },
      { name: "Bex", dice: "4d50" },
    ],
    steps: [],
  });
  const dice = region(page, "Last move").locator(".pool small");
  for (let turn = 0; (await dice.count()) < 4; turn++) {
    await makeMove(page, turn);
    await caughtUp(page, turn + 1);
  }
  expect(await dice.allTextContents()).toEqual(["+2", "+2", "+2", "+2"]);
});
