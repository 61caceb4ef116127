title: Damage hangs until the target posts
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [12, 7] }
expect:
  status: unfinished
  waitingFor: [Bex]
  assumptions: []
  fighters: [{ name: Bex, health: 40, condition: 7 damage hanging }]
---
title: Whoever posts first starts, and an attack first takes what hangs
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Bex, do: attack, faces: [12, 7] }
  - { by: Ash, do: attack, faces: [15, 2] }
expect:
  fighters: [{ name: Ash, health: 33 }, { name: Bex, health: 40 }]
---
title: A miss rolls no damage
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [11, 7] }
expect:
  refused: { step: 1, code: too-many-faces }
---
title: A natural 20 for a senior warrior rolls 2d10 and adds Strength once
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 90, rank: hunter, str: 4, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [20, 10, 9] } # 10+9+2 = 21
  - { by: Bex, do: take }
expect:
  fighters: [{ name: Bex, health: 19 }]
  assumptions: [criticalDamage]
---
title: A natural 20 overrides a negative modifier, and counts as 20
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 1, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [20, 4, 5] } # 4+5-2 = 7
  - { by: Bex, do: dodge, faces: [19] } # above 18, but under 20
expect:
  fighters: [{ name: Bex, health: 33 }]
---
title: A 19 with a negative modifier is no critical
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 1, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [19, 5] }
  - { by: Bex, do: take }
expect:
  fighters: [{ name: Bex, health: 37 }]
---
title: A critical may double one die and Strength instead
rulebook: clans
type: duel
options: { criticalDamage: doubled }
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 3, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [19, 6] } # (6+1) x 2 = 14
  - { by: Bex, do: take }
expect:
  fighters: [{ name: Bex, health: 26 }]
---
title: A natural 1 misses even the weakest armour
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 5, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, armour: 1 }
steps:
  - { by: Ash, do: attack, faces: [1] } # 1+3 = 4 would meet armour 1
expect:
  fighters: [{ name: Bex, condition: null }]
---
title: A total of 1 misses too
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 1, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, armour: 1 }
steps:
  - { by: Ash, do: attack, faces: [3] } # 3-2 = 1
expect:
  fighters: [{ name: Bex, condition: null }]
---
title: Damage is never below 0, and a blow of 0 hangs like any other
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 1, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [14, 1] } # 1-2
  - { by: Bex, do: counter, faces: [13] }
  - { by: Ash, do: dodge, faces: [2] }
expect:
  fighters: [{ name: Ash, health: 40 }, { name: Bex, health: 40 }]
  assumptions: [minimumDamage]
---
title: A house may set the least damage
rulebook: clans
type: duel
options: { minimumDamage: 2 }
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 1, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [14, 3] } # 3-2 = 1, raised to 2
  - { by: Bex, do: take }
expect:
  fighters: [{ name: Bex, health: 38 }]
---
title: A kit cannot attack
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 5, rank: kit, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [15, 2] }
expect:
  refused: { step: 1, code: kit-attack }
---
title: A house may give kits a die
rulebook: clans
type: duel
options: { kitDamageDie: d4 }
fighters:
  - { name: Ash, moons: 5, rank: kit, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [15, 4] }
  - { by: Bex, do: take }
expect:
  fighters: [{ name: Bex, health: 36 }]
---
title: Disadvantage keeps the lower of two dice
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [20, 12, 5], disadvantage: true } # 12 is a plain hit
  - { by: Bex, do: counter, faces: [18, 3], disadvantage: true } # 3 fails: 5 x 2
expect:
  fighters: [{ name: Bex, health: 30 }]
---
title: A cat cannot attack itself
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [15, 2], target: Ash }
expect:
  refused: { step: 1, code: invalid-target }
---
title: 0 HP is out, and each roll of a skill is 1 XP
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, health: 10 }
steps:
  - { by: Ash, do: attack, faces: [12, 8] }
  - { by: Bex, do: attack, faces: [3] }
  - { by: Ash, do: attack, faces: [12, 5] }
  - { by: Bex, do: dodge, faces: [4] }
expect:
  status: finished
  outcome: win
  winners: [Ash]
  fighters: [{ name: Ash, score: 13, xp: 2 }, { name: Bex, health: 0, xp: 2 }]
---
title: A cat that falls to the hanging damage never makes its attack
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, health: 8 }
steps:
  - { by: Ash, do: attack, faces: [12, 8] }
  - { by: Bex, do: attack }
expect:
  winners: [Ash]
---
title: Nothing follows the end
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, health: 8 }
steps:
  - { by: Ash, do: attack, faces: [12, 8] }
  - { by: Bex, do: take }
  - { by: Ash, do: attack, faces: [3] }
expect:
  refused: { step: 3, code: fight-over }
---
title: A cat that yields loses
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [12, 8] }
  - { by: Bex, do: forfeit }
expect:
  outcome: forfeit
  winners: [Ash]
---
title: When both agree to stop, the side with more HP wins
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [12, 8] }
  - { by: Bex, do: take }
  - { by: Ash, do: stop }
  - { by: Bex, do: stop }
expect:
  outcome: win
  winners: [Ash]
---
title: A stop at level HP is a tie
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: stop }
  - { by: Bex, do: stop }
expect:
  outcome: tie
---
title: An offer to stop lapses at the next post
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: stop }
  - { by: Ash, do: attack, faces: [2] }
  - { by: Bex, do: stop }
expect:
  status: unfinished
---
title: A side agrees to stop once
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: stop }
  - { by: Ash, do: stop }
expect:
  refused: { step: 2, code: already-agreed }
---
title: A disqualified cat loses by default
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Mod, do: rule, ruling: disqualify, fighter: Ash, reason: Powerplay }
expect:
  outcome: default
  winners: [Bex]
