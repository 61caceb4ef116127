import type { Fight } from "../../../referee/fight.ts";
import type { StaffAction } from "../../../referee/staff.ts";
import { type Post, placeOf } from "../../../transcripts/post.ts";
import type { SinsAction, SinsKinds } from "../state.ts";
import type { Match, SinsReading } from "./match.ts";
import { standInsFor } from "./names.ts";
import { defenceLimitIn } from "./round.ts";
import { masked, tidy, withoutSpeech } from "./text.ts";

/** The call, in capitals or at the start of a line, but not word that it is over. */
const TIME_OUT = /(?:TIME[ -]?OUT|^[^\w\n]*[Tt]ime[ -]?[Oo]ut)\b(?!\W*(?:is |IS )?(?:over|OVER|ended|lifted))/m;
const RESUMES = /\b(?:time[ -]?in|resum\w+|time[ -]?out (?:is )?(?:over|ended|lifted))[^\w\n]*$/im;
const FORFEITS = /(?:^|[.!,] )\W{0,40}I (?:hereby )?(?:forfeit|concede)(?: (?:the|this) match)?[^\w\n]*$/im;
const MAY_GIVE_UP = /\b(?:forfeit|conced|surrender|giv(?:e|es|ing) up|yield|withdraw)/i;
/** The referee says that the fighter "Xself" is out. */
const RULED_OUT = /\bXself (?:is |has |has been )?(?:hereby )?(?:(disqualified)|forfeit|conced)/;

export function staffOf({ referee }: Match): string {
  return referee ?? "The referee";
}

/** What is posted between turns: a time-out, a limit on Defence. */
export function playAsides(match: Match, posts: readonly Post[], fight: Fight<SinsKinds>, reading: SinsReading): void {
  for (const post of posts) {
    const { author: by, text } = post;
    if (fight.ending !== undefined || (by !== match.referee && !match.fighters.includes(by))) continue;
    const limit = defenceLimitIn(post, match, reading);
    if (limit !== undefined && limit !== fight.state.defenceLimit) {
      fight.observe({ by, do: "limit-defence", limit }, [], placeOf(post));
    }
    const { onHold } = fight.state;
    if (onHold ? RESUMES.test(text) : TIME_OUT.test(text)) {
      fight.observe({ by, do: onHold ? "resume" : "time-out" }, [], placeOf(post));
    }
  }
}

/** A match that stops short may have been given up, or a fighter ruled out. */
export function playLastWords(
  match: Match,
  posts: readonly Post[],
  fight: Fight<SinsKinds>,
  reading: SinsReading,
): void {
  for (const post of posts) {
    for (const fighter of match.fighters) {
      const action = fight.ending === undefined ? exitIn(match, post, fighter, reading) : undefined;
      if (action !== undefined) fight.observe(action, [], placeOf(post));
    }
  }
}

function exitIn(match: Match, post: Post, fighter: string, reading: SinsReading): SinsAction | StaffAction | undefined {
  const own = post.author === fighter;
  if (!own && post.author !== match.referee) return undefined;
  const text = masked(tidy(post.text), standInsFor(match, fighter));
  const confirmed = (topic: string, ask: string): boolean =>
    reading.choose({ topic, place: placeOf(post), ask, choices: ["no", "yes"] }) === "yes";
  const ruled = own ? null : RULED_OUT.exec(text);
  if (ruled?.[1] !== undefined) {
    if (!confirmed("disqualified", `Was ${fighter} disqualified here?`)) return undefined;
    return { by: post.author, do: "rule", ruling: "disqualify", fighter, reason: "so the referee posted" };
  }
  const hinted = own ? MAY_GIVE_UP.test(withoutSpeech(text)) : ruled !== null;
  const gaveUp =
    (own && FORFEITS.test(text)) || (hinted && confirmed("forfeit", `Did ${fighter} give the match up here?`));
  return gaveUp ? { by: fighter, do: "forfeit" } : undefined;
}
