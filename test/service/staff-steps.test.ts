import { describe, expect, test } from "vitest";
import { stepsOf } from "../../src/referee/action.ts";
import { shelf } from "../../src/rulebooks/shelf.ts";
import { addCommunity, expectVerified, LIONS, PROSE, refusal } from "../support/people.ts";
import { chanceOf, fillOffer } from "../support/random-play.ts";
import { startService } from "../support/service.ts";
import { DIALECTS } from "../support/stores.ts";

const pair = (sheet) => ["Ash", "Bex"].map((name) => ({ name, ...sheet }));

const SCRIPTS = {
  proctor: { type: "spar", fighters: pair({ dice: "4d50" }) },
  pride: { type: "dominance", fighters: pair({ dice: "5-3-5" }) },
  clans: { type: "duel", fighters: pair({ moons: 40, rank: "hunter", str: 2, dex: 3, bot: 2, per: 3 }) },
  isles: { type: "duel", fighters: pair({ dice: { combat: "2d38", stealth: "2d30" }, health: 30 }) },
  sins: { type: "first-round", referee: "Pride", fighters: pair({}) },
};

describe.each(DIALECTS)("on %s", (dialect) => {
  async function start(rulebook, more = {}) {
    const { as } = await startService(dialect);
    const { id, seats, refereeSeat } = await as().post("/fights", {
      rulebook,
      ...SCRIPTS[rulebook],
      ...more,
      withReferee: true,
    });
    const fight = `/fights/${id}`;
    const [look, referee, actions] = [() => as().get(fight), as(refereeSeat), `${fight}/actions`];
    const seat = (name) => (name === undefined ? referee : as(seats[name]));
    const rollInitiative = async () => {
      for (;;) {
        const { offers, waitingFor } = await look();
        const owed = offers.find((offer) => offer.do === "initiative");
        if (owed === undefined) return waitingFor[0];
        await seat(owed.by).post(actions, { do: "initiative" });
      }
    };
    return { as, fight, actions, look, seat, referee, rollInitiative };
  }

  test.each(shelf.map((rulebook) => [rulebook.id, rulebook]))(
    "in %s no staff step is open to a seat, and what is offered is taken",
    async (id, rulebook) => {
      const { fight, actions, look, seat } = await start(id);
      for (const [name] of Object.entries(stepsOf(rulebook)).filter(([, { by }]) => by === "staff")) {
        for (const as of [undefined, "Ash", "The referee"])
          expect(await refusal(seat("Ash"), "POST", actions, { do: name, as }), name).toBe("403 forbidden");
      }
      const chance = chanceOf(1);
      for (let steps = 0; steps < 15; steps++) {
        const offers = (await look()).offers.filter((offer) => !["forfeit", "leave"].includes(offer.do));
        if (offers.length === 0) break;
        const offer = chance.pick(offers);
        expect(offer.fixed?.by).toBeUndefined();
        await seat(offer.by).post(actions, { ...fillOffer(offer, chance), by: undefined });
      }
      await expectVerified(seat("Ash"), fight);
    },
  );

  test("a change of shape cannot pick its own dice, nor a roll out of turn stand", async () => {
    const { actions, seat, rollInitiative } = await start("proctor", {
      type: "death-match",
      fighters: pair({ dice: "2d20" }),
    });
    const first = await rollInitiative();
    const second = first === "Ash" ? "Bex" : "Ash";
    expect(await refusal(seat(first), "POST", actions, { do: "shift", dice: "4d100" })).toBe("422 not-offered");
    expect(await refusal(seat(second), "POST", actions, { do: "attack", outOfTurn: "stands" })).toBe("409 out-of-turn");
    const { fighters } = await seat(first).post(actions, { do: "shift" });
    expect(fighters.find(({ name }) => name === first).dice).toBe("4d20");
  });

  test("a player may still name the only opponent, or say that they are absent", async () => {
    const duel = await start("isles");
    const first = await duel.rollInitiative();
    await duel.seat(first).post(duel.actions, { do: "combat", target: first === "Ash" ? "Bex" : "Ash" });
    const mass = await start("proctor", {
      type: "mass-spar",
      fighters: [...pair({ dice: "2d20" }), { name: "Cid", dice: "2d20" }],
    });
    const away = await mass.rollInitiative();
    expect((await mass.seat(away).post(mass.actions, { do: "absent" })).waitingFor).not.toContain(away);
  });

  test("a lion cannot win time with one round 0 post after another", async () => {
    const { actions, seat } = await start("pride");
    await seat("Ash").post(actions, { do: "post" });
    await seat("Bex").post(actions, { do: "challenge" });
    const { status, body } = await seat("Bex").try("POST", actions, { do: "challenge" });
    expect([status, body.code, body.message]).toEqual([422, "not-offered", expect.stringContaining("try post")]);
  });

  const ALLY = { do: "join", fighter: { name: "Giant", dice: "5-3-5", side: "Ash" } };

  test("only a newcomer's own seat brings it into a quick fight", async () => {
    const { as, fight, actions, seat, referee } = await start("pride");
    const cid = as((await referee.post(`${fight}/seats`, { fighter: "Cid", reason: "Joins." })).seat);
    for (const who of [seat("Ash"), referee, cid])
      expect(await refusal(who, "POST", actions, ALLY)).toBe("422 not-offered");
    const { fighters } = await cid.post(actions, { do: "join", dice: "5-3-5", side: "Ash" });
    expect(fighters.map(({ name }) => name)).toEqual(["Ash", "Bex", "Cid"]);
  });

  test("in a community a newcomer comes with the sheet that the books give it, and nobody makes one up", async () => {
    const { owner, ann, join, addCharacter, startFight } = await addCommunity(await startService(dialect), LIONS);
    const cy = await join("cy");
    await addCharacter("Cato", cy, { dice: "4-4-5" });
    const actions = `${await startFight({ type: "dominance" })}/actions`;
    const madeUp = { do: "join", fighter: { ...ALLY.fighter, side: "Asha" } };
    for (const who of [ann, owner]) expect(await refusal(who, "POST", actions, madeUp)).toBe("422 not-offered");
    const joining = { do: "join", as: "Cato", side: "Asha" };
    expect(await refusal(ann, "POST", actions, joining)).toBe("403 forbidden");
    expect(await refusal(cy, "POST", actions, { ...joining, dice: "5-3-5" })).toBe("400 not-yours-to-give");
    expect(await refusal(cy, "POST", actions, { do: "post", as: "Cato", text: PROSE })).toBe("403 forbidden");
    expect((await cy.post(actions, joining)).fighters.at(-1)).toMatchObject({ name: "Cato", dice: "4-4-5" });
  });
});
