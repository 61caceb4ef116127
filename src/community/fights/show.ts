import { isoTime } from "../../basics/calendar.ts";
import { type RecordEntry, receiptOf, type Told } from "../../record/entries.ts";
import { openedIn, type Secret } from "../../record/secrets.ts";
import type { Offer } from "../../referee/offer.ts";
import type { Fields } from "../../referee/schema.ts";
import type { Working } from "../../referee/verdict.ts";
import { scoredPools } from "../../referee/worth.ts";
import type { FightRow } from "../rows.ts";
import type { Reads } from "../storage.ts";
import { mapPage, type Paged, type Paging, pageOwn, pageThose, type Visit } from "../visit.ts";
import { type ShownSecret, secretsFor } from "./held.ts";
import { type Standing, standingOf } from "./moves.ts";
import { entriesOf, textsOf } from "./records.ts";
import type { Ring, Ringside } from "./ring.ts";
import { offersFor, type Viewer, viewerOf } from "./viewer.ts";

export type ShownFight = Standing &
  Told & {
    questions: [];
    offers: Offer[];
    you: Viewer;
    community?: { id: string; name: string };
    scene?: string;
    tournament?: string;
    /** It was entered from a transcript. */
    tallied?: true;
    receipt: string;
    expiresAt?: string;
    secrets?: ShownSecret[];
    source?: string;
  };

/** The verdict as it was stored: nothing here is decided again. */
export async function showFight(side: Ringside<Reads>): Promise<ShownFight> {
  const { db, row, rulebook, hall } = side;
  const you = await viewerOf(side);
  const entries = await entriesOf(db, row);
  const retracted = new Set(entries.map((entry) => (entry.kind === "action" ? entry.retracts : undefined)));
  const told = entries.flatMap((entry) => ("working" in entry && !retracted.has(entry.index) ? [entry] : []));
  const working = entries.flatMap((entry) =>
    workingOf(entry).map((line) => ({
      ...line,
      entry: entry.index,
      text: line.text + (retracted.has(entry.index) ? " (taken back)" : ""),
    })),
  );
  // Only the ending that stands has a prize, and each action says it afresh.
  const latest = told.findLast(({ kind }) => kind === "action") ?? told[0];
  const notes = told.flatMap((entry) => entry.notes.filter(({ code }) => code !== "xp" || entry === latest));
  const open = row.imposed === null && row.fingerprint === null;
  return {
    ...standingOf(row),
    findings: told.flatMap(({ findings }) => findings),
    notes: lastOfEach(notes, ({ message }) => message),
    questions: [],
    assumptions: lastOfEach(
      told.flatMap(({ assumptions }) => assumptions),
      ({ option }) => option,
    ),
    working,
    offers: open ? offersFor(side, you).map(unsigned) : [],
    you,
    ...(hall && { community: { id: hall.community.id, name: hall.community.name } }),
    ...(row.scene !== null && { scene: row.scene }),
    ...(row.tournament !== null && { tournament: row.tournament }),
    ...(row.fingerprint !== null && { tallied: true }),
    ...(rulebook.secrets !== undefined && { secrets: await secretsFor(side) }),
    ...(rulebook.source !== undefined && { source: rulebook.source }),
    receipt: receiptOf({ index: row.length - 1, hash: row.head }),
    ...(row.expiresAt !== null && { expiresAt: isoTime(row.expiresAt) }),
  };
}

/** A script says who takes a step. Here the server knows, and refuses a step that says. */
function unsigned(offer: Offer): Offer {
  const { by, ...fixed } = offer.fixed ?? {};
  return by === undefined ? offer : { ...offer, fixed };
}

function lastOfEach<T>(items: readonly T[], key: (item: T) => string): T[] {
  return [...new Map(items.map((item) => [key(item), item])).values()];
}

function workingOf(entry: RecordEntry): Working[] {
  if (entry.kind === "notice") return [{ text: entry.text }];
  return entry.kind === "scene" ? [] : entry.working;
}

export type Happening = Fields & { index: number };

/** A record's entries from one on, each as a live page needs it. */
export async function happenings({ db, row: head, rulebook }: Ring<Reads>, from: number): Promise<Happening[]> {
  const entries = await entriesOf(db, head, from);
  const earliest = Math.min(from, ...openedIn(entries).keys());
  const texts = new Map((await textsOf(db, head, earliest)).map(({ index, text }) => [index, text]));
  const opened = ({ index, action }: Secret): Fields => ({ index, action, text: texts.get(index) });
  return entries.map((entry) => ({
    index: entry.index,
    at: isoTime(entry.at),
    kind: entry.kind,
    ...("action" in entry && { action: entry.action, text: texts.get(entry.index) }),
    ...("events" in entry && { events: entry.events }),
    ...("opens" in entry && { opened: entry.opens?.map(opened) }),
    ...("score" in entry && { score: entry.score }),
    ...(entry.kind === "action" && {
      rolls: scoredPools(
        entry.rolls,
        entry.events.flatMap((event) => rulebook.worth?.(event) ?? []),
      ),
      retracts: entry.retracts,
    }),
    ...("findings" in entry && { findings: entry.findings }),
    working: workingOf(entry),
    receipt: receiptOf(entry),
  }));
}

interface Sought extends Paging {
  status?: FightRow["status"] | undefined;
  scene?: string | undefined;
  character?: string | undefined;
}

export async function listFights(
  visit: Visit<Reads>,
  { status, scene, character, ...paging }: Sought,
): Promise<Paged<Standing & { scene: string | null; startedAt: string }>> {
  const fought = ({ cast }: FightRow): boolean => cast.some((each) => each.character === character);
  const page = await (character === undefined
    ? pageOwn(visit, "fights", paging, { status, scene })
    : pageThose(visit, "fights", paging, fought, { status, scene }));
  return mapPage(page, (row) => ({ ...standingOf(row), scene: row.scene, startedAt: isoTime(row.startedAt) }));
}
