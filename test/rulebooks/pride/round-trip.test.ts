import { describe, expect, test } from "vitest";
import { HOUR, MINUTE } from "../../../src/basics/calendar.ts";
import { shelf } from "../../../src/rulebooks/shelf.ts";
import { discordForms } from "../../support/discord-forms.ts";
import { forumForms } from "../../support/forum-forms.ts";
import { chanceOf } from "../../support/random-play.ts";
import { codesOf, resultOf, tallyText } from "../../support/tally.ts";
import { randomFight, story } from "./fights.ts";

const forms = [...forumForms, ...discordForms.filter(({ id }) => /json-avrae/.test(id))];

function tallied(form, said, request) {
  const { fights } = tallyText(form.write(said), shelf, request);
  expect(fights).toHaveLength(1);
  return fights[0];
}

const isPost = ({ parts }) => parts.some(({ label }) => label === "Hits");

/** Each changes one post of a fight of two lions, and gives the winners if that changes them. */
const FAULTS = {
  "short-post": {
    plant(said, index) {
      said[index].parts[0] = story(99);
      return [said[index - 1].author];
    },
  },
  "late-post": {
    needs: "times",
    plant(said, index) {
      const delay = said[index - 1].at + 72 * HOUR + MINUTE - said[index].at;
      for (const post of said.slice(index)) post.at += delay;
      return [said[index - 1].author];
    },
  },
  "edited-post": {
    needs: "edits",
    plant(said, index) {
      said[index].editedAt = said[index].at + HOUR;
    },
  },
  "wrong-dice": {
    needs: "labels",
    plant(said, index) {
      const hits = said[index].parts.find(({ label }) => label === "Hits");
      hits.faces = [...hits.faces, 20];
    },
  },
  "out-of-turn": {
    plant(said, index) {
      said.splice(index + 1, 0, {
        ...said[index],
        at: said[index].at + HOUR,
        parts: [story(120), ...said[index].parts.slice(1)],
      });
    },
  },
  "score-mismatch": {
    plant(said, _, { fighters: [a, b] }) {
      const results = `Results\n${a.name}: ${a.score + 1}\n${b.name}: ${b.score}`;
      said.push({ author: "Soul of the Warrior", at: said.at(-1).at + HOUR, parts: [results] });
    },
  },
};

describe.each(forms.map((form, index) => [form.id, form, index]))("%s", (_, form, offset) => {
  test("a legal fight tallies as it was played", () => {
    for (let seed = offset * 100; seed < offset * 100 + 8; seed++) {
      const { said, sheets, verdict } = randomFight(chanceOf(seed), seed);
      // With no labels, only a sheet shows which pool a lion lacks.
      const fight = tallied(form, said, seed % 2 === 0 || !form.shows.labels ? { sheets } : {});
      expect(resultOf(fight), `seed ${seed}`).toEqual(resultOf(verdict));
      expect(fight.findings, `seed ${seed}`).toEqual([]);
    }
  });

  test.each(Object.entries(FAULTS).filter(([, { needs }]) => !needs || form.shows[needs]))(
    "a planted %s is the one finding",
    (code, { plant }) => {
      const seed = offset * 100 + code.length;
      const chance = chanceOf(seed);
      const { said, sheets, verdict } = randomFight(chance, seed, { quiet: true });
      const index = chance.between(1, said.length - 1);
      expect(isPost(said[index])).toBe(true);
      const winners = plant(said, index, verdict);
      const fight = tallied(form, said, form.shows.labels ? {} : { sheets });
      expect(codesOf(fight)).toEqual([code]);
      expect(fight.findings).toHaveLength(1);
      if (winners) expect(fight).toMatchObject({ outcome: "default", winners });
      else expect(resultOf(fight)).toEqual(resultOf(verdict));
    },
  );
});

test("fights with players' own footers and prose are ruled right or asked about, and never wrong", () => {
  const counts = { right: 0, asked: 0 };
  for (let seed = 1; seed <= 200; seed++) {
    const { said, sheets, verdict } = randomFight(chanceOf(seed), seed, { loose: true });
    const form = forms[seed % forms.length];
    const answers = {};
    const request = form.shows.labels ? { answers } : { answers, sheets };
    let fight = tallied(form, said, request);
    counts[fight.status === "needs-answer" ? "asked" : "right"]++;
    while (fight.status === "needs-answer") {
      const [{ id }] = fight.questions;
      expect(id, `seed ${seed}, ${form.id}`).toMatch(/^forfeit/);
      // Only a post that gives up has no dice, so only such a post can be asked about.
      answers[id] = "yes";
      fight = tallied(form, said, request);
    }
    if (Object.keys(answers).length > 0) expect(said.some(({ forfeits }) => forfeits)).toBe(true);
    expect(resultOf(fight), `seed ${seed}, ${form.id}`).toEqual(resultOf(verdict));
    expect(fight.findings, `seed ${seed}, ${form.id}`).toEqual([]);
  }
  expect(counts.right).toBeGreaterThan(counts.asked * 2);
}, 60_000);
