title: HP follows age, and a boundary belongs to the older age
rulebook: clans
type: battle
fighters:
  - { name: Moons5, moons: 5, rank: queen, side: a }
  - { name: Moons6, moons: 6, rank: queen, side: a }
  - { name: Moons17, moons: 17, rank: queen, side: a }
  - { name: Moons18, moons: 18, rank: queen, side: a }
  - { name: Moons35, moons: 35, rank: queen, side: b }
  - { name: Moons36, moons: 36, rank: queen, side: b }
  - { name: Moons83, moons: 83, rank: queen, side: b }
  - { name: Moons84, moons: 84, rank: queen, side: b }
  - { name: Moons132, moons: 132, rank: queen, side: b }
expect:
  fighters:
    - { name: Moons5, health: 10 }
    - { name: Moons6, health: 20 }
    - { name: Moons17, health: 20 }
    - { name: Moons18, health: 30 }
    - { name: Moons35, health: 30 }
    - { name: Moons36, health: 40 }
    - { name: Moons83, health: 40 }
    - { name: Moons84, health: 50 }
    - { name: Moons132, health: 50 }
---
title: At 6 moons the damage die reaches 6
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 6, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [12, 6] }
  - { by: Bex, do: take }
expect:
  fighters: [{ name: Bex, health: 34 }]
---
title: At 6 moons the damage die cannot show 7
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 6, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [12, 7] }
expect:
  refused: { step: 1, code: impossible-face }
---
title: At 17 moons the damage die reaches 6
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 17, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [12, 6] }
  - { by: Bex, do: take }
expect:
  fighters: [{ name: Bex, health: 34 }]
---
title: At 17 moons the damage die cannot show 7
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 17, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [12, 7] }
expect:
  refused: { step: 1, code: impossible-face }
---
title: At 18 moons the damage die reaches 8
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 18, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [12, 8] }
  - { by: Bex, do: take }
expect:
  fighters: [{ name: Bex, health: 32 }]
---
title: At 18 moons the damage die cannot show 9
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 18, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [12, 9] }
expect:
  refused: { step: 1, code: impossible-face }
---
title: At 83 moons the damage die reaches 8
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 83, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [12, 8] }
  - { by: Bex, do: take }
expect:
  fighters: [{ name: Bex, health: 32 }]
---
title: At 83 moons the damage die cannot show 9
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 83, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [12, 9] }
expect:
  refused: { step: 1, code: impossible-face }
---
title: At 84 moons the damage die reaches 10
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 84, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [12, 10] }
  - { by: Bex, do: take }
expect:
  fighters: [{ name: Bex, health: 30 }]
---
title: Strength 1 adds -2 to the attack and to its damage
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 1, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [13] } # 11 misses armour 12
  - { by: Bex, do: take }
  - { by: Ash, do: attack, faces: [14, 5] } # 12 hits for 3
  - { by: Bex, do: take }
expect:
  fighters: [{ name: Bex, health: 37 }]
---
title: Strength 2 adds 0 to the attack and to its damage
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [11] } # 11 misses armour 12
  - { by: Bex, do: take }
  - { by: Ash, do: attack, faces: [12, 5] } # 12 hits for 5
  - { by: Bex, do: take }
expect:
  fighters: [{ name: Bex, health: 35 }]
---
title: Strength 3 adds 1 to the attack and to its damage
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 3, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [10] } # 11 misses armour 12
  - { by: Bex, do: take }
  - { by: Ash, do: attack, faces: [11, 5] } # 12 hits for 6
  - { by: Bex, do: take }
expect:
  fighters: [{ name: Bex, health: 34 }]
---
title: Strength 4 adds 2 to the attack and to its damage
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 4, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [9] } # 11 misses armour 12
  - { by: Bex, do: take }
  - { by: Ash, do: attack, faces: [10, 5] } # 12 hits for 7
  - { by: Bex, do: take }
expect:
  fighters: [{ name: Bex, health: 33 }]
---
title: Strength 5 adds 3 to the attack and to its damage
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 5, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [8] } # 11 misses armour 12
  - { by: Bex, do: take }
  - { by: Ash, do: attack, faces: [9, 5] } # 12 hits for 8
  - { by: Bex, do: take }
expect:
  fighters: [{ name: Bex, health: 32 }]
---
title: The armour of the rank kit is 6
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 3, rank: kit, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [5] }
  - { by: Bex, do: take }
  - { by: Ash, do: attack, faces: [6, 3] }
  - { by: Bex, do: take }
expect:
  fighters: [{ name: Bex, health: 7 }]
---
title: The armour of the rank apprentice is 8
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 10, rank: apprentice, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [7] }
  - { by: Bex, do: take }
  - { by: Ash, do: attack, faces: [8, 3] }
  - { by: Bex, do: take }
expect:
  fighters: [{ name: Bex, health: 17 }]
---
title: The armour of the rank herbalist is 10
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: herbalist, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [9] }
  - { by: Bex, do: take }
  - { by: Ash, do: attack, faces: [10, 3] }
  - { by: Bex, do: take }
expect:
  fighters: [{ name: Bex, health: 37 }]
