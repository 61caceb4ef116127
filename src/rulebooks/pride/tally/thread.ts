import { foldName } from "../../../basics/names.ts";
import { counted, listOf } from "../../../basics/wording.ts";
import { countWords } from "../../../basics/words.ts";
import type { Context, Earlier } from "../../../referee/reading.ts";
import type { ThreadSummary } from "../../../referee/verdict.ts";
import type { Post } from "../../../transcripts/post.ts";
import { fightsForWar, SKIRMISH_FIGHTS } from "../options.ts";
import type { PrideKinds } from "../state.ts";
import { factionsOf, type PrideOf } from "./factions.ts";

type Status = "skirmish" | "raid" | "war";
type Fights = readonly Earlier<PrideKinds>[];

/** Staff's words, which a story does not use: "officially a raid", "has reached war status", "declared a skirmish". */
const DECLARED =
  /\b(?:official(?:ly)?|thread (?:is|has been)(?: now| hereby)?)(?: (?:been|become|declared|reached|now|an?|as)){0,4} (skirmish|raid|war)\b|\b(skirmish|raid|war) status\b|\b(skirmish|raid|war) (?:is|has been) (?:now official|official|officially declared)\b/gi;
/** A sentence that is nothing but the news: "RAID DECLARED!", "This is now a war." */
const HEADLINE =
  /^\W*(?:this is (?:now )?a (skirmish|raid|war)|(skirmish|raid|war) (?:declared|declaration|announcement))[\s.!*]*$/i;
const DOUBTED = /\?|\b(?:not|if|until|unless|once|request\w*)\b|n['’]t\b/i;

const MOST_WORDS_OF_A_NOTICE = 60;

function declarationsIn(posts: readonly Post[]): Set<Status> {
  const declared = new Set<Status>();
  for (const { text, rolls } of posts.filter((post) => /skirmish|raid|war/i.test(post.text))) {
    const isNotice = rolls.length === 0 && countWords(text) <= MOST_WORDS_OF_A_NOTICE && !/["“”]/.test(text);
    for (const sentence of text.split(/(?<=[.!?])\s|\n/).filter((each) => !DOUBTED.test(each))) {
      const headline = isNotice ? HEADLINE.exec(sentence) : null;
      for (const match of headline ? [headline] : sentence.matchAll(DECLARED))
        declared.add((match[1] ?? match[2] ?? match[3] ?? "").toLowerCase() as Status);
    }
  }
  return declared;
}

export function thread(
  fights: Fights,
  posts: readonly Post[],
  context: Context<PrideKinds>,
): ThreadSummary | undefined {
  const declared = declarationsIn(posts);
  const count = counted(fights.length, "fight");
  const prideOf = (lion: string): string | undefined => context.sheet(lion)?.pride ?? context.sheet(lion)?.side;
  if (declared.has("raid"))
    return {
      kind: "raid",
      message: `The thread was declared a raid, and has ${count}.${winsByPride(fights, prideOf)}`,
    };
  const needed = fightsForWar(context.options.warThreshold, declared.has("skirmish"));
  if (fights.length < Math.min(SKIRMISH_FIGHTS, needed)) return undefined;
  const mayBeRaid = posts.some(({ text }) => /\braid(?:s|ers?|ing)?\b/i.test(text));
  const raid = mayBeRaid ? " The posts speak of a raid, but the text cannot settle that: no post declares one." : "";
  if (fights.length < needed)
    return {
      kind: "skirmish",
      message: `${count} make this a skirmish; a war takes ${needed}, between two clear sides.${raid}`,
    };
  if (declared.has("war"))
    return {
      kind: "war",
      message: `The thread was declared a war, and has ${count}; a war takes ${needed}.`,
    };
  const factions = factionsOf(fights, prideOf);
  if (factions === "mixed")
    return {
      kind: "skirmish",
      message: `${count} make this a skirmish. They do not fall into two sides, so it is no war.${raid}`,
    };
  if (factions === "unknown") {
    const message = `${count} make this a skirmish at least. It is a war if they are between two clear sides, which the text cannot settle: give sheets with each lion's pride.`;
    return { kind: "skirmish", message: message + raid };
  }
  return {
    kind: "war",
    message: `${count} between two clear sides make this a war: ${listOf(factions[0])} against ${listOf(factions[1])}.${raid}`,
  };
}

function winsByPride(fights: Fights, prideOf: PrideOf): string {
  const wins = new Map<string, { pride: string; count: number }>();
  for (const { verdict } of fights.filter((fight) => fight.verdict.winners.length > 0)) {
    const pride = prideOf(verdict.winners[0] ?? "");
    if (pride === undefined) return " The text cannot settle who won it: give sheets with each lion's pride.";
    wins.set(foldName(pride), { pride, count: (wins.get(foldName(pride))?.count ?? 0) + 1 });
  }
  const totals = [...wins.values()].map(({ pride, count }) => `${pride} won ${count}`);
  return totals.length === 0
    ? ""
    : ` ${listOf(totals)}; the raided pride loses a tier if it lost half or more of the first week's fights.`;
}
