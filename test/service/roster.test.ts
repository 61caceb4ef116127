import { describe, expect, test } from "vitest";
import { parseDate } from "../../src/basics/dates.ts";
import { keepBooks } from "../support/keeping.ts";
import { DIALECTS } from "../support/stores.ts";

describe("a roster's dates", () => {
  const read = (text) => new Date(parseDate(text, "Europe/Berlin", "Until")).toISOString();

  test.each([
    "2026-01-20",
    "2026/1/20",
    "20260120",
    "20.01.2026",
    "20.1.26",
    "1/20/2026",
    "20/01/2026",
    "1/20/26 12:00 AM",
    "20-Jan-26",
    "Jan. 20, 2026",
    "Tuesday, January 20th, 2026",
    "20th of January 2026",
    "46042",
  ])("%s is the start of 20 January", (text) => expect(read(text)).toBe("2026-01-19T23:00:00.000Z"));

  test.each(["2026-01-20 18:00", "1/20/2026 6:00:00 PM", "46042.75", "2026-01-20T17:00:00.000Z"])(
    "%s has its time of day",
    (text) => expect(read(text)).toBe("2026-01-20T17:00:00.000Z"),
  );

  test("a day that reads the same both ways is no doubt", () =>
    expect(read("2/2/2026")).toBe("2026-02-01T23:00:00.000Z"));

  test.each(["1/2/2026", "03-04-26"])("%s could be two days", (text) =>
    expect(() => read(text)).toThrow(`Until "${text}" could be two different days`),
  );

  test.each(["Jan 20", "31/02/2026", "soon", "14", "2026-13-01"])("%s is no date", (text) =>
    expect(() => read(text)).toThrow("is not a date"),
  );
});

const ROSTERS = {
  pride: `Name;Alias;Played by;Age (months);Size;Hits;Dodges;Luck;Trades;XP;Wounded;Wounded until;Prisoner of
=Asha();"Sun, Queen";ann;30;Extra Small;5;3;5;Sleuth 3, medic-2;1 200;yes;30.01.2026;
007;;bob;;;4;4;5;;0;no;;Sun`,
  proctor: `Screen name,Player,Dice,HP,Experience,Damage,Certified,Assassin,Mods,Serves,Serves until
Ash,ann,4d50,45,"12,500",7,yes,unlisted,"[{ kind: offense, bonus: 2, name: sword }]",Bex,2026-01-09
Bex,bob,2d30,,0,,no,,,,`,
  clans: `Name,Player,Moons,Rank,Former rank,Clan,STR,DEX,BOT,PER,Dex XP,HP,AC,Scars
Ash,ann,50,Deputy,Guard,Dusk,4,2,3,3,12,31/40,,1
Fox,,,predator,,,3,,,,,60,13,`,
  isles: `Name,Player,Guild,Rank,Combat,Death Strike,GP,Bodyguards,Dead
Ash,ann,Night,SiC,2d38,3d30,500,"[{ name: Ox, health: 30 }, Yew]",no
Bex,bob,Day,,2d30,,,2,yes`,
  sins: "Name\tPlayer\tSin\tReferee\tHP items\nAsh\tann\tno\t\t2\nWrath\tcy\tyes\tyes\t",
};

