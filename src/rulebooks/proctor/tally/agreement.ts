/** What was agreed before the first attack, and who runs the match. Onlookers have no say. */
import type { Post } from "../../../transcripts/post.ts";
import type { Bout } from "../../common/chat-room/bouts.ts";
import { isAttack } from "../../common/chat-room/runs.ts";
import { ANOTHER_TIME, isHeading } from "../../common/chat-room/terms.ts";
import type { MatchType } from "../match-types.ts";
import { hasOwnWords, type SaidTerms, saidTerms } from "./term-words.ts";
import { typeIn } from "./type-words.ts";

export interface Agreement {
  type: MatchType | undefined;
  terms: SaidTerms;
  /** Other targets that were stated, and not plainly taken back. */
  rivalTargets: number[];
  /** The neutral who keeps the score, or else sets the match up. */
  proctor: string | undefined;
  /** What the proctor and the fighters say before the first attack. */
  preamble: Post[];
  /** The first message that states a term or the type. */
  opening: Post | undefined;
  /** The terms have a word that only this rulebook uses. */
  named: boolean;
  /** "Rematch", "same terms" */
  asBefore: boolean;
}

interface Statement {
  post: Post;
  type: MatchType | undefined;
  terms: SaidTerms;
}

const CALL_FOR_INITIATIVE = /\binit(?:iatives?|s)?\b/i;
/** A goal with little else: "to 30", "ok, make it first to 40", "5 rounds". */
const GOAL_ALONE =
  /^\W*(?:(?:ok(?:ay)?|sure|yes|yeah|yep|fine|how about|no|nah|make (?:it|that)|let['’]?s|go(?:ing)?|say|play|we|up|it['’]?s)\W+)*(?:first|to|till?|target|\w+[ -](?:rounds?|points?))\b/i;
/** What makes a goal in a longer sentence a term: from the proctor, and from a fighter. */
const HOW_IT_IS_WON = /\b(?:best|highest|most|first (?:one|fighter)|wins|takes it|init(?:iatives?|s)?)\b/i;
const ONCE_MORE = /\b(?:again|another(?: one| go)?|one more)\W+(?:but |only )?(?:this time )?(?:first )?to \d/i;
/** A question, a wish or a bet. */
const OPINION = /\?|\b(?:I (?:want|wish|bet|think|hope|love|hate|miss|prefer)|wanna|anyone|lol)\b/i;
/** A quick first look. Most chatter has none of these. */
const ANY_TERM =
  /spar|match|mass|duel|melee|brawl|fight|tourn|kidnap|assassin|aggress|defen|death|free|\bwar\b|\bto |till?\b|target|goal|round|r[n]?ds?\b|points?\b|pts?\b|s\.?i\.?d|self|insta|doubles|\bmod|enhance|split|s\/a|heal|roll(?:s|ing)|turn|\bh\.?s\b|honou?r/i;
const ANY_SHORT_TYPE = /\b(?:[AK]A|[RSWDH]M|T?MS|FFA)\b/i;
const OPENING_WORDS = 5;
const FEW_WORDS = 6;

export function agreementOf(bout: Bout): Agreement {
  const firstAttack = bout.posts.findIndex(({ rolls }) => rolls.some(isAttack));
  const before = bout.posts.slice(0, firstAttack < 0 ? undefined : firstAttack + 1).filter(({ text }) => text !== "");
  const proctor = proctorOf(bout, before);
  const hasSay = ({ author }: Post): boolean => author === proctor || bout.fighters.includes(author);
  const preamble = before.filter(hasSay);
  const said = preamble.flatMap((post) => statementOf(post, post.author === proctor) ?? []);
  // The proctor's word comes last, and so stands.
  const statements =
    said.length > 0 ? said.sort((a, b) => weightOf(a, proctor) - weightOf(b, proctor)) : reminders(bout);
  const types = statements.flatMap(({ type }) => type ?? []);
  // "Spar" is also what people call any match.
  const type = types.findLast((each) => each !== "spar") ?? types[0];
  return {
    type: statements.findLast((each) => each.post.author === proctor && each.type && hasTerms(each))?.type ?? type,
    terms: statements.reduce(overlay, {}),
    rivalTargets: rivalTargets(statements, proctor),
    proctor,
    preamble,
    opening: preamble.find((post) => statements.some((statement) => statement.post === post)),
    named: statements.some(({ post }) => hasOwnWords(post.text)) || types.some(isOwnType),
    asBefore: preamble.some(({ text }) => /\b(?:rematch|same (?:terms|rules|again)|(?:go|once) again)\b/i.test(text)),
  };
}

const isOwnType = (type: MatchType): boolean => type !== "death-match" && type !== "assassination";
const hasTerms = ({ terms }: Statement): boolean => Object.keys(terms).length > 0;

