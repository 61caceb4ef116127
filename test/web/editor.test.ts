import { readFileSync } from "node:fs";
import { expect, onTestFinished } from "vitest";
import { browserTest, expectUsable, openPage, press, screenshot, tabTo } from "../support/browser.ts";
import { dicewarden } from "../support/command.ts";
import { arrive, button, dialog, says, startSite, tab } from "../support/community-pages.ts";
import { saved } from "../support/server.ts";
import { startWebSpace } from "../support/web-space.ts";
import { makeMove, playOut, seatPage, serve } from "./fighting.ts";

/** A system that no code of ours knows. Whoever swings first wins two fights in three. */
const COINS = `format: 1
id: coins
name: Coin <b>toss</b>
fighters: 2
sheet: { luck: { default: 0, min: 0, max: 1 } }
gauges: { health: 1 }
actions:
  swing:
    about: A 2 ends it.
    words: [swings]
    do:
      - toss = 1d2 + me.luck
      - if: toss >= 2
        then: target.health -= 1
`;

const text = (page) => page.getByRole("textbox", { name: "Rulebook file" });
const standing = (page) => page.locator(".writing .standing");
const chances = (page) => page.getByRole("list", { name: "Chance to win" });
const open = (page, content) => page.getByLabel("Open a file").setInputFiles(saved(content, "coins.yaml"));

browserTest(
  "with no server and by keyboard on a phone, a slip is shown at its line, and the odds follow the text",
  async () => {
    const space = await startWebSpace();
    onTestFinished(space.stop);
    const page = await openPage(`${space.url}#/editor`, { phone: true });
    await says(standing(page), /ready to play/);
    await says(chances(page), /Ash\s+\d+/);
    await expectUsable(page);

    await open(page, COINS.replace("me.luck", "me.lukc"));
    await says(standing(page), /does not load[\s\S]*"luck"/);
    await expectUsable(page);
    await screenshot(page, "editor-slip-phone");
    await press(page, button(page, "Line 12, column 25"));
    await page.keyboard.type("luck");
    expect(await text(page).inputValue()).toBe(COINS);
    await says(standing(page), /ready to play/);
    await says(chances(page), /Ash\s+6[5-8]\.\d%/);

    await tabTo(page, text(page));
    await page.keyboard.press("Control+End");
    await page.keyboard.type("  curse:\nif: me.luck > 1");
    await says(standing(page), /Line 15[\s\S]*"curse" can never be taken/);
    const draft = `${COINS}  curse:\n    if: me.luck > 1`;
    await page.reload();
    expect(await text(page).inputValue()).toBe(draft);

    await page.getByLabel("Template").selectOption("poison-and-stuns");
    await press(page, button(page, "Rules page"));
    await page.getByRole("heading", { name: "Poison", exact: true }).waitFor();
    await expectUsable(page);
    await screenshot(page, "editor-rules-phone");
    await press(page, button(page, "Bring back my earlier draft"));
    await says(standing(page), /"curse"/);
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, button(page, "Save as a file"))]);
    expect([download.suggestedFilename(), readFileSync(await download.path(), "utf8")]).toEqual(["coins.yaml", draft]);
    expect(space.asked.filter((request) => request.includes("/api/"))).toEqual([]);
  },
);

browserTest("a practice fight goes on beside the text, and is decided again when the text changes", async () => {
  const space = await startWebSpace();
  onTestFinished(space.stop);
  const page = await openPage(`${space.url}#/editor`, { dark: true });
  await says(chances(page), /Ash/);
  await screenshot(page, "editor-wide-dark");
  await text(page).fill(COINS.replace("toss >= 2", "toss >= 1").replace("health: 1", "health: 5"));
  await page.getByRole("region", { name: "Trying out Coin <b>toss</b>" }).waitFor();
  await button(page, "Practice fight").click();
  await button(page, "Fight at this screen").click();
  await makeMove(page, 0);
  await says(page.locator(".board"), /health 5 → 4/);
  await text(page).fill((await text(page).inputValue()).replace("-= 1", "-= 3"));
  await says(page.locator(".board"), /health 5 → 2/);
  await screenshot(page, "editor-practice");
  await expectUsable(page);
});

browserTest("staff put a file in use after seeing what follows, and a member reads its rules", async () => {
  const { olga, found } = await startSite();
  const { at, invite } = await found({ rulebook: "pride" }, { Asha: { dice: "5-3-5" } });
  const page = await olga.open(`${at}/rulebook`);
  await page.getByRole("link", { name: "Write a rulebook of our own" }).click();
  await says(standing(page), /ready to play/);
  await screenshot(page, "editor-wide");
  await open(page, COINS);
  await page.getByRole("region", { name: /Trying out Coin/ }).waitFor();
  await press(page, button(page, "Use in my community"));
  await says(dialog(page), /1 sheet will lose [\s\S]*dice[\s\S]*1 sheet will get the usual luck/);
  await expectUsable(page);
  await screenshot(page, "editor-adopt");
  await press(page, button(dialog(page), "Use these rules"));
  await says(dialog(page), /New fights are now fought by these rules/);

  const member = await (await invite("Ann")).open(at);
  await tab(member, "Rules");
  await arrive(member, "Coin <b>toss</b>");
  await says(
    member.locator(".guide"),
    /Swing\s+A 2 ends it\.\s+Roll toss: 1d2 \+ your luck\.\s+If toss is at least 2:\s+The target's health goes down by 1/,
  );
  await expectUsable(member);
  await screenshot(member, "community-rules");
  await button(member, "Try them in the editor").click();
  await says(standing(member), /ready to play/);
  expect([await text(member).inputValue(), await button(member, "Use in my community").count()]).toEqual([COINS, 0]);
});

browserTest(
  "one file is tallied, played in two browsers, verified and given odds, with no code of its own",
  async () => {
    const rules = saved(COINS, "coins.yaml");
    const turn = (name, face) => `${name}: ${name} swings.\nOnlineHost: ${name} rolled 1 2-sided die: ${face}`;
    const sheets = saved("[{ name: Ash }, { name: Bex }]", "sheets.yaml");
    const tallied = dicewarden(["tally", "--rules", rules, "--sheets", sheets, "--format", "json"], {
      input: `${turn("Ash", 1)}\n${turn("Bex", 2)}`,
    });
    expect(tallied.json().fights).toMatchObject([{ rulebook: "coins", winners: ["Bex"], findings: [] }]);
    const script = saved("fighters: [{ name: Ash }, { name: Bex }]", "script.yaml");
    const { win, margin } = dicewarden(["odds", script, "--rules", rules, "--format", "json"]).json();
    expect(Math.abs(win.Ash - 2 / 3)).toBeLessThan(2 * margin);

    const server = await serve();
    const fight = await server.post("/fights", { rules: COINS, fighters: [{ name: "Ash" }, { name: "Bex" }] });
    expect((await server.get(`/fights/${fight.id}/odds`)).now.win.Ash).toBeCloseTo(2 / 3, 1);
    const pages = { Ash: await seatPage(server, fight, "Ash"), Bex: await seatPage(server, fight, "Bex") };
    const { winners, receipt } = await playOut(server, fight.id, pages);
    const record = saved(JSON.stringify(await server.get(`/fights/${fight.id}/record`)));
    const verified = dicewarden(["verify", record, "--receipt", receipt, "--format", "json"]);
    expect([verified.status, verified.json().result.winners]).toEqual([0, winners]);
  },
);
