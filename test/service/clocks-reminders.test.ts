import ICAL from "ical.js";
import { describe, expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../src/basics/calendar.ts";
import { sendLetters } from "../../src/community/clocks/letters.ts";
import { makeCalendar } from "../../src/reports/calendar.ts";
import { mailerFor } from "../../src/server/mail.ts";
import { startMailServer } from "../support/mail-server.ts";
import { refusal } from "../support/people.ts";
import { DIALECTS } from "../support/stores.ts";
import { iso, startTimedFight } from "../support/timed.ts";

function eventsIn(feed) {
  expect(feed.endsWith("\r\n")).toBe(true);
  expect(feed.split("\r\n").filter((line) => Buffer.byteLength(line) > 75 || /[\r\n]/.test(line))).toEqual([]);
  const calendar = new ICAL.Component(ICAL.parse(feed));
  expect(calendar.getFirstPropertyValue("version")).toBe("2.0");
  expect(calendar.getAllSubcomponents()).not.toEqual([]);
  const events = calendar.getAllSubcomponents("vevent").map((event) => new ICAL.Event(event));
  return events.map(({ uid, summary, startDate }) => ({ uid, summary, at: startDate.toJSDate().toISOString() }));
}

test("a calendar keeps any title as one event's text", () => {
  const title = `${"🦁 é".repeat(40)}, a; b\\n\r\nEND:VEVENT`;
  const events = eventsIn(makeCalendar([{ id: "one", at: 0, title }], 0));
  expect(events).toEqual([{ uid: "one", summary: title.replace("\r\n", " "), at: iso(0) }]);
});

describe.each(DIALECTS)("on %s", (dialect) => {
  async function startWithMail() {
    const { mailbox, url } = await startMailServer();
    const world = await startTimedFight(dialect, { sendMail: mailerFor(url, "dice@example.org") });
    // The challenge had a letter of its own.
    await sendLetters(world.service);
    mailbox.tried.length = mailbox.taken.length = 0;
    return { ...world, mailbox };
  }

  test("a reminder goes once, a day ahead, to whoever the fight waits for", async () => {
    const { mailbox, pass, fight } = await startWithMail();
    await pass(48 * HOUR - 1);
    expect(mailbox.taken).toEqual([]);
    await pass(1);
    const subject = "[The Plains] Boro must post by 2026-01-08 12:00 UTC";
    expect(mailbox.taken).toMatchObject([{ recipients: ["bob@example.org"], subject }]);
    expect(mailbox.taken[0].text).toContain(`https://dice.example.org/#${fight}`);
    for (let hours = 0; hours < 30; hours += 6) await pass(6 * HOUR);
    expect(mailbox.tried).toHaveLength(1);
  });

  test("none goes to a player who has posted, has no address or is banned", async () => {
    const { mailbox, pass, post, owner, ann, bob, path, look } = await startWithMail();
    await post(bob);
    await ann.patch("/account", { email: null });
    await pass(60 * HOUR);
    await post(ann);
    await owner.patch(`${path}/members/${bob.member}`, { banned: true, reason: "Abuse." });
    await pass(4 * DAY);
    expect([(await look()).outcome, mailbox.tried]).toEqual(["default", []]);
  });

  test("a letter that is turned down is tried again under the same id, by one of two senders", async () => {
    const { mailbox, pass, clock, service } = await startWithMail();
    mailbox.refusals = 2;
    await pass(48 * HOUR);
    await pass(5 * MINUTE - 1);
    expect(mailbox.tried).toHaveLength(1);
    await pass(1);
    clock.now += 10 * MINUTE;
    expect(await Promise.all([sendLetters(service), sendLetters({ ...service })])).toEqual([[], []]);
    await pass(HOUR);
    expect([mailbox.tried.length, mailbox.taken.length]).toEqual([3, 1]);
    expect(new Set(mailbox.tried.map(({ messageId }) => messageId)).size).toBe(1);
  });

  test("a letter is given up after six tries", async () => {
    const { mailbox, pass, store } = await startWithMail();
    mailbox.refusals = Infinity;
    await pass(48 * HOUR);
    for (let hours = 0; hours < 16; hours += 2) await pass(2 * HOUR);
    expect([mailbox.tried.length, await store.list("letters", {})]).toEqual([6, []]);
  });

  test("a name stays text in a letter's headers", async () => {
    const { mailbox, pass, store, owner, bob, id, path } = await startWithMail();
    const name = "Löwen 🦁\r\nBcc: eve@example.org\r\n\r\n.\r\n";
    expect(await refusal(owner, "PATCH", path, { name })).toBe("400 invalid-value");
    expect(await refusal(bob, "PATCH", "/account", { email: "bob@example.org, eve@example.org" })).toBe(
      "400 invalid-value",
    );
    // An imported community's name has not been through the API.
    await store.write((db) => db.update("communities", { id }, { name }));
    await pass(48 * HOUR);
    const [{ recipients, subject, bcc }] = mailbox.taken;
    expect([recipients, bcc]).toEqual([["bob@example.org"], undefined]);
    expect(subject).toBe("[Löwen 🦁 Bcc: eve@example.org . ] Boro must post by 2026-01-08 12:00 UTC");
  });

  test("the feed has a player's own deadlines and wounds, and follows the clock", async () => {
    const { as, owner, ann, bob, path, order, begun } = await startTimedFight(dialect);
    const [anns, bobs] = [await ann.post("/account/calendar"), await bob.post("/account/calendar")];
    const read = async ({ link }) => eventsIn(await as().get(link));
    expect((await as().try("GET", anns.link)).headers["content-type"]).toBe("text/calendar; charset=utf-8");
    expect(await read(anns)).toEqual([]);
    const [due] = await read(bobs);
    expect(due).toMatchObject({ at: iso(begun + 72 * HOUR), summary: expect.stringContaining("Boro must post") });
    await order("extend", 2);
    expect(await read(bobs)).toEqual([{ ...due, at: iso(begun + 74 * HOUR) }]);
    await order("pause");
    expect(await read(bobs)).toEqual([]);
    const { answerBy } = await bob.post(`${path}/challenges`, { type: "spar", fighters: ["Boro", "Asha"] });
    const effects = [{ on: { character: "Asha" }, mark: "wounded", until: "2026-02-01" }];
    await owner.post(`${path}/postings`, { effects, reason: "A fall." });
    expect(await read(anns)).toMatchObject([
      { at: answerBy },
      { summary: "Asha: wounded ends", at: "2026-02-01T00:00:00.000Z" },
    ]);
    await owner.patch(`${path}/members/${ann.member}`, { banned: true, reason: "Abuse." });
    expect(await read(anns)).toEqual([]);
    await ann.post("/account/calendar");
    expect(await refusal(as(), "GET", anns.link)).toBe("404 not-found");
  });
});
