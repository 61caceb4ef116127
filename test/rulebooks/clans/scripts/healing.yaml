title: The healing die of the rank apprentice reaches 6
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: apprentice, str: 2, dex: 2, bot: 2, per: 2, health: 5 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: heal, faces: [10, 6] }
expect:
  fighters: [{ name: Ash, health: 11 }]
  assumptions: [skillRoll]
---
title: The healing die of the rank apprentice cannot show 7
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: apprentice, str: 2, dex: 2, bot: 2, per: 2, health: 5 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: heal, faces: [10, 7] }
expect:
  refused: { step: 1, code: impossible-face }
---
title: The healing die of the rank guard reaches 8
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: guard, str: 2, dex: 2, bot: 2, per: 2, health: 5 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: heal, faces: [10, 8] }
expect:
  fighters: [{ name: Ash, health: 13 }]
  assumptions: [skillRoll]
---
title: The healing die of the rank guard cannot show 9
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: guard, str: 2, dex: 2, bot: 2, per: 2, health: 5 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: heal, faces: [10, 9] }
expect:
  refused: { step: 1, code: impossible-face }
---
title: The healing die of the rank nurse reaches 12
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: nurse, str: 2, dex: 2, bot: 2, per: 2, health: 5 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: heal, faces: [10, 12] }
expect:
  fighters: [{ name: Ash, health: 17 }]
  assumptions: [skillRoll]
---
title: The healing die of the rank nurse cannot show 13
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: nurse, str: 2, dex: 2, bot: 2, per: 2, health: 5 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: heal, faces: [10, 13] }
expect:
  refused: { step: 1, code: impossible-face }
---
title: The healing die of the rank doctor reaches 20
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: doctor, str: 2, dex: 2, bot: 2, per: 2, health: 5 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: heal, faces: [10, 20] }
expect:
  fighters: [{ name: Ash, health: 25 }]
  assumptions: [skillRoll]
---
title: Botany under 10 heals nothing
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 1, per: 2, health: 5 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: heal, faces: [11] } # 11-2 = 9
expect:
  fighters: [{ name: Ash, health: 5 }]
---
title: A critical doubles the healing die
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 4, per: 2, health: 5 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: heal, faces: [18, 6] } # 18+2 = 20: 6 x 2
expect:
  fighters: [{ name: Ash, health: 17 }]
---
title: Healing first takes what hangs, and stops at full HP
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Bex, do: attack, faces: [14, 3] }
  - { by: Ash, do: heal, faces: [15, 8] }
expect:
  fighters: [{ name: Ash, health: 40 }]
---
title: A natural 1 costs the patient 1 HP
rulebook: clans
type: battle
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 5, per: 2, side: a }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, side: b }
  - { name: Cid, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, side: a }
steps:
  - { by: Ash, do: heal, faces: [1], target: Cid }
expect:
  fighters: [{ name: Ash, health: 40 }, { name: Cid, health: 39 }]
---
title: A low total without a natural 1 costs nothing
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 1, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: heal, faces: [2] } # 2-2 = 0
expect:
  fighters: [{ name: Ash, health: 40 }]
---
title: A fumble can put a cat out
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, health: 1 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: heal, faces: [1] }
expect:
  winners: [Bex]
---
title: A house may set the dice and the target of a level
rulebook: clans
type: duel
options: { skillRoll: { 2: { dice: 3d6+1, target: 12 } } }
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, health: 5 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: heal, faces: [3, 3, 4] } # 11 fails
  - { by: Bex, do: take }
  - { by: Ash, do: heal, faces: [3, 4, 4, 7] } # 12 heals 7
expect:
  fighters: [{ name: Ash, health: 12 }]
---
title: Critical failures do not stack
rulebook: clans
type: duel
options: { skillRoll: { 2: { dice: 3d6+1, target: 12 } } }
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: heal, faces: [1, 1, 4] }
expect:
  fighters: [{ name: Ash, health: 39 }]
---
title: A house may count each natural 1
rulebook: clans
type: duel
options: { healingFumble: each-one, skillRoll: { 2: { dice: 3d6+1, target: 12 } } }
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: heal, faces: [1, 1, 4] }
expect:
  fighters: [{ name: Ash, health: 38 }]
---
title: A skill roll must be dice
rulebook: clans
type: duel
options: { skillRoll: { 2: { dice: lots } } }
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
expect:
  refused: { step: 0, code: invalid-value }
