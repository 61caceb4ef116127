title: First round items are +HP at 5 and Atk at 10
rulebook: sins
type: first-round
fighters: [{ name: Ash, items: { hp: 1, attack: 1 } }, { name: Bex }]
steps:
  - { by: Pride, do: take-up, next: Ash, standings: [{ name: Ash, health: 900 }] }
  - { by: Ash, do: turn, actions: [{ item: hp }, { item: attack }], faces: [3, 4] }  # +15; 40
expect: { fighters: [{ name: Ash, health: 915 }, { name: Bex, health: 960 }] }
---
title: Second round +HP is 5 and Atk is 10
rulebook: sins
type: second-round
fighters: [{ name: Ash, items: { hp: 1, attack: 1 } }, { name: Bex }]
steps:
  - { by: Pride, do: take-up, next: Ash, standings: [{ name: Ash, health: 900 }] }
  - { by: Ash, do: turn, actions: [{ item: hp }, { item: attack }], faces: [3, 4] }  # +15; 40
expect: { fighters: [{ name: Ash, health: 915 }, { name: Bex, health: 1960 }] }
---
title: Second round +MP and DB-pass are 5
rulebook: sins
type: second-round
fighters: [{ name: Ash, items: { mp: 1, buffer-pass: 1 } }, { name: Bex }]
steps:
  - { by: Pride, do: take-up, next: Ash, standings: [{ name: Ash, mana: 100 }] }
  - { by: Ash, do: turn, actions: [{ item: mp }, { item: buffer-pass }], faces: [3, 4] }  # +15 MP; 20
expect: { fighters: [{ name: Ash, mana: 115 }, { name: Bex, health: 1980 }] }
---
title: Third round items
rulebook: sins
type: third-round
fighters: [{ name: Ash, items: { hp: 1, attack: 1, mp: 1, buffer-pass: 1, mp-attack: 1, drain-hp: 1 } }, { name: Bex }]
steps:
  - { by: Pride, do: take-up, next: Ash, standings: [{ name: Ash, health: 900, mana: 100 }] }
  - { by: Ash, do: turn, actions: [{ item: hp }, { item: attack }], faces: [3, 4] }  # +15; 40
  - { by: Bex, do: pass }
  - { by: Ash, do: turn, actions: [{ item: mp }, { item: buffer-pass }], faces: [3, 4] }  # +15 MP; 20
  - { by: Bex, do: pass }
  - { by: Ash, do: turn, actions: [{ item: mp-attack }, { item: drain-hp }], faces: [3, 4] }  # 30 MP; 20 moved
expect: { fighters: [{ name: Ash, health: 935, mana: 115, score: 80 }, { name: Bex, health: 2920, mana: 270 }] }
---
title: Final round items
rulebook: sins
type: final-round
fighters: [{ name: Ash, items: { hp: 1, attack: 1, mp: 1, buffer-pass: 1, mp-attack: 1, drain-hp: 1, drain-mp: 1, sin-rage: 1 } }, { name: Bex }]
steps:
  - { by: Pride, do: take-up, next: Ash, standings: [{ name: Ash, health: 900, mana: 100 }] }
  - { by: Ash, do: turn, actions: [{ item: hp }, { item: attack }, { item: mp }], faces: [1, 2, 3] }  # +10; 40; +30 MP
  - { by: Bex, do: pass }
  - { by: Ash, do: turn, actions: [{ item: buffer-pass }, { item: mp-attack }, { item: drain-hp }], faces: [1, 2, 3] }  # 10; 40 MP; 30 moved
  - { by: Bex, do: pass }
  - { by: Ash, do: turn, actions: [{ item: drain-mp }, { item: sin-rage }, defence], faces: [1, 2, 3] }  # 5 MP moved; 100
