import { describe, expect, test } from "vitest";
import { shelf } from "../../../src/rulebooks/shelf.ts";
import { sins } from "../../../src/rulebooks/sins/index.ts";
import { chatForms, discordForms } from "../../support/chat-forms.ts";
import { forumForms } from "../../support/forum-forms.ts";
import { chanceOf } from "../../support/random-play.ts";
import { codesOf, resultOf, tallyText } from "../../support/tally.ts";
import { declare, MINUTE, randomMatch, timed } from "./support.ts";

const TYPES = Object.keys(sins.types);
const ACCOUNTS = { accounts: ["[x]Sable.Wing[x]", "moth99"], characters: ["Kael", "Lady Mira"] };

function onlyFight(form, said, request) {
  const { fights } = tallyText(form.write(timed(said)), shelf, request);
  expect(fights).toHaveLength(1);
  return fights[0];
}

function expectClean(form, type, seed, settings, withSheets = false) {
  const { said, verdict, sheets } = randomMatch(type, seed, declare, settings);
  const fight = onlyFight(form, said, withSheets ? { sheets } : {});
  expect([fight.findings, fight.questions], `${type}, seed ${seed}`).toEqual([[], []]);
  expect(resultOf(fight), `${type}, seed ${seed}`).toEqual(resultOf(verdict));
}

describe("a declared match gives the result that play gave", () => {
  test.each(forumForms.map((form, index) => [form.id, form, index]))(
    "%s",
    (_, form, seed) => {
      expectClean(form, TYPES[seed % 6], seed, { judged: seed % 4 > 0 }, seed % 5 === 0);
    },
    30_000,
  );

  test.each([chatForms[0], discordForms[0]].map((form) => [form.id, form]))(
    "%s",
    (_, form) => {
      for (const type of ["first-round", "final-round", "sudden-death"]) expectClean(form, type, 7, {});
    },
    30_000,
  );

  test.each(TYPES)(
    "%s, unnamed, on Gaia, where the referee uses the characters' names",
    (type) => {
      for (const form of forumForms.filter(({ id }) => id.startsWith("gaia"))) {
        expectClean(form, type, form.id.length, { ...ACCOUNTS, named: false });
      }
    },
    30_000,
  );
});

/** Each plants its fault at one turn. The referee's judgement is the post after it. */
const FAULTS = {
  "score-mismatch": ({ said, print }, at) => {
    const [one, other] = said[at + 1].standings;
    said[at + 1] = { author: "Pride", parts: [print([one, { ...other, health: other.health + 7 }])] };
  },
  "wrong-dice": ({ said }, at) => said.splice(at, 0, { ...said[at], parts: [{ sides: 20, faces: [17, 3] }] }),
  "out-of-turn": ({ said }, at) => said.splice(at + 2, 0, { ...said[at] }),
  "edited-post": ({ said }, at) => Object.assign(said[at], { editedAt: timed(said)[at + 1].at + MINUTE }),
  "early-post": ({ said }, at) => Object.assign(said[at + 1], { at: timed(said)[at].at }),
  "observer-quote": ({ said }, at) =>
    said.splice(at + 1, 0, { author: "Heckler", parts: ["Ouch."], quote: timed(said)[at] }),
};
const NEEDS = { "edited-post": "edits", "early-post": "times", "observer-quote": "quotes" };

describe("one planted fault gives its finding and no other", () => {
  test.each(Object.keys(FAULTS))(
    "%s",
    (code) => {
      const forms = forumForms
        .filter((_, index) => index % 3 === 0 || forumForms[index].id.startsWith("gaia"))
        .filter(({ shows }) => shows[NEEDS[code]] ?? true)
        .filter(({ shows }) => code !== "edited-post" || shows.times);
      for (const [seed, form] of forms.entries()) {
        const match = randomMatch(["first-round", "sudden-death", "second-round"][seed % 3], seed, declare);
        const turns = match.said.flatMap(({ step }, index) => (step ? [index] : []));
        FAULTS[code](match, chanceOf(seed).pick(turns.slice(2, -1)));
        const fight = onlyFight(form, match.said);
        expect([codesOf(fight), fight.findings.length], `${form.id}, seed ${seed}`).toEqual([[code], 1]);
        expect(resultOf(fight), `${form.id}, seed ${seed}`).toEqual(resultOf(match.verdict));
      }
    },
    30_000,
  );
});
