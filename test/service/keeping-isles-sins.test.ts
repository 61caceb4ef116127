import { describe, expect, test } from "vitest";
import { keepBooks } from "../support/keeping.ts";
import { DIALECTS } from "../support/stores.ts";

describe.each(DIALECTS)("isles' books on %s", (dialect) => {
  const roster = `Name,Player,Guild,Rank,Combat,Stealth,Death Strike,Gold,Bodyguards
Ash,ann,Night,private,2d38,2d30,3d30,"1,200",
Bex,bob,Day,captain,2d38,,,,1
Cid,cy,Night,GC,2d30,,,,`;
  const hired = { assassin: "Ash", target: "Bex", bounty: 600 };

  async function withContract() {
    const books = await keepBooks(dialect, { rulebook: "isles", roster });
    const hall = await books.openScene();
    expect(await books.notAllowed("assassination", ["Ash", "Bex"], { official: "Cid" })).toMatch(/^no-contract/);
    expect(await hall.refused("Cid", "contract", hired)).toMatch(/^treasury-short/);
    expect(await books.refused(books.cy, hall.to, { do: "treasury", guild: "Night", gold: 9999 })).toMatch(
      /^forbidden/,
    );
    await hall.run(null, "treasury", { guild: "Night", gold: 1000 });
    expect(await hall.refused("Ash", "contract", hired)).toMatch(/^not-commander/);
    await hall.run("Cid", "contract", hired);
    return { ...books, hall };
  }

  test("a kill pays its bounty out of the treasury, and an overruling pays it back", async () => {
    const { fight, character, page, notAllowed, hall, expectAudited } = await withContract();
    const attempt = await fight("assassination", ["Ash", "Bex"], { official: "Cid" });
    await attempt.out("Bex");
    await attempt.rule("overrule", { outcome: "win", winners: ["Ash"] });
    const gold = async () => [(await character("Ash")).counts.gold, (await page({ group: "Night" })).counts.gold];
    expect(await gold()).toEqual([1800, 400]);
    expect(await notAllowed("duel", ["Cid", "Bex"])).toMatch(/^dead: Bex is dead, until the staff record a return/);
    await attempt.rule("overrule", { outcome: "escape" });
    expect(await gold()).toEqual([1200, 1000]);
    expect(await hall.refused("Cid", "contract", hired)).toMatch(/^already-seen/);
    await expectAudited();
  });

  test("the target may decline, and has no more bodyguards than its sheet", async () => {
    const { challenge, bob, path, refused } = await withContract();
    const to = `${path}/challenges/${(await challenge("assassination", ["Ash", "Bex"], { official: "Cid" })).id}`;
    expect(await refused(bob, `${to}/accept`, { fighters: [{ name: "Bex", bodyguards: 2 }] })).toMatch(/^not-owned/);
    expect(await bob.post(`${to}/decline`)).toMatchObject({ status: "declined" });
  });

  test("a botched Stealth costs a die in that scene's next fight alone, and a rank comes from staff", async () => {
    const { openScene, fight, owner, character } = await keepBooks(dialect, { rulebook: "isles", roster });
    const room = await openScene();
    while ((await room.run("Ash", "stealth")).result.outcome !== "exposed");
    const exposed = async (more) => {
      const { to } = await fight("duel", ["Ash", "Bex"], more);
      return (await owner.get(`${to}/record`)).entries[0].setup.fighters[0].exposed === true;
    };
    expect([await exposed(), await exposed({ scene: room.id }), await exposed({ scene: room.id })]).toEqual([
      false,
      true,
      false,
    ]);
    await room.run(null, "appoint", { character: "Ash", guild: "Day", rank: "major" });
    expect((await character("Ash")).sheet).toMatchObject({ guild: "Day", rank: "major" });
  });
});

describe.each(DIALECTS)("sins' books on %s", (dialect) => {
  const roster = "Name,Player,Sin\nAsh,ann,no\nBex,bob,no\nWrath,cy,yes\n";

  test("a match needs an approved referee, and has the items that each player packed for it", async () => {
    const { openScene, notAllowed, fight, owner } = await keepBooks(dialect, { rulebook: "sins", roster });
    const [hall, official] = [await openScene(), "Wrath"];
    expect(await notAllowed("second-round", ["Ash", "Bex"], { official })).toMatch(/^referee-not-approved/);
    await hall.run(null, "approve-referee", { referee: "Wrath" });
    for (const name of ["Ash", "Bex"]) await hall.run(name, "select-items", { type: "second-round", items: { hp: 1 } });
    const tooMany = [{ name: "Ash", items: { hp: 99 } }, "Bex"];
    expect(await notAllowed("second-round", tooMany, { official })).toMatch(/Ash/);
    const { to } = await fight("second-round", [{ name: "Ash", items: { attack: 1 } }, "Bex"], { official });
    const { fighters } = (await owner.get(`${to}/record`)).entries[0].setup;
    expect(fighters.map(({ items }) => items)).toEqual([{ attack: 1 }, { hp: 1 }]);
  });

  test("the bracket in the books follows its matches", async () => {
    const { openScene, notAllowed, fight } = await keepBooks(dialect, { rulebook: "sins", roster });
    const [hall, official] = [await openScene(), "Wrath"];
    await hall.run(null, "approve-referee", { referee: "Wrath" });
    await hall.run(null, "open-tournament", { entrants: ["Ash", "Bex"] });
    expect(await notAllowed("first-round", ["Ash", "Bex"], { official })).toMatch(/^wrong-round/);
    await (await fight("final-round", ["Ash", "Bex"], { official })).act("Ash", "forfeit");
    expect((await hall.run("Ash", "bracket")).result.champion).toBe("Bex");
  });
});
