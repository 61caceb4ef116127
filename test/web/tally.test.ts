import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished } from "vitest";
import { chatLog } from "../../bench/logs.ts";
import { TEMPLATES } from "../../src/rulebooks/files.ts";
import { browserTest, expectUsable, openPage, press, screenshot, tabTo } from "../support/browser.ts";
import { dicewarden } from "../support/command.ts";
import { startServer } from "../support/server.ts";
import { emptyStore } from "../support/stores.ts";
import { startWebSpace } from "../support/web-space.ts";

const example = (name) => readFileSync(`examples/${name}`, "utf8");
const fileOf = (name, content) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
const button = (page, name) => page.getByRole("button", { name });
const headline = (page, name) => page.getByRole("heading", { level: 1, name }).waitFor();
const copied = (page) => page.evaluate(() => navigator.clipboard.readText());
const lit = (page, how) => page.locator(`[data-lit=${how}] .number`).allTextContents();

async function frontPage(options = {}) {
  const space = await startWebSpace();
  onTestFinished(space.stop);
  return openPage(space.url, { serviceWorkers: "block", ...options });
}

async function tally(page, text) {
  await page.getByLabel("The transcript").fill(text);
  await button(page, "Tally the fight").click();
}

browserTest("by keyboard on a phone: a fight is pasted, a question answered and the ruling copied", async () => {
  const { url } = await startServer(await emptyStore("sqlite"));
  const page = await openPage(url, { phone: true });
  const sent = [];
  page.context().on("request", (request) => sent.push(`${request.method()} ${new URL(request.url()).pathname}`));
  await tabTo(page, page.getByLabel("The transcript"));
  await expectUsable(page);
  await screenshot(page, "tally-front-phone");
  await page.evaluate((text) => navigator.clipboard.writeText(text), example("last-blow.log"));
  await page.keyboard.press("Control+V");
  await press(page, button(page, "Tally the fight"));

  await headline(page, "No ruling yet: 1 question to answer");
  expect(await lit(page, "question")).toEqual(["17"]);
  expect(await page.locator(".figure").allTextContents()).toEqual(["?/40 health", "?/40 health", "0/40 health"]);
  await expectUsable(page);
  await screenshot(page, "tally-question-phone");
  // Sable has 12 health left and Corwin 15, so the last blow's 16 puts either out.
  await press(page, page.getByRole("group", { name: /Whom did Idris attack/ }).getByRole("button", { name: "Sable" }));
  await headline(page, "Corwin wins");
  await page
    .getByRole("img", { name: /Health after each round.*Sable 0, Corwin 15, Idris 0/ })
    .locator("svg")
    .waitFor();
  await expectUsable(page);
  await screenshot(page, "tally-ruling-phone");
  for (const format of ["BBCode", "Markdown"]) {
    await press(page, button(page, `Copy as ${format}`));
    const flags = ["--answer", "target-17=Sable", "--format", format.toLowerCase()];
    await expect.poll(() => copied(page)).toBe(dicewarden(["tally", "examples/last-blow.log", ...flags]).stdout);
  }

  await press(page, button(page, "Take back: Sable"));
  await press(page, page.getByRole("button", { name: "Corwin", exact: true }));
  await headline(page, "Sable wins");
  expect(sent.filter((each) => !/^GET \/(?:assets\/[\w.-]+|icon\.svg|api\/v1\/account)$/.test(each))).toEqual([]);
});

browserTest("the front page takes a fight after at most 200 kB of compressed script", async () => {
  const space = await startWebSpace();
  onTestFinished(space.stop);
  const page = await openPage(space.url, { serviceWorkers: "block" });
  await page.getByLabel("The transcript").fill(example("spar.log"));
  await page.waitForLoadState("networkidle");
  const scripts = space.asked.flatMap((each) => /assets\/.*\.js$/.exec(each) ?? []);
  const sizes = scripts.map((script) => gzipSync(readFileSync(`dist/web/${script}`)).length);
  expect(scripts.length).toBeGreaterThan(1);
  expect(sizes.reduce((all, size) => all + size)).toBeLessThanOrEqual(200_000);
  await screenshot(page, "tally-front");
  await button(page, "Tally the fight").click();
  await headline(page, "Quill wins");
  await page.goBack();
  expect(await page.getByRole("textbox").inputValue()).toBe(example("spar.log"));
  await button(page, "Clear").click();
  await button(page, "Tally the fight").click();
  await page.getByRole("alert").getByText("What you pasted is empty.").waitFor();
});

