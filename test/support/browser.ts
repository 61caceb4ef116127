import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { CHROMIUM } from "./chromium.ts";

const PHONE = { width: 360, height: 740 };
const DESK = { width: 1280, height: 860 };

export function browserTest(name, work) {
  test.skipIf(!CHROMIUM)(name, { timeout: 400_000, meta: { browser: true } }, work);
}

/** One for all the tests of a process. It ends when the process closes its pipe. */
let browser;

/** A page in a browser profile of its own. An uncaught error or a breach of the page's policy fails the test. */
export async function openPage(url, { phone = false, dark = false, ...more } = {}) {
  browser ??= chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
  const context = await (await browser).newContext({
    viewport: phone ? PHONE : DESK,
    colorScheme: dark ? "dark" : "light",
    reducedMotion: "reduce",
    locale: "en-GB",
    permissions: ["clipboard-read", "clipboard-write"],
    ...more,
  });
  context.setDefaultTimeout(60_000);
  const faults = [];
  context.on("weberror", (fault) => faults.push(fault.error().stack));
  context.on("console", (said) => {
    if (said.type() === "error" && !/^Failed to load resource/.test(said.text())) faults.push(said.text());
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

/** At 360 pixels wide, the page as it stands has no sideways scroll and breaks no rule of axe. */
export async function expectUsable(page) {
  const size = page.viewportSize();
  await page.setViewportSize(PHONE);
  await page.locator("h1").waitFor();
  const width = () => page.evaluate(() => document.documentElement.scrollWidth);
  await expect.poll(width, { timeout: 10_000, message: `${page.url()} scrolls sideways` }).toBe(PHONE.width);
  // The app has no frames, which is all that the slower mode adds.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect(found, page.url()).toEqual([]);
  await page.setViewportSize(size);
}

/** Reaches something with the Tab key alone. */
export async function tabTo(page, locator) {
  await locator.waitFor();
  for (let presses = 0; presses < 300; presses++) {
    if (await locator.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`The Tab key never reaches ${locator}.`);
}

export async function press(page, locator, key = "Enter") {
  await tabTo(page, locator);
  await page.keyboard.press(key);
}

/** Saves a picture of the page, when SCREENSHOTS names a folder. */
export async function screenshot(page, name) {
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `${name}.png`), fullPage: true });
}
