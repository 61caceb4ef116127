import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readTranscript } from "../../src/transcripts/read.ts";
import { chatForms, discordForms, wrap } from "../support/chat-forms.ts";
import type { Form, Rolled, Said } from "../support/said.ts";

const NAMES = ["Ash", "Keeper77", "Lady Bex 2", "xXLurkerXx", "Zoë O'Hara", "constructor"];
const WORDS = [
  "::swings at Bex::",
  "::circles slowly, looks for a gap in the guard, and snarls: you will not leave this ring alive::",
  "Spar to 20, no SIDs, no mods",
  "Sable-00 Wren-10 Corvin-00/20 Ila-00/30 Moss-12 Ember-10 Quil-08 Olea-13",
  "((brb 5 min, back at 10:30 or so))",
  "lol I rolled out of bed at 11",
  'She said "wait" & then <nothing> happened',
  "((4d90, No Enhancers))",
];

const rolled = fc.constantFrom(6, 20, 41, 100).chain((sides) =>
  fc.record(
    {
      sides: fc.constant(sides),
      faces: fc.array(fc.integer({ min: 1, max: sides }), { minLength: 1, maxLength: 8 }),
      modifier: fc.integer({ min: -3, max: 5 }),
      label: fc.constantFrom("dodge", "Hits", "second attack"),
      typed: fc.constantFrom(false, false, false, true),
    },
    { requiredKeys: ["sides", "faces"] },
  ),
);

const conversation = fc
  .array(
    fc.record({
      author: fc.constantFrom(...NAMES),
      minutes: fc.integer({ min: 0, max: 900 }),
      words: fc.constantFrom(...WORDS),
      rolls: fc.array(rolled, { maxLength: 2 }),
    }),
    { minLength: 2, maxLength: 10 },
  )
  .map((turns): Said[] => {
    let at = Date.UTC(2025, 11, 30, 22);
    const opening = { author: "Ash", minutes: 0, words: "roll init", rolls: [{ sides: 6, faces: [4] }] };
    return [opening, ...turns].map(({ author, minutes, words, rolls }) => {
      at += minutes * 60_000;
      return { author, at, parts: [words, ...rolls] };
    });
  });

function visible({ sides, faces, modifier = 0, label }: Rolled, { shows }: Form) {
  return {
    sides,
    faces: shows.faceOrder ? faces : faces.toSorted((a, b) => a - b),
    modifier: shows.modifiers ? modifier : 0,
    label: shows.labels ? label : undefined,
  };
}

function meant(said: Said[], form: Form) {
  return said.flatMap(({ author, at, parts }) =>
    parts.map((part) => ({
      author,
      at: form.shows.times ? at : undefined,
      text: typeof part === "string" ? part : "",
      rolls: typeof part === "string" || part.typed ? [] : [visible(part, form)],
      forged: typeof part !== "string" && part.typed ? [part.sides] : [],
      unread: undefined,
    })),
  );
}

function readBack(files: string[], form: Form) {
  const { posts, medium } = readTranscript(files.map((content) => ({ content })));
  expect(medium).toBe(form.medium);
  return posts.map(({ author, at, text, rolls, forged = [], unread }) => ({
    author,
    at,
    text: forged.length > 0 ? "" : text,
    rolls: rolls.map((roll) => visible(roll, form)),
    forged: forged.map(({ sides }) => sides),
    unread,
  }));
}

describe("what a form writes reads back", () => {
  test.each([...chatForms, ...discordForms])("$id", (form) => {
    const readsBack = (said: Said[]) => {
      expect(readBack(form.write(said), form)).toEqual(meant(said, form));
    };
    fc.assert(fc.property(conversation, readsBack), { seed: 7, numRuns: 40 });
  });
});

describe("a log reads the same when it is wrapped", () => {
  const unwrapped = chatForms.filter(({ id }) => ["aol", "aol-commands", "aol-stamped", "aim", "irssi"].includes(id));
  test.each(unwrapped)("$id", (form) => {
    const readsBack = (said: Said[], width: number) => {
      const lines = form.write(said).join("").split("\n");
      const text = lines.map((line) => (line.startsWith("---") ? line : wrap(line, width))).join("\n");
      expect(readBack([text], form)).toEqual(meant(said, form));
    };
    fc.assert(fc.property(conversation, fc.integer({ min: 28, max: 90 }), readsBack), { seed: 11, numRuns: 150 });
  });
});
