import { describe, expect, test } from "vitest";
import { attempt } from "../../src/basics/refusal.ts";
import { clans, isles, pride, proctor } from "../../src/rulebooks/registry.ts";
import { rosterOf } from "../../src/tally/sheets/roster.ts";
import { parseSheets } from "../../src/tally/sheets/sheets.ts";

const rosterFrom = (text, rulebook = pride, posts = []) => rosterOf(parseSheets(text), rulebook, posts);

const ZOE = { name: "Zoë", ageMonths: 24, size: "extra-small", wounded: true, perks: ["sleuth-3", "medic-2"] };

describe("the same sheet is read from", () => {
  test.each([
    [
      "a YAML list",
      "# our lions\n- name: Zoë\n  ageMonths: 24\n  size: extra-small\n  wounded: true\n  perks: [sleuth-3, medic-2]\n",
    ],
    ["YAML by name", "Zoë: { ageMonths: 24, size: extra-small, wounded: true, perks: [sleuth-3, medic-2] }\n"],
    ["a JSON list", JSON.stringify([ZOE])],
    ["a script's fighters", JSON.stringify({ fighters: [ZOE] })],
    ["numbers as text, and nulls", JSON.stringify([{ ...ZOE, ageMonths: "２４", side: null }])],
    ["one sheet alone", JSON.stringify(ZOE)],
    ["commas", 'name,ageMonths,size,wounded,perks\nZoë,24,extra-small,true,"sleuth-3, medic-2"\n'],
    ["semicolons and capitals", "NAME;AGE MONTHS;SIZE;WOUNDED;PERKS\nZoë;24,0;Extra Small;YES;sleuth-3, medic-2\n"],
    [
      "tabs and spaces",
      " Character \tAge (months)\tSize\tWounded?\tPerks\n Zoë \t 24 \textra small\tx\tsleuth-3|medic-2\n",
    ],
    [
      "a table with bars",
      "| Name | age_months | Size | Wounded | Perks |\n|---|---|---|---|---|\n| Zoë | 24 | extra-small | y | sleuth-3; medic-2 |\n",
    ],
    [
      "a title, empty rows and a total",
      "sep=,\nRoster: March,,,,\n,,,,\n,Name,ageMonths,size,wounded,perks,Notes\n\n,Zoë,24,extra-small,TRUE,sleuth-3;medic-2,shy\n,,,,\n,Total,1,,,\nLast updated in May\n",
    ],
  ])("%s", (_, text) => {
    const roster = rosterFrom(text);
    expect(roster.sheet("zoe")).toMatchObject(ZOE);
    expect(roster.sheet("Total")).toBeUndefined();
  });
});

test("a key's parts may have a column each", () => {
  const roster = rosterFrom("Name,Combat,Stealth Dice,dice.death-strike\nShade,2d30,2d38,\n", isles);
  expect(roster.sheet("Shade").dice).toEqual({ combat: "2d30", stealth: "2d38" });
});

describe("bad sheets are refused with their line", () => {
  test.each([
    ["name,size\nAsha,large\nBoro,hueg\n", 3, /size cannot be "hueg"/],
    ['name,perks,ageMonths\nAsha,"a\nb",2\nBoro,,old\n', 4, /ageMonths must be a (whole )?number, but is "old"/],
    ["name,ageMonths\nAsha,1.200\n", 2, /thousands or a fraction; if it is 1200/],
    ["name,ageMonths\nAsha,0.125\n", 2, /whole number, but is 0.125/],
    ["name,wonded\nAsha,yes\n", 2, /did you mean "wounded"/],
    ["name,size,Size\nAsha,large,small\n", 1, /Two columns/],
    ["name,size\nAsha,large\nASHA,small\n", 3, /Two sheets/],
    ["name,size\nAsha,large,extra\n", 2, /more cells than the header/],
    ['name,size\nAsha,large\n"Boro,small\n', 3, /never closed/],
    ["who,size\nAsha,large\n", 1, /a column called "name"/],
    ["- name: Asha\n- name: Boro\n  szie: large\n", 2, /did you mean "size"/],
  ])("%j", (text, line, message) => {
    expect(attempt(() => rosterFrom(text))).toMatchObject({ place: { line }, message: expect.stringMatching(message) });
  });
});