expect: { assumptions: [sinRageStrength], fighters: [{ name: Ash, health: 940, mana: 135 }, { name: Bex, health: 4820, mana: 455 }] }
---
title: "House option: the strength of Sin Rage"
rulebook: sins
type: final-round
options: { sinRageStrength: 100 }
fighters: [{ name: Ash, items: { sin-rage: 1 } }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [{ item: sin-rage }, defence, defence], faces: [7, 1, 2] }  # 700
expect: { fighters: [{ name: Bex, health: 4300 }] }
---
title: DB-pass goes past the buffer and leaves it whole
rulebook: sins
type: second-round
fighters: [{ name: Ash, items: { buffer-pass: 1 } }, { name: Bex }]
steps:
  - { by: Pride, do: take-up, next: Ash, standings: [{ name: Bex, buffer: 20 }] }
  - { by: Ash, do: turn, actions: [{ item: buffer-pass }, attack], faces: [3, 5] }  # 15; 25 - 20
expect: { fighters: [{ name: Bex, health: 1980 }] }
---
title: A buffer stops Atk, Drain HP and Sin Rage
rulebook: sins
type: final-round
fighters: [{ name: Ash, items: { attack: 1, drain-hp: 1, sin-rage: 1 } }, { name: Bex }]
steps:
  - { by: Pride, do: take-up, next: Ash, standings: [{ name: Ash, health: 4000 }, { name: Bex, buffer: 100 }] }
  - { by: Ash, do: turn, actions: [{ item: attack }, { item: drain-hp }, { item: sin-rage }], faces: [1, 3, 2] }  # 20 + 30 + 100 - 100; nothing drained
expect: { assumptions: [bufferStops], fighters: [{ name: Ash, health: 4000 }, { name: Bex, health: 4950 }] }
---
title: "House option: a buffer stops only attacks and attack spells"
rulebook: sins
type: first-round
options: { bufferStops: [attacks, attack-spells] }
fighters: [{ name: Ash, items: { attack: 1 } }, { name: Bex }]
steps:
  - { by: Pride, do: take-up, next: Ash, standings: [{ name: Bex, buffer: 20 }] }
  - { by: Ash, do: turn, actions: [{ item: attack }, attack], faces: [3, 5] }  # 30; 25 - 20
expect: { fighters: [{ name: Bex, health: 965 }] }
---
title: A drain gives back only what it took, and a buffer does not guard MP
rulebook: sins
type: final-round
fighters: [{ name: Ash, items: { drain-hp: 1, drain-mp: 1, mp-attack: 1 } }, { name: Bex }]
steps:
  - { by: Pride, do: take-up, next: Ash, standings: [{ name: Ash, health: 4000, mana: 100 }, { name: Bex, mana: 7, buffer: 25 }] }
  - { by: Ash, do: turn, actions: [{ item: drain-hp }, { item: drain-mp }, { item: mp-attack }], faces: [4, 3, 2] }  # 40 - 25; 7 of 15; none left
