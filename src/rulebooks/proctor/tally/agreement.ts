/** What was agreed before the first attack, and who runs the match. Onlookers have no say. */
import type { Post } from "../../../transcripts/post.ts";
import type { Bout } from "../../common/chat-room/bouts.ts";
import { isAttack } from "../../common/chat-room/runs.ts";
import { isHeading } from "../../common/chat-room/terms.ts";
import type { MatchType } from "../match-types.ts";
import { hasOwnWords, type SaidTerms, saidTerms } from "./term-words.ts";
import { typeIn } from "./type-words.ts";

export interface Agreement {
  type: MatchType | undefined;
  terms: SaidTerms;
  /** Targets that one fighter proposed and the other answered with another. */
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

function proctorOf({ scorekeeper, fighters }: Bout, before: readonly Post[]): string | undefined {
  if (scorekeeper !== undefined && !fighters.includes(scorekeeper)) return scorekeeper;
  const setsTerms = (post: Post): boolean => {
    const statement = post.text.includes("?") ? undefined : statementOf(post, false);
    return statement !== undefined && (hasTerms(statement) || /^\W*(?:[\w-]+ ?){1,3}(?:$|[:,.!(])/.test(post.text));
  };
  const neutral = before.filter(({ author }) => !fighters.includes(author));
  const setters = neutral.filter(setsTerms);
  const callers = neutral.filter(({ text }) => CALL_FOR_INITIATIVE.test(text) && !text.includes("?"));
  const both = setters.findLast(({ author }) => callers.some((caller) => caller.author === author));
  if (both !== undefined) return both.author;
  if (before.some((post) => fighters.includes(post.author) && setsTerms(post) && isHeading(post.text)))
    return undefined;
  const fullest = (post: Post): number => Object.keys(saidTerms(post.text)).length;
  return (setters.sort((a, b) => fullest(a) - fullest(b)).at(-1) ?? callers.at(-1))?.author;
}

/** What a message says of the match. In a longer sentence, a number or a type alone is only chatter. */
function statementOf(post: Post, official: boolean): Statement | undefined {
  const text = post.text.slice(0, 1000).replace(/::.*::/g, " ");
  const [type, terms] = [typeIn(text), saidTerms(text)];
  const kinds = Object.keys(terms).filter((term) => term !== "target" && term !== "rounds");
  const words = text.match(/[\p{L}\p{N}]+/gu)?.length ?? 0;
  const isElsewhere = /\b(?:last (?:night|week|time)|yesterday|tomorrow|ago|after this|later|brb|afk)\b/i.test(text);
  if (isElsewhere && kinds.length === 0) return undefined;
  const isGoalAlone =
    /^\W*(?:(?:ok(?:ay)?|no|nah|make (?:it|that)|let['’]?s|go(?:ing)?|say|play|we|up|it['’]?s)\W+)*(?:first|to|till?|target|\w+[ -](?:rounds?|points?))\b/i.test(
      text,
    );
  const counts =
    kinds.length > 0 ||
    isHeading(text.replace("?", "")) ||
    (type !== undefined && (official || words <= FEW_WORDS * 2 || Object.keys(terms).length > 0)) ||
    (Object.keys(terms).length > 0 && isGoalAlone && words <= FEW_WORDS);
  return counts ? { post, type, terms } : undefined;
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
  if (last === undefined || last.post.author === proctor) return [];
  const firm = naming.filter(({ post }) => post.author !== last.post.author && !post.text.includes("?"));
  return firm.flatMap(({ terms }) => (terms.target === last.terms.target ? [] : (terms.target ?? [])));
}
