import { modifierAt } from "../../../src/rulebooks/clans/figures.ts";
import { clans } from "../../../src/rulebooks/clans/index.ts";
import { chanceOf, playAtRandom } from "../../support/random-play.ts";
import { setupOf } from "./casts.ts";
import { PHRASINGS, PLAIN_WORDS } from "./phrasings.ts";

const START = Date.UTC(2026, 2, 14, 9);
const POSTS = ["attack", "dodge", "counter", "heal", "take", "death-save"];
const SKILL = { attack: "str", counter: "str", dodge: "dex", heal: "bot" };

/** A random fight in which every fighter acts, with what each post needs to be written down. */
export function randomFight(type, seed) {
  const chance = chanceOf(seed * 7919);
  const setup = { ...setupOf(type, chance), options: { postingOrder: "rounds" } };
  const posts = [];
  const { fight } = playAtRandom(clans, setup, seed, {
    allow: (offer) =>
      POSTS.includes(offer.do) && (!["heal", "take"].includes(offer.do) || chance.oneIn(3) || !isStruck(offer)),
    dress: ({ disadvantage: _, ...step }) => step,
    afterEach: ({ state }, entry) => posts.push({ ...entry, cats: state.cats }),
  });
  const rollers = new Set(posts.filter(({ rolls }) => rolls.length > 0).map(({ action }) => action.by));
  return rollers.size === setup.fighters.length ? { setup, fight, posts, chance } : randomFight(type, seed + 1000);
}

const isStruck = ({ label }) => label.startsWith("Take the hit");

function modifierOf(sheet, deed) {
  if (deed === "death-save") return 0;
  return sheet.rank === "predator" && SKILL[deed] === "str" ? sheet.strModifier : modifierAt(sheet[SKILL[deed]] ?? 2);
}

function storyOf({ action, rolls, cats }, phrasings, chance) {
  const self = cats.find(({ name }) => name === action.by);
  const foe = action.do === "attack" ? action.target : cats.find(({ side }) => side !== self.side).name;
  const other = cats.find(({ name }) => name !== foe && name !== self.name)?.name ?? "the stump";
  const quiet = self.status === "fighting" ? "take" : "fall";
  return chance
    .pick(phrasings[rolls.length > 0 ? action.do : quiet])
    .replaceAll("SELF", self.name)
    .replaceAll("FOE", foe)
    .replaceAll("OTHER", other)
    .replaceAll("PATIENT", action.target === self.name ? "her own" : `${action.target}'s`);
}

/** Each post as `Said`. `style` is `line` (an Action: line), `label` (the roll's comment), `plain` or `prose`. */
export function write({ setup, posts, chance }, style, { sums = false } = {}) {
  const phrasings = { prose: PHRASINGS, plain: PLAIN_WORDS }[style];
  return posts.map((post, index) => {
    const { action, rolls, cats } = post;
    const sheet = setup.fighters.find(({ name }) => name === action.by);
    const declared = rolls.length === 0 ? "take" : `${action.do} ${action.target ?? ""}`.trim();
    const dice = rolls.map(({ label, sides, faces }, at) => ({
      sides,
      faces,
      modifier: label === "healing" ? 0 : modifierOf(sheet, action.do),
      label: style === "label" && at === 0 ? declared : undefined,
    }));
    const words = phrasings ? [storyOf(post, phrasings, chance)] : [`Action: ${declared}`];
    const { build, lost } = cats.find(({ name }) => name === action.by);
    const health = sums ? [`HP: ${build.maxHealth - lost}/${build.maxHealth}`] : [];
    const parts = [...(style === "label" && dice.length > 0 ? [] : words), ...dice, ...health];
    return { author: action.by, at: START + index * 300_000, parts, action };
  });
}
