/** The score as a room posts it: `KT-22 Wren 12`, `Sable-00 Corvin-00/20`, `Score: Ash 12, Bex out`. */
import { matchLabels } from "./nicknames.ts";

export interface Score {
  /** The name as the line has it. */
  label: string;
  /** Absent where the line only says that the fighter is out. */
  figure?: number | undefined;
  /** The number after a slash: health, or the target. */
  outOf?: number | undefined;
  /** The line marks the fighter as out, dead or gone. */
  out?: boolean;
}

const LONGEST_LINE = 1500;
const MOST_WORDS_IN_A_NAME = 3;

/** A number that stands alone, perhaps with `/20`; or else a word, which may have digits and apostrophes in it. */
const TOKEN = /(\d{1,4})(?: ?\/ ?(\d{1,4}))?(?![\p{L}\p{N}_])|[\p{L}\p{N}_][\p{L}\p{M}\p{N}_'’]*/gu;
/** What may stand before the scores: "Round 2:", "Final score is", "Correction". */
const LEAD_IN =
  /^(?:[^\p{L}\p{N}]*(?:(?:end (?:of )?|after )?(?:round|rd|rnd|r|turn)\.? ?#?(?:\d+|one|two|three|four|five|six|seven|eight|nine|ten)|(?:end (?:of )?|after )(?:the |this |that )?(?:round|rd|rnd)|(?:after )?(?:the )?(?:first|second|third|last|\d+(?:st|nd|rd|th)) round|after \d+(?: rounds?)?|(?:the |current |final )?(?:scores?|totals?|damage|standings)(?: is| are| now)?|final|correct(?:ion|ed)|updated?|results?|tally|that makes it|it's|oops|sorry|my bad|make that|that's|ok|okay|so|now)(?![\p{L}\p{N}]))+/iu;
/** What may follow them: a call of the next turn, or the result. */
const CALL = /\s\*\*+ ?\p{L}[^*]*$/u;
const TAIL = /\b(?:wins?|winner|won|next|up|turn|go|hs|honou?r|final|round|left|remaining|gg)\b/i;
/** A quick first look: a number joined to a name, two numbers, or a number and someone who is out. */
const HAS_FIGURES =
  /[-:=/] ?\d|\d\D{1,60}\d|\d\D{1,60}\b(?:out|dead|ko|x+|gone|dq|punted|removed)|\b(?:out|dead|gone)\b\D{1,60}\d/i;
const FILLER = /^(?:has|have|at|is|with|and|to|vs|v|now|pts?|points?|hp|dmg|damage|hits?)$/i;
const OUT = /^(?:out|dead|ko|ko'?d|x{1,3}|gone|dq|dq'?d|punted|removed)$/i;
/** "XP: Ash 100, Bex 5" */
const PRIZES = /^\W*(?:xp|exp|experience|init\w*|order)\b/i;
/** "Ash 22 - 12 Bex" */
const FACING = /^(\p{L}[\p{L} ]{0,30} \d{1,3}) ?[-:] ?(\d{1,3}) (\p{L}[\p{L} ]{0,30})$/u;
/** "22 Ash, 12 Bex" */
const FIGURES_FIRST = /^\W*(\d{1,3})[ -](\p{Lu}\p{L}*),? (\d{1,3})[ -](\p{Lu}\p{L}*)$/u;
const DICE = /^\d+d\d*$/i;

/** The entries of a line that has a score line's shape. Only names can tell whether it is one: see `nameScores`. */
function parseScoreLine(line: string): Score[] | undefined {
  if (line.length > LONGEST_LINE || !HAS_FIGURES.test(line)) return undefined;
  if (PRIZES.test(line)) return undefined;
  const entries = entriesOf(
    line.replace(LEAD_IN, "").replace(CALL, "").replace(FACING, "$1 $3 $2").replace(FIGURES_FIRST, "$2 $1 $4 $3"),
  );
  const scores = entries.filter(({ label }) => !/^round$/i.test(label));
  const isList = scores.length > 1 || scores[0]?.outOf !== undefined || /\p{L}\d*[-:=] ?\d/u.test(line);
  return isList && scores.some(({ figure }) => figure !== undefined) ? scores : undefined;
}

/** Names with their numbers, or nothing if other words stand among them. */
function entriesOf(list: string): Score[] {
  const scores: Score[] = [];
  const words: string[] = [];
  const tokens = [...list.matchAll(TOKEN)];
  for (const [at, [token, figure, outOf]] of tokens.entries()) {
    // With a figure of its own, as in "Ko-12", a word for being out is a name.
    const isName = words.length === 0 && tokens[at + 1]?.[1] !== undefined;
    if (figure !== undefined) addFigure(scores, words.splice(0), Number(figure), Number(outOf) || undefined);
    else if (OUT.test(token) && !isName) markOut(scores, words.splice(0));
    else if (!FILLER.test(token) && !DICE.test(token)) words.push(token);
    if (words.length > MOST_WORDS_IN_A_NAME && scores.length < 2) return [];
  }
  return words.length === 0 || (scores.length > 1 && TAIL.test(words.join(" "))) ? scores : [];
}

function addFigure(scores: Score[], words: readonly string[], figure: number, outOf: number | undefined): void {
  const last = scores.at(-1);
  if (words.length > 0) scores.push({ label: words.join(" "), figure, outOf });
  // Two numbers in a row: the first was the end of a name, as in "Agent 47-12".
  else if (last !== undefined && last.outOf === undefined) {
    Object.assign(last, { label: `${last.label} ${last.figure ?? ""}`.trim(), figure, outOf });
  }
}

function markOut(scores: Score[], words: readonly string[]): void {
  const label = words.join(" ");
  const entry = label === "" ? scores.at(-1) : scores.find((score) => score.label === label);
  if (entry !== undefined) entry.out = true;
  else if (label !== "") scores.push({ label, out: true });
}

/** The last line of a message that has a score line's shape. */
export function scoresIn(text: string): Score[] | undefined {
  if (!text.includes("\n")) return parseScoreLine(text);
  return text
    .split("\n")
    .map(parseScoreLine)
    .findLast((scores) => scores !== undefined);
}

export type NamedScore = Score & { name: string | undefined };

/** Gives each entry the name that it stands for, if it is one of these. */
export function nameScores(scores: readonly Score[], names: readonly string[]): NamedScore[] {
  const matched = matchLabels(
    scores.map(({ label }) => label),
    names,
  );
  return scores.map((score, index) => ({ ...score, name: matched[index] }));
}

/** "~*~ Ash scored 3 points damage ~*~", "Ash scores 12 hits", "I scored 3 points" */
const CLAIM =
  /(?:^|[~*] ?)([\p{L}\p{N}][\p{L}\p{N} _'’.]{0,30}?) (?:has )?score[sd] (\d{1,3}) (?:points?|pts|hits?|damage|dmg)\b/iu;

/** What someone says that one roll scored. */
export function claimIn(text: string): { label: string; points: number } | undefined {
  const [, label, points] = (text.includes("core") && CLAIM.exec(text)) || [];
  return label === undefined ? undefined : { label, points: Number(points) };
}
