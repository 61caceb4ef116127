title: Successes cut the next damage point for point, once
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d38, roguery: 2d30, destruction: 2d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: hamper, split: none, faces: [20, 25] }   # 2+3
  - { by: Bex, do: combat, faces: [35, 30] }   # 9-5
  - { by: Ash, do: pass }
  - { by: Bex, do: combat, faces: [20, 1] }   # 2
expect: { fighters: [{ name: Ash, score: 0 }, { name: Bex, score: 6 }] }
---
title: A rogue may split the dice
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d38, roguery: 2d30, destruction: 2d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: hamper, split: 1, faces: [20, 25] }   # 2 damage, 3 cut
  - { by: Bex, do: combat, faces: [35, 30] }   # 9-3
expect: { fighters: [{ name: Ash, score: 2 }, { name: Bex, score: 6 }] }
---
title: A cut waits for damage, and what is left of it is lost
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d38, roguery: 2d30, destruction: 2d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: hamper, split: none, faces: [30, 30] }   # 8
  - { by: Bex, do: combat, faces: [1, 1] }
  - { by: Ash, do: pass }
  - { by: Bex, do: combat, faces: [20, 1] }   # 2, all cut
  - { by: Ash, do: pass }
  - { by: Bex, do: combat, faces: [25, 1] }   # 3
expect: { fighters: [{ name: Bex, score: 3 }] }
---
title: A die that is no success cuts nothing
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d38, roguery: 2d30, destruction: 2d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: hamper, split: none, faces: [15, 25] }   # 3
  - { by: Bex, do: combat, faces: [35, 1] }   # 5-3
expect: { fighters: [{ name: Bex, score: 2 }] }
---
title: Roguery needs the first strike
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d38, roguery: 2d30, destruction: 2d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [1] }
  - { by: Bex, do: initiative, faces: [6] }
  - { by: Bex, do: pass }
  - { by: Ash, do: hamper, faces: [20, 20] }
expect: { refused: { step: 4, code: no-first-strike } }
---
title: In a melee it needs the first strike against its target
rulebook: isles
type: melee
fighters:
  - { name: Ash, dice: { combat: 2d38, roguery: 2d30, destruction: 2d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
  - { name: Cid, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [4] }
  - { by: Bex, do: initiative, faces: [6] }
  - { by: Cid, do: initiative, faces: [2] }
  - { by: Bex, do: pass }
  - { by: Ash, do: hamper, target: Cid, split: 2, faces: [20, 20] }
expect: { fighters: [{ name: Cid, health: 18 }] }
---
title: A botch halves the Combat dice for one turn
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d38, roguery: 2d30, destruction: 2d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: hamper, faces: [1, 2] }
  - { by: Bex, do: pass }
  - { by: Ash, do: combat, faces: [38] }   # 5
  - { by: Bex, do: pass }
  - { by: Ash, do: combat, faces: [20, 20] }   # 4
expect: { fighters: [{ name: Ash, score: 9 }] }
---
title: The house may halve the sides instead
rulebook: isles
type: duel
options: { rogueryHalving: sides }
fighters:
  - { name: Ash, dice: { combat: 2d38, roguery: 2d30, destruction: 2d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: hamper, faces: [1, 2] }
expect: { fighters: [{ name: Ash, dice: 2d19 }] }
---
title: Halving leaves the disarmed their one die
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d38, roguery: 2d30, destruction: 2d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: destroy, faces: [1, 1] }
  - { by: Bex, do: pass }
  - { by: Ash, do: hamper, faces: [1, 2] }
expect: { fighters: [{ name: Ash, dice: 1d38 }] }
---
title: The one die that rearming leaves is not split
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d38, roguery: 2d30, destruction: 2d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: destroy, faces: [1, 1] }
  - { by: Bex, do: pass }
  - { by: Ash, do: hamper, split: 1, rearm: true, faces: [20] }
expect: { refused: { step: 5, code: no-dice-left } }
---
title: Unless the rogue says, the first die does damage and the second hampers
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d38, roguery: 2d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: hamper, faces: [20, 25] }   # 2 damage, 3 cut
  - { by: Bex, do: combat, faces: [35, 30] }   # 9-3
expect: { fighters: [{ name: Ash, score: 2 }, { name: Bex, score: 6 }] }
---
title: The house may give the damage to the second die
rulebook: isles
type: duel
options: { roguerySplit: second }
fighters:
  - { name: Ash, dice: { combat: 2d38, roguery: 2d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: hamper, faces: [20, 25] }   # 2 cut, 3 damage
  - { by: Bex, do: combat, faces: [35, 30] }   # 9-2
expect: { fighters: [{ name: Ash, score: 3 }, { name: Bex, score: 7 }] }
---
title: The house may let both dice hamper
rulebook: isles
type: duel
options: { roguerySplit: none }
fighters:
  - { name: Ash, dice: { combat: 2d38, roguery: 2d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: hamper, faces: [20, 25] }   # 2+3 cut
  - { by: Bex, do: combat, faces: [35, 30] }   # 9-5
expect: { fighters: [{ name: Ash, score: 0 }, { name: Bex, score: 4 }] }
---
title: With no target among several, both dice hamper
rulebook: isles
type: melee
fighters:
  - { name: Ash, dice: { combat: 2d38, roguery: 2d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
  - { name: Cid, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [4] }
  - { by: Cid, do: initiative, faces: [2] }
  - { by: Ash, do: hamper, faces: [20, 25] }   # 2+3 cut
  - { by: Bex, do: combat, target: Ash, faces: [35, 30] }   # 9-5
expect: { fighters: [{ name: Ash, health: 16 }, { name: Bex, health: 20 }, { name: Cid, health: 20 }] }