browserTest("each roll and finding is lit on its line, and the terms and dice are corrected in place", async () => {
  const page = await frontPage();
  await button(page, "A tavern spar").click();
  await headline(page, "Marisol wins");
  expect(await lit(page, "roll")).toEqual(["3", "4", "6", "8", "11", "13", "16", "18", "22", "24"]);
  expect(await lit(page, "finding")).toEqual(["19"]);
  await page
    .getByRole("img", { name: /Score after each round.*Marisol 44, Brannoc 39/ })
    .locator("svg")
    .waitFor();
  await screenshot(page, "tally-ruling");
  await page.getByRole("region", { name: "Findings" }).getByRole("button", { name: "line 19" }).click();
  await expect.poll(() => page.locator(":focus").textContent()).toContain("Mari-30 Bran-36");

  await page.getByText("Terms: Spar to 40").click();
  await page.getByLabel("Target", { exact: true }).first().fill("60");
  await expectUsable(page);
  await page.keyboard.press("Enter");
  await headline(page, "Unfinished: no winner yet");
  await button(page, "Undo my corrections").click();
  await headline(page, "Marisol wins");

  const sheet = page.locator("details", { hasText: "Brannoc's sheet" });
  await sheet.locator("summary").first().click();
  await sheet.getByLabel("Dice", { exact: true }).fill("lots");
  await page.keyboard.press("Enter");
  await headline(page, /^No ruling$/);
  expect(await page.getByRole("alert").textContent()).toMatch(/dice/);
  expect(await sheet.getByLabel("Dice", { exact: true }).inputValue()).toBe("lots");
  await sheet.getByLabel("Dice", { exact: true }).fill("4d40");
  await page.keyboard.press("Enter");
  await expect.poll(() => lit(page, "finding"), { timeout: 60_000 }).toContain("8");
  await screenshot(page, "tally-corrected");
});

browserTest("files are the pages of one thread, in any encoding, and house rules are remembered", async () => {
  const page = await frontPage({ dark: true });
  const thread = example("pride-pasted.txt");
  const turn = thread.indexOf("Marisol\nPosts: 41\nThreads: 6\n#4");
  await page
    .getByLabel("Choose files")
    .setInputFiles([
      fileOf("page10.txt", Buffer.from(`\ufeff${thread.slice(turn)}`, "utf16le")),
      fileOf("page9.txt", thread.slice(0, turn)),
    ]);
  await headline(page, "Marisol wins");
  expect(await page.locator(".gap").allTextContents()).toEqual(["page9.txt", "page10.txt"]);

  await page.getByLabel("Add house rules").setInputFiles(fileOf("ours.yaml", "extends: pride\noptions:\n  tye: x\n"));
  await page
    .getByRole("alert")
    .getByText(/ours\.yaml, line 3.*tye/)
    .waitFor();
  await button(page, "Remove house rules").click();
  await page.getByLabel("Add house rules").setInputFiles("examples/house-rules.yaml");
  await headline(page, "Marisol wins");
  await page.reload();
  await page.getByText("house-rules.yaml").waitFor();

  const dataTransfer = await page.evaluateHandle((text) => {
    const dragged = new DataTransfer();
    dragged.items.add(new File([text], "thread.html"));
    return dragged;
  }, example("pride-late.html"));
  await page.dispatchEvent("h1", "drop", { dataTransfer });
  await headline(page, "Thornwick wins by default");
  expect(await page.locator(".lines").textContent()).not.toContain("<div");
  await page.locator(".chart svg").first().waitFor();
  await expectUsable(page);
  await screenshot(page, "tally-forum-dark");
});

