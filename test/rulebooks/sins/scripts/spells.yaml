title: A healing spell restores its die times its MP
rulebook: sins
type: second-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Pride, do: take-up, next: Ash, standings: [{ name: Ash, health: 1500 }] }
  - { by: Ash, do: turn, actions: [{ heal: 20 }, { heal: 3 }], faces: [6, 2] }  # 120 + 6
expect: { assumptions: [], fighters: [{ name: Ash, health: 1626, mana: 177 }] }
---
title: Healing stops at the starting HP
rulebook: sins
type: exhibition
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Pride, do: take-up, next: Ash, standings: [{ name: Ash, health: 9990 }] }
  - { by: Ash, do: turn, actions: [{ heal: 20 }, attack], faces: [6, 2] }
expect: { assumptions: [overheal], fighters: [{ name: Ash, health: 10000, mana: 980 }] }
---
title: "House option: HP and MP may rise above the start"
rulebook: sins
type: second-round
options: { overheal: true }
fighters: [{ name: Ash, items: { mp: 1 } }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [{ heal: 20 }, { item: mp }], faces: [6, 9] }  # +120 HP; -20 + 45 MP
expect: { fighters: [{ name: Ash, health: 2120, mana: 225 }] }
---
title: A spell needs its MP
rulebook: sins
type: sudden-death
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Pride, do: take-up, next: Ash, standings: [{ name: Ash, mana: 5 }] }
  - { by: Ash, do: turn, actions: [{ spell: 6 }] }
expect: { refused: { step: 2, code: not-enough-mp } }
---
title: Two spells share the MP that is left
rulebook: sins
type: first-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Pride, do: take-up, next: Ash, standings: [{ name: Ash, mana: 15 }] }
  - { by: Ash, do: turn, actions: [{ spell: 10 }, { spell: 6 }] }
expect: { refused: { step: 2, code: not-enough-mp } }
---
title: A spell has at least 1 MP
rulebook: sins
type: sudden-death
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [{ spell: 0 }] }
expect: { refused: { step: 3, code: invalid-value } }
---
title: MP regained earlier in the turn pays for a spell
rulebook: sins
type: second-round
fighters: [{ name: Ash, items: { mp: 1 } }, { name: Bex }]
steps:
  - { by: Pride, do: take-up, next: Ash, standings: [{ name: Ash, mana: 0 }] }
  - { by: Ash, do: turn, actions: [{ item: mp }, { spell: 20 }], faces: [5, 3] }  # +25 MP; 60
expect: { assumptions: [sameTurnMp], fighters: [{ name: Ash, mana: 5 }, { name: Bex, health: 1940 }] }
---
title: When too little MP comes back, the spell is cast with what there is
rulebook: sins
type: second-round
fighters: [{ name: Ash, items: { mp: 1 } }, { name: Bex }]
steps:
  - { by: Pride, do: take-up, next: Ash, standings: [{ name: Ash, mana: 0 }] }
  - { by: Ash, do: turn, actions: [{ item: mp }, { spell: 20 }], faces: [1, 3] }  # +5 MP; 3 x 5
expect: { fighters: [{ name: Ash, mana: 0 }, { name: Bex, health: 1985 }] }
---
title: MP regained later in the turn pays for nothing before it
rulebook: sins
type: second-round
fighters: [{ name: Ash, items: { mp: 1 } }, { name: Bex }]
steps:
  - { by: Pride, do: take-up, next: Ash, standings: [{ name: Ash, mana: 0 }] }
  - { by: Ash, do: turn, actions: [{ spell: 5 }, { item: mp }] }
expect: { refused: { step: 2, code: not-enough-mp } }
---
title: "House option: a spell's MP must be in hand when the turn begins"
rulebook: sins
type: second-round
options: { sameTurnMp: false }
fighters: [{ name: Ash, items: { mp: 1 } }, { name: Bex }]
steps:
  - { by: Pride, do: take-up, next: Ash, standings: [{ name: Ash, mana: 0 }] }
  - { by: Ash, do: turn, actions: [{ item: mp }, { spell: 5 }] }
expect: { refused: { step: 2, code: not-enough-mp } }
