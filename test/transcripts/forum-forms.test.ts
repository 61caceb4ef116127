import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readTranscript } from "../../src/transcripts/read.ts";
import { forumForms } from "../support/forum-forms.ts";

const AUTHORS = ["Harrowgate", "Zoë O’Hara", "[.Dace.]", "Diamond Wales", "constructor", "xX_Ash 99_Xx"];
const WORDS = "dust rose around her paws & she <circled> to find some gap in his guard, 3 times; don't “wait”".split(
  " ",
);
const MINUTE = 60_000;

const prose = fc.array(fc.constantFrom(...WORDS), { minLength: 4, maxLength: 30 });
const roll = fc
  .tuple(
    fc.constantFrom(6, 10, 20, 100),
    fc.array(fc.nat(), { minLength: 1, maxLength: 6 }),
    fc.integer({ min: -3, max: 9 }),
  )
  .chain(([sides, seeds, modifier]) =>
    fc.record({
      sides: fc.constant(sides),
      faces: fc.constant(seeds.map((seed) => (seed % sides) + 1)),
      modifier: fc.constantFrom(0, modifier),
      label: fc.constantFrom("Hits", "Punch", undefined),
      typed: fc.constantFrom(false, false, false, true),
    }),
  );
const post = fc.record({
  author: fc.constantFrom(...AUTHORS),
  wait: fc.integer({ min: 1, max: 5000 }),
  paragraphs: fc.array(prose, { minLength: 1, maxLength: 3 }),
  rolls: fc.array(roll, { maxLength: 3 }),
  edited: fc.boolean(),
  quotes: fc.option(fc.nat(), { nil: undefined, freq: 2 }),
});

/** The thread opens with an honest roll, so that the page shows what one looks like. */
function threadOf(posts, shows) {
  const said = [];
  let at = Date.UTC(2025, 2, 16, 10, 15);
  for (const [index, { author, wait, paragraphs, rolls, edited, quotes }] of posts.entries()) {
    at += wait * MINUTE;
    const text = paragraphs.map((words, line) => `Then ${words.join(" ")} once more (${index}.${line}).`);
    const dice = rolls.map((rolled) => ({ ...rolled, typed: rolled.typed && shows.typedRolls }));
    const parts = [...text, ...(index === 0 ? [{ sides: 20, faces: [7] }] : []), ...dice];
    const quote = quotes === undefined ? undefined : said[quotes % Math.max(1, said.length)];
    said.push({ author, at, parts, editedAt: edited ? at + 7 * MINUTE : undefined, quote });
  }
  return said;
}

describe.each(forumForms)("$id", ({ shows, write }) => {
  const dice = (rolls) =>
    rolls.map(({ sides, faces, modifier, label }) => ({
      sides,
      faces,
      modifier: shows.modifiers ? (modifier ?? 0) : 0,
      label: shows.labels ? label : undefined,
    }));
  const rolled = ({ parts }, typed) => parts.filter((part) => typeof part !== "string" && !!part.typed === typed);

  test("what it writes reads back", () => {
    fc.assert(
      fc.property(fc.array(post, { minLength: 2, maxLength: 9 }), (posts) => {
        const said = threadOf(posts, shows);
        const read = readTranscript(write(said).map((content) => ({ content })));
        expect(read.medium).toBe("forum");
        expect(read.unchecked).not.toContain("quotes");
        expect(
          read.posts.map((each) => ({
            author: each.author,
            at: each.at,
            text: each.text.split("\n").filter((line) => !/^(Hits|Punch):$/.test(line)),
            rolls: dice(each.rolls),
            forged: dice(each.forged ?? []),
            edited: each.edited !== undefined,
            editedAt: each.edited?.at,
            quoted: each.quotes?.map(({ author }) => author),
          })),
        ).toEqual(
          said.map((each) => ({
            author: each.author,
            at: shows.times ? each.at : undefined,
            text: each.parts.filter((part) => typeof part === "string"),
            rolls: dice(rolled(each, false)),
            forged: dice(rolled(each, true)),
            edited: shows.edits && each.editedAt !== undefined,
            editedAt: shows.edits && shows.times ? each.editedAt : undefined,
            quoted: each.quote && [each.quote.author],
          })),
        );
      }),
      { seed: 2025, numRuns: 30 },
    );
  });
});
