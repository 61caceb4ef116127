import { mpOf } from "./support.ts";

/** FOE is the opponent and MP a spell's cost. Each list runs from plain to awkward. */
const PHRASES = {
  attack: [
    "attacks",
    "attacks FOE",
    "slashes at FOE",
    "punches FOE in the jaw",
    "swings his sword",
    "strikes hard",
    "launches a physical attack",
    "lunges and stabs at FOE",
    "bashes FOE with his shield",
    "brings his burning blade down",
    "introduces FOE to the flat of his axe",
    "ducks low and sweeps FOE's legs",
    "cuts through FOE's guard",
    "does not defend but attacks",
    "feints a block and drives a knee in",
  ],
  defence: [
    "defends",
    "raises his shield",
    "takes cover",
    "braces himself",
    "drops into a defensive stance",
    "gets ready to block the next attack",
    "turns himself to stone",
    "conjures a wall of ice",
    "walks into the wall",
    "strikes a guarded pose",
    "hits the dirt",
    "guards instead of attacking",
    "thinks about a kick but hides behind a pillar",
  ],
  spell: [
    "casts an attack spell for MP",
    "hurls a fireball (MP)",
    "casts a MP spell at FOE",
    "casts Thunder at FOE, spending MP",
    "pours MP into a bolt of lightning",
    "attacks with a MP blast",
    "casts an offensive spell",
    "calls down the stars",
    "strikes FOE with dark magic",
  ],
  heal: [
    "casts a healing spell for MP",
    "heals himself (MP)",
    "spends MP to mend his wounds",
    "casts Cure on himself, using MP",
    "heals",
    "bathes in a warm light worth MP",
  ],
  hp: ["uses a +HP item", "drinks a health potion", "uses a recovery item", "eats a sandwich"],
  attackItem: [
    "uses an attack item",
    "uses an Atk item on FOE",
    "throws a bomb",
    "hits FOE with something from his bag",
  ],
  mp: ["uses a +MP item", "drinks a mana potion", "gulps an ether"],
  "buffer-pass": ["uses a DB-pass item", "slips a needle past FOE's guard"],
  "mp-attack": ["uses an MP Atk item", "uses an item to burn FOE's mana"],
  "drain-hp": ["uses a Drain HP item", "sets a leech on FOE"],
  "drain-mp": ["uses Drain MP", "siphons FOE's magic"],
  "sin-rage": ["unleashes Sin Rage", "gives in to the fury"],
};

const OPENERS = [
  "",
  "",
  '"Defend yourself!" ',
  "ME reels from FOE's attack. ",
  "ME grins. ",
  "((sorry, my cat attacked me)) ",
  "FOE swings, but too late. ",
];
const CLOSERS = ["", "", ' "Next time I cast a spell."', " The crowd roars.", " He will heal next turn."];

const JOINERS = [
  (told) => `ME ${told.join(", then ")}.`,
  (told) => `ME ${told.join(" and then ")}.`,
  (told) => `ME ${told.join(" and ")}.`,
  (told) => `First ME ${told.join(". Then he ")}.`,
  (told) => `ME ${told.join(". After that he ")}.`,
  (told) => `ME ${told.toReversed().join(" after he ")}.`,
];

/** Tells turns in prose. `plainest` keeps to the first few phrasings of each list. */
export const proseOf =
  (plainest) =>
  (actions, chance, { me, foe }) => {
    const pick = (list) => chance.pick(list.slice(0, plainest));
    const told = actions.map((action) => {
      const key =
        action.item === "attack"
          ? "attackItem"
          : (action.item ?? (typeof action === "string" ? action : Object.keys(action)[0]));
      return mpOf(action) ? pick(PHRASES[key]).replace("MP", `${mpOf(action)} MP`) : pick(PHRASES[key]);
    });
    return (pick(OPENERS) + pick(JOINERS)(told) + pick(CLOSERS)).replaceAll("ME", me).replaceAll("FOE", foe);
  };
