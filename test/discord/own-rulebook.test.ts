import { expect, test } from "vitest";
import { TEMPLATES } from "../../src/rulebooks/files.ts";
import { labelsOf, textOf } from "./stand-in/user.ts";
import { awaitedOn, fightOn, playOut, receiptIn, startBot, withCharacters } from "./table.ts";

const MATRIX = TEMPLATES.find(({ id }) => id === "move-matrix").text.replace("id: move-matrix", "id: our-own");
const fileOf = (text) => ({ name: "rules.yaml", bytes: Buffer.from(text) });

async function seat(table, rules) {
  const setUp = await table.owner.command("setup", { ...rules, staff: table.discord.staffRole });
  expect(setUp.text).toContain("This server is");
  return Object.assign(table, await withCharacters(table, { Ash: ["ann", "{}"], Bex: ["bob", "{}"] }));
}

test("a server's own rulebook is played, and a secret move is in nothing that is sent before its reveal", async () => {
  const table = await startBot();
  const { discord, owner, ann, bob, cy } = table;
  const broken = await owner.command("setup", { rules: fileOf(MATRIX.replace("me.score +=", "me.scroe +=")) });
  expect(broken.text).toMatch(/scroe.*\(line \d+\)$/);
  await seat(table, { rules: fileOf(MATRIX) });
  const first = await table.begin(["Ash", "Bex"]);
  const [fight, buttons] = [{ id: fightOn(first) }, labelsOf(first)];

  const before = discord.requests.length;
  await ann.command("move", { step: "grenade", post: "Ash pulls the pin." });
  const waiting = await table.card(1);
  expect([awaitedOn(waiting), waiting.pinged, labelsOf(waiting)]).toEqual([["Bex"], [bob.id], buttons]);
  expect((await ann.press(waiting, "Aim")).text).toBe("It is not your turn: the fight waits for Bex.");
  for (const looker of [bob, cy]) for (const command of ["fight", "turns", "odds"]) await looker.command(command);
  await bob.press(waiting, "My moves");
  // Bex's own buttons are as they were before, and name every move.
  const sent = JSON.stringify(discord.requests.slice(before), (key, value) => (key === "components" ? [] : value));
  expect(sent).toContain("Ash has chosen a move in secret.");
  expect(sent).not.toMatch(/grenade|pulls the pin/i);

  await bob.press(waiting, "Cover");
  const revealed = await table.card(2);
  // By the file's grid, a grenade scores 1 against cover, and cover nothing against a grenade.
  expect(textOf(revealed)).toMatch(/grenade.*cover.*Ash · score 1\nBex · score 0/is);
  expect(textOf(table.posts().at(-2))).toBe("Ash\nAsh pulls the pin.");
  expect((await ann.press(revealed, "Grenade")).text).toBe("That move is not open to Ash now.");

  await playOut(table, revealed);
  const receipts = table.posts().flatMap((each) => receiptIn(each) ?? []);
  await table.server.verified(fight, { token: await table.logIn(ann), receipts });
});

test("a template is played as it stands", async () => {
  const table = await seat(await startBot(), { rulebook: "starter" });
  const last = await playOut(table, await table.begin(["Ash", "Bex"]));
  expect(textOf(last)).toMatch(/health ▱{10} 0\/\d+.* wins/s);
});
