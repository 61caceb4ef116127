import { AGES, modifierAt, PLAIN_RANKS, type PlainRank, RANKS, type Rank, type Skill } from "../figures.ts";
import type { Told } from "./story.ts";

/** What a player's header says of its cat: `Ashfur | 40 moons | Hunter of Arch | AC 12`. */
export interface Header {
  name?: string;
  moons?: number;
  rank?: Rank;
  formerRank?: PlainRank;
  armour?: number;
  /** A bare "20 HP", which may be what is left. */
  health?: number;
  clan?: string;
  modifiers: Partial<Record<Skill, number>>;
}

const PART_END = /[|•·,;—–()[\]]| - | \/+ /;
const MOONS = /^(?:age:? ?)?(\d{1,3}) ?moons?(?: old)?$|^(?:age|moons):? ?(\d{1,3})$/i;
const ARMOUR = /(?:^|\s)(?:AC|armou?r(?: class)?):? ?(\d{1,2})\b|^(\d{1,2}) ?AC$/i;
const BARE_HEALTH = /^(?:hp|health):? ?(\d{1,3})$|^(\d{1,3}) ?(?:hp|health)$/i;
const LEVEL = /\b(str|dex|bot|per)(?:ength|terity|any|ception)?:? ?(?:(?:lvl|level) ?)?([+-]?\d)\b/gi;
/** "Hunter", "Rank: guard", "Arch hunter", "deputy of Grotto", "former guard". */
const RANK =
  /^(?:rank:? ?)?(?:(former(?:ly)?|ex)[- ](?:an? )?|(\p{L}+) )?(\p{L}+)(?: of (?:the )?(\p{L}+(?: ?clan)?))?$/iu;
const CLAN = /^(?:clan: ?(\p{L}+)|(arch|grotto|\p{L}+ ?clan))$/iu;
const A_NAME = /^(?:name: ?)?(\p{Lu}[\p{L}'’-]+(?: \p{Lu}[\p{L}'’-]+)?)$/u;
/** A rank or a name is believed only on a line that is plainly a header. */
const HEADER_MARK = /[|•·]|\b(?:hp|health)\b|^(?:rank|clan):/i;
const LONGEST_HEADER = 200;

const plain = (line: string): string => line.replace(/[*_~`#>]/g, "").trim();

function linesOf(texts: readonly Told[]): string[] {
  return texts
    .flatMap(({ text }) => text.split("\n"))
    .filter((line) => line.length <= LONGEST_HEADER)
    .map(plain);
}

/** A fact counts only as a whole part of a line, so "trained for 6 moons" is no age. The first of each stands. */
export function headerIn(texts: readonly Told[]): Header {
  let header: Header = { modifiers: {} };
  for (const line of new Set(linesOf(texts))) {
    const parts = line.split(PART_END).map((part) => part.trim().replace(/\.$/, ""));
    const found = readParts(parts, line);
    header = { ...found, ...header, modifiers: { ...found.modifiers, ...header.modifiers } };
  }
  return header;
}

function readParts(parts: readonly string[], line: string): Header {
  const found: Header = Object.assign({ modifiers: {} }, ...parts.map(readFigure));
  const isHeader = found.moons !== undefined || found.armour !== undefined || HEADER_MARK.test(line);
  const levels = [...line.matchAll(LEVEL)];
  if (isHeader || levels.length > 1) found.modifiers = Object.fromEntries(levels.map(readLevel));
  if (!isHeader) return found;
  for (const part of parts) Object.assign(found, readRank(part));
  const name = A_NAME.exec(parts.find((part) => part !== "") ?? "")?.[1];
  return name && Object.keys(readRank(name)).length === 0 ? { ...found, name } : found;
}

function readFigure(part: string): Partial<Header> {
  const [, moons, age] = MOONS.exec(part) ?? [];
  if (moons ?? age) return { moons: Number(moons ?? age) };
  const [, health, leading] = BARE_HEALTH.exec(part) ?? [];
  if (health ?? leading) return { health: Number(health ?? leading) };
  const [, armour, before] = part.length < 40 ? (ARMOUR.exec(part) ?? []) : [];
  return (armour ?? before) ? { armour: Number(armour ?? before) } : {};
}

/** "STR 3" is a level, and "STR +1" a modifier. */
function readLevel([, skill = "", figure = ""]: RegExpMatchArray): [string, number] {
  return [skill.toLowerCase(), /^[1-5]/.test(figure) ? modifierAt(Number(figure)) : Number(figure)];
}

function readRank(part: string): Partial<Header> {
  const [, labelled, named] = CLAN.exec(part) ?? [];
  if (labelled ?? named) return { clan: labelled ?? named };
  const [, former, before = "", word = "", after] = RANK.exec(part) ?? [];
  const rank = RANKS.find((each) => each === word.toLowerCase());
  if (rank === undefined) return {};
  const formerRank = PLAIN_RANKS.find((each) => each === rank);
  if (former) return formerRank ? { formerRank } : {};
  if (before !== "" && !CLAN.test(before)) return {};
  return after || before ? { rank, clan: after ?? before } : { rank };
}

/** Health left, as a player states it. */
export interface Stated {
  told: Told;
  /** The words that lead up to it, which may name another cat. */
  before: string;
  left: number;
  max: number | undefined;
}

/** The working that may stand before the result: "40 - 8 = " or "40 -> ". */
const WORKING = String.raw`(?:\d[\d /+−-]{0,20}(?:=|->|→|=>) ?)?`;
const LABELLED = String.raw`\b(?:hp|health)(?: left| remaining)? ?[:=]? ?${WORKING}(?<a>-?\d{1,4})(?: ?/ ?(?<b>\d{1,4}))?(?! ?[-+−] ?\d|\d)`;
const FRACTION = String.raw`(?<![\d/])(?<c>-?\d{1,4}) ?/ ?(?<d>\d{1,4})(?![\d/])(?<unit> ?(?:hp|health)\b)?`;
const LEFT = String.raw`\b(?<e>\d{1,4}) ?(?:hp|health) (?:left|remaining)`;
const HEALTH = new RegExp(`${LABELLED}|${FRACTION}|${LEFT}`, "gi");

export function statedIn(told: Told): Stated[] {
  const text = told.text.replace(/[*_~`]/g, "");
  let from = 0;
  return [...text.matchAll(HEALTH)].flatMap((match) => {
    const { a, b, c, d, e, unit } = match.groups ?? {};
    const lead = text.slice(Math.max(from, match.index - 80), match.index);
    from = match.index + match[0].length;
    const max = (b ?? d) === undefined ? undefined : Number(b ?? d);
    if (c !== undefined && !unit && (max === 10 || !AGES.some(({ health }) => health === max))) return [];
    const before = lead.split(/[\n|•·;]|[.!?] /).at(-1) ?? "";
    return [{ told, before, left: Math.max(0, Number(a ?? c ?? e)), max }];
  });
}
