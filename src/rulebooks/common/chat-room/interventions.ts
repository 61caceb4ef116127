/**
 * What people say that sets the dice or the terms aside: a roll taken back, a new target, a head start, a void match.
 * Words are never taken for such a ruling unasked where the winner hangs on it.
 */
import { refuse } from "../../../basics/refusal.ts";
import { excerpt } from "../../../basics/wording.ts";
import type { Fight } from "../../../referee/fight.ts";
import type { Reading, Sighting } from "../../../referee/reading.ts";
import type { Kinds } from "../../../referee/rulebook.ts";
import { type Post, placeOf } from "../../../transcripts/post.ts";
import type { Bout } from "./bouts.ts";
import { callsIn } from "./calls.ts";
import { isAttack } from "./runs.ts";
import { ANOTHER_TIME, newTargetIn, stanceOn } from "./terms.ts";

type Asking = Pick<Reading, "choose" | "note" | "finding">;

const attacks = ({ rolls }: Post): boolean => rolls.some(isAttack);
const quoted = ({ author, text }: Post): string => `${author} says “${excerpt(text.replace(/\.$/, ""), 100)}”`;

/** What the official and the fighters say outside their actions. */
function talkOf(posts: readonly Post[], { fighters }: Bout, official: string | undefined): Post[] {
  return posts.filter(
    ({ author, text }) => text !== "" && !text.includes("::") && (author === official || fighters.includes(author)),
  );
}

const NOT_MEANT =
  /\b(?:(?:just|only) (?:a )?(?:test|practi[cs])|test(?:ing)? (?:roll|my|the)|practi[cs]e roll|ignore (?:this|that)|disregard (?:this|that)|not (?:for )?real)|^\W*test(?:ing)?\W*$/i;
const ROLL_AGAIN =
  /\bre-?roll|\broll (?:it |that )?(?:again|over)\b|\b(?:do-?over|redo)\b|\b(?:scratch|strike) that\b/i;
