import * as z from "zod";
import { isoTime } from "../../basics/calendar.ts";
import { sameName } from "../../basics/names.ts";
import { refuse } from "../../basics/refusal.ts";
import { Fight } from "../../referee/fight.ts";
import { rulebookUnder } from "../../referee/house-rules.ts";
import { judge } from "../../referee/judge.ts";
import { type Fields, fit, schemaOf } from "../../referee/schema.ts";
import { isFields } from "../../referee/scripts/compare.ts";
import { fightKeys, type RawFight } from "../../referee/scripts/fight-script.ts";
import { headKeys } from "../../referee/scripts/script.ts";
import { parseOptions, parseSetup } from "../../referee/setup.ts";
import { parseRules } from "../../rulebooks/files.ts";
import { hashOf, newSecret } from "../secrets.ts";
import { linkTo, type Service } from "../service.ts";
import type { Writes } from "../storage.ts";
import { officialOf } from "./actors.ts";
import { addNotice } from "./moves.ts";
import { openFight } from "./open.ts";
import type { Ringside } from "./ring.ts";

const MAX_SEATS = 100;

export interface QuickFight {
  id: string;
  seats: Record<string, string>;
  /** The same seats as links to hand out. */
  links: Record<string, string>;
  refereeSeat?: string;
  refereeLink?: string;
  expiresAt: string;
}

/** The seat is in the link's fragment, which browsers send to no server and no log. */
const seatLink = (service: Service, fight: string, seat: string): string =>
  linkTo(service, `/fights/${fight}?seat=${seat}`);

/** Starts a fight from a script without steps. Like a script, it takes its prerequisites as met. */
export async function startQuickFight(
  service: Service,
  { withReferee, rules, ...given }: Fields & { rulebook?: string | undefined },
): Promise<QuickFight> {
  const house =
    rules === undefined
      ? undefined
      : parseRules(typeof rules === "string" ? rules : JSON.stringify(rules), service.shelf);
  const id =
    given.rulebook ?? house?.rulebook.id ?? refuse("invalid-value", "Name a rulebook, or give its file as rules.");
  const rulebook = rulebookUnder(house, service.shelf, id);
  const script = { ...given, rulebook: id };
  const raw = fit(z.strictObject({ ...headKeys(), ...fightKeys(rulebook) }), script) as RawFight;
  if (raw.steps.length > 0) refuse("not-yours-to-give", "A live fight starts with no steps: the server rolls.");
  const counted = "minWords" in schemaOf(rulebook.terms).shape && isFields(raw.terms ?? {});
  const terms = counted ? { minWords: 0, ...(raw.terms as Fields) } : raw.terms;
  const fight = new Fight(
    rulebook,
    parseSetup(rulebook, { ...raw, terms }, parseOptions(rulebook, { ...house?.options, ...(raw.options as Fields) })),
  );
  const verdict = judge(fight);
  return service.storage.write(async (db) => {
    const { id, expiresAt } = await openFight(db, fight, verdict, service.now());
    const seats: [string, string][] = [];
    for (const { name } of verdict.fighters) seats.push([name, await addSeat(db, id, name)]);
    const links = seats.map(([name, seat]) => [name, seatLink(service, id, seat)]);
    const started = {
      id,
      seats: Object.fromEntries(seats),
      links: Object.fromEntries(links),
      expiresAt: isoTime(expiresAt ?? 0),
    };
    if (!withReferee) return started;
    const refereeSeat = await addSeat(db, id, null);
    return { ...started, refereeSeat, refereeLink: seatLink(service, id, refereeSeat) };
  });
}

async function addSeat(db: Writes, fight: string, fighter: string | null): Promise<string> {
  const seat = newSecret();
  await db.insert("seats", { id: hashOf(seat), fight, fighter });
  return seat;
}

/** The referee replaces a lost seat, or seats someone who is to join. Everyone can see that they did. */
export async function issueSeat(
  side: Ringside,
  typed: string,
  reason: string,
): Promise<{ fighter: string; seat: string; link: string }> {
  const { db, row, service, visit } = side;
  if (visit !== undefined)
    refuse("forbidden", "A community's fight has no seats: members act with their own accounts.");
  const by = await officialOf(side);
  const seats = await db.list("seats", { fight: row.id });
  const old = seats.find(({ fighter }) => fighter !== null && sameName(fighter, typed));
  if (old === undefined && seats.length >= MAX_SEATS) refuse("too-many", `A fight has at most ${MAX_SEATS} seats.`);
  if (old !== undefined) await db.remove("seats", { id: old.id });
  const fighter = old?.fighter ?? typed;
  const seat = await addSeat(db, row.id, fighter);
  await addNotice(side, `${by} ${old === undefined ? "issues" : "reissues"} the seat of ${fighter}: ${reason}`);
  return { fighter, seat, link: seatLink(service, row.id, seat) };
}

export async function deleteQuickFight(db: Writes, id: string): Promise<void> {
  await db.remove("seats", { fight: id });
  await db.remove("texts", { record: id });
  await db.remove("fights", { id });
  await db.remove("entries", { record: id });
}