describe("a transcript's name finds its sheet", () => {
  const text = 'name,aliases,size\nGrimalt,,large\nAshfur,"Ash_99, Fur",small\nAshpaw,,medium\n';

  test.each([
    ["VorlaneGrimalt", "Grimalt"],
    ["Grim", "Grimalt"],
    ["ash 99", "Ashfur"],
    ["Ash", undefined],
    ["Al", undefined],
  ])("%s is %s", (name, sheet) => {
    expect(rosterFrom(text).sheet(name)?.name).toBe(sheet);
  });

  test("but not one whose owner rolls under that very name", () => {
    expect(rosterFrom(text, pride, [{ author: "Grimalt", rolls: [{}] }]).sheet("Grim")).toBeUndefined();
  });

  test("and a verdict says when it was a guess, or there was none", () => {
    expect(rosterFrom(text).notesOn(["Grim", "Ashpaw", "Nobody"])).toMatchObject([
      { code: "assumed", fighter: "Grim" },
      { code: "no-sheet", fighter: "Nobody" },
    ]);
  });
});

test("empty rows at the end do not count towards the limit of lines", () => {
  const table = (rest) => `name,dice\nAsha,5-3-5\n${",\n".repeat(50_000)}${rest}`;
  expect(parseSheets(table("")).rows).toHaveLength(1);
  expect(attempt(() => parseSheets(table("Boro,5-3-5")))).toMatchObject({ code: "too-large", place: { line: 50_001 } });
});

describe("an age is read with its unit", () => {
  test.each([
    ["Age", "2 years", 24],
    ["Age", "3y 4m", 40],
    ["Age", "1 yr and 2 mos.", 14],
    ["Age", "8 months old", 8],
    ["Age", "70", 70],
    ["Age (years)", "2.5", 30],
    ["Age (mo)", "3", 3],
    ["AGEMONTHS", "3", 3],
    ["Months", "2 years", 24],
  ])("%s: %s", (heading, cell, months) => {
    expect(rosterFrom(`Name,${heading}\nAsha,${cell}\n`).sheet("Asha").ageMonths).toBe(months);
  });

  test("and refused where it has none, or an unknown one", () => {
    expect(attempt(() => rosterFrom("Name,Age\nAsha,3\n")).message).toMatch(/Age 3 could be months or years/);
    expect(attempt(() => rosterFrom("Name,Age\nAsha,3 weeks\n")).message).toMatch(/"3 weeks"/);
  });
});

test("a fighter who is left out of a few corrections is not missed", () => {
  const rows = [{ fields: { name: "Asha", dice: "5-3-5" }, place: { line: 1 } }];
  expect(rosterOf({ rows, cells: false, partial: true }, pride, []).notesOn(["Asha", "Boro"])).toEqual([]);
  expect(rosterOf({ rows, cells: false }, pride, []).notesOn(["Asha", "Boro"])).toMatchObject([{ code: "no-sheet" }]);
});

describe("a roster as a chat room keeps it", () => {
  const ash = (mods) => rosterFrom(`Name\tScreen name\tMods\nAsh\txXEmberXx\t${mods}`, proctor).sheet("xXEmberXx");

  test("has screen names, and mods in plain words", () => {
    expect(ash("+3 runeblade, ring +2 (defense); +1 Perception").mods).toEqual([
      { kind: "offense", bonus: 3, name: "runeblade" },
      { kind: "defense", bonus: 2, name: "ring" },
      { kind: "perception", bonus: 1, name: "perception" },
    ]);
  });

  test("is shown how to write a mod whose kind is open", () => {
    expect(attempt(() => ash("+2 ring"))).toMatchObject({
      message: expect.stringContaining("+2 ring (defense)"),
      place: { line: 2 },
    });
  });
});

test("a cat's sheet may use the words of its rules", () => {
  const roster = rosterFrom("Cat,Age,Rank,STR\nSage,50 moons,Full Doctor,LVL 3\n", clans);
  expect(roster.sheet("Sage")).toMatchObject({ moons: 50, rank: "doctor", str: 3 });
});
