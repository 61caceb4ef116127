import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { browserTest, expectUsable, openPage, press, screenshot, tabTo } from "../support/browser.ts";
import {
  arrive,
  button,
  card,
  deed,
  deedDone,
  dialog,
  field,
  fill,
  firstLink,
  link,
  PASSWORD,
  says,
  startSite,
  tab,
} from "../support/community-pages.ts";
import { startServer } from "../support/server.ts";
import { emptyStore } from "../support/stores.ts";

async function type(page, label, text) {
  await tabTo(page, field(page, label));
  await page.keyboard.type(text);
}

const inStrip = (page, name) => link(page.getByRole("navigation", { name: /^Pages of/ }), name);

browserTest("by keyboard on a phone, a new owner gets from the first link to a wounded character", async () => {
  const page = await openPage(firstLink(await startServer(await emptyStore("sqlite"))), { phone: true });
  await type(page, "Username", "Olga");
  await type(page, "Password", PASSWORD);
  await expectUsable(page);
  await screenshot(page, "community-first-link");
  await page.keyboard.press("Enter");

  await type(page, "Name", "The Plains");
  await page.keyboard.press("Tab");
  const pride = page.getByRole("radio", { name: /^Pride/ });
  for (let presses = 0; presses < 10 && !(await pride.isChecked()); presses++) await page.keyboard.press("ArrowDown");
  await expectUsable(page);
  await screenshot(page, "community-found");
  await press(page, button(page, "Start the community"));
  await card(page, "First steps").waitFor();
  await screenshot(page, "community-first-steps");

  for (const name of ["Asha", "Boro"]) {
    await press(page, inStrip(page, "Characters"));
    await arrive(page, "Characters");
    await press(page, link(page, "New character"));
    await type(page, "Name", name);
    await type(page, "Age months", "30");
    await type(page, "Size", "Large");
    await press(page, button(page, "Make the character"));
    await arrive(page, name);
  }
  // From 24 to 59 months a lion has a die fewer of each, and a large one trades a dodge die for a hit die.
  await says(
    card(page, "Today"),
    /5-3-5\s+A medium lion in its prime has 5-5-5\.\s+At 30 months: 4-4-5\.\s+Being large: 5-3-5\./,
  );

  await press(page, link(page, "Challenge someone"));
  await type(page, "Against", "Asha");
  await type(page, "Type of fight", "Minor");
  await press(page, button(page, "Send the challenge"));
  await press(page, page.locator("summary", { hasText: "Referee" }));
  await press(page, button(page, "Disqualify"));
  await press(page, page.getByRole("radio", { name: "Boro" }), "Space");
  await type(page, "Why, for the record", "He never posted.");
  await press(page, button(page, "Confirm: Disqualify"));
  await page.getByRole("heading", { name: /Asha wins/ }).waitFor();
  await press(page, link(page, "The Plains"));
  await press(page, inStrip(page, "Characters"));
  await press(page, link(page, "Boro"));
  await says(card(page, "Today"), /4-2-5[\s\S]*Wounded: 4-2-5/);
  await says(card(page, "In the books"), /Wounded until .*\(in \d+ days\)/);
  await expectUsable(page);
  await screenshot(page, "community-wounded");
});

