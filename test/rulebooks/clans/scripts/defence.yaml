title: A higher dodge avoids the blow
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 3, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [14, 8] }
  - { by: Bex, do: dodge, faces: [14] } # 14+1 = 15
expect:
  fighters: [{ name: Bex, health: 40 }]
---
title: A lower dodge takes it whole
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [14, 8] }
  - { by: Bex, do: dodge, faces: [13] }
expect:
  fighters: [{ name: Bex, health: 32 }]
---
title: A tied dodge goes to the attacker
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [14, 8] }
  - { by: Bex, do: dodge, faces: [14] }
expect:
  fighters: [{ name: Bex, health: 32 }]
  assumptions: [dodgeTie]
---
title: A house may give a tied dodge to the defender
rulebook: clans
type: duel
options: { dodgeTie: defender }
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [14, 8] }
  - { by: Bex, do: dodge, faces: [14] }
expect:
  fighters: [{ name: Bex, health: 40 }]
---
title: A dodge has no critical
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 1, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [19, 8] }
  - { by: Bex, do: dodge, faces: [20] } # 20-2 = 18
expect:
  fighters: [{ name: Bex, health: 32 }]
---
title: A miss leaves nothing to dodge
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [5] }
  - { by: Bex, do: dodge, faces: [14] }
expect:
  refused: { step: 2, code: nothing-hanging }
---
title: A miss leaves nothing to counter
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [5] }
  - { by: Bex, do: counter, faces: [14] }
expect:
  refused: { step: 2, code: nothing-hanging }
---
title: Never Dexterity and Strength in one post
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [14, 8] }
  - { by: Bex, do: dodge, faces: [15] }
  - { by: Bex, do: attack, faces: [15, 3] }
expect:
  refused: { step: 3, code: out-of-turn }
---
title: A counter against 8 takes 4 and returns 8
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [14, 8] }
  - { by: Bex, do: counter, faces: [15] }
  - { by: Ash, do: take }
expect:
  fighters: [{ name: Ash, health: 32, score: 4 }, { name: Bex, health: 36, score: 8 }]
---
title: A failed counter against 8 takes 16 and returns nothing
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [14, 8] }
  - { by: Bex, do: counter, faces: [13] }
  - { by: Ash, do: take }
expect:
  fighters: [{ name: Ash, health: 40 }, { name: Bex, health: 24 }]
---
title: A counter that only equals the attack fails
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [14, 8] }
  - { by: Bex, do: counter, faces: [14] }
expect:
  fighters: [{ name: Bex, health: 24 }]
---
title: A critical counter takes nothing and returns double, however high the attack
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 5, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 3, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [20, 2, 3] } # 23, for 2+3+3 = 8
  - { by: Bex, do: counter, faces: [19] } # 19+1 = 20
  - { by: Ash, do: take }
expect:
  fighters: [{ name: Ash, health: 24 }, { name: Bex, health: 40 }]
---
title: A natural 20 is a critical counter at Strength 1, and its return counts as 20
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 1, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [14, 8] }
  - { by: Bex, do: counter, faces: [20] }
  - { by: Ash, do: dodge, faces: [19] }
expect:
  fighters: [{ name: Ash, health: 24 }, { name: Bex, health: 40 }]
---
title: A return is dodged against the counter's total
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [14, 8] }
  - { by: Bex, do: counter, faces: [16] }
  - { by: Ash, do: dodge, faces: [17] }
expect:
  fighters: [{ name: Ash, health: 40 }, { name: Bex, health: 36 }]
---
title: A return needs no armour check
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: leader, str: 2, dex: 2, bot: 2, per: 2, formerRank: guard }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [14, 8] }
  - { by: Bex, do: counter, faces: [15] }
  - { by: Ash, do: attack, faces: [2] }
expect:
  fighters: [{ name: Ash, health: 32 }]
---
title: Half is rounded down
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [14, 7] }
  - { by: Bex, do: counter, faces: [15] }
expect:
  fighters: [{ name: Bex, health: 37 }]
  assumptions: [halfDamage]
---
title: A house may round half up
rulebook: clans
type: duel
options: { halfDamage: up }
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [14, 7] }
  - { by: Bex, do: counter, faces: [15] }
expect:
  fighters: [{ name: Bex, health: 36 }]
---
title: A cat that falls returns nothing
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, health: 8 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, health: 4 }
steps:
  - { by: Ash, do: attack, faces: [14, 8] }
  - { by: Bex, do: counter, faces: [15] }
expect:
  winners: [Ash]
  fighters: [{ name: Ash, health: 8 }, { name: Bex, health: 0 }]
  assumptions: [fallenCounter]
---
title: Where a fallen cat returns the blow, the fight waits for it
rulebook: clans
type: duel
options: { fallenCounter: returns }
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, health: 8 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, health: 4 }
steps:
  - { by: Ash, do: attack, faces: [14, 8] }
  - { by: Bex, do: counter, faces: [15] }
expect:
  status: unfinished
  waitingFor: [Ash]
---
title: Where a fallen cat returns the blow, both can fall
rulebook: clans
type: duel
options: { fallenCounter: returns }
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, health: 8 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, health: 4 }
steps:
  - { by: Ash, do: attack, faces: [14, 8] }
  - { by: Bex, do: counter, faces: [15] }
  - { by: Ash, do: take }
expect:
  outcome: tie
---
title: A kit can counter
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 4, rank: kit, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [14, 8] }
  - { by: Bex, do: counter, faces: [15] }
  - { by: Ash, do: take }
expect:
  fighters: [{ name: Ash, health: 32 }, { name: Bex, health: 6 }]
