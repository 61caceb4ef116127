import { describe, expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../src/basics/calendar.ts";
import { markRunning } from "../../src/community/clocks/outages.ts";
import { tick } from "../../src/community/clocks/tick.ts";
import { expectVerified, PROSE, refusal } from "../support/people.ts";
import { startService } from "../support/service.ts";
import { DIALECTS } from "../support/stores.ts";
import { iso, startTimedFight } from "../support/timed.ts";

const POST = { do: "post", text: PROSE };
const DEFAULTED = { status: "finished", outcome: "default", winners: ["Asha"] };
const WAITS = { community: { defaultsWaitForStaff: true } };

describe.each(DIALECTS)("on %s", (dialect) => {
  describe("pride's 72 hours", () => {
    test("a post at exactly the deadline is in time, and a millisecond later is a default", async () => {
      const { pass, post, look, bob, ann, fight, begun } = await startTimedFight(dialect);
      expect(await look()).toMatchObject({ deadline: iso(begun + 72 * HOUR), waitingFor: ["Boro"] });
      await pass(72 * HOUR);
      expect(await post(bob)).toMatchObject({ findings: [], deadline: iso(begun + 144 * HOUR) });
      await pass(72 * HOUR);
      expect(await look()).toMatchObject({ status: "unfinished" });
      await pass(1);
      expect(await look()).toMatchObject({ ...DEFAULTED, winners: ["Boro"], findings: [{ code: "late-post" }] });
      await expectVerified(ann, fight);
    });

    test("a step that is late gains nothing by coming before the clock has rung", async () => {
      const { pass, clock, service, look, ann, bob, fight } = await startTimedFight(dialect);
      await ann.post(`${fight}/actions`, { do: "waive" });
      await pass(72 * HOUR);
      clock.now += 1;
      for (const step of [POST, { do: "waive" }])
        expect(await refusal(bob, "POST", `${fight}/actions`, step)).toBe("409 overdue");
      await tick(service);
      expect(await look()).toMatchObject(DEFAULTED);
    });

    test("a waiver stops the clock once both have given it", async () => {
      const { pass, look, ann, bob, fight, begun } = await startTimedFight(dialect);
      await pass(DAY);
      expect((await bob.post(`${fight}/actions`, { do: "waive" })).deadline).toBe(iso(begun + 72 * HOUR));
      expect((await ann.post(`${fight}/actions`, { do: "waive" })).deadline).toBeUndefined();
      await pass(100 * DAY);
      expect(await look()).toMatchObject({ status: "unfinished" });
    });

    test("a pause keeps the time that was left, and the next lion gets all of its own", async () => {
      const { pass, order, post, look, owner, bob, fight, clock } = await startTimedFight(dialect);
      await pass(70 * HOUR);
      expect(await order("pause")).toMatchObject({ clock: "paused" });
      expect(await refusal(owner, "POST", `${fight}/clock`, { do: "pause", reason: "Again." })).toBe(
        "422 already-paused",
      );
      await pass(10 * DAY);
      expect((await order("resume")).deadline).toBe(iso(clock.now + 2 * HOUR));
      await pass(2 * HOUR);
      expect(await post(bob)).toMatchObject({ findings: [], deadline: iso(clock.now + 72 * HOUR) });
      await pass(72 * HOUR);
      expect(await look()).toMatchObject({ status: "unfinished" });
      await pass(1);
      expect(await look()).toMatchObject({ ...DEFAULTED, winners: ["Boro"] });
      await expectVerified(bob, fight);
    });

    test("after a post in a pause the next 72 hours run from its end, and a finished fight is not paused", async () => {
      const { pass, order, post, bob, fight, clock } = await startTimedFight(dialect);
      await order("pause");
      await pass(5 * DAY);
      expect(await post(bob)).toMatchObject({ findings: [], clock: "paused" });
      await pass(5 * DAY);
      expect((await order("resume")).deadline).toBe(iso(clock.now + 72 * HOUR));
      await order("pause");
      expect((await bob.post(`${fight}/actions`, { do: "forfeit" })).clock).toBeUndefined();
    });

    test("an extension is for one post, and a default after one names the real deadline", async () => {
      const { pass, order, post, look, owner, bob, fight, begun, clock } = await startTimedFight(dialect);
      for (const wrong of [{ do: "extend" }, { do: "pause", hours: 5 }])
        expect(await refusal(owner, "POST", `${fight}/clock`, { ...wrong, reason: "Ill." })).toBe("400 invalid-value");
      expect((await order("extend", 24)).deadline).toBe(iso(begun + 96 * HOUR));
      await pass(90 * HOUR);
      expect(await post(bob)).toMatchObject({ findings: [], deadline: iso(clock.now + 72 * HOUR) });
      await order("extend", 6);
      await pass(78 * HOUR + 1);
      const { working, outcome } = await look();
      expect(outcome).toBe("default");
      expect(working.map(({ text }) => text).join()).toContain("the deadline was 2026-01-12 12:00 UTC");
    });

    test("taking back a default, or agreeing to go on after one, leaves time to post", async () => {
      const { pass, look, owner, ann, bob, fight, clock } = await startTimedFight(dialect);
      await pass(10 * DAY);
      const retracted = await owner.post(`${fight}/actions`, { do: "retract", reason: "Boro had told us." });
      expect(retracted).toMatchObject({ status: "unfinished", deadline: iso(clock.now + DAY) });
      await pass(5 * DAY);
      expect(await look()).toMatchObject(DEFAULTED);
      await bob.post(`${fight}/actions`, { do: "go-on" });
      expect((await ann.post(`${fight}/actions`, { do: "go-on" })).deadline).toBe(iso(clock.now + 72 * HOUR));
    });

    test.each([
      ["forward", "2026-03-06T17:00:00Z", "2026-03-09T17:00:00.000Z", "2026-03-09 13:00 America/New_York"],
      ["back", "2026-10-30T16:00:00Z", "2026-11-02T16:00:00.000Z", "2026-11-02 11:00 America/New_York"],
    ])("are 72 real hours from noon when the clocks go %s", async (_, start, deadline, local) => {
      const sent = [];
      const settings = {
        start,
        sendMail: async (mail) => sent.push(mail),
        community: { timezone: "America/New_York" },
      };
      const { pass, look } = await startTimedFight(dialect, settings);
      await pass(72 * HOUR);
      expect(await look()).toMatchObject({ status: "unfinished", deadline });
      expect(sent.map(({ subject }) => subject)).toContain(`[The Plains] Boro must post by ${local}`);
      await pass(1);
      expect(await look()).toMatchObject(DEFAULTED);
    });
  });

  describe("a default that waits for staff", () => {
    test("is queued once, holds the fight, and falls when they confirm it", async () => {
      const { pass, order, look, owner, bob, path, fight } = await startTimedFight(dialect, WAITS);
      expect(await refusal(owner, "POST", `${fight}/clock`, { do: "default", reason: "Slow." })).toBe(
        "422 not-overdue",
      );
      await pass(10 * DAY);
      expect(await look()).toMatchObject({ status: "unfinished", clock: "overdue" });
      const { items } = await owner.get(`${path}/queue`);
      expect(items).toMatchObject([{ kind: "default", text: "Boro did not act by 2026-01-08 12:00 UTC." }]);
      expect(await refusal(bob, "POST", `${fight}/actions`, POST)).toBe("409 overdue");
      expect(await refusal(owner, "POST", `${path}/queue/${items[0].id}/close`, { reason: "Seen." })).toBe(
        "422 undecided",
      );
      expect(await order("default")).toMatchObject(DEFAULTED);
      expect((await owner.get(`${path}/queue`)).items).toEqual([]);
      await expectVerified(bob, fight);
    });

    test("is lifted by more time, which runs from then", async () => {
      const { pass, order, post, owner, bob, path, clock } = await startTimedFight(dialect, WAITS);
      await pass(10 * DAY);
      const extended = await order("extend", 12);
      expect([extended.deadline, extended.clock]).toEqual([iso(clock.now + 12 * HOUR), undefined]);
      expect((await owner.get(`${path}/queue`)).items).toEqual([]);
      await pass(12 * HOUR);
      expect(await post(bob)).toMatchObject({ findings: [], deadline: iso(clock.now + 72 * HOUR) });
    });

    test("costs the next lion none of its time", async () => {
      const { pass, owner, ann, bob, join, addCharacter, startFight, clock } = await startTimedFight(dialect, WAITS);
      const cy = await join("cy");
      await addCharacter("Cato", cy);
      const fighters = ["Asha", "Boro", "Cato"].map((name, at) => ({ name, side: at === 0 ? "north" : "south" }));
      const fight = await startFight({ type: "dominance", fighters }, [bob, cy]);
      await ann.post(`${fight}/actions`, POST);
      await pass(10 * DAY);
      const after = await owner.post(`${fight}/clock`, { do: "default", reason: "No word." });
      expect(after).toMatchObject({
        status: "unfinished",
        waitingFor: ["Cato"],
        deadline: iso(clock.now + 72 * HOUR - 1),
      });
    });
  });

  describe("an outage", () => {
    test("gives a deadline that passed in it the grace period, after a restart", async () => {
      const { place, clock, look, ann, fight } = await startTimedFight(dialect);
      clock.now += 5 * DAY;
      const { pass } = await startService(dialect, { place, clock });
      const { deadline, working } = await look();
      expect(deadline).toBe(iso(clock.now + 12 * HOUR));
      expect(working.at(-1).text).toContain("while the server was down");
      await pass(12 * HOUR);
      expect(await look()).toMatchObject({ status: "unfinished" });
      await pass(1);
      expect(await look()).toMatchObject(DEFAULTED);
      await expectVerified(ann, fight);
    });

    test("does not make a post late that comes before the clocks are running again", async () => {
      const { clock, post, bob } = await startTimedFight(dialect);
      clock.now += 5 * DAY;
      expect(await post(bob)).toMatchObject({ findings: [], deadline: iso(clock.now + 72 * HOUR) });
    });

    test("of ten seconds counts, and one that ends before the deadline changes nothing", async () => {
      const { place, clock, pass, look, begun } = await startTimedFight(dialect);
      clock.now += 71 * HOUR;
      await startService(dialect, { place, clock });
      expect((await look()).deadline).toBe(iso(begun + 72 * HOUR));
      await pass(HOUR - 5000);
      clock.now += 10_000;
      await startService(dialect, { place, clock });
      expect((await look()).deadline).toBe(iso(clock.now + 12 * HOUR));
    });

    test("moves a challenge's time only if that time ran out in it", async () => {
      const { service, clock, ann, path } = await startTimedFight(dialect);
      const { id, answerBy } = await ann.post(`${path}/challenges`, { type: "spar", fighters: ["Asha", "Boro"] });
      clock.now = Date.parse(answerBy) - 20 * HOUR;
      await tick(service);
      expect(await ann.get(`${path}/challenges/${id}`)).toMatchObject({ status: "open", answerBy });
      clock.now += 2 * DAY;
      await tick(service);
      const graced = { status: "open", answerBy: iso(clock.now + 12 * HOUR) };
      expect(await ann.get(`${path}/challenges/${id}`)).toMatchObject(graced);
    });
  });

  test("two services on one store give one reminder, one grace period and one default", async () => {
    const sendMail = async () => {};
    const { place, clock, service, store, look, pass } = await startTimedFight(dialect, { sendMail });
    // Two connections of one process cannot both wait for SQLite's lock, so there they share one.
    const second =
      dialect === "sqlite" ? { ...service } : (await startService(dialect, { place, clock, sendMail })).service;
    const bothTick = async () =>
      expect((await Promise.all([service, second, service, second].map((each) => tick(each)))).flat()).toEqual([]);
    await pass(48 * HOUR - 1);
    clock.now += 1;
    await bothTick();
    expect(await store.list("letters", {})).toHaveLength(1);
    clock.now += 5 * DAY;
    await bothTick();
    await pass(12 * HOUR);
    clock.now += 1;
    await markRunning(second, false);
    await bothTick();
    const { working, ...verdict } = await look();
    expect(verdict).toMatchObject({ ...DEFAULTED, actions: 2 });
    expect(working.filter(({ text }) => text.includes("server was down"))).toHaveLength(1);
  });

  describe("proctor's action time limit", () => {
    async function startSpar() {
      const world = await startService(dialect);
      const fighters = ["Ash", "Bex"].map((name) => ({ name, dice: "2d20" }));
      const terms = { timeLimitMinutes: 5 };
      const { id, seats, refereeSeat } = await world
        .as()
        .post("/fights", { rulebook: "proctor", type: "spar", fighters, terms, withReferee: true });
      const fight = `/fights/${id}`;
      const look = () => world.as().get(fight);
      const act = (name, step) => world.as(seats[name]).try("POST", `${fight}/actions`, { do: step });
      for (let now = await look(); now.deadline === undefined; now = await look())
        await act(now.waitingFor[0], "initiative");
      const [first] = (await look()).waitingFor;
      return {
        ...world,
        fight,
        look,
        act,
        first,
        second: first === "Ash" ? "Bex" : "Ash",
        referee: world.as(refereeSeat),
      };
    }

    test("takes the turn only after the last moment, and starts the next fighter's time", async () => {
      const { pass, look, act, first, second, clock, referee, fight } = await startSpar();
      await pass(5 * MINUTE);
      expect((await act(first, "attack")).body).toMatchObject({ findings: [], deadline: iso(clock.now + 5 * MINUTE) });
      await pass(5 * MINUTE);
      clock.now += 1;
      expect((await act(second, "attack")).body.code).toBe("overdue");
      await pass(1);
      expect(await look()).toMatchObject({ waitingFor: [first], deadline: iso(clock.now + 5 * MINUTE) });
      await expectVerified(referee, fight);
    });

    test("is paused and extended from the referee's seat", async () => {
      const { pass, act, first, clock, referee, fight } = await startSpar();
      const order = (step, hours) => referee.post(`${fight}/clock`, { do: step, hours, reason: "A lost connection." });
      await pass(MINUTE);
      await order("pause");
      await pass(HOUR);
      await order("extend", 0.25);
      expect((await order("resume")).deadline).toBe(iso(clock.now + 19 * MINUTE));
      await pass(19 * MINUTE);
      expect((await act(first, "attack")).body).toMatchObject({ findings: [], deadline: iso(clock.now + 5 * MINUTE) });
      await expectVerified(referee, fight);
    });
  });
});
