const NAMES = ["Ash", "Bexley", "Corvin", "DameOleander", "Thorn77"];
const RANKS = ["private", "captain", "general", "guild-commander"];

/** A mage has two kinds of dice; anyone else has Combat and some of the rest. */
function randomDice(chance, assassin) {
  const set = (count = 2) => `${count}d${chance.between(24, 48)}`;
  if (!assassin && chance.oneIn(3)) return { combat: set(), magic: set() };
  const kinds = ["stealth", "detection", "destruction", "roguery"].filter(() => chance.oneIn(2));
  const strike = assassin || chance.oneIn(3) ? { "death-strike": set(3) } : {};
  return { combat: set(), ...Object.fromEntries(kinds.map((kind) => [kind, set()])), ...strike };
}

/** A script without steps. */
export function randomSetup(type, chance) {
  const count = { melee: chance.between(3, 4), assassination: chance.between(2, 4) }[type] ?? 2;
  const fighters = NAMES.slice(0, count).map((name, index) => ({
    name,
    dice: randomDice(chance, type === "assassination" && index === 0),
    ...(type === "assassination" && index === 1 && { rank: chance.pick(RANKS) }),
  }));
  const terms = chance.oneIn(3) ? { rounds: chance.between(2, 6) } : { target: chance.between(10, 30) };
  return { type, terms: type === "duel" ? terms : {}, fighters };
}
