title: The whole side wins a battle
rulebook: clans
type: battle
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto, health: 8 }
  - { name: Cid, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
steps:
  - { by: Ash, do: attack, faces: [14, 8] }
  - { by: Bex, do: take }
expect:
  winners: [Ash, Cid]
---
title: With two opponents, an attack names its target
rulebook: clans
type: battle
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
  - { name: Cid, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
steps:
  - { by: Bex, do: attack, faces: [3] }
expect:
  refused: { step: 1, code: invalid-target }
---
title: A cat cannot attack its own side
rulebook: clans
type: battle
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
  - { name: Cid, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
steps:
  - { by: Ash, do: attack, faces: [3], target: Cid }
expect:
  refused: { step: 1, code: invalid-target }
---
title: A fallen cat cannot be attacked
rulebook: clans
type: battle
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto, health: 8 }
  - { name: Cid, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Dew, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
steps:
  - { by: Ash, do: attack, faces: [14, 8], target: Bex }
  - { by: Bex, do: take }
  - { by: Cid, do: attack, faces: [3], target: Bex }
expect:
  refused: { step: 3, code: invalid-target }
---
title: A fallen cat cannot be healed back into the fight
rulebook: clans
type: battle
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto, health: 8 }
  - { name: Cid, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Dew, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
steps:
  - { by: Ash, do: attack, faces: [14, 8], target: Bex }
  - { by: Bex, do: take }
  - { by: Dew, do: heal, faces: [15, 4], target: Bex }
expect:
  refused: { step: 3, code: invalid-target }
---
title: A fallen cat cannot act
rulebook: clans
type: battle
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto, health: 8 }
  - { name: Cid, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Dew, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
steps:
  - { by: Ash, do: attack, faces: [14, 8], target: Bex }
  - { by: Bex, do: take }
  - { by: Cid, do: take }
  - { by: Bex, do: take }
expect:
  refused: { step: 4, code: out-of-fight }
---
title: One dodge is set against each hanging blow
rulebook: clans
type: battle
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
  - { name: Cid, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
steps:
  - { by: Ash, do: attack, faces: [14, 8] }
  - { by: Cid, do: attack, faces: [17, 3] }
  - { by: Bex, do: dodge, faces: [18] }
expect:
  fighters: [{ name: Bex, health: 40 }]
  assumptions: [severalBlows]
---
title: One counter can beat one blow and fail against another
rulebook: clans
type: battle
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
  - { name: Cid, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
steps:
  - { by: Ash, do: attack, faces: [14, 8] }
  - { by: Cid, do: attack, faces: [17, 3] }
  - { by: Bex, do: counter, faces: [15] } # half of 8, and 3 doubled
  - { by: Ash, do: take }
  - { by: Cid, do: take }
expect:
  fighters: [{ name: Ash, health: 32 }, { name: Bex, health: 30 }, { name: Cid, health: 40 }]
---
title: A house may set the roll against the first blow alone
rulebook: clans
type: battle
options: { severalBlows: first }
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
  - { name: Cid, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
steps:
  - { by: Ash, do: attack, faces: [14, 8] }
  - { by: Cid, do: attack, faces: [17, 3] }
  - { by: Bex, do: dodge, faces: [18] }
expect:
  fighters: [{ name: Bex, health: 37 }]
---
title: In a battle a cat may post again before all have
rulebook: clans
type: battle
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
  - { name: Cid, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
steps:
  - { by: Ash, do: attack, faces: [14, 8] }
  - { by: Bex, do: take }
  - { by: Ash, do: attack, faces: [14, 8] }
expect:
  assumptions: [postingOrder]
  status: unfinished
---
title: In a battle a cat never posts twice running
rulebook: clans
type: battle
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
  - { name: Cid, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
steps:
  - { by: Ash, do: attack, faces: [14, 8] }
  - { by: Ash, do: attack, faces: [14, 8] }
expect:
  refused: { step: 2, code: out-of-turn }
---
title: A house may hold each cat to one post a round
rulebook: clans
type: battle
options: { postingOrder: rounds }
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
  - { name: Cid, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
steps:
  - { by: Ash, do: attack, faces: [14, 8] }
  - { by: Bex, do: take }
  - { by: Ash, do: attack, faces: [14, 8] }
expect:
  refused: { step: 3, code: out-of-turn }
---
title: A predator's Strength roll is its damage, and a cat rolls its own die
rulebook: clans
type: encounter
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Fox, rank: predator, health: 25, armour: 11, strModifier: 4 }
steps:
  - { by: Fox, do: attack, faces: [9] } # 9+4 = 13
  - { by: Ash, do: attack, faces: [11, 6] }
  - { by: Fox, do: attack, faces: [7] } # 11 misses armour 12
expect:
  fighters: [{ name: Ash, health: 27 }, { name: Fox, health: 19 }]
---
title: A predator's critical is not doubled
rulebook: clans
type: encounter
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Fox, rank: predator, health: 25, armour: 11, strModifier: 4 }
steps:
  - { by: Fox, do: attack, faces: [18] }
  - { by: Ash, do: take }
expect:
  fighters: [{ name: Ash, health: 18 }]
  assumptions: [predatorCritical]
---
title: A house may double a predator's critical
rulebook: clans
type: encounter
options: { predatorCritical: doubled }
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Fox, rank: predator, health: 25, armour: 11, strModifier: 4 }
steps:
  - { by: Fox, do: attack, faces: [16] } # 20 x 2
  - { by: Ash, do: take }
expect:
  winners: [Fox]
---
title: Cats of any clan stand together against a predator
rulebook: clans
type: encounter
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
  - { name: Fox, rank: predator, health: 25, armour: 11, strModifier: 4 }
steps:
  - { by: Ash, do: attack, faces: [3] }
  - { by: Bex, do: attack, faces: [3], target: Ash }
expect:
  refused: { step: 2, code: invalid-target }
---
title: A predator does not heal
rulebook: clans
type: encounter
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Fox, rank: predator, health: 25, armour: 11, strModifier: 4 }
steps:
  - { by: Fox, do: heal, faces: [15, 3] }
expect:
  refused: { step: 1, code: predator-heal }
---
title: Staff give a predator's HP and armour
rulebook: clans
type: encounter
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Fox, rank: predator }
expect:
  refused: { step: 0, code: incomplete-sheet }
---
title: A predator fights only in an encounter
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Fox, rank: predator, health: 25, armour: 11, strModifier: 4 }
expect:
  refused: { step: 0, code: wrong-type }
---
title: Three saves of 10 or more stabilise
rulebook: clans
type: battle
terms: { deathSaves: true }
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, health: 8 }
steps:
  - { by: Ash, do: attack, faces: [14, 8] }
  - { by: Bex, do: take }
  - { by: Bex, do: death-save, faces: [10] }
  - { by: Bex, do: death-save, faces: [9] }
  - { by: Bex, do: death-save, faces: [20] }
  - { by: Bex, do: death-save, faces: [15] }
expect:
  winners: [Ash]
  fighters: [{ name: Bex, health: 0, condition: "out, stable" }]
---
title: After three failures the player may choose a scar
rulebook: clans
type: battle
terms: { deathSaves: true }
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, health: 8 }
steps:
  - { by: Ash, do: attack, faces: [14, 8] }
  - { by: Bex, do: take }
  - { by: Bex, do: death-save, faces: [9] }
  - { by: Bex, do: death-save, faces: [1] }
  - { by: Bex, do: death-save, faces: [5] }
  - { by: Bex, do: fate, choice: scar }
expect:
  fighters: [{ name: Bex, condition: "out, scarred" }]
---
title: After three failures the player may choose death
rulebook: clans
type: battle
terms: { deathSaves: true }
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, health: 8 }
steps:
  - { by: Ash, do: attack, faces: [14, 8] }
  - { by: Bex, do: take }
  - { by: Bex, do: death-save, faces: [9] }
  - { by: Bex, do: death-save, faces: [1] }
  - { by: Bex, do: death-save, faces: [5] }
  - { by: Bex, do: fate, choice: death }