function weightOf({ post }: Statement, proctor: string | undefined): number {
  return (post.author === proctor ? 2 : 0) + (post.text.includes("?") ? 0 : 1);
}

function overlay(agreed: SaidTerms, { terms }: Statement): SaidTerms {
  const { target: _target, rounds: _rounds, ...kept } = agreed;
  return { ...((terms.target ?? terms.rounds) === undefined ? agreed : kept), ...terms };
}

function proctorOf({ scorekeeper, fighters, posts, leadIn }: Bout, before: readonly Post[]): string | undefined {
  if (scorekeeper !== undefined && !fighters.includes(scorekeeper)) return scorekeeper;
  const isNeutral = ({ author, text }: Post): boolean => !fighters.includes(author) && !OPINION.test(text);
  const setters = before.filter((post) => isNeutral(post) && setsUp(post));
  const callers = before.filter((post) => isNeutral(post) && CALL_FOR_INITIATIVE.test(post.text));
  const both = setters.findLast(({ author }) => callers.some((caller) => caller.author === author));
  if (both !== undefined) return both.author;
  const opening = new Set(posts.slice(0, leadIn));
  const isSelfRun = before.some((post) => fighters.includes(post.author) && isHeading(post.text));
  const fullness = (post: Post): number => Object.keys(saidTerms(post.text)).length + (opening.has(post) ? 100 : 0);
  const fullest = isSelfRun ? undefined : setters.sort((a, b) => fullness(a) - fullness(b)).at(-1);
  return (fullest ?? callers.at(-1))?.author;
}

/** It states terms, or opens with the type. */
function setsUp(post: Post): boolean {
  const statement = statementOf(post, false);
  const openingWords = post.text.trim().split(/\s+/, OPENING_WORDS).join(" ");
  return statement !== undefined && (hasTerms(statement) || typeIn(openingWords) !== undefined);
}

/** What a message says of the match. In a longer sentence, a number or a type alone is only chatter. */
function statementOf(post: Post, official: boolean): Statement | undefined {
  const text = withoutOtherTimes(post.text.slice(0, 1000).replace(/::.*::/g, " "));
  if (!ANY_TERM.test(text) && !ANY_SHORT_TYPE.test(text)) return undefined;
  const [type, terms] = [typeIn(text), saidTerms(text)];
  const kinds = Object.keys(terms).filter((term) => term !== "target" && term !== "rounds");
  const words = text.match(/[\p{L}\p{N}]+/gu)?.length ?? 0;
  if (ANOTHER_TIME.test(text) && kinds.length === 0) return undefined;
  const counts =
    kinds.length > 0 ||
    isHeading(text.replace("?", "")) ||
    (type !== undefined && (official || words <= FEW_WORDS * 2 || Object.keys(terms).length > 0)) ||
    (Object.keys(terms).length > 0 && (official ? HOW_IT_IS_WON : ONCE_MORE).test(text) && !OPINION.test(text)) ||
    (Object.keys(terms).length > 0 && GOAL_ALONE.test(text) && words <= FEW_WORDS);
  return counts ? { post, type, terms } : undefined;
}

/** A heading stands, whatever it goes on to recall: "Release match to 20, from last week's SM". */
function withoutOtherTimes(text: string): string {
  if (!ANOTHER_TIME.test(text)) return text;
  const [heading = "", ...rest] = text.split(/[,;.]/);
  const opensWithType = typeIn(heading.trim().split(/\s+/, 2).join(" ")) !== undefined;
  return opensWithType && isHeading(heading)
    ? [heading, ...rest.filter((part) => !ANOTHER_TIME.test(part))].join(",")
    : text;
}

/** Where a log begins midway, the scorekeeper may say the terms again before its last roll. */
function reminders({ posts, scorekeeper, initiative }: Bout): Statement[] {
  if (initiative !== undefined) return [];
  const during = posts.slice(
    0,
    posts.findLastIndex(({ rolls }) => rolls.length > 0),
  );
  const headings = during.filter(({ author, text }) => author === scorekeeper && isHeading(text));
  return headings.slice(0, 1).flatMap((post) => statementOf(post, true) ?? []);
}

function rivalTargets(statements: readonly Statement[], proctor: string | undefined): number[] {
  const naming = statements.filter(({ terms }) => terms.target !== undefined);
  const last = naming.at(-1);
  if (last === undefined) return [];
  // A proctor who gives two whole headings is running two matches. One who gives only a new target is correcting it.
  const isRival = ({ post, type }: Statement): boolean =>
    last.post.author === proctor
      ? post.author === proctor && type !== undefined && last.type !== undefined
      : post.author !== last.post.author && !post.text.includes("?");
  return naming
    .filter(isRival)
    .flatMap(({ terms }) => (terms.target === last.terms.target ? [] : (terms.target ?? [])));
}
