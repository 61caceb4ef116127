import { expect } from "vitest";
import { browserTest, expectUsable, openPage, press, screenshot, tabTo } from "../support/browser.ts";
import { button, call, caughtUp, region, seatPage, see, serve } from "./fighting.ts";

browserTest("a whole live fight is set up and played by keyboard alone, and focus is never lost", async () => {
  const server = await serve();
  const page = await openPage(`${server.url}/#/fight`, { phone: true });
  await tabTo(page, page.getByRole("radio").first());
  const handbook = page.getByRole("radio", { name: /^The Proctor's Handbook/ });
  for (let presses = 0; presses < 10 && !(await handbook.isChecked()); presses++)
    await page.keyboard.press("ArrowDown");
  for (const [index, name] of ["Ash", "Bex"].entries()) {
    await tabTo(page, page.getByRole("group", { name: `Fighter ${index + 1}` }).getByLabel("Name", { exact: true }));
    await page.keyboard.type(name);
  }
  await tabTo(page, page.getByRole("textbox", { name: "Target", exact: true }));
  await page.keyboard.type("15");
  await press(page, button(page, "Start, and get the links"));
  const pages = { Ash: page, Bex: await openPage(await page.getByLabel("Link for Bex").inputValue(), { phone: true }) };
  await press(page, page.getByRole("link", { name: "Play as Ash" }));
  await caughtUp(page, 0);
  const id = /fights\/(\w+)/.exec(page.url())[1];
  for (let turn = 0; ; turn++) {
    const mover = pages[(await server.get(`/fights/${id}`)).waitingFor[0]];
    if (mover === undefined) break;
    await caughtUp(mover, turn);
    await press(mover, region(mover, "Your move").locator("button.primary").first());
    await Promise.all(Object.values(pages).map((each) => caughtUp(each, turn + 1)));
    expect(await mover.evaluate(() => document.activeElement?.closest(".board") !== null)).toBe(true);
  }
  await press(page, button(page, "Check these dice"));
  await see(page, "This record holds");
  const winner = /^(Ash|Bex) wins$/.exec(await call(page).textContent())[1];
  const scores = (await region(page, "Standings").locator(".figure strong").allTextContents()).map(Number);
  const lead = Math.abs(scores[0] - scores[1]);
  expect(Math.max(...scores)).toBeGreaterThanOrEqual(15);
  await see(region(page, "Standings"), `XP: a lead of ${lead} × 5 = ${lead * 5} for ${winner}.`);
  await expectUsable(page);
});

browserTest("in a mass spar an attack is split, and a player sees all that came since their own move", async () => {
  const server = await serve();
  const fighters = ["Ash", "Bex", "Cid"].map((name) => ({ name, dice: "4d20", health: 500 }));
  const fight = await server.post("/fights", { rulebook: "proctor", type: "mass-spar", fighters });
  const now = () => server.get(`/fights/${fight.id}`);
  const ordered = ({ working }) => working.some(({ text }) => text.startsWith("The order is"));
  for (let shown = await now(); !ordered(shown); shown = await now()) {
    await server.act(fight, shown.waitingFor[0], { do: "initiative" });
  }
  const { waitingFor, actions } = await now();
  const [first] = waitingFor;
  const others = fighters.map(({ name }) => name).filter((name) => name !== first);
  const page = await seatPage(server, fight, first, { phone: true });
  await page.getByRole("heading", { name: "Ash, Bex and Cid" }).waitFor();
  await press(page, button(page, "Attack, split"));
  await press(page, button(page, `+ 1 die at ${others[0]}`));
  await press(page, button(page, `+ 3 dice at ${others[1]}`));
  await expectUsable(page);
  await press(page, button(page, "Confirm: Attack, split"));
  await caughtUp(page, actions + 1);
  expect(await region(page, "Last move").locator(".working").allTextContents()).toEqual([
    expect.stringMatching(`^${first} rolls \\d+ at ${others[0]}:`),
    expect.stringMatching(`^${first} rolls \\d+ \\d+ \\d+ at ${others[1]}:`),
  ]);

  const movers = [];
  for (const _ of others) {
    movers.push((await now()).waitingFor[0]);
    await server.act(fight, movers.at(-1), { do: "attack", target: first });
  }
  await caughtUp(page, actions + 3);
  await see(region(page, "Last move"), `${movers[1]} rolls`);
  expect(await region(page, "Since your move").getByRole("listitem").allTextContents()).toEqual([
    expect.stringMatching(`^${movers[0]} rolls .* at ${first}:`),
  ]);
  await screenshot(page, "fight-mass");
});
