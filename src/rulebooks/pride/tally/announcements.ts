import { foldName } from "../../../basics/names.ts";
import type { Place } from "../../../basics/refusal.ts";
import type { Post } from "../../../transcripts/post.ts";
import type { Draft, Move } from "./bouts.ts";

/** What someone outside a fight says came of it. */
export interface Announcement {
  lion: string;
  says: { wins: true } | { out: true } | { score: number };
  by: string;
  at: number | undefined;
  place: Place;
  posts: readonly Post[];
}

/** Words that a post of results has, and a story seldom. */
const RESULTS =
  /\b(?:winners?|wins|victor|tall(?:y|ied)|results?|scores?|disqualified|defaults|defaulted|congratulations)\b/i;
/** Speech, a question or a guess announces nothing. */
const UNSURE =
  /["“”?]|\b(?:if|whether|unless|hope[ds]?|maybe|not|never|would|will|could|bet|think|thought|wonder\w*|always|usually)\b/i;
/** In these a lion's name has been replaced by its number in braces. */
const WINS =
  /(?:winners?|victor|victory|win)(?: is| are| goes to|\W)+\{(\d+)\}|\{(\d+)\}(?:\W+\{\d+\}| and \{\d+\})*\W+(?:wins?|has won|is the (?:winner|victor)|is victorious)\b/i;
const OUT = /\{(\d+)\}\W+(?:is |has been |has |was )?(?:disqualified|defaults|defaulted)\b/i;
/** "Asha: 7 + 2 - 4 = 5", or "Asha: 5" with nothing after it but the next name. */
const SCORE =
  /\{(\d+)\}(?:[^{}=]*= ?(-?\d+)[^{}=]*(?=$|\{)|(?:['’]s)?(?: (?:final )?(?:score[ds]?|total))?(?::| [-–—])? (-?\d+)(?: points?)?\W*(?:(?:and|to|vs\.?) )?(?=$|\{))/gi;
const LONGEST_SENTENCE = 160;
const MOST_WORDS_IN_A_NAME = 4;

/** Finds the results that staff post, and hands each to its fight. */
export class Announcer {
  private readonly lions = new Map<string, string | undefined>();
  private readonly waiting = new Map<string, Draft[]>();
  private known = 0;

  /** `drafts` are the fights so far. */
  hear(move: Move, drafts: readonly Draft[]): void {
    if (!move.prose.some((line) => RESULTS.test(line))) return;
    this.catchUp(drafts);
    const named: string[] = [];
    const sentences = move.prose.flatMap((line) => line.split(/(?<=[.!])\s+/));
    const plain = sentences.filter(
      (text) => text.length <= LONGEST_SENTENCE && !UNSURE.test(text) && !/\bround\s*\d/i.test(text),
    );
    const claims = plain.map((text) => this.numbered(text, named)).flatMap((text) => claimsIn(text, named));
    const told = new Set<Draft>();
    for (const claim of claims) {
      const draft = this.fightOf(claim.lion, named);
      if (draft === undefined || draft.lions.has(move.lion)) continue;
      draft.announcements.push({ ...claim, by: move.author, at: move.at, place: move.place, posts: move.posts });
      told.add(draft);
    }
    for (const lion of named) this.waiting.set(lion, this.waiting.get(lion)?.filter((draft) => !told.has(draft)) ?? []);
  }

  private catchUp(drafts: readonly Draft[]): void {
    for (const draft of drafts.slice(this.known)) {
      for (const lion of draft.lions.keys()) {
        this.waiting.set(lion, [...(this.waiting.get(lion) ?? []).slice(-3), draft]);
        const short = foldName(lion.split(" ")[0] ?? "");
        // A first name stands for a lion only while no other has it.
        if (short !== foldName(lion))
          this.lions.set(short, (this.lions.get(short) ?? lion) === lion ? lion : undefined);
        this.lions.set(foldName(lion), lion);
      }
    }
    this.known = drafts.length;
  }

  /** The one fight that a claim can be about. Results for two fights of one pair cannot be told apart. */
  private fightOf(lion: string, named: readonly string[]): Draft | undefined {
    const drafts = this.waiting.get(lion) ?? [];
    const withRival = drafts.filter(({ lions }) => named.some((other) => other !== lion && lions.has(other)));
    const [only, another] = withRival.length > 0 ? withRival : drafts;
    return another === undefined ? only : undefined;
  }

  private numbered(sentence: string, named: string[]): string {
    const tokens = sentence
      .replace(/[{}*]/g, "")
      .replaceAll("−", "-")
      .split(/([\p{L}\p{M}\p{N}]+)/u);
    for (let from = 1; from < tokens.length; from += 2) {
      for (let words = MOST_WORDS_IN_A_NAME; words > 0; words--) {
        const span = tokens.slice(from, from + words * 2 - 1);
        const lion = span.length === words * 2 - 1 ? this.lions.get(foldName(span.join(""))) : undefined;
        if (lion === undefined) continue;
        if (!named.includes(lion)) named.push(lion);
        tokens.splice(from, span.length, `{${named.indexOf(lion)}}`);
        break;
      }
    }
    return tokens.join("");
  }
}

function claimsIn(sentence: string, named: readonly string[]): Pick<Announcement, "lion" | "says">[] {
  const lion = (number: string | undefined): string => named[Number(number)] ?? "";
  const [wins, out] = [WINS.exec(sentence), OUT.exec(sentence)];
  // In "Asha: 9 - Boro's 4 dodges = 5" the sum is the first lion's.
  const sums = sentence.replace(/(?<=\d.{0,20}[-–] ?\(?)\{\d+\}['’]s/g, "");
  return [
    ...[...sums.matchAll(SCORE)].map((match) => ({
      lion: lion(match[1]),
      says: { score: Number(match[2] ?? match[3]) },
    })),
    ...(out === null ? [] : [{ lion: lion(out[1]), says: { out: true as const } }]),
    ...(wins === null ? [] : [{ lion: lion(wins[1] ?? wins[2]), says: { wins: true as const } }]),
  ];
}
