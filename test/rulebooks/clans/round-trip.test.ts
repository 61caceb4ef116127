import { describe, expect, test } from "vitest";
import { judge } from "../../../src/referee/judge.ts";
import { shelf } from "../../../src/rulebooks/shelf.ts";
import { readTranscript } from "../../../src/transcripts/read.ts";
import { discordForms } from "../../support/chat-forms.ts";
import { forumForms } from "../../support/forum-forms.ts";
import { codesOf, resultOf, tallyText } from "../../support/tally.ts";
import { randomFight, write } from "./writing.ts";

const TYPES = ["duel", "battle", "encounter"];
const formFor = (seed, forms = discordForms) => forms[seed % forms.length];
const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);

function only(text, request) {
  const { fights } = tallyText(text, shelf, request);
  expect(fights).toHaveLength(1);
  return fights[0];
}

describe("declared actions, with sheets", () => {
  const forms = [...discordForms, ...forumForms.filter(({ shows }) => shows.modifiers && shows.labels)];
  test.each(forms.map((form, index) => [form.id, form, index]))("%s gives what play gave", (_, form, index) => {
    for (const [at, type] of TYPES.entries()) {
      const played = randomFight(type, index * 4 + at + 1);
      const said = write(played, (index + at) % 2 ? "line" : "label", { sums: at !== 0 });
      const verdict = only(form.write(said), { sheets: played.setup.fighters });
      expect([verdict.findings, verdict.questions], type).toEqual([[], []]);
      expect(resultOf(verdict)).toEqual(resultOf(judge(played.fight)));
    }
  });
});

const diceOf = ({ parts }) => parts.filter((part) => typeof part !== "string");
const isHit = (post) => post.action.do === "attack" && diceOf(post).length === 2;

/** Each plants one fault in a post that suits it. */
const FAULTS = {
  "a wrong modifier": {
    code: "wrong-dice",
    suits: isHit,
    plant: (post) => Object.assign(diceOf(post)[0], { modifier: 7 }),
  },
  "a wrong damage die": {
    code: "wrong-dice",
    suits: isHit,
    plant: (post) => Object.assign(diceOf(post)[1], { sides: 12 }),
  },
  "no damage roll": { code: "missing-roll", suits: isHit, plant: (post) => post.parts.splice(2, 1) },
  "a typed d20": {
    code: "forged-roll",
    suits: isHit,
    plant: (post) => Object.assign(diceOf(post)[0], { typed: true }),
  },
  "typed damage": {
    code: "forged-roll",
    suits: isHit,
    plant: (post) => Object.assign(diceOf(post)[1], { typed: true }),
  },
  "an edit": {
    code: "edited-post",
    suits: isHit,
    plant: (post) => Object.assign(post, { editedAt: post.at + 60_000 }),
  },
  "a wrong sum": {
    code: "score-mismatch",
    suits: (post, before) => post.action.do === "dodge" && before.some(isHit),
    plant: (post) => post.parts.push(post.parts.pop().replace(/\d+/, "77")),
  },
  "Strength after Dexterity": {
    code: "out-of-turn",
    suits: (post) => post.action.do === "dodge",
    plant: (post) => post.parts.push("Action: attack", { sides: 20, faces: [4], modifier: 0 }),
  },
};

describe("one planted fault gives its finding, and no other", () => {
  test.each(Object.entries(FAULTS))("%s", (_, { code, suits, plant }) => {
    const forms = discordForms.filter(({ shows }) => shows.edits || code !== "edited-post");
    let planted = 0;
    for (const seed of seeds(14)) {
      const played = randomFight("duel", seed);
      const said = write(played, "line", { sums: true });
      const post = said.slice(0, -1).find((each, at) => at > 0 && suits(each, said.slice(0, at)));
      if (post === undefined) continue;
      plant(post);
      planted++;
      const verdict = only(formFor(seed, forms).write(said), { sheets: played.setup.fighters });
      expect(codesOf(verdict), `seed ${seed}`).toEqual([code]);
      expect(verdict.findings.map(({ fighter }) => fighter)).toEqual([post.author]);
    }
    expect(planted).toBeGreaterThan(6);
  });
});

