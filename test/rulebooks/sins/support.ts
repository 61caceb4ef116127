import { judge } from "../../../src/referee/judge.ts";
import { sins } from "../../../src/rulebooks/sins/index.ts";
import { chanceOf, playAtRandom } from "../../support/random-play.ts";

/** From the rules' lists. The limit on +HP is also the limit on items in all. */
export const ITEM_LIMITS = {
  "first-round": { hp: 5, attack: 5 },
  "second-round": { hp: 10, attack: 10, mp: 5, "buffer-pass": 5 },
  "third-round": { hp: 15, attack: 15, mp: 10, "buffer-pass": 10, "mp-attack": 5, "drain-hp": 5 },
  "final-round": {
    hp: 20,
    attack: 20,
    mp: 15,
    "buffer-pass": 15,
    "mp-attack": 10,
    "drain-hp": 5,
    "drain-mp": 5,
    "sin-rage": 1,
  },
};

export function packAtRandom(type, chance) {
  const most = ITEM_LIMITS[type] ?? {};
  const items = {};
  for (let picks = most.hp ?? 0; picks > 0; picks--) {
    const item = chance.pick(Object.keys(most));
    items[item] = Math.min(most[item], (items[item] ?? 0) + 1);
  }
  return items;
}

const TITLES = {
  "first-round": "First Round",
  "second-round": "Round two",
  "third-round": "3rd round",
  "final-round": "The Final Round",
  "sudden-death": "Sudden Death",
  exhibition: "An exhibition",
};

const GUESSES = [
  (n) => `I guess ${n}.`,
  (n) => `${n}`,
  (n) => `Between 1 and 100? Hmm. I'll go with ${n}!`,
  (n) => `*cracks knuckles* "${n}, and make it quick."`,
];

const STANDINGS = [
  ({ name, health, mana }) => `${name}: ${health} HP, ${mana} MP`,
  ({ name, health, mana, buffer }) => `${name} - HP: ${health} / MP: ${mana} / DB: ${buffer}`,
  ({ name, health, mana }) => `${name} has ${health.toLocaleString("en-US")} HP and ${mana} MP left.`,
  ({ name, health, mana }) => `${name}\nHP ${health}\nMP ${mana}`,
];

export const START = Date.UTC(2017, 9, 13, 7, 0);
export const MINUTE = 60_000;

/** Gives each post its time, three minutes after the last. */
export const timed = (said) => said.map((post, index) => ({ at: START + index * 3 * MINUTE, ...post }));

/**
 * A random legal match and its thread. `tell` gives a turn's words. A turn's post has its `step`,
 * and a judgement has the `standings` that it prints.
 */
export function randomMatch(type, seed, tell, settings = {}) {
  const { accounts = ["Ash", "Bex"], characters = accounts, judged = true, named = true, steps = 2000 } = settings;
  const chance = chanceOf(seed + 1000);
  const script = { type, fighters: accounts.map((name) => ({ name, items: packAtRandom(type, chance) })) };
  const characterOf = (account) => characters[accounts.indexOf(account)];
  const standing = chance.pick(STANDINGS);
  const print = (standings) => standings.map((each) => standing({ ...each, name: characterOf(each.name) })).join("\n");
  const said = [
    {
      author: "Pride",
      parts: [`${named ? TITLES[type] : "Welcome"}: ${characters.join(" vs ")}. Guess a number between 1 and 100.`],
    },
  ];
  const afterEach = (fight, _, taken) => {
    const step = taken.at(-1);
    const { by, faces } = step;
    if (step.do === "guess") {
      said.push({ author: by, parts: [chance.pick(GUESSES)(step.number)] });
      for (const face of faces)
        said.push({ author: "Pride", parts: [{ sides: 100, faces: [face] }, "Here is the roll."] });
      return;
    }
    const names = { me: characterOf(by), foe: characterOf(accounts.find((name) => name !== by)) };
    said.push({ author: by, parts: [tell(step.actions, chance, names), { sides: 10, faces }], step });
    if (judged) said.push({ author: "Pride", parts: [print(fight.state.fighters)], standings: fight.state.fighters });
    if (chance.oneIn(9))
      said.push({ author: "Popcorn Fan", parts: ["Wow, 50 gold says that attack hurt. Defend yourself!"] });
  };
  // Left to chance, spells outnumber every other choice.
  const dress = (step, fight) => (step.do === "turn" && chance.oneIn(2) ? plainer(step, fight, chance) : step);
  const allow = (offer) => !offer.optional;
  const { fight } = playAtRandom(sins, script, seed, { steps, allow, afterEach, dress });
  return { said, print, verdict: judge(fight), sheets: script.fighters };
}

function plainer(step, { state }, chance) {
  const plain = state.surprise || state.type === "sudden-death" ? ["attack"] : ["attack", "attack", "defence"];
  return {
    ...step,
    actions: step.actions.map((action) => (action.spell || action.heal ? chance.pick(plain) : action)),
  };
}

const ITEM_NAMES = {
  hp: "+HP",
  attack: "Atk",
  mp: "+MP",
  "buffer-pass": "DB-pass",
  "mp-attack": "MP Atk",
  "drain-hp": "Drain HP",
  "drain-mp": "Drain MP",
  "sin-rage": "Sin Rage",
};

/** An action's name in the rules, which is also how a question offers it. */
export function nameOf(action) {
  if (action.item) return `${ITEM_NAMES[action.item]} item`;
  if (typeof action === "string") return action === "attack" ? "Attack" : "Defence";
  return action.spell ? "Attack Spell" : "Healing Spell";
}

export const mpOf = (action) => action.spell ?? action.heal;

export function declare(actions, chance, { me, foe }) {
  const terms = actions.map((action) => (mpOf(action) ? `${nameOf(action)} (${mpOf(action)} MP)` : nameOf(action)));
  const story = chance.pick([
    `${me} blocks, kicks and hurls fire at ${foe}.`,
    `"I will not attack you, ${foe}."`,
    `${me} grins.`,
  ]);
  return chance.pick([
    `${story}\nActions: ${terms.join(", ")}`,
    terms.join(", then "),
    `${story}\n${terms.map((term, index) => `Action ${index + 1}: ${term}`).join("\n")}`,
    `${story} ((${terms.join(" / ").toLowerCase().replaceAll("defence", "defense")}))`,
    `${terms.join(" + ")}.\n${story}`,
  ]);
}
