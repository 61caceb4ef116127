import { expect } from "vitest";
import { browserTest, expectUsable, screenshot } from "../support/browser.ts";
import { button, deedDone, dialog, link, says, settled, startSite, tab } from "../support/community-pages.ts";

/** It would run, load a picture or widen the page, if a name were ever more than text. */
const HOSTILE = `<img src=x onerror=alert(1)>${"W".repeat(40)}`;
const reason = `</p><script>alert(1)</script>`;

const cat = (clan) => ({ moons: 40, rank: "guard", clan, str: 3, dex: 3, bot: 2, per: 2 });
const WORLDS = {
  pride: {
    sheets: [{ ageMonths: 30, size: "large", pride: "Sunrock" }, { dice: "4-4-5" }, {}],
    type: "minor-maim",
    step: { do: "hide", as: "Asha" },
  },
  proctor: {
    sheets: [
      { dice: "4d50" },
      { dice: "4d60", mods: [{ kind: "offense", bonus: 2, name: "Sword" }] },
      { dice: "4d40" },
    ],
    type: "spar",
    step: { do: "certify", character: "Boro", reason },
  },
  clans: {
    sheets: [cat("Ash Clan"), cat("Fen Clan"), cat(HOSTILE)],
    type: "duel",
    step: { do: "contest", place: "The ford", reason },
  },
  isles: {
    sheets: [
      { dice: { combat: "2d38", stealth: "2d30" }, guild: "The Watch", rank: "captain" },
      { bodyguards: ["Tam"] },
      {},
    ],
    type: "duel",
    step: { do: "treasury", guild: "The Watch", gold: 50, reason },
  },
  sins: {
    sheets: [{ sin: true }, { sin: true }, { sin: true }],
    type: "exhibition",
    step: { do: "approve-referee", referee: "Emba", reason },
    official: "Emba",
  },
};

/** A community in which something of every kind has happened. Gives its owner, and the paths of its pages. */
async function busyCommunity(rulebook, { sheets, type, step, official }) {
  const { olga, found } = await startSite();
  const { at, cast, add, invite } = await found({ rulebook }, { Asha: sheets[0], Boro: sheets[1] });
  const ann = await invite(HOSTILE);
  await add(HOSTILE, sheets[2], ann);
  for (const name of ["Dara", "Emba"]) await add(name, sheets[0]);
  await ann.post(`${at}/characters`, { name: "Newcomer", sheet: sheets[0] });
  await olga.post(`${at}/invitations`);
  const scene = await olga.post(`${at}/scenes`, { name: HOSTILE });
  await olga.post(`${at}/scenes/${scene.id}/procedures`, { ...step, text: `${reason} ${"word ".repeat(20)}` });
  const { fight } = await olga.post(`${at}/challenges`, {
    type,
    fighters: ["Asha", "Boro"],
    official,
    scene: scene.id,
  });
  await olga.post(`/fights/${fight}/actions`, { do: "rule", ruling: "disqualify", fighter: "Boro", reason });
  await olga.post(`/fights/${fight}/disputes`, { text: reason });
  const challenge = await ann.post(`${at}/challenges`, { type, fighters: [HOSTILE, "Dara"], official });
  const effects = [{ on: { group: HOSTILE, place: "The ford" }, count: "control", by: 25 }];
  await olga.post(`${at}/postings`, { effects, reason });
  const cup = await olga.post(`${at}/tournaments`, { name: "The Cup", type, entrants: ["Asha", "Boro", HOSTILE] });
  const pages = [
    "",
    "/queue",
    "/characters",
    "/characters/new",
    "/characters/import",
    `/characters/${cast.Boro.id}`,
    "/challenges",
    "/challenges/new",
    `/challenges/${challenge.id}`,
    "/fights",
    "/fights/hand-in",
    "/scenes",
    `/scenes/${scene.id}`,
    "/territory",
    "/leaderboard",
    "/tournaments",
    `/tournaments/${cup.id}`,
    "/books",
    "/dice",
    "/members",
    "/log",
    "/rulebook",
    "/settings",
    "/settings/house-rules",
    "/settings/connections",
  ];
  return { olga, ann, at, pages };
}

