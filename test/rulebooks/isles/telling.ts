import { Fight } from "../../../src/referee/fight.ts";
import { isles } from "../../../src/rulebooks/isles/index.ts";

const KINDS = {
  combat: "Combat",
  stealth: "Stealth",
  detection: "Detection",
  destruction: "Destruction",
  magic: "Magic",
  "death-strike": "Death Strike",
  roguery: "Roguery",
};
const DEEDS = { combat: "Combat", stealth: "Stealth", destroy: "Destruction", "death-strike": "Death Strike" };
const ordinal = (die) => (die === 1 ? "first" : "second");

/** What a step is called, in a tag and among a question's choices. */
const splits = ({ split }) => typeof split === "number";

export function labelOf(step) {
  if (step.do === "cast") return `Magic: ${step.effect}`;
  if (step.do === "hamper") return splits(step) ? `Roguery: split ${ordinal(step.split)}` : "Roguery: no split";
  if (step.do === "dodge") return `Dodge ${ordinal(step.die)}`;
  return DEEDS[step.do] ?? step.do;
}

export function tagOf(step) {
  const dice = step.dice ? ` ${KINDS[step.dice]}` : "";
  return `[${step.rearm ? "Rearm, " : ""}${labelOf(step)}${dice}${step.target ? ` at ${step.target}` : ""}]`;
}

/** T is the opponent. The later phrasings of each deed share few words or none with the reader's cues. */
const PROSE = {
  combat: [
    "::swings at T::",
    "::slashes at T's ribs::",
    "::lunges for T::",
    "::kicks T in the knee:: Take that!",
    "::dodges the last blow and hacks at T::",
    "::shakes off the spell and punches T::",
    "::doesn't bother with stealth, just charges T::",
    "No magic needed for you! ::smacks T::",
    "::watches for an opening, then stabs T::",
    "::steps out of the shadows and swings at T::",
    "::lays into T::",
    "::gives T what for::",
    "::brings it all down on T's head::",
  ],
  stealth: [
    "::backstabs T::",
    "::sneaks behind T and stabs::",
    "::creeps up on T, blade low::",
    "::strikes T from the shadows::",
    "::uses stealth to get at T::",
    "::melts into the gloom and cuts T::",
    "::is suddenly at T's elbow, unannounced::",
    "::goes where T is not looking::",
  ],
  destroy: [
    "::tries to disarm T::",
    "::swings to shatter T's sword::",
    "::smashes T's shield::",
    "::hammers at T's blade::",
    "::knocks the weapon out of T's hand::",
    "::goes after what T is holding::",
  ],
  hamper: [
    "::trips T::",
    "::throws sand in T's eyes::",
    "::hampers T with a tangle of nets::",
    "::overturns a table in front of T::",
    "::yanks the rug from under T::",
    "::makes the footing awkward for T::",
  ],
  split: [
    "::trips T and stabs::",
    "::splits the dice, hampering T with one::",
    "::flings dust in T's face and kicks::",
  ],
  damage: [
    "##Fireball## at T",
    "::casts a lightning bolt at T::",
    "::chants, and hurls ##Ice Shards## at T::",
    "##Wrath of Ages## ::points at T::",
    "::speaks a word, and T's hair smoulders::",
  ],
  boost: ["##Burning Mace##", "::casts a spell to strengthen her arm::", "::enchants his blade::", "##Bear's Heart##"],
  weaken: ["##Enfeeble## at T", "::casts a spell to weaken T::", "::chants, sapping T::", "##Leaden Limbs## on T"],
  hold: [
    "##Frozen in Place## on T",
    "::casts a spell to paralyze T::",
    "::conjures vines to entangle T::",
    "##Amber## T",
  ],
  heal: ["##Heal##", "::casts a spell to mend her wounds::", "::chants as the cuts knit::", "##Morning Dew##"],
  "death-strike": ["::Death Strike on T::", "::drops from the rafters onto T::", "::goes for T's throat::"],
  observe: [
    "::circles T looking for a weakness in the armor::",
    "::observes T::",
    "::studies T's footwork::",
    "::sizes T up::",
    "::takes a good long moment over how T moves::",
  ],
  rearm: [
    "::rearms::",
    "::draws a second dagger::",
    "::picks up the fallen sword::",
    "::finds something else to hold::",
  ],
  dodge: [
    "::dives for the sword, dodging the ORDINAL die::",
    "::draws a spare blade and ducks the ORDINAL blow::",
    "::grabs a knife and twists away::",
    "::keeps low while finding steel::",
  ],
  pass: ["::skips her turn::", "::hesitates::", "::stands there::"],
  flee: ["::flees::", "::runs for the door::", "::will not stay to fight, and bolts::", "::is gone::"],
  fight: ["::stays to fight::", "::stands his ground::", "Come on, then."],
  guards: ["Guards!", "::sets the bodyguards on the stranger::", "::snaps her fingers::"],
};

