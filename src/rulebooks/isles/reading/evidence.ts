/** Whether a bout is fought under these rules. Its dice alone look just like a spar's. */
import type { Context, Sighting } from "../../../referee/reading.ts";
import type { Post } from "../../../transcripts/post.ts";
import { type Bout, commonest } from "../../common/chat-room/bouts.ts";
import { isAttack } from "../../common/chat-room/runs.ts";
import type { IslesKinds } from "../kinds.ts";
import { ANNOUNCEMENT } from "./attempts.ts";
import { type Deed, declarationIn, diceListedIn } from "./declarations.ts";
import { type Throw, timelineOf } from "./timeline.ts";
import { SPELL_NAME, wordsOf } from "./words.ts";

/** The community, or one of its own kinds of dice named as dice. */
const OWN_WORDS =
  /\bdragon isles?\b|\bisles rules\b|\b(?:combat|stealth|detection|destruction|roguery|rougery) dice\b|\bdual success/i;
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
  if (assassination && ANNOUNCEMENT.test(terms)) return "named";
  const attacks = posts.flatMap(({ rolls }) => rolls.filter(isAttack));
  const pairs = attacks.filter(({ faces }) => faces.length === 2);
  if (pairs.length === 0 && attacks.length > 2) return "possible";
  if (pairs.length > 0 && bout.rollers.some((name) => context.sheet(name)?.dice !== undefined)) return "named";
  const spar = SPAR.test(terms);
  if (!spar && OWN_MATCH.test(terms) && bout.initiative !== 100 && pairs.length * 2 > attacks.length) return "named";
  // With no initiative, the first action stands just before the first roll.
  const begins = bout.initiative === undefined ? leadIn - 2 : leadIn;
  if (posts.some((post, at) => speaksOfTheseRules(post, bout, at >= begins, spar))) return "named";
  // Here initiative is a d6. Elsewhere, splits and changes of shape explain dice that vary.
  if (bout.initiative === 100 || OTHER_MATCH.test(terms)) return "possible";
  const odd = oddThrows(bout);
  if (odd.some(isExplained) || (odd.length > 1 && !spar && SHARED_TERMS.test(terms))) return "named";
  return odd.length > 0 || assassination ? "shaped" : "possible";
}

function speaksOfTheseRules({ author, text, rolls }: Post, bout: Bout, begun: boolean, spar: boolean): boolean {
  if (rolls.some(({ label }) => label !== undefined && isOwnTag(`[${label}]`))) return true;
  if (!WORTH_READING.test(text)) return false;
  if (OWN_WORDS.test(text) || diceListedIn(text).length > 0) return true;
  if (!begun || !bout.fighters.includes(author)) return false;
  if (!spar && (SPELL_NAME.test(text) || /\bdeath[ -]?strike/i.test(text))) return true;
  return /[[({<]|\w:/.test(text.replace(/:{2,}/g, " ")) && isOwnTag(text);
}

function isOwnTag(text: string): boolean {
  const deed = declarationIn(text)?.deed;
  return deed !== undefined && !EVERYDAY.includes(deed);
}

/** The rolls, by someone who mostly rolls two dice, that are not their usual ones and are not rolled again at once. */
function oddThrows(bout: Bout): Throw[] {
  const shapes = new Map<string, string[]>(bout.rollers.map((name) => [name, []]));
  for (const { author, rolls } of bout.posts) {
    for (const { faces, sides } of rolls.filter(isAttack)) shapes.get(author)?.push(`${faces.length}d${sides}`);
  }
  const usual = new Map<string, string | undefined>();
  for (const [name, own] of shapes) {
    const pairs = own.filter((shape) => shape.startsWith("2d"));
    if (new Set(own).size > 1 && pairs.length * 2 >= own.length && !own.some((shape) => /^[4-9]d/.test(shape))) {
      usual.set(name, commonest(pairs));
    }
  }
  if (usual.size === 0) return [];
  const { throws } = timelineOf(bout.posts, bout);
  return throws.filter(({ by, pool }, at) => {
    const differs = usual.has(by) && pool.sides >= 15 && usual.get(by) !== `${pool.faces.length}d${pool.sides}`;
    const again = throws[at + 1]?.by === by && throws[at - 1]?.by !== throws[at - 2]?.by;
    // One die of the usual sides may be a part of a split attack.
    const split = pool.faces.length === 1 && (throws[at - 1]?.by === by || again);
    return differs && !again && !split;
  });
}

/** Its words tell of a deed that has dice of its own. */
function isExplained({ by, gap }: Throw): boolean {
  const { told } = wordsOf(gap.flatMap((line) => (line.by === by ? line.text : [])));
  return told.some((deed) => ["stealth", "destroy", "cast", "hamper"].includes(deed));
}
