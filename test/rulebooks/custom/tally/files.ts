import { TEMPLATES } from "../../../../src/rulebooks/files.ts";

export const template = (id) => TEMPLATES.find((each) => each.id === id).text;

/** Secret moves that roll dice at their reveal. */
export const FEINTS = `format: 1
id: feints
fighters: 2
gauges: { health: 12 }
turns: { order: secret }
actions:
  thrust: { words: [thrusts], do: [damage = 1d6, { if: "target.move != 'ward'", then: target.health -= damage }] }
  cleave: { words: [cleaves], do: [damage = 2d4, target.health -= damage] }
  ward: { words: [wards] }
`;

/** Two actions with the same dice, one with none, a free one, a defender's roll, and dice that explode. */
export const BRAWL = `format: 1
id: brawl
sheet: { grit: { default: 1, min: 0, max: 3 } }
gauges: { health: 14, guarded: { start: 0, shows: nothing } }
actions:
  punch:
    words: [punches, jabs]
    do: [hit = 1d20 + me.grit, { if: hit > 8 + target.guarded, then: target.health -= 1d4 }, target.guarded = 0]
  haymaker:
    words: [wild swing]
    do: [hit = 1d20, { if: hit > 13, then: target.health -= 2d6! }]
  guard: { words: [guards, covers up], do: me.guarded = 5 }
  swig: { words: [drinks], free: true, uses: 1, do: me.health += 1d8 }
`;
