title: A +3 weapon makes 55 23 17 42 do 21
rulebook: proctor
type: spar
terms: { mods: true, target: 100 }
fighters: [{ name: Ash, dice: 4d60, mods: [{ kind: offense, bonus: 3 }] }, { name: Bex, dice: 4d60 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [55, 23, 17, 42] }
expect:
  fighters: [{ name: Ash, score: 21 }]
---
title: A +3 defense makes it do 15
rulebook: proctor
type: spar
terms: { mods: true, target: 100 }
fighters: [{ name: Ash, dice: 4d60 }, { name: Bex, dice: 4d60, mods: [{ kind: defense, bonus: 3 }] }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [55, 23, 17, 42] }
expect:
  fighters: [{ name: Ash, score: 15 }]
---
title: Mods count only when the terms allow them
rulebook: proctor
type: spar
fighters: [{ name: Ash, dice: 4d60, mods: [{ kind: offense, bonus: 3 }] }, { name: Bex, dice: 4d60 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [55, 23, 17, 42] }
expect:
  notes: [mods-unused]
  fighters: [{ name: Ash, score: 18 }]
---
title: Nobody states mods that the terms do not allow
rulebook: proctor
type: spar
fighters: [{ name: Ash, dice: 4d60, mods: [{ kind: offense, bonus: 3 }] }, { name: Bex, dice: 4d60 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, mods: [1], faces: [55, 23, 17, 42] }
expect: { refused: { step: 3, code: illegal-mods } }
---
title: A weapon adds nothing to a miss
rulebook: proctor
type: spar
terms: { mods: true, target: 100 }
fighters: [{ name: Ash, dice: 4d60, mods: [{ kind: offense, bonus: 3 }] }, { name: Bex, dice: 4d60 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [2, 3, 4, 5] }
expect:
  fighters: [{ name: Ash, score: 0 }]
---
title: Defense never turns damage into healing
rulebook: proctor
type: death-match
terms: { mods: true }
fighters:
  - { name: Ash, dice: 4d60 }
  - { name: Bex, dice: 4d60, mods: [{ kind: defense, bonus: 3 }, { kind: defense, bonus: 3 }] }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [15, 2, 3, 4] }
expect:
  fighters: [{ name: Ash, score: 0 }, { name: Bex, health: 40 }]
---
title: A weapon and armor may be used together
rulebook: proctor
type: spar
terms: { mods: true, target: 100 }
fighters:
  - { name: Ash, dice: 4d60, mods: [{ kind: offense, bonus: 3 }, { kind: defense, bonus: 3 }] }
  - { name: Bex, dice: 4d60, mods: [{ kind: offense, bonus: 3 }, { kind: offense, bonus: 3 }] }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [55, 23, 17, 42] }
  - { by: Bex, do: attack, faces: [55, 23, 17, 42] } # 18 + 6 - 3
expect:
  fighters: [{ name: Ash, score: 21 }, { name: Bex, score: 21 }]
---
title: An item is at most +3
rulebook: proctor
type: spar
terms: { mods: true, target: 100 }
fighters: [{ name: Ash, dice: 4d60, mods: [{ kind: offense, bonus: 4 }] }, { name: Bex, dice: 4d60 }]
expect: { refused: { step: 0, code: illegal-mods } }
---
title: There are at most two items, however small
rulebook: proctor
type: spar
terms: { mods: true, target: 100 }
fighters:
  - { name: Ash, dice: 4d60, mods: [{ kind: offense, bonus: 1 }, { kind: offense, bonus: 1 }, { kind: defense, bonus: 1 }] }
  - { name: Bex, dice: 4d60 }
expect: { refused: { step: 0, code: illegal-mods } }
---
title: A two-handed weapon goes with no other weapon
rulebook: proctor
type: spar
terms: { mods: true, target: 100 }
fighters:
  - { name: Ash, dice: 4d60, mods: [{ kind: offense, bonus: 3, held: two-handed }, { kind: offense, bonus: 3, held: weapon }] }
  - { name: Bex, dice: 4d60 }
expect: { refused: { step: 0, code: illegal-mods } }
---
title: A two-handed weapon goes with a ring
rulebook: proctor
type: spar
terms: { mods: true, target: 100 }
fighters:
  - { name: Ash, dice: 4d60, mods: [{ kind: offense, bonus: 3, held: two-handed }, { kind: offense, bonus: 3, name: ring }] }
  - { name: Bex, dice: 4d60 }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [55, 23, 17, 42] }
expect:
  fighters: [{ name: Ash, score: 24 }]
---
title: One who carries a shield cannot use two weapons
rulebook: proctor
type: spar
terms: { mods: true, target: 100 }
fighters:
  - { name: Ash, dice: 4d60, shield: true, mods: [{ kind: offense, bonus: 3, held: weapon }, { kind: offense, bonus: 3, held: weapon }] }
  - { name: Bex, dice: 4d60 }
expect: { refused: { step: 0, code: illegal-mods } }
---
title: One who carries a shield may use a weapon and a spell
rulebook: proctor
type: spar
terms: { mods: true, target: 100 }
fighters:
  - { name: Ash, dice: 4d60, shield: true, mods: [{ kind: offense, bonus: 3, held: weapon }, { kind: offense, bonus: 3, name: spell }] }
  - { name: Bex, dice: 4d60 }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [55, 23, 17, 42] }
