import * as z from "zod";
import { placeOf } from "../../src/transcripts/post.ts";

/**
 * A whole rulebook in a page, for testing tally apart from any real one. Each d6 gives its face to someone, and the
 * first to `goal` wins. A post that says "gift?" leaves open who gets the next roll; "gift??" has a default.
 */
export function giftsRulebook(id = "gifts", sureness = "shaped", worth = 1) {
  return {
    id,
    version: 1,
    types: { race: "A race." },
    sheet: () => ({}),
    terms: () => ({ goal: z.int().default(10) }),
    options: () => ({}),
    steps: { give: { summary: "" } },
    start: ({ fighters, terms }) => ({ goal: terms.goal, fighters: fighters.map(({ name }) => ({ name, score: 0 })) }),
    decide: (_, { to }, desk) => [{ kind: "gift", to, points: worth * desk.roll("gift", 1, 6)[0] }],
    evolve: (state, { to, points }) => ({
      ...state,
      fighters: state.fighters.map((each) => (each.name === to ? { ...each, score: each.score + points } : each)),
    }),
    ending({ goal, fighters }) {
      const winner = fighters.find(({ score }) => score >= goal);
      return winner && { outcome: "win", winners: [winner.name], reason: "First there." };
    },
    prompt: () => [],
    view: ({ fighters }) => ({ title: "A race", fighters }),
    describe: ({ to, points }) => `${to} gets ${points}.`,
    due: () => undefined,
    detect: (posts) => [{ posts, sureness }],
    interpret({ posts }, reading) {
      const fight = reading.start({ type: "race", fighters: [{ name: "Ash" }, { name: "Bex" }] });
      for (const [index, post] of posts.entries()) {
        if (post.rolls.length === 0) continue;
        const said = posts[index - 1]?.text ?? "";
        const doubt = {
          topic: "gift",
          place: placeOf(post),
          ask: "Who gets it?",
          assuming: said === "gift??" ? "The roller keeps it." : undefined,
        };
        const choices = said.startsWith("gift?") ? [post.author, "Ash", "Bex"] : [post.author];
        const to =
          said === "shrug"
            ? reading.choose({ ...doubt, choices: ["high", "low"] }) && post.author
            : reading.choose({ ...doubt, choices });
        fight.observe({ by: post.author, do: "give", to }, post.rolls, placeOf(post));
      }
    },
  };
}

/** Two lines for each [roller, face, what they said first]. */
export const logOf = (...rolls) =>
  rolls
    .map(([name, face, said = "here goes"]) => `${name}: ${said}\nOnlineHost: ${name} rolled 1 6-sided die: ${face}\n`)
    .join("");
