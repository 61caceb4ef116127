// Small systems of the kinds that communities make up.

const file = (sections) => `format: 1\nid: example\n${sections}\n`;

/** Both rolls of a contest are in the attacker's step. */
export const contest = (steps) =>
  file(`sheet: { might: 2, agility: 2 }
gauges: { hp: 10 }
actions:
  attack:
    do: ${steps}`);

export const MARGIN = file(`fighters: 2
gauges: { hp: 100 }
actions:
  attack:
    before: blow = 1d100
    reactions: [defend]
    do: target.hp -= max(0, blow - guard)
reactions:
  defend:
    do:
      - guard = 1d100
      - { while: blow == guard, do: [blow = 1d100, guard = 1d100] }`);

export const RANKS = file(`sheet: { rank: [underling, member, warden], perks: { several: [tough, keen] } }
gauges: { health: 20 }
tables: { bonus: { underling: 0, member: 2, warden: 4 } }
actions:
  attack: { do: "target.health -= 1d6 + bonus[me.rank] + int('keen' in me.perks)" }`);

export const STANCES = file(`fighters: 2
gauges: { health: 10 }
turns: { order: secret }
tables: { beats: { strike: throw, throw: guard, guard: strike } }
actions: { strike: { do: { run: clash } }, throw: { do: { run: clash } }, guard: { do: { run: clash } } }
routines: { clash: { if: "beats[me.move] == foe.move", then: foe.health -= 1d6 } }`);

export const PARTY = file(`gauges: { hp: 10 }
actions:
  attack: { words: [swings, claws], do: target.hp -= 1d10 }
  heal: { target: ally, do: target.hp += 1d4 }
  potion: { free: true, uses: 2, do: me.hp += 5 }`);