expect: { fighters: [{ name: Ash, health: 4015, mana: 107 }, { name: Bex, health: 4985, mana: 0 }] }
---
title: An item that is not carried cannot be used
rulebook: sins
type: first-round
fighters: [{ name: Ash, items: { attack: 5 } }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [{ item: hp }, attack] }
expect: { refused: { step: 3, code: no-item } }
---
title: A fighter who lists no items has none
rulebook: sins
type: first-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [{ item: hp }, attack] }
expect: { refused: { step: 3, code: no-item } }
---
title: An item is used once
rulebook: sins
type: first-round
fighters: [{ name: Ash, items: { hp: 1 } }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [{ item: hp }, { item: hp }] }
expect: { refused: { step: 3, code: no-item } }
---
title: The first round has no +MP
rulebook: sins
type: first-round
fighters: [{ name: Ash, items: { mp: 1 } }, { name: Bex }]
expect: { refused: { step: 0, code: item-not-allowed } }
---
title: The second round has no MP Atk
rulebook: sins
type: second-round
fighters: [{ name: Ash, items: { mp-attack: 1 } }, { name: Bex }]
expect: { refused: { step: 0, code: item-not-allowed } }
---
title: The third round has no Drain MP
rulebook: sins
type: third-round
fighters: [{ name: Ash, items: { drain-mp: 1 } }, { name: Bex }]
expect: { refused: { step: 0, code: item-not-allowed } }
---
title: Sudden Death has no items
rulebook: sins
type: sudden-death
fighters: [{ name: Ash, items: { hp: 1 } }, { name: Bex }]
expect: { refused: { step: 0, code: item-not-allowed } }
---
title: first-round allows 5 items in all
rulebook: sins
type: first-round
fighters: [{ name: Ash, items: { hp: 5, attack: 1 } }, { name: Bex }]
expect: { refused: { step: 0, code: too-many-items } }
---
title: second-round allows 10 items in all
rulebook: sins
type: second-round
fighters: [{ name: Ash, items: { hp: 10, attack: 1 } }, { name: Bex }]
expect: { refused: { step: 0, code: too-many-items } }
---
title: third-round allows 15 items in all
rulebook: sins
type: third-round
fighters: [{ name: Ash, items: { hp: 15, attack: 1 } }, { name: Bex }]
expect: { refused: { step: 0, code: too-many-items } }
---
title: final-round allows 20 items in all
rulebook: sins
type: final-round
fighters: [{ name: Ash, items: { hp: 20, attack: 1 } }, { name: Bex }]
expect: { refused: { step: 0, code: too-many-items } }
---
title: second-round allows 5 of mp
rulebook: sins
type: second-round
fighters: [{ name: Ash, items: { mp: 6 } }, { name: Bex }]
expect: { refused: { step: 0, code: too-many-items } }
---
title: second-round allows 5 of buffer-pass
rulebook: sins
type: second-round
fighters: [{ name: Ash, items: { buffer-pass: 6 } }, { name: Bex }]
expect: { refused: { step: 0, code: too-many-items } }
---
title: third-round allows 10 of mp
rulebook: sins
type: third-round
fighters: [{ name: Ash, items: { mp: 11 } }, { name: Bex }]
expect: { refused: { step: 0, code: too-many-items } }
---
title: third-round allows 10 of buffer-pass
rulebook: sins
type: third-round
fighters: [{ name: Ash, items: { buffer-pass: 11 } }, { name: Bex }]
expect: { refused: { step: 0, code: too-many-items } }
---
title: third-round allows 5 of mp-attack
rulebook: sins
type: third-round
fighters: [{ name: Ash, items: { mp-attack: 6 } }, { name: Bex }]
expect: { refused: { step: 0, code: too-many-items } }
---
title: third-round allows 5 of drain-hp
rulebook: sins
type: third-round
fighters: [{ name: Ash, items: { drain-hp: 6 } }, { name: Bex }]
expect: { refused: { step: 0, code: too-many-items } }
---
title: final-round allows 15 of mp
rulebook: sins
type: final-round
fighters: [{ name: Ash, items: { mp: 16 } }, { name: Bex }]
expect: { refused: { step: 0, code: too-many-items } }
---
title: final-round allows 15 of buffer-pass
rulebook: sins
type: final-round
fighters: [{ name: Ash, items: { buffer-pass: 16 } }, { name: Bex }]
expect: { refused: { step: 0, code: too-many-items } }
---
title: final-round allows 10 of mp-attack
rulebook: sins
type: final-round
fighters: [{ name: Ash, items: { mp-attack: 11 } }, { name: Bex }]
expect: { refused: { step: 0, code: too-many-items } }
---
title: final-round allows 5 of drain-hp
rulebook: sins
type: final-round
fighters: [{ name: Ash, items: { drain-hp: 6 } }, { name: Bex }]
expect: { refused: { step: 0, code: too-many-items } }
---
title: final-round allows 5 of drain-mp
rulebook: sins
type: final-round
fighters: [{ name: Ash, items: { drain-mp: 6 } }, { name: Bex }]
expect: { refused: { step: 0, code: too-many-items } }
---
title: final-round allows 1 of sin-rage
rulebook: sins
type: final-round
fighters: [{ name: Ash, items: { sin-rage: 2 } }, { name: Bex }]
expect: { refused: { step: 0, code: too-many-items } }
