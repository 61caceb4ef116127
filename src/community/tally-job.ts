import { checkZone } from "../basics/calendar.ts";
import { refuse } from "../basics/refusal.ts";
import { listOf } from "../basics/wording.ts";
import type { Fight } from "../referee/fight.ts";
import type { Context } from "../referee/reading.ts";
import type { Shelf } from "../referee/rulebook.ts";
import type { Fields } from "../referee/schema.ts";
import type { Ruling, Verdict } from "../referee/verdict.ts";
import { parseRules, rulebookFrom } from "../rulebooks/files.ts";
import { parseSheets } from "../tally/sheets/sheets.ts";
import { tallyInFull } from "../tally/tally.ts";
import { readTranscript } from "../transcripts/read.ts";
import type { Tallied } from "./rows.ts";
import { rollsOf } from "./scenes/sameness.ts";

/** A tally as plain data, so that it can be sent to another thread. */
export interface TallyJob {
  text: string;
  rulebook?: string | undefined;
  type?: string | undefined;
  terms?: Fields | undefined;
  /** A file's text, or what it holds. */
  sheets?: unknown;
  rules?: unknown;
  /** The community's own rulebook, which `rules` then extend. */
  source?: string | undefined;
  timezone?: string | undefined;
  answers?: Record<string, string | number> | undefined;
  asOf?: number | undefined;
  /** `date` stops at finding when the first dice were rolled. `fights` adds what the books need. */
  want?: "date" | "fights";
}

export interface TallyResult {
  ruling: Ruling;
  date?: number | undefined;
  fights?: ((Omit<Tallied, "startedAt" | "foughtAt"> & { endedAt: number | undefined }) | null)[];
  /** When each fight began, finished or not, where the transcript says. */
  starts?: (number | undefined)[];
}

const asText = (given: unknown): string => (typeof given === "string" ? given : JSON.stringify(given));

export function runTally(
  { text, sheets, rules, source, timezone, answers = {}, want, ...request }: TallyJob,
  shelf: Shelf,
): TallyResult {
  const house =
    rules === undefined ? undefined : parseRules(asText(rules), source === undefined ? shelf : [rulebookFrom(source)]);
  const transcript = readTranscript([{ content: text }], {
    ...house?.transcripts,
    timezone: timezone && checkZone(timezone),
  });
  if (want === "date")
    return {
      ruling: { fights: [] },
      date: (transcript.posts.find(({ rolls }) => rolls.length > 0) ?? transcript.posts[0])?.at,
    };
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
    starts: behind.map(({ fight }) => fight?.entries.find(({ action }) => action.at !== undefined)?.action.at),
  };
}

/** The books know a character by its sheet's name, whatever the transcript called it. */
function forTheBooks(
  verdict: Verdict,
  fight: Fight | undefined,
  sheet: Context["sheet"],
): { verdict: Verdict; tallied: NonNullable<TallyResult["fights"]>[number] } {
  const fighters = verdict.fighters.map(({ name }) => name);
  const names = new Map(
    [fighters, fight?.setup.official ?? []].flat().map((name) => [name, sheet(name)?.name ?? name]),
  );
  const renamed = <T>(value: T): T =>
    JSON.parse(JSON.stringify(value), (_, inner) => (typeof inner === "string" ? (names.get(inner) ?? inner) : inner));
  if (fight?.ending === undefined) return { verdict: renamed(verdict), tallied: null };
  const characters = renamed(fighters);
  const twice = characters.find((name, at) => characters.indexOf(name) < at);
  if (twice !== undefined) {
    const both = listOf(fighters.filter((name) => names.get(name) === twice));
    refuse("same-name", `${both} are in one fight, but both names are ${twice}'s; ask staff to mend the aliases.`);
  }
  const rolls = rollsOf(fight.entries.flatMap((entry) => entry.rolls));
  const tallied = {
    setup: renamed(fight.setup),
    state: renamed(fight.state),
    endedAt: fight.entries.findLast(({ action }) => action.at !== undefined)?.action.at,
    trace: { type: verdict.type, fighters: characters, rolls },
    strangers: fight.setup.fighters.map(({ name }) => name).filter((name) => sheet(name) === undefined),
  };
  return { verdict: renamed(verdict), tallied };
}
