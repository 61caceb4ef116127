import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { parseRecord } from "../../src/record/parse.ts";
import { verify } from "../../src/record/verify.ts";
import { parseDocument } from "../../src/referee/document.ts";
import { play } from "../../src/referee/scripts/play.ts";
import { shelf } from "../../src/rulebooks/shelf.ts";
import { chanceOf, fillOffer } from "../support/random-play.ts";
import { playerOf } from "../support/server.ts";
import { startService } from "../support/service.ts";
import { DIALECTS } from "../support/stores.ts";

const CHAIN_LENGTH = 16;
const cast = (count, sheet) => ["Ash", "Bex", "Cid"].slice(0, count).map((name, n) => ({ name, ...sheet(n) }));

const PROCTOR_TEAMS = ["team-spar", "assassination", "kidnap"];
const PROCTOR_MASSES = ["mass-spar", "tournament-mass"];

/** A set-up for any type of each rulebook. */
const SETUPS = {
  proctor: (type) => ({
    terms: { doubles: true, splits: true, mods: true },
    fighters: cast([...PROCTOR_TEAMS, ...PROCTOR_MASSES].includes(type) ? 3 : 2, (n) => ({
      dice: "4d60",
      mods: [{ kind: "offense", bonus: 1 }],
      ...(PROCTOR_TEAMS.includes(type) && { side: n === 0 ? "Red" : "Blue" }),
    })),
  }),
  pride: (type) => ({
    fighters: cast(type === "dominance" ? 3 : 2, (n) => ({ dice: "5-3-5", side: `side ${n % 2}` })),
  }),
  clans: (type) => {
    const cat = { moons: 30, rank: "guard", str: 3, dex: 2, bot: 2, per: 2 };
    if (type === "duel") return { fighters: cast(2, () => cat) };
    if (type === "battle") return { fighters: cast(3, (n) => ({ ...cat, side: `side ${n % 2}` })) };
    return {
      fighters: [...cast(1, () => cat), { name: "Badger", rank: "predator", health: 30, armour: 9, strModifier: 2 }],
    };
  },
  isles: (type) => {
    const kinds = [
      { stealth: "2d30", combat: "2d38", "death-strike": "3d24", destruction: "2d40" },
      { magic: "2d36", combat: "2d30" },
      { roguery: "2d30", detection: "2d30", combat: "2d34" },
    ];
    const guards = (n) => type === "assassination" && n === 1 && { bodyguards: 2 };
    return { fighters: cast(type === "melee" ? 3 : 2, (n) => ({ dice: kinds[n], ...guards(n) })) };
  },
  sins: (type) => ({ fighters: cast(2, () => ({ items: type.endsWith("-round") ? { hp: 2, attack: 3 } : {} })) }),
};

const TYPES = shelf.flatMap(({ id, types }) => Object.keys(types).map((type) => [id, type]));

const withoutPlaces = (verdict) =>
  JSON.parse(JSON.stringify(verdict, (key, value) => (key === "line" || key === "entry" ? undefined : value)));
const sorted = (items) => items.map((item) => JSON.stringify(item, Object.keys(item).sort())).sort();

describe.each(DIALECTS)("on %s", (dialect) => {
  const cleanUps = [];
  let player;
  beforeAll(async () => {
    player = playerOf((await startService(dialect, { cleanUp: (work) => cleanUps.unshift(work) })).call);
  });
  afterAll(async () => {
    for (const work of cleanUps) await work();
  });

  /** Plays from the offers until a chain has run out. Steps are taken back at random, and whenever the fight ends. */
  async function playPastAChain(fight, chance) {
    const send = ({ by, ...step }) =>
      player.post(`/fights/${fight.id}/actions`, { ...step, nonce: "n" }, fight.seats[by] ?? fight.refereeSeat);
    const retract = () => send({ do: "retract", reason: "A slip." });
    let standing = 0;
    for (let actions = 0; actions < CHAIN_LENGTH + 8; actions++) {
      const { offers, status, waitingFor } = await player.get(`/fights/${fight.id}`);
      const awaited = offers.filter(({ optional }) => !optional);
      const seated = awaited.filter(({ by }) => Object.hasOwn(fight.seats, by));
      expect(seated, "what the fight waits for has a seat").toEqual(awaited);
      expect(waitingFor.length > 0, "someone can go on").toBe(status === "unfinished");
      const back = status === "finished" || (standing > 0 && chance.oneIn(8));
      await (back ? retract() : send(fillOffer(chance.pick(chance.oneIn(6) ? offers : awaited), chance)));
      standing += back ? -1 : 1;
    }
    if ((await player.get(`/fights/${fight.id}`)).status === "finished") await retract();
    await send({ do: "rule", ruling: "void", reason: "The wrong room." });
    const [fighter] = (await retract()).waitingFor;
    const { status } = await send({ do: "rule", ruling: "disqualify", fighter, reason: "Loaded dice." });
    if (status !== "finished") await send({ do: "rule", ruling: "void", reason: "Enough." });
    await send({ do: "overrule", outcome: "win", winners: ["Ash"], reason: "They were fair after all." });
  }

  test.each(TYPES)("a quick %s %s verifies, and equals `play` on the same faces", async (rulebook, type) => {
    const script = { rulebook, type, ...SETUPS[rulebook](type) };
    const fight = await player.post("/fights", { ...script, withReferee: true });
    await playPastAChain(fight, chanceOf(TYPES.findIndex((each) => each[0] === rulebook && each[1] === type)));

    const record = parseRecord(JSON.stringify(await player.get(`/fights/${fight.id}/record`)));
    expect(verify(record, shelf)).toMatchObject({ ok: true, problems: [], notes: [], result: { winners: ["Ash"] } });
    expect(record.entries.filter(({ commitment }) => commitment).map(({ index }) => index)).toEqual([0, CHAIN_LENGTH]);

    const steps = record.entries.slice(1).map(({ action, rolls }) => ({
      ...action,
      at: new Date(action.at).toISOString(),
      faces: rolls.flatMap(({ faces }) => faces),
    }));
    const terms = rulebook === "pride" ? { minWords: 0 } : script.terms;
    const played = play(parseDocument(JSON.stringify({ ...script, terms, steps })), shelf);
    expect(played.refused).toBeUndefined();
    const { notes, assumptions, ...verdict } = withoutPlaces(played.fights[0]);
    const live = withoutPlaces(await player.get(`/fights/${fight.id}`));
    expect(live).toMatchObject(verdict);
    expect([sorted(live.notes), sorted(live.assumptions)]).toEqual([sorted(notes), sorted(assumptions)]);
  });

  test("bodyguards have seats, so an assassination is played out with no referee", async () => {
    const fight = await player.post("/fights", {
      rulebook: "isles",
      type: "assassination",
      ...SETUPS.isles("assassination"),
    });
    expect(Object.keys(fight.seats)).toEqual(["Ash", "Bex", "Guard 1", "Guard 2"]);
    for (const chance = chanceOf(1); ; ) {
      const awaited = (await player.get(`/fights/${fight.id}`)).offers.filter(({ optional }) => !optional);
      if (awaited.length === 0) break;
      const offer = awaited.find((each) => ["guards", "combat"].includes(each.do)) ?? awaited.at(-1);
      const { by, ...step } = fillOffer(offer, chance);
      await player.post(`/fights/${fight.id}/actions`, step, fight.seats[by]);
    }
    expect((await player.verified(fight)).entries.at(-1).score.outcome).toBeDefined();
  });
});
