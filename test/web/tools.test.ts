import { readdirSync } from "node:fs";
import { expect, onTestFinished } from "vitest";
import { shelf } from "../../src/rulebooks/shelf.ts";
import { browserTest, expectUsable, openPage, press, screenshot, tabTo } from "../support/browser.ts";
import { lionFight, startServer } from "../support/server.ts";
import { emptyStore } from "../support/stores.ts";
import { startWebSpace } from "../support/web-space.ts";

async function open(path) {
  const space = await startWebSpace();
  onTestFinished(space.stop);
  return openPage(`${space.url}#${path}`, { serviceWorkers: "block" });
}

browserTest("a roll shows its dice and its working, and a wrong one its cause", async () => {
  const page = await open("/roll");
  await tabTo(page, page.getByLabel("Dice"));
  await page.keyboard.type("2d6+3\n");
  await page.locator(".total").waitFor();
  const [one, other] = (await page.locator(".die").allTextContents()).map(Number);
  expect(await page.locator(".total").textContent()).toBe(String(one + other + 3));
  await expectUsable(page);
  await screenshot(page, "roll");
  await page.getByLabel("Dice", { exact: true }).fill("2d0");
  await page.keyboard.press("Enter");
  expect(await page.getByRole("alert").textContent()).toMatch(/side/);
  expect(await page.getByLabel("Dice", { exact: true }).inputValue()).toBe("2d0");
});

browserTest("a record holds with its receipt, and fails with a changed face or another's receipt", async () => {
  const { call } = await startServer(await emptyStore("sqlite"));
  const { id, seats } = (await call("POST", "/fights", { body: lionFight() })).body;
  const { receipt } = (await call("POST", `/fights/${id}/actions`, { token: seats.Asha, body: { do: "post" } })).body;
  const record = (await call("GET", `/fights/${id}/record`)).body;
  const page = await open("/verify");
  const choose = (content) =>
    page.getByLabel("Choose the record").setInputFiles({
      name: "fight.json",
      mimeType: "application/json",
      buffer: Buffer.from(JSON.stringify(content)),
    });

  await page.getByLabel("Receipts").fill(receipt);
  await choose(record);
  await page.getByText("It holds 1 receipt that you gave.").waitFor();
  await page.getByText("13 dice match their keys").waitFor();
  await expectUsable(page);
  await screenshot(page, "verify");
  await page.getByLabel("Receipts").fill(receipt.replace(/.$/, (last) => (last === "0" ? "1" : "0")));
  await press(page, page.getByRole("button", { name: "Check again" }));
  await page.getByRole("heading", { name: "This record does not hold" }).waitFor();

  await page.getByLabel("Receipts").fill("");
  const { faces } = record.entries.at(-1).rolls[0];
  faces[0] = (faces[0] % 20) + 1;
  await choose(record);
  await page.getByText("Entry 1 was changed").waitFor();
  await choose({ hello: 1 });
  await page.getByRole("alert").getByText("not a fight's record").waitFor();
});

browserTest("each rulebook has a page with its manual and all of its house options", async () => {
  const page = await open("/rulebooks");
  await expectUsable(page);
  await screenshot(page, "rulebooks");
  for (const { id, name, options } of shelf) {
    await press(page, page.getByRole("link", { name, exact: true }));
    await page.getByRole("heading", { level: 1, name }).waitFor();
    expect(await page.locator(".manual h2").count()).toBeGreaterThan(1);
    const listed = page.locator("details", { has: page.locator("summary", { hasText: "House options" }) });
    await listed.locator("summary").click();
    expect(await listed.locator("code").allTextContents()).toEqual(Object.keys(options()));
    await expectUsable(page);
    await screenshot(page, `rulebook-${id}`);
    await page.goBack();
  }
});

browserTest("every page of the manual opens in the app", async () => {
  const page = await open("/help/nothing");
  await page.getByRole("heading", { name: "No such page" }).waitFor();
  for (const file of readdirSync("docs").filter((name) => name.endsWith(".md"))) {
    await page.goto(page.url().replace(/[^/]*$/, file.replace(".md", "")));
    await page.reload();
    await page.locator(".manual p").first().waitFor();
    if (/^(?:dice|forums|record|transcripts)\b/.test(file)) await expectUsable(page);
  }
});
