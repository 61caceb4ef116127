import { describe, expect, test } from "vitest";
import { addCommunity, expectVerified, LIONS, PROSE, refusal, streamed } from "../support/people.ts";
import { startService } from "../support/service.ts";
import { DIALECTS } from "../support/stores.ts";

const reason = "By the rules.";
const POST = { do: "post", text: PROSE };
const DISQUALIFY = { do: "rule", ruling: "disqualify", fighter: "Boro", reason };
const OVERRULE = { do: "overrule", outcome: "win", winners: ["Boro"], reason };
const RETRACT = { do: "retract", reason };

describe.each(DIALECTS)("on %s", (dialect) => {
  async function start(settings = LIONS) {
    const world = await startService(dialect);
    const plains = await addCommunity(world, settings);
    const log = async () => (await plains.ann.get(`${plains.path}/log`)).items;
    const queue = async () => (await plains.owner.get(`${plains.path}/queue`)).items;
    return {
      ...world,
      ...plains,
      log,
      queue,
      sam: await plains.join("sam", "staff"),
      rae: await plains.join("rae", "referee"),
    };
  }

  test("rule, retract and overrule each need a reason, move the books, and go in the log", async () => {
    const { sam, rae, ann, path, startFight, log } = await start();
    const fight = await startFight({ type: "minor-maim" });
    const actions = `${fight}/actions`;
    const wounded = async () =>
      (await ann.get(`${path}/characters`)).items.filter(({ marks }) => marks.wounded).map(({ name }) => name);
    await ann.post(actions, POST);
    for (const step of [DISQUALIFY, RETRACT, OVERRULE])
      expect(await refusal(sam, "POST", actions, { ...step, reason: " " })).toBe("400 invalid-value");
    expect(await rae.post(actions, RETRACT)).toMatchObject({ waitingFor: ["Asha", "Boro"] });
    const { receipt } = await rae.post(actions, DISQUALIFY);
    expect(await wounded()).toEqual(["Boro"]);
    for (const step of [RETRACT, OVERRULE]) expect(await refusal(rae, "POST", actions, step)).toBe("403 forbidden");
    await sam.post(actions, OVERRULE);
    expect(await wounded()).toEqual(["Asha"]);
    await sam.post(actions, RETRACT);
    expect(await wounded()).toEqual(["Boro"]);
    expect((await log()).filter(({ about }) => fight.endsWith(about))).toMatchObject([
      { did: "retract", by: "rae", reason },
      { did: "rule", by: "rae", reason, detail: { fighter: "Boro", receipt } },
      { did: "overrule", by: "sam", reason },
      { did: "retract", by: "sam", reason },
    ]);
    expect(await sam.post(`${path}/books/audit`)).toEqual({ agree: true, differing: [] });
    await expectVerified(ann, fight);
  });

  test("an adjustment and its reversal are in the log, which the store will not change", async () => {
    const { sam, ann, store, path, characters, log } = await start();
    const adjust = (character) =>
      sam.try("POST", `${path}/postings`, { effects: [{ on: { character }, count: "xp", by: 40 }], reason });
    const xp = async () => (await ann.get(`${path}/characters/${characters[0].id}`)).counts.xp ?? 0;
    expect((await adjust("Ashe")).body.message).toContain("Asha");
    await sam.patch(`${path}/characters/${characters[0].id}`, { standing: "retired", reason });
    await adjust("asha");
    expect(await xp()).toBe(40);
    const reverse = `${path}/postings/${(await ann.get(`${path}/postings`)).items.at(-1).id}/reverse`;
    await sam.post(reverse, { reason });
    expect([await xp(), await refusal(sam, "POST", reverse, { reason })]).toEqual([0, "409 already-decided"]);
    expect((await log()).slice(-2)).toMatchObject(["adjust", "reverse"].map((did) => ({ did, by: "sam", reason })));
    await expect(store.write((db) => db.update("log", {}, { reason: "" }))).rejects.toThrow("stays written");
    await expect(store.write((db) => db.remove("log", {}))).rejects.toThrow("stays written");
  });

  test("nobody decides on their own character, not even an owner", async () => {
    const { owner, sam, ann, bob, path, startFight } = await start();
    await owner.patch(`${path}/members/${bob.member}`, { role: "owner", reason });
    const fight = await startFight();
    await ann.post(`${fight}/actions`, POST);
    const dispute = await ann.post(`${fight}/disputes`, { text: "Unfair." });
    const challenge = await ann.post(`${path}/challenges`, { type: "spar", fighters: ["Asha", "Boro"] });
    const xp = (on) => ({ effects: [{ on, count: "xp", by: -5 }], reason });
    await sam.post(`${path}/postings`, xp({ character: "Boro" }));
    const posting = (await sam.get(`${path}/postings`)).items.at(-1);
    const tournament = await sam.post(`${path}/tournaments`, { name: "Cup", type: "spar", entrants: ["Asha", "Boro"] });
    const tries = [
      ...[DISQUALIFY, RETRACT, OVERRULE, { do: "stop-clock" }].map((step) => [`${fight}/actions`, step]),
      [`${fight}/clock`, { do: "extend", hours: 1, reason }],
      [`${path}/queue/${dispute.id}/close`, { reason }],
      [`${path}/challenges/${challenge.id}/ruling`, { ruling: "call-off", reason }],
      [`${path}/postings`, xp({ character: "boro" })],
      [`${path}/postings`, xp({ character: "Asha", other: "Boro" })],
      [`${path}/postings/${posting.id}/reverse`, { reason }],
      [`${path}/tournaments/${tournament.id}/walkovers`, { to: "Asha", reason }],
      [`${path}/tournaments/${tournament.id}/reviews`, { fighter: "Asha", mistake: true, reason }],
    ];
    for (const [where, body] of tries) expect(await refusal(bob, "POST", where, body), where).toBe("403 own-fight");
  });

  test("staff change their own character's sheet or player only when there is nobody else to", async () => {
    const { owner, sam, path, addCharacter } = await start();
    const own = `${path}/characters/${(await addCharacter("Oba", owner)).id}`;
    const changes = [{ sheet: { dice: "4-4-5" } }, { player: null }];
    for (const change of changes)
      expect(await refusal(owner, "PATCH", own, { ...change, reason })).toBe("403 own-fight");
    await owner.patch(`${path}/members/${sam.member}`, { role: "referee", reason });
    for (const change of changes) await owner.patch(own, { ...change, reason });
  });

  test("a fighter who is called Staff does not stand in the way of staff", async () => {
    const { sam, bob, addCharacter, startFight } = await start();
    await addCharacter("Staff", bob);
    const fight = await startFight({ fighters: ["Asha", "Staff"] });
    expect(await sam.post(`${fight}/actions`, { ...DISQUALIFY, fighter: "Staff" })).toMatchObject({
      winners: ["Asha"],
    });
  });

  test("a fight's official rules on that fight while it lasts, and on no other", async () => {
    const { ann, bob, join, addCharacter, startFight, log } = await start({
      rulebook: "proctor",
      sheet: { dice: "2d20" },
    });
    const pat = await join("pat");
    await addCharacter("Pell", pat);
    const proctored = await startFight({ official: "Pell" }, [bob, pat]);
    expect((await pat.post(`${proctored}/actions`, DISQUALIFY)).working[0].text).toMatch(/^Pell disqualifies Boro/);
    expect((await log()).at(-1)).toMatchObject({ did: "rule", by: "pat" });
    for (const step of [RETRACT, OVERRULE])
      expect(await refusal(pat, "POST", `${proctored}/actions`, step)).toBe("403 forbidden");
    expect(await refusal(pat, "POST", `${await startFight()}/actions`, DISQUALIFY)).toBe("403 forbidden");
    await expectVerified(ann, proctored);
  });

  test("a dispute waits in the queue, once a player, until staff answer it", async () => {
    const { rae, bob, path, startFight, log, queue } = await start();
    const fight = await startFight();
    const { id } = await bob.post(`${fight}/disputes`, { text: "Asha took no damage." });
    expect(await refusal(bob, "POST", `${fight}/disputes`, { text: "Again." })).toBe("422 already-disputed");
    expect(await queue()).toMatchObject([{ id, kind: "dispute", by: "bob", text: "Asha took no damage." }]);
    await rae.post(`${path}/queue/${id}/close`, { reason });
    expect([await queue(), (await log()).at(-1)]).toMatchObject([[], { did: "close-dispute", by: "rae", reason }]);
    expect(await refusal(rae, "POST", `${path}/queue/${id}/close`, { reason })).toBe("409 already-decided");
    await bob.post(`${fight}/disputes`, { text: "Something else." });
  });

  test("a quick fight's referee rules and reissues a seat for all to see, and no fighter's seat can", async () => {
    const world = await startService(dialect);
    const fighters = ["Asha", "Boro"].map((name) => ({ name, dice: "5-3-5" }));
    const script = { rulebook: "pride", type: "spar", fighters, withReferee: true };
    const [{ id, seats, refereeSeat }, other] = [
      await world.as().post("/fights", script),
      await world.as().post("/fights", script),
    ];
    const [fight, referee, asha, onlooker] = [`/fights/${id}`, world.as(refereeSeat), world.as(seats.Asha), world.as()];
    await asha.post(`${fight}/actions`, { do: "post", text: "Grr." });
    const refereesOwn = [
      ["seats", { fighter: "Boro", reason }],
      ["clock", { do: "extend", hours: 1, reason }],
      ["hidden-texts", { entry: 1, reason }],
      ...[RETRACT, DISQUALIFY, OVERRULE].map((step) => ["actions", step]),
    ];
    expect(await refusal(referee, "POST", `${fight}/actions`, { do: "post" })).toBe("403 forbidden");
    const { seat } = await referee.post(`${fight}/seats`, { fighter: "boro", reason: "The link was lost." });
    expect(await refusal(world.as(seats.Boro), "POST", `${fight}/actions`, { do: "post" })).toBe("401 unauthorized");
    await world.as(seat).post(`${fight}/actions`, { do: "post" });
    const notice = "The referee reissues the seat of Boro: The link was lost.";
    expect((await onlooker.get(fight)).working.map(({ text }) => text)).toContain(notice);
    expect((await streamed(world, onlooker, fight)).text).toContain(notice);
    for (const [route, body] of refereesOwn) {
      expect(await refusal(asha, "POST", `${fight}/${route}`, body)).toBe("403 forbidden");
      for (const stranger of [onlooker, world.as(other.refereeSeat)])
        expect(await refusal(stranger, "POST", `${fight}/${route}`, body)).toBe("401 unauthorized");
      await referee.post(`${fight}/${route}`, body);
    }
    expect(await onlooker.get(fight)).toMatchObject({ winners: ["Boro"] });
    await expectVerified(onlooker, fight);
  });
});