/** Answers from what was really played. A question about a roll is found by the roll's line. */
function truthOf(played, said, text) {
  const { posts } = readTranscript([{ name: "page1", content: text[0] }], {});
  const lines = posts.flatMap(({ rolls, unread = [] }) => [...rolls, ...unread].map(({ line }) => line));
  const rolled = said.flatMap((post) => diceOf(post).map(({ faces }) => ({ ...post.action, faces })));
  return ({ id, line, ask }) => {
    const roll = rolled[lines.indexOf(line)];
    const { build } = played.fight.state.cats.find(({ name }) => ask.includes(name));
    const ofRoll = { action: roll?.do, target: roll?.target, face: roll?.faces[0], face2: roll?.faces[1] };
    const truths = { ...ofRoll, pass: "post", forfeit: "no", health: build.maxHealth, armour: build.armour };
    return truths[id.split("-")[0]]?.toString();
  };
}

/** A figure that the transcript leaves unknown is left out of the verdict, and is no wrong answer. */
function knownPart(result, { fighters }) {
  const unknown = fighters.filter(({ health }) => health === undefined).map(({ name }) => name);
  for (const name of unknown) result.fighters[name].health = undefined;
  return result;
}

function countRulings(count, fightOf) {
  const counts = { right: 0, asked: 0 };
  for (const seed of seeds(count)) {
    const { played, said, sheets } = fightOf(seed);
    const text = formFor(seed).write(said);
    const truth = truthOf(played, said, text);
    const answers = {};
    let verdict = only(text, { sheets });
    counts[verdict.questions.length > 0 ? "asked" : "right"]++;
    while (verdict.questions.length > 0) {
      // A later question may hang on an earlier one, so they are answered in order, as at a terminal.
      const [question] = verdict.questions;
      expect(question.choices, `seed ${seed}: ${question.id}`).toContain(truth(question));
      answers[question.id] = truth(question);
      verdict = only(text, { sheets, answers });
    }
    expect(resultOf(verdict), `seed ${seed}`).toEqual(knownPart(resultOf(judge(played.fight)), verdict));
    expect(verdict.findings, `seed ${seed}`).toEqual([]);
  }
  return counts;
}

describe("no fight is ruled wrong, and true answers reach the true result", () => {
  const SAMPLES = [
    { name: "duels in plain words, with sheets", type: "duel", style: "plain", sheets: true, right: 0.7 },
    { name: "duels in prose, with sheets", type: "duel", style: "prose", sheets: true, right: 0, fights: 5 },
    { name: "battles in prose, with sheets", type: "battle", style: "prose", sheets: true, right: 0, fights: 3 },
    { name: "encounters in prose, with sheets", type: "encounter", style: "prose", sheets: true, right: 0 },
    { name: "declared duels with stated HP and no sheets", type: "duel", style: "line", sums: true, right: 0.5 },
    { name: "declared duels with nothing stated", type: "duel", style: "label", right: 0.2 },
    { name: "duels in prose with no sheets", type: "duel", style: "prose", right: 0, fights: 3 },
  ];
  test.each(SAMPLES)("$name", { timeout: 600_000 }, ({ name, type, style, sheets, sums, right, fights = 10 }) => {
    const count = Number(process.env.FIGHTS ?? fights);
    const counts = countRulings(count, (seed) => {
      const played = randomFight(type, seed);
      return { played, said: write(played, style, { sums }), sheets: sheets ? played.setup.fighters : undefined };
    });
    if (process.env.FIGHTS) console.log(name, counts);
    expect(counts.right).toBeGreaterThanOrEqual(count * right);
  });
});
