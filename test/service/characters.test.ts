import { describe, expect, test } from "vitest";
import { keepBooks } from "../support/keeping.ts";
import { DIALECTS } from "../support/stores.ts";

describe.each(DIALECTS)("characters on %s", (dialect) => {
  const lions = (more) =>
    keepBooks(dialect, { rulebook: "pride", roster: "Name,Player,Dice\nBoro,bob,4-4-5", ...more });

  test("a player's character fights once staff approve it, and one that they turn down frees its name", async () => {
    const { ann, owner, path, notAllowed, refused, list, challenge } = await lions();
    const make = (dice) => ann.post(`${path}/characters`, { name: "Asha", sheet: { dice } });
    const greedy = await make("20-20-20");
    expect(await notAllowed("spar", ["Asha", "Boro"])).toBe("not-active: Asha waits for staff to approve the sheet.");
    const approval = { standing: "active", reason: "Welcome." };
    expect(await refused(ann, `${path}/characters/${greedy.id}`, approval, "PATCH")).toMatch(/^forbidden/);
    await owner.patch(`${path}/characters/${greedy.id}`, { standing: "retired", reason: "Too many dice." });
    const { id } = await make("5-3-5");
    expect(await list("queue")).toMatchObject([{ kind: "character", about: id }]);
    await owner.patch(`${path}/characters/${id}`, approval);
    expect(await list("queue")).toEqual([]);
    expect(await challenge("spar", ["Asha", "Boro"])).toMatchObject({ status: "open" });
    await owner.patch(`${path}/characters/${id}`, { standing: "retired", reason: "Gone." });
    expect(await notAllowed("spar", ["Boro", "Asha"])).toBe("not-active: Asha has retired.");
  });

  test("a name or an alias is one character's, and works wherever the name does", async () => {
    const { ann, owner, path, refused, character, openScene } = await lions();
    const { id } = await character("Boro");
    await owner.patch(`${path}/characters/${id}`, { aliases: ["Zoë’s Son"], reason: "His forum account." });
    expect(await refused(ann, `${path}/characters`, { name: "zoes son" })).toMatch(/^taken: .* already Boro's/);
    expect(await refused(ann, `${path}/characters`, { name: "Asha", aliases: ["BORO"] })).toMatch(/^taken/);
    const { working } = await (await openScene()).run(null, "exempt-thread", { lion: "zoes son" });
    expect(working).toMatch(/Boro's earlier wound/);
  });

  test("a lion ages on the day of the month, in the community's zone, and its dice with it", async () => {
    const roster = "Name,Player,Age (months),Size\nCub,ann,11,medium\nYearling,bob,12,medium";
    const { character, passTo, pass, fight } = await lions({
      roster,
      timezone: "Australia/Sydney",
      start: "2026-01-31T00:30:00+11:00",
    });
    const dice = async () =>
      (await (await fight("spar", ["Cub", "Yearling"])).look()).fighters.map((each) => each.dice);
    const [young, older] = await dice();
    expect(young).not.toBe(older);
    await passTo("2026-02-28T00:29:59+11:00");
    expect((await character("Cub")).sheet.ageMonths).toBe(11);
    await pass(1000);
    expect(await dice()).toEqual([older, older]);
    await passTo("2027-01-31T00:30:00+11:00");
    expect((await character("Cub")).sheet.ageMonths).toBe(23);
  });

  test("a dated sheet holds from its day", async () => {
    const { owner, path, character, passTo } = await lions();
    const to = `${path}/characters/${(await character("Boro")).id}`;
    await owner.patch(to, { sheet: { dice: "6-4-5" }, since: "2026-02-01", reason: "A new trade." });
    const { sheet, sheets } = await owner.patch(to, {
      sheet: { dice: "3-3-5" },
      since: "2025-06-01",
      reason: "Of old.",
    });
    expect(sheets.map((each) => each.sheet.dice)).toEqual(["3-3-5", "4-4-5", "6-4-5"]);
    expect(sheet.dice).toBe("4-4-5");
    await passTo("2026-02-01T00:00:00Z");
    expect((await character("Boro")).sheet.dice).toBe("6-4-5");
  });

  test("a sheet keeps no wound, and a player neither dates a sheet nor gives it away", async () => {
    const { ann, bob, owner, path, refused } = await lions();
    const make = (who, more) => refused(who, `${path}/characters`, { name: "Asha", ...more });
    expect(await make(owner, { sheet: { wounded: true } })).toMatch(/^kept-in-books: Leave wounded off Asha's sheet/);
    expect(await make(ann, { sheet: { ageMonths: 1 }, since: "2020-01-01" })).toMatch(/^forbidden/);
    expect(await make(ann, { player: bob.member })).toMatch(/^forbidden/);
  });

  test("a player's new cat has the spread of its age, and staff may enter an old hand", async () => {
    const { ann, owner, path, refused } = await keepBooks(dialect, { rulebook: "clans" });
    const sheet = { moons: 20, rank: "hunter", str: 3, dex: 2, bot: 2, per: 2 };
    const make = (more) => refused(ann, `${path}/characters`, { name: "Ash", sheet: { ...sheet, ...more } });
    expect(await make({ dex: 5 })).toMatch(/^wrong-spread: As a young warrior, Ash places the levels 2, 2, 2 and 3/);
    expect(await make({ armour: 30 })).toMatch(/^forbidden/);
    expect(await make({ rank: undefined })).toMatch(/^incomplete-sheet/);
    expect(await ann.post(`${path}/characters`, { name: "Ash", sheet })).toMatchObject({ standing: "pending" });
    const veteran = { name: "Oak", sheet: { ...sheet, dex: 5 } };
    expect(await owner.post(`${path}/characters`, veteran)).toMatchObject({ standing: "active" });
  });
});
