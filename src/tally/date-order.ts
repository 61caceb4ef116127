import type { Ruling } from "../referee/verdict.ts";
import type { Post, Transcript } from "../transcripts/post.ts";
import { type Answers, type OpenDoubt, questionOf } from "./doubts.ts";
import { sameResult, undecided } from "./results.ts";

const MONTH_FIRST = "month first";
const DAY_FIRST = "day first";

/** Where 03-04 could be March or April, rules both ways, and asks about the fights that come out differently. */
export function settleDateOrder<R extends Ruling>(
  transcript: Transcript,
  answers: Answers,
  ruleOn: (dated: Transcript) => R,
): R {
  const { dayFirst } = transcript;
  if (dayFirst === undefined) return ruleOn(transcript);
  const doubt: OpenDoubt = {
    id: "date-order",
    topic: "date-order",
    place: dayFirst.place,
    ask: `Does the date "${dayFirst.example}" have the month or the day first?`,
    choices: [MONTH_FIRST, DAY_FIRST],
  };
  const redated = { ...transcript, posts: transcript.posts.map((post) => redate(post, dayFirst.times.get(post))) };
  const answer = answers.to(doubt);
  if (answer !== undefined) return ruleOn(answer === DAY_FIRST ? redated : transcript);
  const [ruling, other] = [ruleOn(transcript), ruleOn(redated)];
  const fights = ruling.fights.map((verdict, index) => {
    const rival = other.fights[index];
    if (rival === undefined || !sameResult(verdict, rival)) {
      return undecided(verdict, rival === undefined ? [] : [rival], [questionOf(doubt), ...verdict.questions]);
    }
    if (verdict.deadline === rival.deadline) return verdict;
    const message = `The deadline reads "${dayFirst.example}" with the month first; answer date-order to change that.`;
    return { ...verdict, notes: [...verdict.notes, { code: "assumed", message, ...dayFirst.place }] };
  });
  return { ...ruling, fights };
}

function redate(post: Post, times: { at: number; editedAt?: number } | undefined): Post {
  if (times === undefined) return post;
  return { ...post, at: times.at, ...(post.edited && { edited: { ...post.edited, at: times.editedAt } }) };
}
