import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { browserTest, openPage } from "../support/browser.ts";
import { dicewarden } from "../support/command.ts";
import { scratchFolder } from "../support/stores.ts";
import { startWebSpace } from "../support/web-space.ts";

test("site replaces an earlier site, keeps what was added to it, and refuses anyone else's folder", () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "index.html"), "Our home page");
  expect(dicewarden(["site", folder])).toMatchObject({ status: 1, stderr: expect.stringMatching(/holds other files/) });
  expect(dicewarden(["site", join(folder, "index.html")]).stderr).toMatch(/it is a file, not a folder/);
  expect(readFileSync(join(folder, "index.html"), "utf8")).toBe("Our home page");

  const site = join(folder, "new/referee");
  expect(dicewarden(["site", site]).status).toBe(0);
  writeFileSync(join(site, "offline.js"), 'const BUILD = {"files":["assets/old.js"]};');
  for (const name of ["old.js", "banner.png"]) writeFileSync(join(site, "assets", name), "");
  expect(dicewarden(["site", site]).status).toBe(0);
  expect(["old.js", "banner.png"].map((name) => existsSync(join(site, "assets", name)))).toEqual([false, true]);
  expect(readdirSync(join(site, "assets")).filter((name) => name.endsWith(".gz"))).toEqual([]);
});

browserTest("the site works from a sub-path, and every page of it opens once its web space is gone", async () => {
  const folder = join(scratchFolder(), "site");
  dicewarden(["site", folder]);
  const space = await startWebSpace(folder);
  onTestFinished(space.stop);
  const page = await openPage(space.url);
  await page.getByLabel("The transcript").waitFor();
  await expect.poll(() => page.evaluate(() => !!navigator.serviceWorker.controller), { timeout: 120_000 }).toBe(true);
  expect(space.asked.filter((each) => !each.includes(new URL(space.url).pathname) || /\/api\//.test(each))).toEqual([]);

  space.stop();
  await page.reload();
  await page.getByRole("button", { name: "A tavern spar" }).click();
  await page.getByRole("heading", { name: "Marisol wins" }).waitFor();
  await page.locator(".chart svg").first().waitFor();
  const links = await page.getByRole("navigation", { name: "Main" }).getByRole("link").all();
  expect(links.length).toBeGreaterThan(4);
  for (const link of links.slice(1)) {
    await page.goto(`${space.url}index.html${await link.getAttribute("href")}`);
    await page.reload();
    expect(await page.locator("h1").textContent(), page.url()).not.toMatch(/could not|needs a server|No such page/);
  }
  await page.goto(`${space.url}#/communities`);
  await page.getByRole("heading", { name: "This page needs a server" }).waitFor();
});
