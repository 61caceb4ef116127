import { MINUTE } from "../../../../src/basics/calendar.ts";
import { seededDice } from "../../../../src/dice/random.ts";
import { begin, evenSetup, randomSetup } from "../../../../src/odds/inspection/casts.ts";
import { fillOffer } from "../../../../src/odds/player.ts";
import { pick } from "../../../../src/referee/chances.ts";
import { loadRulebook } from "../../../../src/rulebooks/custom/load.ts";
import { rulebookFileFrom } from "../../../../src/rulebooks/files.ts";
import { shelf } from "../../../../src/rulebooks/shelf.ts";
import { tallyText } from "../../../support/tally.ts";

const SCENERY = ["Dust hangs over the yard.", "The crowd goes quiet.", "It is late, and the lamps are low."];

/** A fight at random, with each of its steps. */
export function fought(source, seed) {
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
export function posted(source, { fight, dice }, marked = () => true) {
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

export function tallied(source, { setup }, said, form) {
  const terms = Object.fromEntries(Object.entries(setup.terms ?? {}));
  return tallyText(form.write(said), shelf, { rules: source, sheets: setup.fighters, terms, type: setup.type }).fights;
}

export const everyoneActs = ({ fight, setup }) =>
  setup.fighters.every(({ name }) => fight.entries.some(({ action }) => action.by === name));