describe.each(DIALECTS)("rosters on %s", (dialect) => {
  test("a preview names each bad row, and nothing is imported until all are mended", async () => {
    const { owner, path, list } = await keepBooks(dialect, { rulebook: "pride" });
    const csv = `Our lions,,,,
Name,Player,Dice,XP,Wounded until,Notes
Asha,ann,5-3-5,10,,"A note
of two lines"
Boro,bob,4-4-5,0,,too,many
"Cleo,cy,5-3-5,0,,
Dara,nobody,5-3-5,0,,"Kind, mostly"
Eko,ann,five,0,,
Fola,ann,5-3-5,-4,,
Gazi,ann,5-3-5,0,2/3/2026,
ASHA,bob,5-3-5,0,,
Rogues,,,,,`;
    for (const preview of [true, false]) {
      const { imported, rows, notes } = await owner.post(`${path}/roster`, { csv, preview });
      expect(imported).toBe(false);
      expect(rows.map(({ line, name, error }) => [line, name, error])).toEqual([
        [3, "Asha", undefined],
        [5, "Boro", expect.stringMatching(/more cells than the header/)],
        [6, "Cleo", "A quote is opened here and never closed."],
        [7, "Dara", undefined],
        [8, "Eko", expect.stringMatching(/such as 5-3-5/)],
        [9, "Fola", expect.stringMatching(/xp must be at least 0/)],
        [10, "Gazi", expect.stringMatching(/"2\/3\/2026" could be two different days/)],
        [11, "ASHA", expect.stringMatching(/already Asha's/)],
      ]);
      expect(notes).toEqual([
        'No rule reads the column "Notes".',
        'Line 12: "Rogues" is taken for a heading or a total, not a character. If it is one, fill in another of its cells.',
        "Line 7: nobody is not a member, so Dara is nobody's for now.",
      ]);
    }
    const good = await owner.post(`${path}/roster`, { csv: "Name,Dice\nAsha,5-3-5", preview: true });
    expect(good).toMatchObject({ imported: false, rows: [{ sheet: { dice: "5-3-5" } }] });
    expect(await list("characters")).toEqual([]);
  });

  test("wounds go into the books, and heal", async () => {
    const roster = `Name,Dice,Wounded,Wounded until
Asha,5-3-5,yes,"Jan 10, 2026"
Boro,5-3-5,Major,
Cleo,5-3-5,,1/30/2026
Dara,5-3-5,yes,2025-12-01
Eko,5-3-5,FALSE,`;
    const { list, passTo, owner, path } = await keepBooks(dialect, { rulebook: "pride", roster });
    const wounds = async () =>
      (await list("characters")).map(({ marks: { wounded }, sheet }) => sheet.wounded && wounded.detail.severity);
    expect(await wounds()).toEqual(["minor", "major", "major", false, false]);
    await passTo("2026-01-10T00:00:00Z");
    expect(await wounds()).toEqual([false, "major", "major", false, false]);
    await passTo("2026-02-02T12:00:00Z");
    expect(await wounds()).toEqual([false, false, false, false, false]);
    const { rows } = await owner.post(`${path}/roster`, { csv: "Name,Wounded,Wounded until\nFola,no,2026-03-01" });
    expect(rows[0].error).toMatch(/not wounded, but is wounded until/);
  });

  test.each(Object.keys(ROSTERS))("a %s roster, exported, imports again as it was", async (rulebook) => {
    const options = rulebook === "clans" ? { wounds: "until-healed" } : {};
    const one = await keepBooks(dialect, { rulebook, options });
    expect(await one.owner.post(`${one.path}/roster`, { csv: ROSTERS[rulebook] })).toMatchObject({
      imported: true,
      notes: [],
    });
    const csv = await one.ann.get(`${one.path}/roster`);
    const other = await keepBooks(dialect, { rulebook, options, roster: csv });
    const characters = async ({ list }) => (await list("characters")).map(({ id: _, ...kept }) => kept);
    expect(await characters(other)).toEqual(await characters(one));
    expect(await other.ann.get(`${other.path}/roster`)).toBe(csv);
  });

  test("an export has today's figures, and nothing that a spreadsheet would run or turn into a date or a number", async () => {
    const { ann, path, passTo, list } = await keepBooks(dialect, { rulebook: "pride", roster: ROSTERS.pride });
    expect((await list("characters"))[0]).toMatchObject({
      player: "ann",
      sheet: { ageMonths: 30, size: "extra-small", dice: "5-3-5", perks: ["Sleuth 3", "medic-2"] },
      counts: { xp: 1200 },
      marks: { wounded: { until: "2026-01-30T00:00:00.000Z" } },
    });
    await passTo("2026-02-06T00:00:00Z");
    const [, asha, boro] = (await ann.get(`${path}/roster`)).split("\r\n");
    expect(asha).toMatch(/^'=Asha\(\),"Sun, Queen",ann,31,extra-small,'5-3-5,.*,1200,no,/);
    expect(boro).toMatch(/^'007,/);
  });
});
