// Photographs the built app ruling on an example, for the README.
import { chromium } from "playwright-core";
import { CHROMIUM } from "../test/support/chromium.ts";
import { startWebSpace } from "../test/support/web-space.ts";

if (!CHROMIUM) throw new Error("The screenshot needs Chromium.");
const space = await startWebSpace();
const browser = await chromium.launch({ executablePath: CHROMIUM });
try {
  const viewport = { width: 1280, height: 938 };
  const page = await browser.newPage({ viewport, deviceScaleFactor: 1.5, serviceWorkers: "block" });
  page.setDefaultTimeout(120_000);
  await page.goto(space.url);
  await page.getByRole("button", { name: "A tavern spar" }).click();
  await page.locator(".chart svg").first().waitFor();
  await page.evaluate("document.fonts.ready");
  await page.screenshot({ path: "docs/tally.png" });
} finally {
  await browser.close();
  space.stop();
}
