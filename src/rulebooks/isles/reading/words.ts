import { SPELLS, type Spell } from "../steps.ts";
import { type Cue, DEED_CUES, hasCue, PLAIN_BLOWS, SPELL_CUES } from "./cues.ts";
import { type Declaration, type Deed, declarationIn, kindsNamedIn } from "./declarations.ts";

/** What a fighter's messages say about one turn. */
export interface Words {
  declared: Declaration | undefined;
  /** The deeds in the rules' own words. */
  named: Deed[];
  /** Those, and the deeds in words that can mean nothing else. */
  clear: Deed[];
  /** Those, and the deeds that are described. */
  told: Deed[];
  /** All those, and whatever else a word could point to. */
  hinted: Deed[];
  /** It tells of an ordinary blow. */
  plain: boolean;
  spells: Spell[];
  /** What the fighter does, without speech, asides, denials and what was done to them. */
  action: string;
}

/** A spell, as this community writes one. */
export const SPELL_NAME = /##[^#\n]{2,200}##/;
/** No turn takes more to tell, and the cues' patterns stay quick on it. */
const LONGEST_TELLING = 4000;

const ASIDE_OR_SPEECH = /\(\([^()]*\)\)|["“][^"“”]*["”]/g;
/** A chat action: between runs of colons, or asterisks. */
const ACTION = /:{2,}(.+?)(?::{2,}|$)|\*([^*]+)\*/gs;
const CLAUSE_END = /[,;.!?—\n]| - |\b(?:and|then|but|before|so)\b/i;
/** After one of these, a clause tells of what the fighter does not do, or of someone else's doing. */
const NOT_DONE = new RegExp(
  [
    "\\b(?:no|not|cannot|never|refus\\w*|declin\\w*|abandon\\w*|drops all|without|instead of|rather than|forg(?:o|et)\\w*|gives? up on|tired of|done|enough|stops?|too \\w+ (?:to|for))\\b|n['’]t\\b",
    "\\b(?:pretends?|feigns?|considers?|thinks?|remember\\w*|wish\\w*|fear\\w*|expect\\w*|wary|if|as|while|after|despite|when)\\b",
    "\\b(?:(?:shak|shrug)\\w* off|(?:reel|stagger|recover|bleed|winc)\\w* (?:from|at|under)|ignor\\w*|(?:hit|struck|stung) by|free of)\\b",
    "\\b(?:dodg|duck|parr|block|avoid|sidestep|deflect|endur|catch|see|spot|hear|feel|repay|aveng|answer)\\w*(?= (?:under )?(?:the|a|that|his|her|their|\\w+['’]s) (?!first|second|breath))",
  ].join("|"),
  "i",
);

function actionOf(texts: readonly string[]): string {
  const told = texts.map((text) => text.replace(ASIDE_OR_SPEECH, " "));
  const marked = told.flatMap((text) => [...text.matchAll(ACTION)].map(([, colons, stars]) => colons ?? stars ?? ""));
  const spells = told.flatMap((text) => SPELL_NAME.exec(text)?.[0] ?? []);
  const clauses = (marked.length > 0 ? marked : told.filter((text) => !text.trimEnd().endsWith("?")))
    .join("\n")
    .split(CLAUSE_END);
  const done = clauses.map((clause) => {
    const from = clause.search(NOT_DONE);
    return from < 0 ? clause : clause.slice(0, from);
  });
  const action = done.map((clause) => clause.trim()).join(", ");
  // A spell's name often stands outside the action's colons.
  const outside = spells.filter((spell) => marked.length > 0 && !marked.some((part) => part.includes(spell)));
  return [action, ...outside].filter(Boolean).join(", ");
}

/** A spell's name, or a word with a capital. */
const PROPER_WORD = new RegExp(`${SPELL_NAME.source}|\\p{Lu}\\p{L}+`, "gu");

/** "Storm Caller" is no storm, and "Shadow" no sign of Stealth. A kind of dice keeps its name. */
function withoutNames(text: string, names: readonly string[]): string {
  const parts = new Set(names.flatMap((name) => name.match(PROPER_WORD) ?? []));
  const unnamed = names.reduce((rest, name) => (name.includes(" ") ? rest.replaceAll(name, "X") : rest), text);
  return unnamed.replace(PROPER_WORD, (word) => (parts.has(word) && kindsNamedIn(word).length === 0 ? "X" : word));
}

/** Fire or lightning on the mage's own body or weapon may as well be a boost. */
function spellsIn(doing: string): Spell[] {
  const spells = SPELLS.filter((spell) => hasCue(SPELL_CUES[spell], doing));
  const onOneself = /\b(?:(?:him|her|my|them)sel(?:f|ves)|(?:his|her|their|my) own)\b/i.test(doing);
  return onOneself && spells.join() === "damage" ? ["damage", "boost"] : spells;
}

/** `names` are the fighters'. */
export function wordsOf(messages: readonly string[], names: readonly string[] = []): Words {
  const texts = messages.slice(-20).map((text) => text.slice(-LONGEST_TELLING));
  const action = actionOf(texts);
  const doing = withoutNames(action, names);
  const everything = withoutNames(texts.join("\n"), names);
  const cues = Object.entries(DEED_CUES) as [Deed, Cue][];
  const where = (test: (cue: Cue) => boolean): Deed[] => cues.filter(([, cue]) => test(cue)).map(([deed]) => deed);
  const has = (phrases: string | undefined, text = doing): boolean => hasCue(phrases, text);
  // A spell's name may be any words, so beside it nothing else is taken for told.
  const casting = SPELL_NAME.test(action);
  const hinted = where((cue) => [cue.named, cue.clear, cue.told, cue.hinted].some((words) => has(words, everything)));
  return {
    declared: texts.map(declarationIn).findLast((declaration) => declaration !== undefined),
    named: casting ? ["cast"] : where(({ named }) => has(named)),
    clear: casting ? ["cast"] : where(({ named, clear }) => has(named) || has(clear)),
    told: casting ? ["cast"] : where(({ named, clear, told }) => has(named) || has(clear) || has(told)),
    hinted: SPELL_NAME.test(everything) ? [...hinted, "cast"] : hinted,
    plain: has(PLAIN_BLOWS),
    spells: spellsIn(doing),
    action,
  };
}