browserTest("a roster with a bad row imports nothing, is mended in place, and exports again", async () => {
  const { olga, found } = await startSite();
  const { at, invite } = await found({ rulebook: "pride" });
  await invite("Ann");
  const page = await olga.open(`${at}/characters/import`);
  const csv = "Name;Player;Age;Size;XP;Wounded;Colour\nZoë;ann;70;small;120;major;red\n=Boro;;40;huge;5;no;tan\n";
  await page
    .getByLabel("Choose a file")
    .setInputFiles({ name: "pride.csv", mimeType: "text/csv", buffer: Buffer.from(csv, "latin1") });
  await expect.poll(() => field(page, "Roster").inputValue()).toBe(csv);
  await button(page, "Check it").click();
  await says(
    page.locator(".outcome"),
    /1 row of 2 cannot be read[\s\S]*No rule reads the column "Colour"[\s\S]*Line 3 =Boro\s+size cannot be "huge"/i,
  );
  await expectUsable(page);
  await screenshot(page, "community-bad-row");

  await field(page, "Roster").fill(csv.replace("huge", "colossal"));
  await button(page, "Check it").click();
  await says(page.locator(".outcome"), /2 characters can be imported/);
  expect((await olga.get(`${at}/characters`)).items).toEqual([]);
  await button(page, "Import").click();
  await arrive(page, "Characters");
  await says(page.locator("li.card", { hasText: "Zoë" }), /Played by Ann[\s\S]*XP: 120\s+Wounded/);
  await page.getByRole("searchbox").fill("wounded");
  await says(page.locator("li.card h2"), /^Zoë$/);

  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  expect(readFileSync(await file.path(), "utf8")).toMatch(/Zoë,.*Ann[\s\S]*'=Boro/);
});

browserTest(
  "house rules explain each option, refuse a wrong value at its field, and reach players and the log",
  async () => {
    const { olga, found } = await startSite();
    const { at, invite } = await found({ rulebook: "isles" }, { Asha: {} });
    const page = await olga.open(`${at}/settings/house-rules`);
    const { properties } = (await olga.get(`${at}/rules`)).options;
    await field(page, "Standard dice").fill("lots");
    const shown = await page.locator("main").innerText();
    for (const { description } of Object.values(properties)) expect(shown).toContain(description.replaceAll("`", ""));

    await button(page, "Save the house rules").click();
    await says(page.locator(".field", { has: field(page, "Standard dice") }), /must look like/);
    expect(await field(page, "Standard dice").inputValue()).toBe("lots");
    await field(page, "Standard dice").fill("3d40");
    await button(page, "Save the house rules").click();
    await says(page.locator(".outcome"), /Saved/);
    expect((await olga.get(at)).options).toEqual({ standardDice: "3d40" });
    await tab(page, "Characters");
    await link(page, "Asha").click();
    await says(card(page, "Today"), /Combat\s+3d40/);

    const anns = await (await invite("Ann")).open(`${at}/settings/house-rules`);
    await says(anns.locator("main"), /Standard dice: 3d40 House rule/);
    await tab(anns, "Log");
    await says(anns.locator("main"), /Changed the settings\s+Olga[\s\S]*3d40/);
  },
);

browserTest("staff adjust the books and undo it, change a sheet, and the leaderboard follows", async () => {
  const { olga, found } = await startSite();
  const { at, cast } = await found({ rulebook: "proctor" }, { Asha: { dice: "4d50" }, Boro: { dice: "4d40" } });
  const page = await olga.open(`${at}/characters/${cast.Boro.id}`);
  await deedDone(page, "Adjust the books", { "Which number": "XP", "By how much": "50", Reason: "A prize" });
  await deedDone(page, "Adjust the books", {
    "What to do": "Give a condition, such as a cooldown",
    "Which condition": "Wounded",
    "Details, if it has any": "Damage: 12",
    Reason: "A fall",
  });
  await says(card(page, "Today"), /Unhealed damage\s+12/);
  await deedDone(
    page,
    "Undo this entry",
    { Reason: "The wrong one" },
    card(page, "History").locator("li", { hasText: "A fall" }),
  );
  await says(card(page, "In the books"), /XP\s+50$/);
  await says(card(page, "History"), /A fall.*Undone/);

  await deed(page, "Change the sheet", { Dice: "many", Reason: "Training" });
  await says(dialog(page), /must/);
  await fill(dialog(page), { Dice: "4d45" });
  await button(dialog(page), "Save").click();
  await says(card(page, "Today"), /Dice\s+4d45/);

  await tab(page, "Leaderboard");
  await says(page.getByRole("row"), /XP.*\n1\s+Boro\s+50/);
  await tab(page, "Books");
  await button(page, "Check the books").click();
  await says(card(page, "Audit"), /Every figure is the sum/);
  await tab(page, "Settings");
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "The books").click()]);
  expect(readFileSync(await file.path(), "utf8")).toMatch(
    /A prize,Boro,.*xp,50,,no\s+.*A fall,Boro,.*wounded,begins,,yes/,
  );
});

browserTest("a community is started on a rulebook file, whose sheet and fights its pages take up", async () => {
  const { olga } = await startSite();
  const page = await olga.open("/communities/new", { phone: true });
  await fill(page, { Name: "Our own" });
  await page.getByRole("radio", { name: /^Rules of our own/ }).check();
  await page.getByRole("combobox", { name: "Rulebook file" }).selectOption({ label: "Starter" });
  await button(page, "Start the community").click();
  for (const [Name, Might] of [
    ["Asha", "4"],
    ["Boro", ""],
  ]) {
    await tab(page, "Characters");
    await link(page, "New character").click();
    await fill(page, { Name, Might });
    await button(page, "Make the character").click();
    await says(card(page, "Sheet"), new RegExp(`Might\\s+${Might || 2}`));
  }
  await expectUsable(page);
  await screenshot(page, "community-own-character");
  await link(page, "Challenge someone").click();
  await fill(page, { Against: "Asha" });
  await button(page, "Send the challenge").click();
  await link(page, "Our own").click();
  await says(card(page, "Latest fights"), /Boro v Asha/);
  await tab(page, "Scenes");
  await link(page, "Boro and Asha").click();
  await says(card(page, "Fights"), /Boro v Asha/);
  expect(await card(page, "Roll or record").count()).toBe(0);
});
