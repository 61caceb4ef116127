import { sameName, whoCouldBe } from "../../../basics/names.ts";
import { countWords } from "../../../basics/words.ts";
import type { Move } from "./bouts.ts";
import { isOutOfCharacter } from "./footer.ts";
import { hasDice } from "./lines.ts";

const GIVES_UP =
  /\b(?:forfeit\w*|st(?:and|ands|anding|ood) down|yield\w*|submi(?:t|ts|tted|tting|ssion)|surrender\w*|conced\w*|g(?:ive|ives|iving|ave) (?:up|in)|back(?:s|ed|ing)? (?:down|out)|withdraw\w*|bow(?:s|ing)? out|call(?:ing)? it)\b/i;
/** A whole sentence that says only this: "I forfeit the fight", "Boro is standing down". */
const PLAIN_FORFEIT =
  /^(?:(?<who>[^,]{1,40}?)(?:['’]m| am| is| has| hereby| officially)? )??(?:forfeit(?:s|ed|ing)?|stand(?:s|ing)? down)(?: (?:the|this|from the|from this) (?:fight|match|challenge|spar))?(?: here| now)?(?:,? (?:sorry|thanks|thank you).*)?$/i;
/** "Stand down." is said to the other lion. */
const ORDER = /(?:^|[.!?] )\W{0,4}stand down\b/i;
const WAIVES =
  /\bwaiv\w+|\b(?:no|without (?:a|the)|ignor\w+ the|paus\w+ the|drop\w* the|skip\w* the) (?:72.hour |fight )?(?:timer|time limit|deadline)|\btimer (?:is )?off\b|\bextension\b|\btake your time\b/i;
/** Only these words waive the timer outright. The rest may mean less. */
const WAIVES_PLAINLY = /\bwaiv|\bno timer/i;
const GOES_ON =
  /\b(?:ignor\w+|overlook\w*|waiv\w+|despite|past|forget) (?:\w+ ){0,2}default|\bdefault\b.{0,80}\b(?:continu\w+|carry on|go on|keep going|finish)/i;
const MAY_FIGHT_AGAIN = /\b(?:paladin|barbarian|permission)\b/i;
/** A denial in the three words before: "will not waive", "would never yield". */
const DENIED = /(?:\b(?:not|never|no|cannot|refus\w+|than|without)|n['’]t)(?: \w+){0,2} $/i;
const HEDGED = /\?|\b(?:if|unless|maybe|might|would|could|can we)\b/i;
const MOST_WORDS_OF_A_NOTICE = 12;

/** The sentences that have these words and do not deny them. */
function saying({ prose }: Pick<Move, "prose">, words: RegExp): string[] {
  return prose
    .filter((line) => words.test(line))
    .flatMap((line) => line.split(/(?<=[.!?])\s+/))
    .filter((sentence) => {
      const at = sentence.search(words);
      return at >= 0 && !DENIED.test(sentence.slice(Math.max(0, at - 40), at));
    });
}

export function forfeitIn(move: Move, lions: readonly string[]): "plain" | "hinted" | undefined {
  const declares = (lines: string[]): boolean =>
    saying({ prose: lines }, GIVES_UP).some((sentence) => isOwnForfeit(sentence, move.lion, lions));
  if (declares(move.prose.filter(isOutOfCharacter))) return "plain";
  // A lion that rolls is still fighting, whatever its story says.
  if (move.fights && hasDice(move)) return move.forfeit ? "hinted" : undefined;
  if (move.forfeit || declares(move.prose.filter(isNotice))) return "plain";
  return saying(move, GIVES_UP).length > 0 ? "hinted" : undefined;
}

/** A short line that is neither speech nor an order. */
function isNotice(line: string): boolean {
  return countWords(line) <= MOST_WORDS_OF_A_NOTICE && !/["“”]/.test(line) && !ORDER.test(line);
}

function isOwnForfeit(sentence: string, lion: string, lions: readonly string[]): boolean {
  const bare = sentence.replace(/^\W*(?:ooc\W*)?/i, "").replace(/[\s.!)\]*]{1,9}$/, "");
  const match = bare.length < 200 ? PLAIN_FORFEIT.exec(bare) : null;
  const who = match?.groups?.who ?? "I";
  return match !== null && (sameName(who, "I") || whoCouldBe(who, lions).join() === lion);
}

/** Whether every lion has plainly said it, or only someone has said something like it. */
export type Accord = "all" | "some" | "none";

function accord(moves: readonly Move[], lions: readonly string[], words: RegExp, plainly: RegExp): Accord {
  const said = moves.flatMap((move) => saying(move, words).map((sentence) => ({ lion: move.lion, sentence })));
  const sure = said.filter(({ sentence }) => plainly.test(sentence) && !HEDGED.test(sentence));
  if (lions.every((lion) => sure.some((each) => each.lion === lion))) return "all";
  return said.length > 0 ? "some" : "none";
}

export function waiverIn(moves: readonly Move[], lions: readonly string[]): Accord {
  // In a story, "take your time" is a taunt.
  const asides = moves.map((move) => ({
    ...move,
    prose: move.prose.filter((line) => !move.fights || isOutOfCharacter(line) || /\bwaiv|\btimer\b/i.test(line)),
  }));
  return accord(asides, lions, WAIVES, WAIVES_PLAINLY);
}

export function goingOnIn(moves: readonly Move[], lions: readonly string[]): Accord {
  return accord(moves, lions, GOES_ON, GOES_ON);
}

export function claimsAnotherFight(moves: readonly Move[]): boolean {
  return moves.some((move) => saying(move, MAY_FIGHT_AGAIN).length > 0);
}
