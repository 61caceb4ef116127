import type { Post } from "../../../transcripts/post.ts";
import { ROUNDS } from "../rounds.ts";
import type { Gauges } from "../state.ts";
import type { Match } from "./match.ts";
import { namesIn, standingsIn } from "./names.ts";
import type { Turn } from "./turns.ts";

/** What the referee says that each fighter has left, by account. */
export type Figures = Map<string, Partial<Gauges>>;

export interface Judgement {
  post: Post;
  figures: Figures;
  /** The post without its standings. */
  words: string;
}

const CORRECTS =
  /\b(?:correct|mistake|sorry|should (?:be|have)|re-?check|double.?check|right|fixed|oops|miscount|my bad|actually)/i;

/** The referee's posts that give standings. `isLast`: no turn of this match follows, so another match may. */
export function judgementsIn(match: Match, posts: readonly Post[], isLast = false): Judgement[] {
  const names = namesIn(match);
  return posts
    .filter(({ author }) => author === match.referee)
    .map((post) => {
      const { announced, rest } = standingsIn(match, post, isLast);
      const figures: Figures = new Map();
      for (const { label, gauges } of announced) {
        const name = names.get(label);
        if (name !== undefined) figures.set(name, { ...figures.get(name), ...gauges });
      }
      return { post, figures, words: rest };
    })
    .filter(({ figures }) => figures.size > 0);
}

/** Each turn's judgement, then any corrections of it. */
export function judgementsOf(match: Match, turns: readonly Turn[]): Judgement[][] {
  const all = turns.map((turn, index) => judgementsIn(match, turn.after, index === turns.length - 1));
  for (const [index, judgements] of all.entries()) {
    // A fighter who did not wait leaves the referee two turns to judge.
    const behind = all[index - 1]?.length === 0 && judgements.length > 1 && !CORRECTS.test(judgements[1]?.words ?? "");
    if (behind) all[index - 1] = judgements.splice(0, 1);
  }
  return all.map((judgements, index) =>
    judgements.filter(({ words, figures }, order) => {
      if (order > 0) return CORRECTS.test(words);
      return index === 0 || index < all.length - 1 || !isFreshStart(figures);
    }),
  );
}

export function isFreshStart(figures: Figures): boolean {
  return Object.values(ROUNDS).some((round) =>
    [...figures.values()].every(({ health, mana = round.mana }) => health === round.health && mana === round.mana),
  );
}

/** The referee's last word on a turn. */
export function finalFigures(judgements: readonly Judgement[]): Figures {
  const figures: Figures = new Map();
  for (const [name, gauges] of judgements.flatMap((each) => [...each.figures])) {
    figures.set(name, { ...figures.get(name), ...gauges });
  }
  return figures;
}