expect:
  fighters: [{ name: Bex, condition: dead }]
---
title: No save follows the third failure
rulebook: clans
type: battle
terms: { deathSaves: true }
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, health: 8 }
steps:
  - { by: Ash, do: attack, faces: [14, 8] }
  - { by: Bex, do: take }
  - { by: Bex, do: death-save, faces: [9] }
  - { by: Bex, do: death-save, faces: [1] }
  - { by: Bex, do: death-save, faces: [5] }
  - { by: Bex, do: death-save, faces: [20] }
expect:
  refused: { step: 6, code: not-dying }
---
title: There is no choice before the third failure
rulebook: clans
type: battle
terms: { deathSaves: true }
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, health: 8 }
steps:
  - { by: Ash, do: attack, faces: [14, 8] }
  - { by: Bex, do: take }
  - { by: Bex, do: fate, choice: death }
expect:
  refused: { step: 3, code: not-doomed }
---
title: A standing cat rolls no save
rulebook: clans
type: battle
terms: { deathSaves: true }
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, health: 8 }
steps:
  - { by: Bex, do: death-save, faces: [20] }
expect:
  refused: { step: 1, code: not-dying }
---
title: While the fight goes on, a save takes a turn
rulebook: clans
type: battle
terms: { deathSaves: true }
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto, health: 8 }
  - { name: Cid, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Dew, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
steps:
  - { by: Ash, do: attack, faces: [14, 8], target: Bex }
  - { by: Bex, do: take }
  - { by: Cid, do: take }
  - { by: Bex, do: death-save, faces: [12] }
  - { by: Bex, do: death-save, faces: [12] }
expect:
  refused: { step: 5, code: out-of-turn }
---
title: Death saves are optional
rulebook: clans
type: battle
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, health: 8 }
steps:
  - { by: Ash, do: attack, faces: [14, 8] }
  - { by: Bex, do: take }
  - { by: Bex, do: death-save, faces: [20] }
expect:
  refused: { step: 3, code: no-death-saves }
---
title: A duel has no death saves
rulebook: clans
type: duel
terms: { deathSaves: true }
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
expect:
  refused: { step: 0, code: no-death-saves }
---
title: In an encounter, a fighter with HP and armour but no age is the predator
rulebook: clans
type: encounter
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2 }
  - { name: Fox, health: 30, armour: 11, str: 4 }
steps:
  - { by: Fox, do: attack, faces: [13] }   # 13 + 2 = 15 damage
  - { by: Ash, do: take }
expect: { fighters: [{ name: Ash, health: 25 }] }
