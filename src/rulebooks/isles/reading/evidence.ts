/** Whether a bout is fought under these rules. Its dice alone look just like a spar's. */
import type { Context, Sighting } from "../../../referee/reading.ts";
import type { Post } from "../../../transcripts/post.ts";
import type { Bout } from "../../common/chat-room/bouts.ts";
import { isAttack } from "../../common/chat-room/runs.ts";
import { stanceOn } from "../../common/chat-room/terms.ts";
import type { IslesKinds } from "../kinds.ts";
import { ANNOUNCEMENT } from "./attempts.ts";
import { type Deed, declarationIn, diceListedIn } from "./declarations.ts";
import { type Signs, signsIn } from "./signs.ts";
import { SPELL_NAME } from "./words.ts";

/** The community, or one of its own kinds of dice named as dice. */
const OWN_WORDS =
  /\bdragon isles?\b|\bisles rules\b|\b(?:combat|stealth|detection|destruction|roguery|rougery) dice\b|\bdual success|\bro[ug]{2}ery\b|\bdetection (?:and|\+|&) combat\b/i;
/** With its capital, a kind of dice and no mere manner: "uses Stealth". */
const KIND_USED =
  /\b(?:[Uu]s(?:es?|ing)|[Rr]oll(?:s|ing)?) (?:his |her |my |their )?(?:Stealth|Detection|Destruction)\b/;
/** What these rules do not have, so that no terms of theirs allow it. */
const OTHER_TERMS = [/\bHS\b|\bhonou?r strike/i, /\bmods\b/i, /\bkidnap|\bKA\b/i];
/** Anything that could be evidence. Most bouts have none, and are not read further. */
const WORTH_READING =
  /##|isle|combat|stealth|detect|destr|observ|magic|cast|ro[ug]{2}ery|hamper|strike|re-?arm|dual|duel|melee|\bAA\b|assassin/i;
const OWN_MATCH = /\b(?:duel|melee)\b/i;
const OTHER_MATCH =
  /\b(?:MS|HM|SM|RM|brawl|(?:mass|team|tournament) (?:spar|mass)|(?:honou?r|slave|release|war) match)\b/i;
const SPAR = /\bspar(?:s|ring)?\b/i;
/** Words that make a spar's rulebook sure of a bout, though these rules use them too. */
const SHARED_TERMS = /\bdeath ?match|\bDM\b|\bSIDs?\b/i;
/** Anyone might say these. */
const EVERYDAY: readonly Deed[] = ["pass", "flee", "fight", "guards", "forfeit", "dodge"];

export function surenessOf(bout: Bout, assassination: boolean, context: Context<IslesKinds>): Sighting["sureness"] {
  const { posts, leadIn } = bout;
  const terms = posts
    .slice(0, leadIn)
    .map(({ text }) => text)
    .join("\n");
  const attacks = posts.flatMap(({ rolls }) => rolls.filter(isAttack));
  if (assassination && ANNOUNCEMENT.test(terms)) {
    // Elsewhere an attempt opens with perception, and fighters may have four dice.
    const opensWithD6 = posts[leadIn]?.rolls[0]?.sides === 6;
    return opensWithD6 && attacks.every(({ faces }) => faces.length < 4) ? "certain" : "named";
  }
  const pairs = attacks.filter(({ faces }) => faces.length === 2);
  if (pairs.length === 0 && attacks.length > 2) return "possible";
  if (pairs.length > 0 && bout.rollers.some((name) => context.sheet(name)?.dice !== undefined)) return "named";
  return surenessByWords(bout, terms, assassination, pairs.length > 0 && pairs.length * 2 >= attacks.length);
}

function surenessByWords(
  bout: Bout,
  terms: string,
  assassination: boolean,
  mostlyPairs: boolean,
): Sighting["sureness"] {
  const { posts, leadIn } = bout;
  const spar = SPAR.test(terms);
  const ownMatch = !spar && OWN_MATCH.test(terms) && bout.initiative !== 100 && mostlyPairs;
  // Here initiative is a d6. Elsewhere, splits and changes of shape explain dice that vary.
  const foreign = bout.initiative === 100 || OTHER_MATCH.test(terms);
  // Here too a friendly match is called a spar, so that word does not outweigh what only these rules have.
  const allowsOther = OTHER_TERMS.some((term) => stanceOn(term, terms.slice(-2000)));
  const proof = foreign || assassination || !mostlyPairs || allowsOther ? "named" : "certain";
  // With no initiative, the first action stands just before the first roll.
  const begins = bout.initiative === undefined ? leadIn - 2 : leadIn;
  if (posts.some((post, at) => speaksOfTheseRules(post, bout, at >= begins, spar))) return proof;
  if (foreign) return ownMatch ? "named" : "possible";
  const signs = signsIn(bout);
  // Elsewhere a mass opens with a d100.
  if (signs.proven || (ownMatch && bout.initiative === 6 && bout.rollers.length > 2)) return proof;
  const bySigns = ownMatch ? "named" : surenessBySigns(bout, signs, spar || SHARED_TERMS.test(terms));
  return bySigns === "possible" && assassination ? "shaped" : bySigns;
}

/** `contested`: the terms have a word that a spar's rulebook claims. */
function surenessBySigns(bout: Bout, signs: Signs, contested: boolean): Sighting["sureness"] {
  // A spar's rulebook is sure of a spar, so only as sure a claim gets the question asked.
  if (signs.explained || signs.detection || (signs.odd > 1 && contested)) return "named";
  // It is as sure of a death match scored out of 20, which is the usual health here too.
  if (signs.deeds && [...bout.scoreLines.values()].flat().some(({ outOf }) => outOf === 20)) return "named";
  return signs.odd > 0 || signs.deeds ? "shaped" : "possible";
}

function speaksOfTheseRules({ author, text, rolls }: Post, bout: Bout, begun: boolean, spar: boolean): boolean {
  if (rolls.some(({ label }) => label !== undefined && isOwnTag(`[${label}]`))) return true;
  if (!WORTH_READING.test(text)) return false;
  if (OWN_WORDS.test(text) || diceListedIn(text).length > 0) return true;
  if (!begun || !bout.fighters.includes(author)) return false;
  if (KIND_USED.test(text)) return true;
  if (!spar && (SPELL_NAME.test(text) || /\bdeath[ -]?strike/i.test(text))) return true;
  return /[[({<]|\w:/.test(text.replace(/:{2,}/g, " ")) && isOwnTag(text);
}

function isOwnTag(text: string): boolean {
  const deed = declarationIn(text)?.deed;
  return deed !== undefined && !EVERYDAY.includes(deed);
}
