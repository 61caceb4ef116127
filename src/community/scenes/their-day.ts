import { refuse } from "../../basics/refusal.ts";
import { canonical } from "../../record/canonical.ts";
import type { Character } from "../../referee/books.ts";
import type { Ruling } from "../../referee/verdict.ts";
import { rebuildBooks } from "../keeping/books.ts";
import { Cast, entitlement } from "../keeping/characters.ts";
import type { Posting, Tallied } from "../rows.ts";
import type { Reads } from "../storage.ts";
import type { TallyJob } from "../tally-job.ts";
import type { Visit } from "../visit.ts";

export type HandedIn = Pick<TallyJob, "text" | "type" | "terms" | "answers" | "asOf"> & {
  scene?: string | undefined;
  foughtAt?: number | undefined;
};

/** Each other set of sheets costs a whole tally. */
const MOST_TALLIES = 12;

/** Tallies each fight of a transcript against the sheets and wounds of the day on which it began. */
export async function tallyByTheirDay(
  visit: Visit<Reads>,
  { scene, foughtAt: stated, asOf, ...job }: HandedIn,
): Promise<{ ruling: Ruling; fights: (Tallied | null)[] }> {
  const { service, community, now } = visit;
  const rules = { extends: community.rulebook, options: community.options, transcripts: community.transcripts };
  const common = {
    ...job,
    rules,
    source: visit.rulebook.source,
    timezone: community.timezone,
    asOf: asOf && Math.min(asOf, now),
  };
  const first = Math.min(now, stated ?? (await service.tally({ ...common, want: "date" })).date ?? now);
  const known = (await Cast.of(visit)).all.filter(({ standing }) => standing !== "pending");
  const sheetsOn = async (day: number): Promise<Character<object>[]> => {
    // The tally itself carries what the transcript's earlier fights left in its scene.
    const counts = ({ at, effects }: Posting): boolean =>
      at <= first || (at <= day && !effects.some(({ on }) => scene !== undefined && on.scene === scene));
    const books = await rebuildBooks(visit, { scene, at: day }, counts);
    return known.map((row) => ({ ...entitlement(visit, row, books), aliases: row.aliases }));
  };
  const tally = async (sheets: Character<object>[]): ReturnType<typeof service.tally> =>
    service.tally({ ...common, sheets: sheets.length > 0 ? sheets : undefined, want: "fights" });

  const firstSheets = await sheetsOn(first);
  const whole = await tally(firstSheets);
  const { ruling, fights = [], starts = [] } = whole;
  const named = new Set(ruling.fights.flatMap(({ fighters }) => fighters.map(({ name }) => name)));
  const keyOf = (sheets: Character<object>[]): string => canonical(sheets.filter(({ name }) => named.has(name)));
  const tallies = new Map([[keyOf(firstSheets), whole]]);
  const [verdicts, entries] = [[...ruling.fights], [...fights]];
  for (const [index, start = first] of starts.entries()) {
    if (stated !== undefined || index === 0 || start <= first) continue;
    const sheets = await sheetsOn(Math.min(now, start));
    const key = keyOf(sheets);
    if (!tallies.has(key) && tallies.size >= MOST_TALLIES) {
      refuse(
        "too-long",
        "The fighters' sheets change too often in this transcript: hand it in a few fights at a time.",
      );
    }
    const own = tallies.get(key) ?? (await tally(sheets));
    tallies.set(key, own);
    const verdict = own.ruling.fights[index];
    if (verdict === undefined || own.starts?.[index] !== start) continue;
    verdicts[index] = verdict;
    entries[index] = own.fights?.[index] ?? null;
  }
  const dated = entries.map((fight, index): Tallied | null => {
    if (fight === null) return null;
    const date = stated ?? starts[index];
    const startedAt = Math.min(now, date ?? first);
    const foughtAt = Math.min(now, Math.max(startedAt, stated ?? fight.endedAt ?? startedAt));
    const { endedAt: _, ...kept } = fight;
    return { ...kept, trace: { ...fight.trace, date }, startedAt, foughtAt, rulebookHash: community.rulebookHash };
  });
  return { ruling: { ...ruling, fights: verdicts }, fights: dated };
}