expect:
  fighters: [{ name: Ash, score: 24 }]
---
title: Nobody switches to an item that was not declared
rulebook: proctor
type: spar
terms: { mods: true, target: 100 }
fighters: [{ name: Ash, dice: 4d60, mods: [{ kind: offense, bonus: 3, name: sword }] }, { name: Bex, dice: 4d60 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, mods: [axe], faces: [55, 23, 17, 42] }
expect: { refused: { step: 3, code: illegal-mods } }
---
title: A punch does not claim the sword, and cannot break it
rulebook: proctor
type: spar
terms: { mods: true, target: 100 }
fighters:
  - { name: Ash, dice: 4d60, mods: [{ kind: offense, bonus: 3, name: sword }, { kind: defense, bonus: 3 }] }
  - { name: Bex, dice: 4d60 }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, mods: [defense], faces: [55, 23, 17, 1] } # 12
  - { by: Bex, do: attack, faces: [55, 23, 17, 42] } # 18 - 3
  - { by: Ash, do: attack, mods: [sword], faces: [55, 23, 17, 42] } # 18 + 3
expect:
  fighters: [{ name: Ash, score: 33 }, { name: Bex, score: 15 }]
---
title: Defense that is not stated does nothing that round
rulebook: proctor
type: spar
terms: { mods: true, target: 100 }
fighters: [{ name: Ash, dice: 4d60 }, { name: Bex, dice: 4d60, mods: [{ kind: defense, bonus: 3 }] }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Bex, do: state-mods, mods: [] }
  - { by: Ash, do: attack, faces: [55, 23, 17, 42] } # 18
  - { by: Bex, do: attack, faces: [2, 3, 4, 5] }
  - { by: Ash, do: attack, faces: [55, 23, 17, 42] } # 15
expect:
  fighters: [{ name: Ash, score: 33 }]
---
title: A weapon fails on a 1, from that roll on
rulebook: proctor
type: spar
terms: { mods: true, target: 100 }
fighters: [{ name: Ash, dice: 4d60, mods: [{ kind: offense, bonus: 3 }] }, { name: Bex, dice: 4d60 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [55, 23, 17, 1] } # 12
  - { by: Bex, do: attack, faces: [2, 3, 4, 5] }
  - { by: Ash, do: attack, faces: [55, 23, 17, 42] } # 18
expect:
  fighters: [{ name: Ash, score: 30 }]
---
title: Of two weapons one fails, and the other in a later round
rulebook: proctor
type: spar
terms: { mods: true, target: 100 }
fighters:
  - { name: Ash, dice: 4d60, mods: [{ kind: offense, bonus: 3 }, { kind: offense, bonus: 3 }] }
  - { name: Bex, dice: 4d60 }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [55, 23, 1, 1] } # 11 + 3
  - { by: Bex, do: attack, faces: [2, 3, 4, 5] }
  - { by: Ash, do: attack, faces: [55, 23, 17, 1] } # 12
expect:
  fighters: [{ name: Ash, score: 26 }]
---
title: Only one weapon fails in a round
rulebook: proctor
type: spar
terms: { mods: true, target: 100, doubles: true }
fighters:
  - { name: Ash, dice: 4d60, mods: [{ kind: offense, bonus: 3 }, { kind: offense, bonus: 3 }] }
  - { name: Bex, dice: 4d60 }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [20, 20, 1, 2] } # 4 + 3
  - { by: Ash, do: attack, faces: [55, 23, 17, 1] } # 12 + 3
