import { subjectKey } from "../../referee/ledger.ts";
import { type Appointment, makeCalendar } from "../../reports/calendar.ts";
import { changeAccount } from "../people/accounts.ts";
import type { Account } from "../rows.ts";
import { hashOf, newSecret } from "../secrets.ts";
import { apiLinkTo, linkTo, type Service } from "../service.ts";
import type { Reads } from "../storage.ts";
import { notFound } from "../visit.ts";

/** Gives the account a feed's address. Any earlier one stops working. */
export async function newCalendar(service: Service, account: Account): Promise<{ link: string }> {
  const secret = newSecret();
  await changeAccount(service, account, (db) =>
    db.update("accounts", { id: account.id }, { calendar: hashOf(secret) }),
  );
  return { link: apiLinkTo(service, `/calendars/${secret}`) };
}

/** A player's deadlines, and the days on which their characters' wounds and cooldowns end. */
export async function showCalendar(service: Service, secret: string): Promise<string> {
  const db = service.storage;
  const account = (await db.find("accounts", { calendar: hashOf(secret) })) ?? notFound("calendar");
  const appointments: Appointment[] = [];
  for (const { community } of await db.list("members", { account: account.id, banned: false })) {
    for (const appointment of await appointmentsIn(service, db, community, account.id)) appointments.push(appointment);
  }
  const now = service.now();
  return makeCalendar(
    appointments.filter(({ at }) => at > now),
    now,
  );
}

async function appointmentsIn(service: Service, db: Reads, community: string, owner: string): Promise<Appointment[]> {
  const own = (await db.list("characters", { community, owner })).map(({ name }) => name);
  const running = { community, wakeAt: { is: "!=", than: null } } as const;
  const posts = (await db.list("fights", running, { only: ["id", "summary", "clock"] })).flatMap(
    ({ id, summary, clock }) =>
      summary.waitingFor
        .filter((name) => own.includes(name))
        .map((name) => ({
          id: hashOf(id + name),
          at: clock.deadline ?? 0,
          title: `${name} must post: ${summary.title}`,
          link: linkTo(service, `/fights/${id}`),
        })),
  );
  const answers = (await db.list("challenges", running)).flatMap(({ id, fighters, agreed, answerBy, type }) =>
    fighters
      .filter(({ name }) => own.includes(name) && !agreed.includes(name))
      .map(({ name }) => ({
        id: hashOf(id + name),
        at: answerBy,
        title: `${name}'s time to answer ${fighters[0]?.name}'s challenge (${type}) ends`,
      })),
  );
  const pages = own.map((character) => hashOf(community + subjectKey({ character })));
  const marks = (await db.list("pages", { id: { is: "in", than: pages } })).flatMap(({ id, subject, marks: all }) =>
    all.map(([mark, { until = 0 }]) => ({
      id: hashOf(id + mark),
      at: until,
      title: `${subject.character}: ${mark} ends`,
    })),
  );
  return [...posts, ...answers, ...marks];
}
