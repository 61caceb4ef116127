import { describe, expect, test } from "vitest";
import { keepBooks } from "../support/keeping.ts";
import { DIALECTS } from "../support/stores.ts";

const reason = "So ruled.";

describe.each(DIALECTS)("what a community's pages are given, on %s", (dialect) => {
  async function open(rulebook, roster, more) {
    const books = await keepBooks(dialect, { rulebook, roster, ...more });
    const get = (what) => books.ann.get(`${books.path}/${what}`);
    const profile = async (name) => get(`characters/${(await books.character(name)).id}`);
    const figures = async (name) =>
      Object.fromEntries((await profile(name)).figures.map(({ label, value }) => [label, value]));
    const give = (on, by) => books.owner.post(`${books.path}/postings`, { effects: [{ on, count: "xp", by }], reason });
    return { ...books, get, profile, figures, give };
  }
  const lions = () =>
    open("pride", "Name,Player,Months,Size,Wounded\nAsha,ann,20,small,yes\nBoro,bob,70,,\nCleo,cy,70,,");

  test("a lion's dice of today come with each step, and are those that it fights with", async () => {
    const { profile, fight } = await lions();
    const [{ value, working }] = (await profile("Asha")).figures;
    // Two of each off under 24 months; a small lion trades a hit die for a dodge die; a wound takes one of each.
    expect(working.slice(1, 4)).toEqual(["At 20 months: 3-3-5.", "Being small: 2-4-5.", "Wounded: 1-3-5."]);
    expect(value).toBe("1-3-5");
    expect((await (await fight("spar", ["Asha", "Boro"])).look()).fighters[0].dice).toBe(value);
  });

  test("a cat's figures follow from its age, rank and wounds", async () => {
    const roster = "Name,Moons,Rank,Strength,HP\nAsha,40,guard,4,31";
    const { figures } = await open("clans", roster, { options: { wounds: "until-healed" } });
    expect(await figures("Asha")).toMatchObject({
      HP: "31 of 40",
      Armour: "14",
      "Damage die": "d8",
      Strength: "+2",
      Botany: "+0",
    });
  });

  test("dice that XP has earned are shown beside the sheet's", async () => {
    const options = { sidesByXp: [{ xp: 100, sides: 55 }] };
    const { profile } = await open("proctor", "Name,Dice,XP\nAsha,4d50,120", { options });
    expect(await profile("Asha")).toMatchObject({ kept: { dice: "4d50" }, figures: [{ value: "4d55" }] });
  });

  test("the leaderboard follows an overruling, and leaves out a void fight", async () => {
    const { fight, get } = await lions();
    const results = async () =>
      (await get("leaderboard")).characters.map(({ fights, won, lost }) => [fights, won, lost].join());
    const spar = await fight("spar", ["Boro", "Cleo"]);
    await spar.out("Cleo");
    expect(await results()).toEqual(["0,0,0", "1,1,0", "1,0,1"]);
    await spar.rule("overrule", { outcome: "win", winners: ["Cleo"] });
    expect(await results()).toEqual(["0,0,0", "1,0,1", "1,1,0"]);
    await spar.rule("overrule", { outcome: "void" });
    expect(await results()).toEqual(["0,0,0", "0,0,0", "0,0,0"]);
  });

  test("one character's postings come newest first, a page at a time, across a long run of others'", async () => {
    const { get, give, character, store } = await lions();
    const { id } = await character("Boro");
    await give({ character: "Boro" }, 1);
    await give({ character: "Boro" }, 2);
    await give({ character: "Cleo" }, 9);
    const others = (await store.list("postings", {})).at(-1);
    const copies = Array.from({ length: 450 }, (_, n) => ({ ...others, id: `${others.id}${n}`, position: 100 + n }));
    await store.write((db) => db.insert("postings", ...copies));
    await give({ character: "Boro" }, 3);
    const query = `postings?character=${id}&order=newest&limit=2`;
    const first = await get(query);
    const second = await get(`${query}&after=${first.next}`);
    expect([first, second].map(({ items }) => items.map(({ effects }) => effects[0].by))).toEqual([[3, 2], [1]]);
    expect(second).toMatchObject({ next: null, items: [{ topic: { kind: "deed", name: reason } }] });
  });

  test("a challenge waits for whoever it is over, and a form asks for nothing that the books supply", async () => {
    const { challenge, get } = await lions();
    const { id } = await challenge("claim", ["Boro", "Cleo"], { terms: { over: "Asha" } });
    expect((await get(`challenges/${id}`)).waitingFor).toEqual(["Cleo", "Asha"]);
    const { sheet, terms } = await get("rules");
    expect(
      Object.keys({ ...sheet.properties, ...terms.properties }).filter((key) => /wounded|summons|side|over/.test(key)),
    ).toEqual(["over"]);
  });
});