expect:
  fighters: [{ name: Ash, score: 22 }]
---
title: Armor fails against 5 33 60 34, which does all its 18
rulebook: proctor
type: spar
terms: { mods: true, target: 100 }
fighters: [{ name: Ash, dice: 4d60 }, { name: Bex, dice: 4d60, mods: [{ kind: defense, bonus: 3 }] }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [5, 33, 60, 34] }
  - { by: Bex, do: attack, faces: [2, 3, 4, 5] }
  - { by: Ash, do: attack, faces: [55, 23, 17, 42] } # 18
expect:
  fighters: [{ name: Ash, score: 36 }]
---
title: One defense item fails against a roll
rulebook: proctor
type: spar
terms: { mods: true, target: 100 }
fighters:
  - { name: Ash, dice: 4d60 }
  - { name: Bex, dice: 4d60, mods: [{ kind: defense, bonus: 3 }, { kind: defense, bonus: 3 }] }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [60, 60, 2, 3] } # 20 - 3
  - { by: Bex, do: attack, faces: [2, 3, 4, 5] }
  - { by: Ash, do: attack, faces: [60, 2, 3, 4] } # 10
expect:
  fighters: [{ name: Ash, score: 27 }]
---
title: In a split, a weapon's damage goes to the target declared for it
rulebook: proctor
type: mass-spar
terms: { mods: true }
fighters:
  - { name: Ash, dice: 4d50, mods: [{ kind: offense, bonus: 3 }] }
  - { name: Bex, dice: 4d50 }
  - { name: Cid, dice: 4d50 }
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, split: [{ target: Bex, dice: 2 }, { target: Cid, dice: 2, mods: [1] }], faces: [40, 2, 40, 3] }
expect:
  fighters: [{ name: Bex, health: 34 }, { name: Cid, health: 31 }]
---
title: Two weapons may go to two targets
rulebook: proctor
type: mass-spar
terms: { mods: true }
fighters:
  - { name: Ash, dice: 4d50, mods: [{ kind: offense, bonus: 3 }, { kind: offense, bonus: 2 }] }
  - { name: Bex, dice: 4d50 }
  - { name: Cid, dice: 4d50 }
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, split: [{ target: Bex, dice: 2, mods: [2] }, { target: Cid, dice: 2, mods: [1] }], faces: [40, 2, 40, 3] }
expect:
  fighters: [{ name: Bex, health: 32 }, { name: Cid, health: 31 }]
---
title: One weapon cannot go to two
rulebook: proctor
type: mass-spar
terms: { mods: true }
fighters:
  - { name: Ash, dice: 4d50, mods: [{ kind: offense, bonus: 3 }] }
  - { name: Bex, dice: 4d50 }
  - { name: Cid, dice: 4d50 }
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, split: [{ target: Bex, dice: 2, mods: [1] }, { target: Cid, dice: 2, mods: [1] }], faces: [40, 2, 40, 3] }
expect: { refused: { step: 4, code: illegal-mods } }
---
title: With none declared, the first target takes it
rulebook: proctor
type: mass-spar
terms: { mods: true }
fighters:
  - { name: Ash, dice: 4d50, mods: [{ kind: offense, bonus: 3 }] }
  - { name: Bex, dice: 4d50 }
  - { name: Cid, dice: 4d50 }
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, split: [{ target: Bex, dice: 2 }, { target: Cid, dice: 2 }], faces: [40, 2, 40, 3] }
expect:
  assumptions: [modsInSplit]
  fighters: [{ name: Bex, health: 31 }, { name: Cid, health: 34 }]
---
title: The house may leave it unused
rulebook: proctor
type: mass-spar
terms: { mods: true }
options: { modsInSplit: unused }
fighters:
  - { name: Ash, dice: 4d50, mods: [{ kind: offense, bonus: 3 }] }
  - { name: Bex, dice: 4d50 }
  - { name: Cid, dice: 4d50 }
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, split: [{ target: Bex, dice: 2 }, { target: Cid, dice: 2 }], faces: [40, 2, 40, 3] }
expect:
  fighters: [{ name: Bex, health: 34 }, { name: Cid, health: 34 }]
