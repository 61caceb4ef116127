/** What the proctor and the fighters announce while a match goes on. */
import type { Post } from "../../../transcripts/post.ts";
import type { Bout } from "./bouts.ts";

type CallKind =
  | "wins"
  | "out"
  | "retracted"
  | "leaves"
  | "removed"
  | "disqualified"
  | "skipped"
  | "passes"
  | "flees"
  | "truce"
  | "ends";

export interface Call {
  kind: "call";
  what: CallKind;
  /** Whom it is about. */
  names: string[];
  post: Post;
}

/** What the proctor says about a fighter. */
const OF_ANOTHER: readonly (readonly [CallKind, RegExp])[] = [
  ["disqualified", /\bdisqualif(?:ied|y|ying)\b|\bDQ(?:['’]?e?d)?\b/i],
  ["removed", /\b(?:removed|removing|punted)\b|\boff the list\b/i],
  [
    "leaves",
    /\b(?:forfeit(?:s|ed)|withdr(?:aws|awn|ew)|concede[sd]|yield(?:s|ed)|quits|drop(?:s|ped) out|(?:leaves|left) the (?:match|spar|fight|ring|MS))\b/i,
  ],
  [
    "skipped",
    /\bskip(?:ped|ping|s)?\b|\b(?:absent|afk|not here|not in the room|isn['’]?t here|timed? ?out|times out|punt)\b|\b(?:loses|misses) (?:\w+ )?turn\b/i,
  ],
  ["passes", /\b(?:passes|waives|declines)\b/i],
  ["out", /(?:\b(?:is|are)|['’](?:s|re)) (?:now |knocked )?(?:out|dead|down|eliminated|KO['’]?e?d)\W*$|\bdies\b/i],
  ["flees", /\b(?:flees|fled|runs away|gets away)\b/i],
];

/** What a fighter says of themselves. */
const OF_ONESELF: readonly (readonly [CallKind, RegExp])[] = [
  [
    "leaves",
    /\bI(?:['’]ll| will| have to| must| gotta)? (?:forfeit|yield|concede|quit|withdraw|surrender|give up|drop out)\b(?! (?:to|for) (?:no|nobody))|^\W*(?:forfeits?|yields|concedes|withdraws|surrenders)\W*$|\b(?:leav(?:es|ing)|dropping out of|withdraws from) the (?:match|spar|fight|ring|MS)\b|\b(?:gotta|have to|got to) (?:go|leave|run)\W*(?:sorry|bye|all|guys|$)|\b(?:g2g|gtg|count me out)\b/i,
  ],
  [
    "passes",
    /^\W*(?:I(?:['’]ll)? )?pass(?:es)?(?: (?:my|his|her|their|this|the) (?:turn|round|HS))?\W*$|\b(?:waives?|no|skips?|declines?|pass on) (?:my |the |his |her )?(?:HS|honou?r strike)\b/i,
  ],
  ["flees", /\b(?:flees?|runs? (?:away|off|for it)|bolts)\b/i],
  ["truce", /\btruce\b/i],
  ["ends", /^\W*(?:gg|(?:good|nice|great) (?:fight|spar|match|game)|well fought|you win)\b/i],
];

/** "Ash wins", "Winner: Ash", "victory goes to Ash" */
const WINS =
  /\b(?:wins?|won|winners?|victor(?:y|ious|s)?|last (?:one|man) standing|takes (?:it(?= \d|\W*$)|the (?:match|duel|spar))|(?:match|duel|spar) goes to)\b/i;
/** A threat, a question, a denial, or the winning of something else. */
const NOT_YET =
  /\?|\b(?:if|unless|or|will|would|could|might|may|can|should|gonna|whoever|(?:one|once) more|again and|who|hope|bet|never|next|warning|warned|else|almost|nearly|needs?|init\w*|toss|round|last (?:time|week|night)|always|not(?! here| in the room))\b|(?:['’]ll|(?<!is)n['’]t)\b/i;
/** The proctor takes the last roll back. */
const RETRACTS =
  /\bretract(?:ed|ing)\b|\b(?:does(?:n['’]?t| not)|won['’]t) count\b|\b(?:ignor(?:e|ing)|disregard) that\b|\bwait (?:for )?your turn\b/i;
const ADDRESSED = /^[\p{L}\p{N} ]{2,30}[,:] /u;
/** Warnings that are used up, and no longer a threat. */
const WARNINGS_SPENT = /\bafter \w+ warnings\b|\b(?:second|third|2nd|3rd) warning\b|\b(?:were|was|been) warned\b/i;
const ANY_CALL =
  /win|won|takes|goes to|out|dead|dies|down|elim|ko|vict|standing|dq|disq|remov|punt|list|forf|withdr|conce|yield|quit|drop|le[af]|skip|absent|afk|here|room|time|turn|pass|waiv|declin|fle|away/i;

export function callsIn(post: Post, bout: Bout, proctor: string | undefined): Call[] {
  const { author, text } = post;
  const isFighter = bout.fighters.includes(author);
  const presides = author === proctor || author === bout.scorekeeper;
  if (!isFighter && !presides) return [];
  const own = isFighter && !/\?|\b(?:never|not|no truce|if|won['’]t|don['’]t)\b/i.test(text);
  const what = own ? OF_ONESELF.find(([, words]) => words.test(text))?.[0] : undefined;
  const calls: Call[] = what === undefined ? [] : [{ kind: "call", what, names: [author], post }];
  if (presides && RETRACTS.test(text)) calls.push({ kind: "call", what: "retracted", names: [], post });
  if (!ANY_CALL.test(text) || (isFighter && text.includes("::"))) return calls;
  // A score line may end in a call, which is not about everyone on it.
  const said = bout.scoreLines.has(post) ? text.replace(/^.*\d/, "") : text;
  const sentences = said.slice(0, 1000).split(/(?<=[.!;?])\s| - |\n/);
  for (const [at, sentence] of sentences.entries()) {
    // "Bex, that is enough. You're out."
    const addressed = /\byou\b/i.test(sentence) ? ADDRESSED.exec(sentences[at - 1] ?? "")?.[0] : undefined;
    calls.push(...announced(`${addressed ?? ""}${sentence}`, post, bout, presides));
  }
  return calls;
}

function announced(sentence: string, post: Post, bout: Bout, presides: boolean): Call[] {
  const namesIn = (text = ""): string[] =>
    bout.names.wordsOf(text).flatMap(({ names }) => (names.length === 1 ? names : []));
  return sentence.split(/,|\bso\b/).flatMap((clause, at, clauses): Call[] => {
    const what = kindOf(clause, sentence);
    if (what === undefined || (what !== "wins" && !presides)) return [];
    // The loser is named after "over", and a name may stand apart: "Ash, you are disqualified".
    const own = namesIn(clause.split(/\b(?:over|against|beat(?:s|ing)?|by|for)\b/i)[0]);
    const speaker = /\bI (?:win|won)\b/i.test(clause) ? [post.author] : [];
    const near = /\byou\b/i.test(clause) || what !== "wins" || presides ? [clauses[at - 1], clauses[at + 1]] : [];
    if (/\byou\b/i.test(clause)) near.push(clauses[0]);
    const names = [own, speaker, ...near.map((other) => namesIn(other))].find((each) => each.length > 0);
    if (names !== undefined) return [{ kind: "call", what, names: what === "wins" ? names : names.slice(0, 1), post }];
    return what === "wins" && presides ? [{ kind: "call", what: "ends", names: [], post }] : [];
  });
}

function kindOf(clause: string, sentence: string): CallKind | undefined {
  const what = WINS.test(clause) ? "wins" : OF_ANOTHER.find(([, words]) => words.test(clause))?.[0];
  const isWeighty = what === "wins" || what === "disqualified";
  const said = isWeighty ? sentence.replace(WARNINGS_SPENT, "") : clause.replace(/\bround\b/i, "");
  return NOT_YET.test(said) ? undefined : what;
}
