import { HOUR } from "../../../src/basics/calendar.ts";
import { shelf } from "../../../src/rulebooks/shelf.ts";
import { forumForms } from "../../support/forum-forms.ts";
import { tallyText } from "../../support/tally.ts";
import { START, story } from "./fights.ts";

/** A pool of d20 in which the first dice succeed. */
export function pool(label, count, successes = 0) {
  return { label, sides: 20, faces: Array.from({ length: count }, (_, n) => (n < successes ? 20 - n : 1 + n)) };
}

export const d10 = (...faces) => ({ label: "Escape Attempt", sides: 10, faces });

/** Writes the fight posts of one fight. Only `hits` of a post's dice succeed. */
export function fightOf(names, type = "Dominance", rounds = 3) {
  return (author, round, { dice = [5, 5, 5], hits = 0, prose = story(), rolls, ...rest } = {}) => ({
    author,
    parts: [
      prose,
      `${names}\n${type}\nRound ${round} / ${rounds}`,
      ...(rolls ?? [pool("Hits", dice[0], hits), pool("Dodges", dice[1]), pool("Luck", dice[2])]),
    ],
    ...rest,
  });
}

/** Three rounds, which the first lion wins 3 to 0. */
export function won(winner, loser, { dice = [5, 5, 5], against = [5, 5, 5], type = "Dominance", rounds = 3 } = {}) {
  const post = fightOf(`@${winner} vs. @${loser}`, type, rounds);
  return Array.from({ length: rounds }, (_, n) => [
    post(winner, n + 1, { dice, hits: 1 }),
    post(loser, n + 1, { dice: against }),
  ]).flat();
}

export const aside = (author, text, rest = {}) => ({ author, parts: [text], ...rest });

/** Each post comes `after` so many hours, or else two. */
export function pagesOf(posts, form = "mybb-saved") {
  let at = START;
  const said = posts.map(({ after = 2, ...post }) => {
    at += after * HOUR;
    return { ...post, at };
  });
  return forumForms.find(({ id }) => id === form).write(said);
}

export function ruleOn(posts, { form, ...request } = {}) {
  return tallyText(pagesOf(posts, form), shelf, request);
}

export function verdictOn(posts, request) {
  const { fights } = ruleOn(posts, request);
  if (fights.length !== 1) throw new Error(`${fights.length} fights were found`);
  return fights[0];
}

/** Tallies with one answer to the first question. */
export function answered(posts, choice, request = {}) {
  const [{ id }] = verdictOn(posts, request).questions;
  return verdictOn(posts, { ...request, answers: { [id]: choice } });
}
