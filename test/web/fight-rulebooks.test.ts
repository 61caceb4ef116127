import { expect } from "vitest";
import { headlineOf } from "../../src/reports/pages.ts";
import { shelf } from "../../src/rulebooks/shelf.ts";
import { browserTest, expectUsable, openPage, screenshot } from "../support/browser.ts";
import { button, call, caughtUp, fillIn, playOut, region, see, serve } from "./fighting.ts";

/** What keeps a fight short. */
const SHORTER = { isles: { Target: "8" }, proctor: { Target: "30" } };

for (const rulebook of shelf) {
  browserTest(`two browsers play a whole fight of ${rulebook.id}, from the form to the checked record`, async () => {
    const server = await serve();
    const ash = await openPage(`${server.url}/#/fight`);
    await fillIn(ash, rulebook);
    for (const [label, value] of Object.entries(SHORTER[rulebook.id] ?? {})) {
      await ash.getByRole("textbox", { name: label, exact: true }).fill(value);
    }
    await screenshot(ash, `fight-${rulebook.id}-form`);
    await expectUsable(ash);
    await button(ash, "Start, and get the links").click();
    const link = await ash.getByLabel("Link for Bex").inputValue();
    const bex = await openPage(link, { phone: true, dark: true });
    await ash.getByRole("link", { name: "Play as Ash" }).click();

    const [, id, seat] = /fights\/(.+)\?seat=(.+)/.exec(link);
    const addresses = [];
    bex.on("request", (request) => addresses.push(request.url(), request.headers().referer));
    const fight = await playOut(
      server,
      id,
      { Ash: ash, Bex: bex },
      {
        async after(turn, page) {
          expect(await call(page).textContent()).toMatch(/^Your turn/);
          if (turn !== 3) return;
          await screenshot(ash, `fight-${rulebook.id}`);
          await screenshot(bex, `fight-${rulebook.id}-phone`);
          await expectUsable(page);
        },
      },
    );

    const record = await server.verified(fight);
    const moves = record.entries.filter(({ kind }) => kind === "action");
    expect(new Set(moves.map(({ nonce }) => nonce ?? "")).size).toBe(moves.length);
    for (const page of [ash, bex]) {
      await caughtUp(page, fight.actions);
      expect(await call(page).textContent()).toBe(headlineOf(fight));
      const faces = moves.at(-1).rolls.flatMap((roll) => roll.faces.map(String));
      expect(await region(page, "Last move").locator(".die").allTextContents()).toEqual(faces);
    }
    await button(bex, "Check these dice").click();
    await see(bex, "This record holds");
    await expectUsable(bex);
    await screenshot(bex, `fight-${rulebook.id}-over`);
    expect(addresses.join() + server.printed.stdout + server.printed.stderr).not.toContain(seat);
  });
}
