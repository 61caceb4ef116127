import { describe, expect, test } from "vitest";
import { DAY } from "../../src/basics/calendar.ts";
import { keepBooks } from "../support/keeping.ts";
import { DIALECTS } from "../support/stores.ts";

const roster = `Name,Player,Age (moons),Rank,Clan,Strength,Dexterity,Botany,Perception,Strength XP,HP
Ash,ann,35,guard,Dusk,2,3,2,2,7,30
Birch,bob,40,doctor,Dusk,2,2,3,3,,25/40
Cedar,cy,40,hunter,Dawn,3,3,2,2,,
Dew,cy,5,kit,Dawn,1,1,1,2,,
Elm,cy,40,hunter,Dawn,3,3,2,2,,`;

describe.each(DIALECTS)("clans' books on %s", (dialect) => {
  const open = (more) => keepBooks(dialect, { rulebook: "clans", timezone: "Europe/Berlin", roster, ...more });
  const healthIn = async (fight) => (await fight.look()).fighters.map(({ health }) => health);

  test("a skill levels up on staff's word, and an earned level outlasts the next age's spread", async () => {
    const { openScene, character, passTo, fight, refused, ann, list } = await open();
    const camp = await openScene();
    const levelUp = { character: "Ash", skill: "str" };
    expect(await camp.refused(null, "level-up", levelUp)).toMatch(/has 7 XP, and level 3 takes 16/);
    for (let post = 0; post < 9; post++) await camp.run("Ash", "skills", { skills: ["str"] });
    expect(await refused(ann, camp.to, { do: "level-up", ...levelUp })).toMatch(/^forbidden/);
    expect(await list("queue")).toMatchObject([{ kind: "owed", topic: { name: "Ash" } }]);
    await camp.run(null, "level-up", levelUp);
    expect(await list("queue")).toEqual([]);
    expect(await character("Ash")).toMatchObject({ sheet: { str: 3 }, counts: { "xp-str": 0 } });

    const spread = { str: 2, dex: 2, bot: 3, per: 3 };
    expect(await camp.refused("Ash", "age-up", { moons: 90, str: 5, dex: 4, bot: 4, per: 3 })).toMatch(/calendar/);
    expect(await camp.refused("Ash", "age-up", spread)).toMatch(/^not-older/);
    await passTo("2026-02-05T12:00:00Z");
    expect(await healthIn(await fight("duel", ["Ash", "Dew"]))).toEqual([40, 20]);
    expect((await character("Dew")).sheet).toMatchObject({ moons: 6, rank: "apprentice" });
    await camp.run("Ash", "age-up", spread);
    await passTo("2026-04-05T12:00:00Z");
    expect((await character("Ash")).sheet).toMatchObject({ moons: 38, str: 3, dex: 3, bot: 3, per: 3 });
    expect(await camp.refused("Ash", "age-up", spread)).toMatch(/^not-older/);
  });

  test("a moon can be a number of days, and a spread that may lower a level cannot be put off", async () => {
    const { character, pass, notAllowed, openScene } = await open({ options: { moon: 7, ageUp: "new-spread" } });
    await pass(7 * DAY - 1);
    expect((await character("Ash")).sheet.moons).toBe(35);
    await pass(1);
    expect(await notAllowed("duel", ["Ash", "Cedar"])).toMatch(/^spread-due/);
    await (await openScene()).run("Ash", "age-up", { str: 3, dex: 2, bot: 3, per: 2 });
    expect((await character("Ash")).sheet).toMatchObject({ moons: 36, str: 3, dex: 2, bot: 3, per: 2 });
  });

  test("HP that a roster has lost comes back by healing, which another's cat must allow", async () => {
    const { fight, openScene, character } = await open({ options: { wounds: "until-healed" } });
    expect((await character("Birch")).sheet.health).toBeUndefined();
    expect(await healthIn(await fight("duel", ["Ash", "Birch"]))).toEqual([30, 25]);
    const den = await openScene();
    expect(await den.refused("Ash", "heal", { target: "Birch" })).toMatch(/^no-consent/);
    await den.run("Birch", "allow", { who: "Ash", to: "heal" });
    const { health } = (await den.run("Ash", "heal", { target: "Birch" })).result;
    expect(await healthIn(await fight("duel", ["Ash", "Birch"]))).toEqual([30, health]);
  });

  test("a knockout lasts for its thread, and the fight's rolls earn XP", async () => {
    const { fight, notAllowed, character } = await open();
    const duel = await fight("duel", ["Cedar", "Birch"]);
    const { winners } = await duel.playOut((offer) => offer.do === "attack");
    const fallen = winners[0] === "Cedar" ? "Birch" : "Cedar";
    expect(await notAllowed("duel", ["Ash", fallen], { scene: duel.scene })).toMatch(/^knocked-out/);
    expect(await healthIn(await fight("duel", ["Ash", fallen]))).toEqual([30, 40]);
    expect((await character(winners[0])).counts["xp-str"]).toBeGreaterThan(0);
  });

  test("patrols are two a week, win a territory, and lock it for a moon", async () => {
    const { openScene, page, passTo, fight, expectAudited } = await open();
    const place = "Sunning Rocks";
    const threads = [await openScene(), await openScene(), await openScene(), await openScene()];
    await threads[0].run(null, "contest", { place });
    const party = { place, with: ["Birch"] };
    expect(await threads[0].refused("Ash", "patrol", party)).toMatch(/^no-consent: Birch's player/);
    for (const thread of threads) await thread.run("Birch", "allow", { who: "Ash", to: "patrol" });
    const patrol = async (thread) => {
      await thread.run("Ash", "patrol", party);
      return thread.run("Ash", "mark-border");
    };
    await patrol(threads[0]);
    await patrol(threads[1]);
    expect(await threads[2].refused("Ash", "patrol", party)).toMatch(
      /next can leave at 2026-01-12 00:00 Europe\/Berlin/,
    );
    await passTo("2026-01-12T00:00:00+01:00");
    await patrol(threads[2]);
    const battle = await fight("battle", ["Ash", "Cedar"], { scene: threads[2].id });
    await battle.out("Cedar");
    expect((await page({ group: "Dusk", place })).counts).toEqual({ control: 100 });
    const rivals = { place, with: ["Elm"] };
    expect(await threads[3].refused("Cedar", "patrol", rivals)).toMatch(/locked for Dusk until 2026-02-12 00:00/);
    await battle.rule("overrule", { outcome: "void" });
    expect((await page({ group: "Dusk", place })).counts).toEqual({ control: 75 });
    await threads[3].run("Cedar", "patrol", rivals);
    await expectAudited();
  });

  test("risk is rolled once a thread, when staff offer it, and an extreme one changes the clan's die", async () => {
    const { openScene } = await open();
    const [first, second] = [await openScene(), await openScene()];
    expect(await first.refused("Ash", "risk")).toMatch(/^no-offer/);
    for (const thread of [first, second]) await thread.run(null, "offer-risk");
    const { face } = (await first.run("Ash", "risk")).result;
    expect(await first.refused("Birch", "risk")).toMatch(/^risk-rolled/);
    expect((await second.run("Birch", "risk")).result.die).toBe(face <= 5 ? 10 : 20);
  });
});
