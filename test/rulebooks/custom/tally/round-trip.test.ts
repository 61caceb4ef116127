import { describe, expect, test } from "vitest";
import { MINUTE } from "../../../../src/basics/calendar.ts";
import { seededDice } from "../../../../src/dice/random.ts";
import { begin, evenSetup, randomSetup } from "../../../../src/odds/inspection/casts.ts";
import { fillOffer } from "../../../../src/odds/player.ts";
import { pick } from "../../../../src/referee/chances.ts";
import { judge } from "../../../../src/referee/judge.ts";
import { loadRulebook } from "../../../../src/rulebooks/custom/load.ts";
import { rulebookFileFrom, TEMPLATES } from "../../../../src/rulebooks/files.ts";
import { shelf } from "../../../../src/rulebooks/shelf.ts";
import { chatForms, discordForms } from "../../../support/chat-forms.ts";
import { forumForms } from "../../../support/forum-forms.ts";
import { codesOf, resultOf, tallyText } from "../../../support/tally.ts";
import { BRAWL, FEINTS } from "./files.ts";

/** A page of a forum whose skin we do not know is told from any other page by its dice alone. */
const formsFor = (source) =>
  [...chatForms, ...discordForms, ...forumForms].filter(
    ({ id }) => /\dd\d|roll\(/.test(source) || id !== "unknown-skin-saved",
  );
const FILES = [...TEMPLATES.map(({ id, text }) => [id, text]), ["feints", FEINTS], ["brawl", BRAWL]];
const SCENERY = ["Dust hangs over the yard.", "The crowd goes quiet.", "It is late, and the lamps are low."];

/** A fight at random, with each of its steps. Everyone has had a turn before anyone has a second. */
function fought(source, seed) {
  const [file, dice] = [rulebookFileFrom(source), seededDice(seed)];
  const setup = randomSetup(file, evenSetup(file, dice), dice);
  const fight = begin(file.rulebook, setup);
  while (fight.ending === undefined) {
    const offers = file.rulebook.prompt(fight.state).filter((offer) => offer.do !== "forfeit");
    const offer = pick(
      offers.filter(({ by }) => by === offers[0].by),
      dice,
    );
    fight.play(
      fillOffer({ ...offer, fields: offer.fields?.map((field) => ({ ...field, optional: false })) }, dice),
      dice,
    );
  }
  return { setup, fight, dice };
}

/** Each step as its player would post it. Dice that are another fighter's go in that fighter's last post. */
function posted(source, { fight, dice }, marked = () => true) {
  const { actions, reactions } = loadRulebook(source).definition;
  const said = [];
  for (const { action, rolls } of fight.entries) {
    const { by, do: step, target, ...choices } = action;
    const word = pick([...((actions[step] ?? reactions[step])?.words ?? []), step], dice);
    const chosen = Object.entries(choices).map(([key, value]) =>
      value === true ? ` with ${key}` : value ? `, ${key}: ${value}` : "",
    );
    const text = `${pick(SCENERY, dice)} ${by} ${marked() ? word : "moves"}${target ? ` at ${target}` : ""}${chosen.join("")}.`;
    const post = { author: by, at: Date.parse("2026-03-14T09:00:00Z") + said.length * MINUTE, parts: [text] };
    said.push(post);
    for (const { label, sides, faces } of rolls) {
      const owner = /^(\w+): /.exec(label)?.[1];
      (said.findLast(({ author }) => author === owner) ?? post).parts.push({ sides, faces });
    }
  }
  return said;
}

function tallied(source, { setup }, said, form) {
  const terms = Object.fromEntries(Object.entries(setup.terms ?? {}));
  return tallyText(form.write(said), shelf, { rules: source, sheets: setup.fighters, terms, type: setup.type }).fights;
}

const everyoneActs = ({ fight, setup }) =>
  setup.fighters.every(({ name }) => fight.entries.some(({ action }) => action.by === name));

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
    for (let seed = 0; seed < 8; seed++) {
      const played = fought(source, seed);
      if (!everyoneActs(played)) continue;
      const said = posted(source, played, () => played.dice.roll("", 1, 5)[0] > 1);
      const [verdict] = tallied(source, played, said, forms[(seed * 7) % forms.length]);
      if (verdict.status === "finished") expect(verdict.winners, `seed ${seed}`).toEqual(judge(played.fight).winners);
      else expect(verdict.winners).toEqual([]);
    }
  });
});