---
title: The armour of the rank queen is 10
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: queen, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [9] }
  - { by: Bex, do: take }
  - { by: Ash, do: attack, faces: [10, 3] }
  - { by: Bex, do: take }
expect:
  fighters: [{ name: Bex, health: 37 }]
---
title: The armour of the rank elder is 10
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: elder, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [9] }
  - { by: Bex, do: take }
  - { by: Ash, do: attack, faces: [10, 3] }
  - { by: Bex, do: take }
expect:
  fighters: [{ name: Bex, health: 37 }]
---
title: The armour of the rank doctor is 10
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: doctor, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [9] }
  - { by: Bex, do: take }
  - { by: Ash, do: attack, faces: [10, 3] }
  - { by: Bex, do: take }
expect:
  fighters: [{ name: Bex, health: 37 }]
---
title: The armour of the rank nurse is 10
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: nurse, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [9] }
  - { by: Bex, do: take }
  - { by: Ash, do: attack, faces: [10, 3] }
  - { by: Bex, do: take }
expect:
  fighters: [{ name: Bex, health: 37 }]
---
title: The armour of the rank hunter is 12
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [11] }
  - { by: Bex, do: take }
  - { by: Ash, do: attack, faces: [12, 3] }
  - { by: Bex, do: take }
expect:
  fighters: [{ name: Bex, health: 37 }]
---
title: The armour of the rank cavalry is 12
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: cavalry, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [11] }
  - { by: Bex, do: take }
  - { by: Ash, do: attack, faces: [12, 3] }
  - { by: Bex, do: take }
expect:
  fighters: [{ name: Bex, health: 37 }]
---
title: The armour of the rank courier is 12
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: courier, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [11] }
  - { by: Bex, do: take }
  - { by: Ash, do: attack, faces: [12, 3] }
  - { by: Bex, do: take }
expect:
  fighters: [{ name: Bex, health: 37 }]
---
title: The armour of the rank caretaker is 12
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: caretaker, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [11] }
  - { by: Bex, do: take }
  - { by: Ash, do: attack, faces: [12, 3] }
  - { by: Bex, do: take }
expect:
  fighters: [{ name: Bex, health: 37 }]
---
title: The armour of the rank guard is 14
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: guard, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [13] }
  - { by: Bex, do: take }
  - { by: Ash, do: attack, faces: [14, 3] }
  - { by: Bex, do: take }
expect:
  fighters: [{ name: Bex, health: 37 }]
---
title: The armour of the rank rockhound is 14
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: rockhound, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [13] }
  - { by: Bex, do: take }
  - { by: Ash, do: attack, faces: [14, 3] }
  - { by: Bex, do: take }
expect:
  fighters: [{ name: Bex, health: 37 }]
---
title: The armour of the rank deputy, once hunter, is 13
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: deputy, str: 2, dex: 2, bot: 2, per: 2, formerRank: hunter }
steps:
  - { by: Ash, do: attack, faces: [12] }
  - { by: Bex, do: take }
  - { by: Ash, do: attack, faces: [13, 3] }
  - { by: Bex, do: take }
expect:
  fighters: [{ name: Bex, health: 37 }]
---
title: The armour of the rank leader, once guard, is 16
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: leader, str: 2, dex: 2, bot: 2, per: 2, formerRank: guard }
steps:
  - { by: Ash, do: attack, faces: [15] }
  - { by: Bex, do: take }
  - { by: Ash, do: attack, faces: [16, 3] }
  - { by: Bex, do: take }
expect:
  fighters: [{ name: Bex, health: 37 }]
---
title: Under 18 moons the rank follows from age, and a missing level adds nothing
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 9 }
  - { name: Bex, moons: 9 }
steps:
  - { by: Ash, do: attack, faces: [8, 6] }
  - { by: Bex, do: take }
expect:
  fighters: [{ name: Bex, health: 14 }]
  notes: [assumed]
---
title: A wounded cat starts with the health that it has
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, health: 31 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
expect:
  fighters: [{ name: Ash, health: 31, maxHealth: 40 }]
---
title: A cat cannot have more HP than its age gives
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, health: 41 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
expect:
  refused: { step: 0, code: too-much-health }
---
title: A cat needs an age
rulebook: clans
type: duel
fighters:
  - { name: Ash, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
expect:
  refused: { step: 0, code: incomplete-sheet }
---
title: A grown cat needs a rank
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
expect:
  refused: { step: 0, code: incomplete-sheet }
---
title: A deputy needs its former rank
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: deputy, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
expect:
  refused: { step: 0, code: incomplete-sheet }
---
title: A level is at most 5
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 6, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
expect:
  refused: { step: 0, code: invalid-value }
---
title: A fight needs two
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
expect:
  refused: { step: 0, code: too-few-fighters }
---
title: A duel is between two
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Cid, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
expect:
  refused: { step: 0, code: too-many-fighters }
---
title: A battle needs two sides
rulebook: clans
type: battle
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, side: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, side: arch }
expect:
  refused: { step: 0, code: one-side }
---
title: With three, each needs a side
rulebook: clans
type: battle
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, side: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, side: Grotto }
  - { name: Cid, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
expect:
  refused: { step: 0, code: no-side }