browserTest("a wrong file shows its cause and its line, and what was typed stays", async () => {
  const page = await frontPage();
  const impossible = example("spar.log").replace("7 34 9 28", "7 42 9 28");
  await tally(page, impossible);
  await page
    .getByRole("alert")
    .getByText(/line 6.*42/)
    .waitFor();
  expect(await page.locator("pre").textContent()).toContain("7 42 9 28");
  await expectUsable(page);
  await screenshot(page, "tally-refused");
  await page.getByLabel("Choose files").setInputFiles(fileOf("shot.png", Buffer.from("\x89PNG\r\n", "latin1")));
  await page.getByRole("alert").getByText("shot.png is an image").waitFor();
  await page.getByRole("link", { name: "Roll", exact: true }).click();
  await headline(page, "Roll dice");
  await page.goBack();
  expect(await page.getByLabel("The transcript").inputValue()).toBe(impossible);
});

browserTest("a hostile name stays text, on the page and in the post", async () => {
  const page = await frontPage();
  const name = "<img src=x onerror=alert(1)>@everyone";
  await tally(page, example("pride-pasted.txt").replaceAll("Marisol", name));
  await headline(page, `${name} wins`);
  await page.locator(".chart svg").first().waitFor();
  expect(await page.locator("main img").count()).toBe(0);
  await expectUsable(page);
  await button(page, "Copy as BBCode").click();
  await expect.poll(() => copied(page)).toContain("＜img src=x onerror=alert(1)＞@\u200beveryone wins");
});

browserTest("a 20 MB log can be cancelled, and then its fights searched and opened", async () => {
  const page = await frontPage();
  const { log, fights } = chatLog(20_000_000, 600);
  // Until its script comes the work cannot end, however fast the machine.
  await page.context().route(/worker/, () => {}, { times: 1 });
  await page.getByLabel("Choose files").setInputFiles(fileOf("room.log", log));
  await page.getByRole("progressbar").waitFor();
  await button(page, "Cancel").click();
  await button(page, "Try again").click();
  await page.getByText(`${fights} fights in this transcript.`).waitFor({ timeout: 300_000 });
  expect(fights).toBeGreaterThan(300);
  expect(await page.locator("main *").count()).toBeLessThan(3000);

  await page.getByLabel("Find a fight").fill("varrow wins dace");
  const found = page.getByRole("region", { name: "The fights" }).locator("li button").nth(3);
  await found.click();
  const [, winner, line] = /\. (\w+ wins).*line (\d+)/.exec(await found.textContent());
  await page.locator(".number").first().getByText(line, { exact: true }).waitFor();
  await headline(page, winner);
  await expectUsable(page);
  await screenshot(page, "tally-many");
});

browserTest("a community's own rulebook file rules on its log, and has odds", async () => {
  const page = await frontPage();
  await page.getByLabel("Add house rules").setInputFiles(fileOf("ours.yaml", TEMPLATES[0].text));
  const rolled = (name, sides, face) => `OnlineHost: ${name} rolled 1 ${sides}-sided die: ${face}`;
  const hit = ["Ash: ::attacks Bex::", rolled("Ash", 20, 15), rolled("Ash", 8, 7)];
  const miss = ["Bex: ::attacks Ash::", rolled("Bex", 20, 2)];
  await tally(page, [rolled("Ash", 20, 18), rolled("Bex", 20, 3), ...hit, ...miss, ...hit, ...miss, ...hit].join("\n"));
  await headline(page, "Ash wins");
  await page.getByRole("img", { name: /Health after each.*Ash 20, Bex 0/ }).waitFor();
  await page.getByRole("img", { name: /chance to win.*Ash 100%/ }).waitFor();
  await button(page, "Correct this").click();
  expect(await page.locator(":focus").textContent()).toBe("What it was taken to be");
  await screenshot(page, "tally-own");
});