async function expectPlain(page) {
  const text = await page.locator("main").innerText();
  expect(text, `${page.url()} shows an id, JSON or a hole`).not.toMatch(
    /[0-9a-z]{10}[0-9a-f]{20}|\{"|\[object|undefined|NaN/,
  );
  expect(await page.locator("main :is(img, script)").count()).toBe(0);
  expect(await page.getByRole("alert").allInnerTexts(), page.url()).toEqual([]);
}

async function visitAll(person, at, pages, look) {
  const page = await person.open(at, { phone: true });
  for (const path of pages) {
    await page.goto(page.url().replace(/#.*/, `#${at}${path}`));
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await settled(page);
    await expectPlain(page);
    await look(page, path.replace(/\w{30}/, "one").replaceAll("/", "-"));
  }
}

/** The pages that a rulebook's schemas and books give another shape. */
const SHAPED = /characters|\/(?:challenges|scenes)\/|territory|house-rules/;

for (const [rulebook, world] of Object.entries(WORLDS)) {
  browserTest(
    `the pages of a ${rulebook} community fit a phone, pass axe, and keep hostile names as text`,
    async () => {
      const { olga, at, pages } = await busyCommunity(rulebook, world);
      await visitAll(olga, at, pages, async (page, name) => {
        if (rulebook === "pride" || SHAPED.test(page.url())) await expectUsable(page);
        await screenshot(page, `community-${rulebook}${name}`);
      });
    },
  );
}

browserTest("each of the owner's dialogs fits a phone, and gives the focus back", async () => {
  const { olga, at, pages } = await busyCommunity("proctor", WORLDS.proctor);
  const seen = new Set();
  await visitAll(olga, at, pages, async (page) => {
    for (const opener of await page.locator("[aria-haspopup=dialog]:visible").all()) {
      const name = await opener.innerText();
      if (seen.has(name)) continue;
      seen.add(name);
      await opener.press("Enter");
      await expectUsable(page);
      expect(await dialog(page).evaluate((box) => box.scrollWidth - box.clientWidth), name).toBe(0);
      await screenshot(page, `community-dialog-${name}`);
      await button(dialog(page), "Close").press("Enter");
      expect(await opener.evaluate((element) => element === document.activeElement), name).toBe(true);
    }
  });
  expect([...seen]).toEqual(
    expect.arrayContaining(["Adjust the books", "Walkover", "Ban", "Offer other terms", "Answer"]),
  );
});

browserTest("a player's pages ask for nothing that is refused, and offer nothing that is staff's", async () => {
  const { ann, at, pages } = await busyCommunity("pride", WORLDS.pride);
  await visitAll(ann, at, pages, async (page) => {
    const offered = await page.locator("main button").allInnerTexts();
    expect(
      offered.filter((text) => /Adjust|Undo|Ban|Hide|Retire|Walkover|Save the house|Call it off/.test(text)),
    ).toEqual([]);
  });
});

browserTest(
  "in the dark look, staff hide and answer a dispute, turn a character down and call a challenge off",
  async () => {
    const { olga, at } = await busyCommunity("pride", WORLDS.pride);
    const page = await olga.open(`${at}/queue`, { dark: true });
    const main = page.locator("main");
    await deedDone(page, "Hide its text", { Reason: "Abuse." });
    await says(main, /hidden by staff/);
    await expectUsable(page);
    await deedDone(page, "Answer", { "Your answer": "It stands." });
    await link(page, "Newcomer").click();
    await deedDone(page, "Turn down Newcomer", { Reason: "Too strong." });
    await tab(page, "Home");
    await settled(page);
    await screenshot(page, "community-dark");
    await page.getByRole("link", { name: /challenges Dara/ }).click();
    await deedDone(page, "Call it off", { Reason: "Not now." });
    await says(main, /called off/);
    await tab(page, "Log");
    await says(main, /Called off a challenge[\s\S]*Too strong[\s\S]*Answered a dispute[\s\S]*Hid a dispute/);
    expect((await olga.get(`${at}/queue`)).items.map(({ kind }) => kind)).toEqual(["owed"]);
  },
);