export function proseOf(step, opponent, chance) {
  const phrasings = PROSE[splits(step) ? "split" : (step.effect ?? step.do)];
  const told = chance
    .pick(phrasings)
    .replace(/\bT\b/, step.target ?? opponent)
    .replace("ORDINAL", ordinal(step.die));
  const kind = step.dice && step.dice !== "combat" ? ` ::aimed at the ${KINDS[step.dice]} dice::` : "";
  return `${step.rearm ? "::draws another blade:: " : ""}${told}${kind}`;
}

function headingOf({ type, terms, fighters }) {
  if (type === "assassination") return `~^This is an AA on ${fighters[1].name}, roll initiative^~`;
  if (type !== "duel") return type === "melee" ? "Melee, roll init" : "Death match under Dragon Isles rules";
  return terms.target ? `Duel to ${terms.target}` : `Duel, ${terms.rounds} rounds`;
}

function scoreLine(fight) {
  const { fighters, type } = fight.state;
  const figure = (fighter, index) => (type === "duel" ? fighters[1 - index].taken : fighter.taken);
  return fighters
    .flatMap((each, index) => (each.aside ? [] : `${each.name.slice(0, 4)}-${figure(each, index)}`))
    .join(" ");
}

const CHATTER = ["((brb))", "lol", "::sips ale::", "anyone seen my magic sword?", "nice one"];

/** A played fight as a room would hold it. Each message remembers its `step`. */
export function tell(script, { fight: played, steps }, { say, listDice, scores, chance }) {
  const said = [];
  const add = (author, parts, more) =>
    said.push({ author, at: Date.UTC(2026, 2, 14, 12, said.length), parts, ...more });
  add("Keeper", [headingOf(script)]);
  for (const { name, dice } of listDice ? script.fighters : []) {
    add(name, [
      `((${Object.entries(dice)
        .map(([kind, set]) => `${KINDS[kind]} ${set}`)
        .join(", ")}))`,
    ]);
  }
  const fight = new Fight(isles, played.setup);
  for (const [index, step] of steps.entries()) {
    const { action, rolls } = played.entries[index];
    const { side } = fight.state.fighters.find(({ name }) => name === step.by);
    const opponent = fight.state.fighters.find((each) => each.side !== side && !each.out && !each.aside).name;
    const pools = [...rolls];
    fight.play(action, { roll: () => pools.shift().faces });
    const words = ["initiative", "perceive"].includes(step.do) ? [] : [say(step, opponent, chance)];
    const thrown = rolls.map(({ sides, faces }) => ({ sides, faces }));
    if (step.do === "guards") {
      add(step.by, words);
      add(script.fighters[0].name, thrown);
    } else add(step.by, [...words, ...thrown], { step });
    const struck = played.entries[index].events.some(({ kind }) => kind === "turn-begun");
    if (scores && struck && thrown.length > 0) add("Keeper", [scoreLine(fight)], { isScore: true });
    if (chance.oneIn(8)) add("xXLurkerXx", [chance.pick(CHATTER)]);
  }
  return said;
}
