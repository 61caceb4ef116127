import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { browserTest, expectUsable, screenshot } from "../support/browser.ts";
import {
  arrive,
  button,
  card,
  deed,
  deedDone,
  dialog,
  field,
  fill,
  link,
  says,
  startSite,
  tab,
} from "../support/community-pages.ts";

const reason = "As agreed.";

browserTest(
  "a player's character is approved from the queue, and a challenge is haggled over and accepted",
  async () => {
    const { olga, found } = await startSite();
    const { at, add, invite } = await found({ rulebook: "proctor" });
    const [ann, bob] = [await invite("Ann"), await invite("Bob")];
    const mods = ["Sword", "Ring"].map((name, index) => ({ name, kind: ["offense", "defense"][index], bonus: 1 }));
    await add("Boro", { dice: "4d50", mods }, bob);
    const anns = await ann.open(`${at}/characters/new`);
    await fill(anns, { Name: "boro", Dice: "4d50" });
    await button(anns, "Make the character").click();
    await says(anns.getByRole("alert"), /The name boro is already Boro's/);
    await fill(anns, { Name: "Asha" });
    await button(anns, "Make the character").click();
    await says(anns.locator("main"), /cannot fight until staff approve it/);

    const olgas = await olga.open(at);
    await link(olgas, "1 thing waits in the queue.").click();
    await arrive(olgas, "Queue");
    await link(olgas, "Asha").click();
    await deedDone(olgas, "Approve Asha");
    await tab(olgas, "Queue");
    await says(olgas.locator("main"), /Nothing waits for staff/);

    await anns.reload();
    await link(anns, "Challenge someone").click();
    await fill(anns, { Against: "Boro" });
    await button(anns, "Send the challenge").click();
    await arrive(anns, "Spar: Asha challenges Boro");

    const bobs = await bob.open(at);
    await says(card(bobs, "Open challenges"), /Waits for you/);
    await link(bobs, "Spar: Asha challenges Boro").click();
    await button(bobs, "Offer other terms").click();
    await dialog(bobs).getByText("What Boro brings").click();
    await field(dialog(bobs), "Sword").uncheck();
    await dialog(bobs).getByText("Other terms than the usual").click();
    await fill(dialog(bobs), { Target: "33" });
    await button(bobs, "Send the offer").click();
    await says(card(bobs, "Your answer"), /You have said yes/);

    await says(card(anns, "Terms"), /Target\s+33[\s\S]*Ring/);
    await says(card(anns, "The chances"), /Asha\s+[\d.]+%\s+Boro\s+[\d.]+%/);
    await screenshot(anns, "community-chances");
    await tab(olgas, "Settings");
    await field(olgas, "Hide the odds").check();
    await button(olgas, "Save").click();
    await says(card(olgas, "The community"), /Saved/);
    await anns.reload();
    await card(anns, "Your answer").waitFor();
    expect(await card(anns, "The chances").count()).toBe(0);
    await button(anns, "Accept as Asha").click();
    await anns.waitForURL(/#\/fights\//);
    const [{ setup }] = (await ann.get(`${anns.url().split("#")[1]}/record`)).entries;
    expect(setup).toMatchObject({ terms: { target: 33 }, fighters: [{ name: "Asha" }, { mods: [{ name: "Ring" }] }] });
  },
);

browserTest("a scene's procedure needs another player's leave, and a lost answer rolls nothing twice", async () => {
  const { olga, found } = await startSite();
  const { at, add, invite } = await found({ rulebook: "clans" });
  const [ann, bob] = [await invite("Ann"), await invite("Bob")];
  const cat = { moons: 40, rank: "guard", clan: "Fen Clan" };
  await add("Asha", cat, ann);
  await add("Boro", cat, bob);
  const page = await ann.open(`${at}/scenes`);
  await deed(page, "Open a scene", { Name: "Dawn patrol" });
  await arrive(page, "Dawn patrol");
  const olgas = await olga.open(page.url().split("#")[1]);
  await fill(olgas, { "What happens": "Contest (staff)", Place: "The ford" });
  await button(olgas, "Do it").click();
  await says(card(olgas, "So far"), /The ford is contested/);
  await fill(page, { "What happens": "Patrol", Place: "The ford", "Your post, if there is one": "They set out." });
  await button(page, "Add to companions").click();
  await fill(page, { "Companions 1": "Boro" });
  await button(page, "Do it").click();
  await says(page.getByRole("alert"), /Boro's player must first allow/);

  const bobs = await bob.open(page.url().split("#")[1]);
  await fill(bobs, { "What happens": "Allow", Who: "Asha", To: "Patrol" });
  await button(bobs, "Do it").click();
  await says(card(bobs, "So far"), /Boro allows Asha/);
  await button(page, "Do it").click();
  await says(card(page, "So far"), /Asha: Patrol[\s\S]*They set out/);

  await fill(page, { "What happens": "Hunt" });
  await page.route("**/procedures", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(page, "Do it").click();
  await says(page.getByRole("alert"), /cannot be reached/);
  await button(page, "Do it").click();
  await says(page.locator(".outcome"), /d\d+[\s\S]*Receipt 4-/);
  const { entries } = await ann.get(`${page.url().split("#")[1]}/record`);
  expect(entries.filter(({ action }) => action?.do === "hunt")).toMatchObject([{ nonce: expect.any(String) }]);
  await expectUsable(page);
  await screenshot(page, "community-procedure");
  await tab(page, "Territory");
  await says(card(page, "The ford"), /Contested/);
  await tab(page, "Dice");
  await page
    .getByRole("img", { name: /How often each face/ })
    .first()
    .waitFor();
  await expectUsable(page);
  await screenshot(page, "community-dice");
});

browserTest("a bracket of five is played out, with a walkover, a dispute and a rematch", async () => {
  const { olga, found } = await startSite();
  const sheet = { dice: "4d50" };
  const { at, add, invite } = await found(
    { rulebook: "proctor" },
    { Boro: sheet, Cleo: sheet, Dara: sheet, Emba: sheet },
  );
  const ann = await invite("Ann");
  await add("Asha", sheet, ann);
  const page = await olga.open(`${at}/tournaments`);
  await button(page, "New tournament").click();
  await fill(dialog(page), { Name: "The Cup" });
  for (const name of ["Asha", "Boro", "Cleo", "Dara", "Emba"]) await dialog(page).getByLabel(name).check();
  await button(page, "Draw the bracket").click();
  await arrive(page, "The Cup");
  const cup = page.url().split("#")[1];
  const bracket = page.getByRole("region", { name: "The bracket" });

  /** Each fighter's first offer, until the fight ends with a winner. Gives the winner and the fight. */
  async function fightOut(start) {
    await deedDone(page, start);
    const fight = `/fights/${(await olga.get(cup)).bouts.at(-1).fight}`;
    for (;;) {
      const { offers, winners, status } = await olga.get(fight);
      if (status === "finished")
        return winners.length === 0 ? fightOut(start) : page.reload().then(() => [winners[0], fight]);
      const offer = offers.find(({ optional }) => !optional);
      await (offer.by === "Asha" ? ann : olga).post(`${fight}/actions`, { do: offer.do, as: offer.by });
    }
  }

  const [through] = await fightOut("Start Dara v Emba");
  await button(page, "Begin the next round").click();
  await deedDone(page, "Walkover in Boro v Cleo", { "Who goes through": "Cleo", Reason: reason });
  const [, fight] = await fightOut(`Start Asha v ${through}`);
  await ann.post(`${fight}/disputes`, { text: "The count was wrong." });
  await page.reload();
  await says(bracket, /Disputed/);
  await expectUsable(page);
  await screenshot(page, "community-bracket");
  await deedDone(page, `Review Asha v ${through}`, {
    "What you found": "There was a mistake: offer a rematch",
    Reason: reason,
  });
  await deedDone(await ann.open(cup), "Ask for the rematch");
  const [finalist] = await fightOut(`Start Asha v ${through}`);
  await button(page, "Begin the next round").click();
  const [champion] = await fightOut(`Start ${finalist} v Cleo`);
  await says(page.locator("main"), new RegExp(`${champion} is the champion`));
  await says(bracket.locator(".round").last().locator(".won"), new RegExp(champion));
  await screenshot(page, "community-champion");
});

browserTest("a transcript is handed in, approved from the queue, and counts on the leaderboard", async () => {
  const { olga, found } = await startSite();
  const { fighters, winners } = JSON.parse(readFileSync("examples/spar.expect.json", "utf8"));
  const { at, add, invite } = await found({ rulebook: "proctor" });
  const page = await (await invite("Ann")).open(`${at}/fights/hand-in`);
  await page.getByLabel("Choose a file").setInputFiles("examples/spar.log");
  await expect.poll(() => field(page, "The thread or the log").inputValue()).not.toBe("");
  await button(page, "Hand it in").click();
  await says(page.getByRole("alert"), /No character has the name or alias/);
  for (const { name } of fighters) await add(name, {});
  await button(page, "Hand it in").click();
  await arrive(page, /^Transcript/);
  await card(page, `${winners[0]} won`).waitFor();
  await expectUsable(page);

  const olgas = await olga.open(`${at}/queue`);
  await link(olgas, "A transcript").click();
  await deedDone(olgas, "Approve");
  await link(olgas, "The fight in the books").waitFor();
  await screenshot(olgas, "community-transcript");
  await tab(olgas, "Leaderboard");
  await says(olgas.getByRole("row").nth(1), new RegExp(`1\\s+${winners[0]}\\s+1\\s+1–0–0`));
});

browserTest("a transcript's question is asked in its form, and the answer settles the ruling", async () => {
  const { olga, found } = await startSite();
  const { at } = await found({ rulebook: "proctor" }, { Ash: { dice: "2d50" }, Bex: { dice: "2d50" } });
  const rolls = [
    ["1 6-sided die", "5", "2"],
    ["2 50-sided dice", "49 47", "21 3"],
    ["2 50-sided dice", "45 46", "8 22"],
  ];
  const lines = rolls.flatMap(([dice, ...faces]) =>
    ["Ash", "Bex"].map((name, at) => `OnlineHost:\t${name} rolled ${dice}: ${faces[at]}`),
  );
  const page = await olga.open(`${at}/fights/hand-in`);
  await fill(page, {
    "The thread or the log": ["Ash:\tSpar?", "Bex:\tYes, spar.", ...lines, "Bex:\tAsh wins!"].join("\n"),
  });
  await button(page, "Hand it in").click();
  await page.getByRole("radio", { name: /20/ }).check();
  await expectUsable(page);
  await screenshot(page, "community-question");
  await button(page, "Hand it in").click();
  await card(page, "Ash won").waitFor();
});
