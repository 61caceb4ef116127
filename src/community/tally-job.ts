import { checkZone } from "../basics/calendar.ts";
import { canonical, digest } from "../record/canonical.ts";
import type { Fight } from "../referee/fight.ts";
import { parseHouseRules } from "../referee/house-rules.ts";
import type { Context } from "../referee/reading.ts";
import type { Shelf } from "../referee/rulebook.ts";
import type { Fields } from "../referee/schema.ts";
import type { Ruling, Verdict } from "../referee/verdict.ts";
import { parseSheets } from "../tally/sheets/sheets.ts";
import { tallyInFull } from "../tally/tally.ts";
import { readTranscript } from "../transcripts/read.ts";
import type { Tallied } from "./rows.ts";

/** A tally as plain data, so that it can be sent to another thread. */
export interface TallyJob {
  text: string;
  rulebook?: string | undefined;
  type?: string | undefined;
  terms?: Fields | undefined;
  /** A file's text, or what it holds. */
  sheets?: unknown;
  rules?: unknown;
  timezone?: string | undefined;
  answers?: Record<string, string | number> | undefined;
  asOf?: number | undefined;
  /** `date` stops at finding when the first dice were rolled. `fights` adds what the books need. */
  want?: "date" | "fights";
}

export interface TallyResult {
  ruling: Ruling;
  date?: number | undefined;
  fights?: ((Omit<Tallied, "foughtAt"> & { foughtAt: number | undefined }) | null)[];
}

const asText = (given: unknown): string => (typeof given === "string" ? given : JSON.stringify(given));

export function runTally(
  { text, sheets, rules, timezone, answers = {}, want, ...request }: TallyJob,
  shelf: Shelf,
): TallyResult {
  const house = rules === undefined ? undefined : parseHouseRules(asText(rules), shelf);
  const transcript = readTranscript([{ content: text }], {
    ...house?.transcripts,
    timezone: timezone && checkZone(timezone),
  });
  if (want === "date")
    return { ruling: { fights: [] }, date: transcript.posts.find(({ rolls }) => rolls.length > 0)?.at };
  const { behind, ...ruling } = tallyInFull(transcript, shelf, {
    ...request,
    house,
    sheets: sheets === undefined ? undefined : parseSheets(asText(sheets)),
    answers: new Map(Object.entries(answers).map(([id, choice]) => [id, String(choice)])),
  });
  if (want === undefined) return { ruling };
  const named = behind.map(({ fight, sheet }, index) => forTheBooks(ruling.fights[index] as Verdict, fight, sheet));
  return {
    ruling: { ...ruling, fights: named.map(({ verdict }) => verdict) },
    fights: named.map(({ tallied }) => tallied),
  };
}

/** The books know a character by its sheet's name, whatever the transcript called it. */
function forTheBooks(
  verdict: Verdict,
  fight: Fight | undefined,
  sheet: Context["sheet"],
): { verdict: Verdict; tallied: NonNullable<TallyResult["fights"]>[number] } {
  if (fight?.ending === undefined) return { verdict, tallied: null };
  const fighters = fight.setup.fighters.map(({ name }) => name);
  const everyone = [...verdict.fighters.map(({ name }) => name), fight.setup.official ?? []].flat();
  const names = new Map(everyone.map((name) => [name, sheet(name)?.name ?? name]));
  const renamed = <T>(value: T): T =>
    JSON.parse(JSON.stringify(value), (_, inner) => (typeof inner === "string" ? (names.get(inner) ?? inner) : inner));
  const tallied = {
    setup: renamed(fight.setup),
    state: renamed(fight.state),
    foughtAt: fight.entries.findLast(({ action }) => action.at !== undefined)?.action.at,
    fingerprint: fingerprintOf(fight, renamed(fighters)),
    strangers: fighters.filter((name) => sheet(name) === undefined),
  };
  return { verdict: renamed(verdict), tallied };
}

/** Enough faces that two fights between the same characters never share them. */
const TELLING_FACES = 10;

/** Everyone's log of a fight ends in the same rolls, wherever it begins and whatever prints it. */
function fingerprintOf({ entries }: Fight, fighters: readonly string[]): string {
  const last: number[][] = [];
  for (const { rolls } of entries.toReversed()) {
    const faces = rolls.flatMap((pool) => pool.faces).sort((a, b) => a - b);
    if (faces.length > 0 && last.flat().length < TELLING_FACES) last.push(faces);
  }
  return digest(canonical([fighters.toSorted(), last]));
}