const DENIED =
  /\b(?:no|not|never|if)\b[^.,;!]{0,20}\b(?:re-?roll|roll|do-?over|redo)|n['’]t (?:\w+ )?(?:re-?)?roll|\?/i;

const WRONG_DICE = /\bwrong (?:dice|die|sides)\b|\bnot (?:\dd)?\d+\b|\bagain\W*$/i;

/**
 * The fight without the rolls that were disowned, and then made again. One that is made again with other dice is
 * left to the rules, unless the roller is `unchecked`: then only the official's word shows that the dice were wrong.
 */
export function withoutStruckRolls<Seen extends Sighting & { bout: Bout }>(
  sighting: Seen,
  official: string | undefined,
  reading: Asking,
  unchecked: (name: string) => boolean = () => false,
): Seen {
  const { bout } = sighting;
  const { posts } = bout;
  const rolled = posts.flatMap((post, at) => (attacks(post) ? at : []));
  const struck = new Set<Post>();
  for (const [index, at] of rolled.entries()) {
    const [post, next] = [posts[at] as Post, rolled[index + 1]];
    const again = next === undefined ? undefined : posts[next];
    if (again?.author !== post.author) continue;
    const changed = diceOf(again) !== diceOf(post);
    if (changed && !unchecked(post.author)) continue;
    const after = posts.slice(at + 1, next);
    const isCall = (said: Post): boolean =>
      (changed && WRONG_DICE.test(said.text)) ||
      (ROLL_AGAIN.test(said.text) && !DENIED.test(said.text)) ||
      callsIn(said, bout, official).some(({ what }) => what === "retracted");
    const call = after.find((said) => said.author === official && isCall(said));
    const own = [...posts.slice((rolled[index - 1] ?? bout.leadIn) + 1, at).slice(-2), ...after];
    const said = call ?? own.find(({ author, text }) => !changed && author === post.author && NOT_MEANT.test(text));
    // A second roll running is out of turn, and the rules deal with that.
    if (said === undefined || posts[rolled[index - 1] ?? -1]?.author === post.author) continue;
    if (!isStruck(post, said, call !== undefined, reading)) continue;
    struck.add(post);
    if (changed) {
      const message = `${post.author} rolled ${diceOf(post)}, and then again with ${diceOf(again)}. It does not count.`;
      reading.finding({ code: "wrong-dice", fighter: post.author, message, ...placeOf(post) });
    }
  }
  if (struck.size === 0) return sighting;
  const counts = (post: Post): boolean => !struck.has(post);
  const kept = posts.filter(counts);
  const leadIn = kept.findIndex(({ rolls }) => rolls.length > 0);
  return { ...sighting, posts: sighting.posts.filter(counts), bout: { ...bout, posts: kept, leadIn } };
}

/** An official's call is taken to strike the roll, and the roller's own word is not. */
function isStruck(roll: Post, said: Post, isOfficial: boolean, reading: Asking): boolean {
  const choices = isOfficial ? ["the second", "the first"] : ["the first", "the second"];
  const ask = `${quoted(said)}, and the roll is made again. Which of ${roll.author}'s two rolls counts?`;
  const assuming = `${quoted(said)}. The ${isOfficial ? "second" : "first"} of the two rolls was counted.`;
  return reading.choose({ topic: "struck", place: placeOf(roll), ask, choices, assuming }) === "the second";
}

const diceOf = ({ rolls }: Post): string => rolls.map(({ faces, sides }) => `${faces.length}d${sides}`).join();

/** The target, unless someone with a say moved it before the last roll. */
export function targetKept(stated: number, bout: Bout, official: string | undefined, reading: Asking): number {
  const talk = talkOf(bout.posts.slice(0, bout.posts.findLastIndex(attacks) + 1), bout, official);
  const said = talk.findLast(({ text }) => newTargetIn(text) !== undefined);
  const moved = said && newTargetIn(said.text);
  if (said === undefined || moved === stated) return stated;
  const ask = `${quoted(said)}. To how many points was it fought?`;
  return Number(reading.choose({ topic: "new-target", place: placeOf(said), ask, choices: [`${stated}`, `${moved}`] }));
}

/** Terms that rooms agree on and no rulebook here has, by what a question calls them. */
const STRANGE_TERMS = {
  "head start":
    /\bhead ?start|\bhandicap\b|\bspot(?:s|ting)? (?:[\w']+ ){1,2}\d+ (?:points?|pts)|\bstart(?:s|ing)? (?:with|at|on) [1-9]\d? (?:points?|pts)/i,
  "winning margin":
    /\b(?:must|have to|has to|got to|gotta) win by (?:\d|two|three|five)|(?:^|[,.;(] ?)win by (?:\d|two|three|five)/i,
};

/** A winner is named only once the user has set such a term aside. `more` are those that only this rulebook lacks. */
export function askAboutStrangeTerms(
  bout: Bout,
  official: string | undefined,
  reading: Asking,
  more: Record<string, RegExp> = {},
): void {
  const first = bout.posts.findIndex(attacks);
  const talk = talkOf(bout.posts.slice(0, Math.max(0, first)), bout, official).filter(
    ({ text }) => /\d/.test(text) && !text.includes("?") && !ANOTHER_TIME.test(text),
  );
  for (const [term, words] of Object.entries({ ...STRANGE_TERMS, ...more })) {
    const said = talk.find(({ text }) => stanceOn(words, text));
    if (said === undefined) continue;
    const place = placeOf(said);
    const ask = `${quoted(said)}. These rules have no ${term}. Rule on the fight without one?`;
    if (reading.choose({ topic: term.replace(" ", "-"), place, ask, choices: ["yes", "no"] }) === "no") {
      refuse("not-applied", `These rules have no ${term}, so the proctor must rule on this fight.`, place);
    }
    reading.note({ code: "not-applied", message: `These rules have no ${term}, so none is counted.`, ...place });
  }
}

const VOID =
  /\b(?:match|fight|duel|spar|attempt|melee|result|kill|AA|DM|this|it)(?:['’]s| is| was| has been)(?: hereby| now| declared)? (?:null|void|annulled|called off|cancell?ed|invalid|a no[- ]contest)|\b(?:void(?:ing)?|annull?(?:ing)?|call(?:ing)? off) (?:this|the) (?:match|fight|duel|spar|attempt|melee|result|kill|AA|DM)\b|\bcalling (?:it|this) off\b|^\W*(?:void(?:ed)?|no[- ]contest)\W*$/i;

/** After the last roll the official may call the fight off, or disqualify its winner. */
export function heedLastWord<K extends Kinds>(
  fight: Fight<K>,
  bout: Bout,
  official: string | undefined,
  reading: Asking,
): void {
  if (official === undefined || bout.fighters.includes(official)) return;
  const closing = bout.posts.slice(bout.posts.findLastIndex(({ rolls }) => rolls.length > 0) + 1);
  for (const post of closing.filter(({ author }) => author === official)) {
    const place = placeOf(post);
    const agreed = (topic: string, ask: string): boolean =>
      reading.choose({ topic, place, ask: `${quoted(post)}. ${ask}`, choices: ["yes", "no"] }) === "yes";
    const signed = { by: official, reason: excerpt(post.text, 200) };
    const winners = fight.ending?.winners;
    if (VOID.test(post.text) && !/\?|\b(?:if|unless|or)\b/i.test(post.text) && agreed("void", "Is the fight void?")) {
      const step = winners
        ? { do: "overrule" as const, outcome: "void" as const, winners: [] }
        : { do: "rule" as const, ruling: "void" as const };
      fight.observe({ ...signed, ...step }, [], place);
      return;
    }
    const [barred] = callsIn(post, bout, official).flatMap(({ what, names }) => (what === "disqualified" ? names : []));
    if (barred === undefined || !winners?.includes(barred)) continue;
    const others = fight.setup.fighters.map(({ name }) => name).filter((name) => name !== barred);
    if (others.length === 1 && agreed("disqualified", `Does ${barred} lose the win?`)) {
      fight.observe({ ...signed, do: "overrule", outcome: "default", winners: others }, [], place);
    } else if (others.length > 1) {
      const message = `${quoted(post)}, after the deciding roll. Staff must say who has the win.`;
      reading.note({ code: "not-applied", fighter: barred, message, ...place });
    }
  }
}
