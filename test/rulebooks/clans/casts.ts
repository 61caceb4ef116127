const NAMES = ["Ashfur", "Birchleap", "Cinder Claw", "Dewpelt"];
const GROWN_RANKS = ["herbalist", "queen", "doctor", "nurse", "hunter", "courier", "guard", "rockhound"];

function catOf(name, chance) {
  const moons = chance.pick([8, 20, 30, 40, 70, 90, 140]);
  const level = () => chance.between(1, 5);
  const held = moons < 18 ? "apprentice" : chance.pick(GROWN_RANKS);
  const office = moons >= 18 && chance.oneIn(6);
  const rank = office ? { rank: chance.pick(["deputy", "leader"]), formerRank: held } : { rank: held };
  return { name, moons, ...rank, str: level(), dex: level(), bot: level(), per: level() };
}

/** A random set-up of the type, as a script without steps. */
export function setupOf(type, chance) {
  if (type === "duel") return { type, fighters: NAMES.slice(0, 2).map((name) => catOf(name, chance)) };
  const terms = { deathSaves: chance.oneIn(2) };
  if (type === "battle") {
    const names = NAMES.slice(0, chance.between(3, 4));
    const fighters = names.map((name, index) => ({ ...catOf(name, chance), side: index % 2 ? "Grotto" : "Arch" }));
    return { type, terms, fighters };
  }
  const cats = NAMES.slice(0, chance.between(1, 2)).map((name) => catOf(name, chance));
  const figures = { health: chance.between(15, 60), armour: chance.between(8, 15), strModifier: chance.between(0, 5) };
  return { type, terms, fighters: [...cats, { name: "Badger", rank: "predator", ...figures }] };
}
