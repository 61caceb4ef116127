import { describe, expect, test } from "vitest";
import { attempt } from "../../src/basics/refusal.ts";
import { countWords } from "../../src/basics/words.ts";
import { lineFor, stepFrom, wordFor } from "../../src/discourse/offers.ts";
import { argumentsOf, quoted, readPost } from "../../src/discourse/reading.ts";
import { shelf } from "../../src/rulebooks/shelf.ts";
import { chanceOf, fillOffer, playAtRandom } from "../support/random-play.ts";

const namesIn = (raw) => readPost(raw).commands.map(({ name }) => name);
const stepOf = (offers, line, shape = {}) => stepFrom(offers, argumentsOf(readPost(line).commands[0]), shape);

describe("a post", () => {
  test.each([
    ["a quote", '[quote="bob, post:2, topic:7"]\nHe ran.\n!flee\n[/quote]'],
    ["a quote in a quote", "[quote]\n[quote=ann]\nHe ran.\n[/quote]\n!flee\n[/quote]"],
    ["a Markdown quote", "> He ran.\n> !flee"],
    ["a Markdown quote that runs on", "> He ran.\n!flee"],
    ["an HTML quote", "<blockquote>\n\n!flee\n</blockquote>"],
    ["fenced code", "````text\n```\n!flee\n````"],
    ["code fenced with tildes", "~~~\n!flee\n~~~"],
    ["BBCode's code", "[CODE]\n!flee\n[/CODE]"],
    ["a comment", "<!-- padding that\n!flee\nnobody sees -->"],
    ["a picture", "![a lion at rest|690x388](upload://abc.jpeg)"],
  ])("%s is neither a command nor prose", (_, block) => {
    const raw = `She turns.\r\n\r\n${block}\n\n!Attack\nShe leaps.`;
    expect([namesIn(raw), countWords(readPost(raw).prose)]).toEqual([["attack"], 4]);
  });

  test.each(["    !flee", "`!flee`", "I could !flee now", "!!! What", "[quote]x[/quote]!flee"])(
    "%s is no command",
    (line) => {
      expect(namesIn(`She turns.\n\n${line}`)).toEqual([]);
    },
  );

  test("a tag that is only spoken of hides nothing", () => {
    expect(namesIn("Use `[quote]` for that --> or not.\n!attack")).toEqual(["attack"]);
  });

  test("values have spaces, and curled quotation marks", () => {
    const { lead, keys } = argumentsOf(
      readPost("!rule Old Tom reason=“1 + 1 = 3, he said” fighter = Zoë O’Hara").commands[0],
    );
    expect([lead, [...keys]]).toEqual([
      "Old Tom",
      [
        ["reason", "“1 + 1 = 3, he said”"],
        ["fighter", "Zoë O’Hara"],
      ],
    ]);
  });
});

describe("a line", () => {
  const choices = (...values) => values.map((value) => ({ value, label: String(value) }));
  const target = { name: "target", label: "Whom", kind: "choice", choices: choices("Old Tom", "Young Tom", "Bex") };
  const offers = [
    { do: "attack", label: "Attack", fields: [target] },
    { do: "attack", label: "All out", fixed: { allOut: true }, fields: [target] },
  ];

  test.each([
    ["!attack bex", { target: "Bex" }],
    ["!attack young", { target: "Young Tom" }],
    ["!attack Target=old tom allout=yes", { target: "Old Tom", allOut: true }],
    ["!attack all out target=Bex", { target: "Bex", allOut: true }],
  ])("%s", (line, step) => expect(stepOf(offers, line)).toEqual(step));

  test.each([
    ["!attack Tom", 'target cannot be "Tom"; it can be Old Tom, Young Tom or Bex.'],
    ["!attack", "Say target (Whom): !attack target=…"],
    ["!attack target=Bex target=Old", '"target" is given twice.'],
  ])("%s is not guessed at", (line, message) => expect(attempt(() => stepOf(offers, line)).message).toBe(message));

  test("a line that fits two offers is asked about", () => {
    const either = ["str", "dex"].map((stat) => ({ do: "attack", label: stat, fixed: { stat } }));
    expect(attempt(() => stepOf(either, "!attack")).message).toBe("Write it as !attack stat=str or !attack stat=dex");
  });
});

const NAMES = ['Ash, "the Red"', "Bex = 2", "Cid", "Cidney"];
const fighters = (count, sheet) => NAMES.slice(0, count).map((name) => ({ name, ...sheet }));
const CAT = { moons: 35, rank: "guard", str: 3, dex: 2, bot: 2, per: 2 };

test.each([
  ["proctor", { type: "mass-spar", fighters: fighters(4, { dice: "4d60" }) }],
  ["pride", { type: "minor-maim", fighters: fighters(2, { dice: "5-3-5" }) }],
  ["clans", { type: "battle", fighters: fighters(4, CAT).map((cat, at) => ({ ...cat, side: `side ${at % 2}` })) }],
  ["isles", { type: "melee", fighters: fighters(3, { dice: { combat: "2d38", stealth: "2d30" } }) }],
  ["sins", { type: "second-round", fighters: fighters(2, { items: { attack: 1 } }) }],
])("whatever %s offers can be written as it is shown, and is read back the same", (id, script) => {
  const rulebook = shelf.find((each) => each.id === id);
  const chance = chanceOf(id);
  const writtenAs = (field, value) =>
    field.kind === "list"
      ? value.map((each) => writtenAs({ ...field, kind: "choice" }, each)).join(", ")
      : quoted(field.choices ? wordFor(field.choices.find((choice) => choice.value === value)) : String(value));
  const afterEach = ({ state }) => {
    const offers = rulebook.prompt(state);
    for (const offer of offers) {
      const { by: _, do: name, ...step } = fillOffer(offer, chance);
      const keys = (offer.fields ?? [])
        .filter((field) => field.name in step)
        .map((field) => ` ${field.name}=${writtenAs(field, step[field.name])}`);
      const line = lineFor({ ...offer, fields: [] }) + keys.join("");
      const rivals = offers.filter((each) => each.by === offer.by && each.do === name);
      expect(
        attempt(() => stepOf(rivals, line, rulebook.steps[name].fields?.())),
        line,
      ).toEqual(step);
    }
  };
  for (const seed of [1, 2, 3, 4]) playAtRandom(rulebook, script, seed, { steps: 60, afterEach });
});
