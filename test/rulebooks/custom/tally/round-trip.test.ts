import { describe, expect, test } from "vitest";
import { judge } from "../../../../src/referee/judge.ts";
import { TEMPLATES } from "../../../../src/rulebooks/files.ts";
import { chatForms, discordForms } from "../../../support/chat-forms.ts";
import { forumForms } from "../../../support/forum-forms.ts";
import { codesOf, resultOf } from "../../../support/tally.ts";
import { BRAWL, FEINTS } from "./files.ts";
import { everyoneActs, fought, posted, tallied } from "./writing.ts";

/** A page of a forum whose skin we do not know is told from any other page by its dice alone. */
const formsFor = (source) =>
  [...chatForms, ...discordForms, ...forumForms].filter(
    ({ id }) => /\dd\d|roll\(/.test(source) || id !== "unknown-skin-saved",
  );
const FILES = [...TEMPLATES.map(({ id, text }) => [id, text]), ["feints", FEINTS], ["brawl", BRAWL]];

describe.each(FILES)("%s", (_, source) => {
  const [offset, forms] = [source.length, formsFor(source)];

  test("a fight at random is tallied to its own result, in every form of log", () => {
    for (const [at, form] of forms.entries()) {
      const played = fought(source, offset + at);
      if (!everyoneActs(played)) continue;
      const fights = tallied(source, played, posted(source, played), form);
      const read = fights.map((verdict) => [resultOf(verdict), codesOf(verdict), verdict.questions]);
      expect(read, `${form.id}, seed ${offset + at}`).toEqual([[resultOf(judge(played.fight)), [], []]]);
    }
  });

  test("with a fifth of its marking words left out, it is asked about or tallied right, and never given to the loser", () => {
    for (let seed = 0; seed < 5; seed++) {
      const played = fought(source, seed);
      if (!everyoneActs(played)) continue;
      const said = posted(source, played, () => played.dice.roll("", 1, 5)[0] > 1);
      const [verdict] = tallied(source, played, said, forms[(seed * 7) % forms.length]);
      if (verdict.status === "finished") expect(verdict.winners, `seed ${seed}`).toEqual(judge(played.fight).winners);
      else expect(verdict.winners).toEqual([]);
    }
  });
});
