import { countWords } from "../../../basics/words.ts";
import type { FightType } from "../challenges.ts";
import { findRound, findType, LABEL_WORD } from "./spellings.ts";
import { findVersus, type Sides } from "./versus.ts";

/** What a footer, or one line of it, says. */
export interface Footer {
  sides?: Sides | undefined;
  types?: FightType[] | undefined;
  round?: number | undefined;
  rounds?: number | undefined;
  /** It has a line such as "Hits:". */
  labelled?: boolean | undefined;
  forfeit?: boolean | undefined;
}

/** A `sure` line is a footer's wherever it stands. A `likely` one is when it stands beside a sure one. */
export interface FooterLine extends Footer {
  fit: "sure" | "likely";
}

const LONGEST_LINE = 240;
const MOST_WORDS_OF_STAKES = 7;

/** A label with its colon, and whatever stands for its dice: "Hits (5):", "Dodges: 3d20", "Hits: n/a". */
const LABELS = new RegExp(
  String.raw`(?<!\p{L})${LABEL_WORD}(?: ?\([^()]{1,12}\))? ?[:=](?: ?(?:\d*d\d+|\d+|n\/a|none)\b)?`,
  "giu",
);
const BARE_LABEL = new RegExp(`^${LABEL_WORD}$`, "i");
/** Bars, bullets, arrows and spaced dashes, which part the pieces of a one-line footer. */
const SEPARATOR = /[|•·●◆♦✦✧★☆❖»«›‹→;]|\/\/|::|\s[-–~]+\s|—/u;
const FORFEIT = /^(?:forfeit(?:s|ed|ing)?|stand(?:s|ing) down)$/i;
/** What players add that is neither story nor terms: a tag, a word count, the dice as "5-3-5". */
const TRIMMINGS =
  /^(?:(?:tag(?:s|ging)?:? ?)?@.{1,40}|(?:word ?count|words|wc):? ?\d+|\d+ words|(?:dice:? ?)?\d+-\d+-\d+|fight(?: stats)?)$/i;
/** An aside to the other player: "OOC: ...", "(( ... ))". */
const OUT_OF_CHARACTER = /^[^\p{L}\p{N}]{0,4}(?:ooc\b|edit:|\(\()/iu;

export function isOutOfCharacter(line: string): boolean {
  return OUT_OF_CHARACTER.test(line);
}

function undecorated(piece: string): string {
  return piece.replace(/^[^\p{L}\p{N}@]+|[^\p{L}\p{M}\p{N})]+$/gu, "");
}

export function readFooterLine(written: string): FooterLine | undefined {
  if (written.length > LONGEST_LINE || isOutOfCharacter(written)) return undefined;
  const line = written
    .normalize("NFKC")
    .replace(/[*`]|__|~~/g, "")
    .replace(/\s+/g, " ")
    .trim();
  const { rest = line, ...round } = findRound(line) ?? {};
  const unlabelled = rest.replace(LABELS, " | ");
  const footer: Footer = { ...round, ...(unlabelled !== rest && { labelled: true }) };
  let strayWords = 0;
  for (const piece of unlabelled.split(SEPARATOR)) strayWords += readPiece(undecorated(piece), footer);
  const spoken = /^["“]/.test(line);
  // "Round two." and "The second round of blows came." are a story's; "Round 2 / 3." is not.
  const isSentence = /[.!?]$/.test(line) && footer.rounds === undefined && !/\d/.test(line);
  const hasRound = rest !== line && !isSentence;
  const hasStakes = (footer.rounds ?? footer.sides ?? footer.types) !== undefined && strayWords <= MOST_WORDS_OF_STAKES;
  if (spoken || (strayWords > 0 && !hasStakes)) return undefined;
  const sure = hasRound || footer.labelled || (footer.sides !== undefined && line.includes("@"));
  if (!sure && strayWords > 0 && /[.!?]$/.test(line)) return undefined;
  return { ...footer, fit: sure ? "sure" : "likely" };
}

/** Adds what a piece says to the footer, and gives the number of words that it could make nothing of. */
function readPiece(piece: string, footer: Footer): number {
  if (piece === "" || BARE_LABEL.test(piece)) return 0;
  const versus = findVersus(piece);
  if (versus !== undefined) {
    footer.sides = versus.sides;
    footer.types ??= versus.types;
    return 0;
  }
  const plain = piece.replace(/\)$/, "");
  if (TRIMMINGS.test(plain)) return 0;
  if (FORFEIT.test(plain)) {
    footer.forfeit = true;
    return 0;
  }
  const type = findType(piece, "start");
  footer.types ??= type?.types;
  return countWords(type?.rest ?? piece);
}
