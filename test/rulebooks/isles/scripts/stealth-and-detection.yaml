title: A dual success with Stealth does one more point
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d38, stealth: 2d38, detection: 2d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: stealth, faces: [20, 23] }   # 2+2+1
expect: { fighters: [{ name: Ash, score: 5 }] }
---
title: Two maximum dice add a point for every ten sides instead
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d38, stealth: 2d38, detection: 2d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: stealth, faces: [38, 38] }   # 5+5+3
expect: { fighters: [{ name: Ash, score: 13 }] }
---
title: A 15 is no success, but does its point
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d38, stealth: 2d38, detection: 2d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: stealth, faces: [15, 23] }   # 1+2
expect: { assumptions: [successAt], fighters: [{ name: Ash, score: 3 }] }
---
title: The house may count a 15 as a success
rulebook: isles
type: duel
options: { successAt: 15 }
fighters:
  - { name: Ash, dice: { combat: 2d38, stealth: 2d38, detection: 2d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: stealth, faces: [15, 23] }   # 1+2+1
expect: { fighters: [{ name: Ash, score: 4 }] }
---
title: Each botch takes a side off Stealth, and the maximum follows
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d38, stealth: 2d31 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: stealth, faces: [15, 2] }   # 1, and 2d30
  - { by: Bex, do: pass }
  - { by: Ash, do: stealth, faces: [1, 2] }   # 2d29
  - { by: Bex, do: pass }
  - { by: Ash, do: stealth, faces: [29, 29] }   # 3+3+2
expect: { fighters: [{ name: Ash, score: 9 }] }
---
title: The side that a botch took cannot be rolled
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d38, stealth: 2d38, detection: 2d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: stealth, faces: [1, 2] }
  - { by: Bex, do: pass }
  - { by: Ash, do: stealth, faces: [38, 1] }
expect: { refused: { step: 5, code: impossible-face } }
---
title: A botch may cost a die instead, but never the last
rulebook: isles
type: duel
options: { stealthPenalty: dice, oneDieBotch: true }
fighters:
  - { name: Ash, dice: { combat: 2d38, stealth: 2d38, detection: 2d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: stealth, faces: [1, 2] }
  - { by: Bex, do: pass }
  - { by: Ash, do: stealth, faces: [1] }
  - { by: Bex, do: pass }
  - { by: Ash, do: stealth, faces: [38] }   # 5
expect: { fighters: [{ name: Ash, score: 5 }] }
---
title: Botching Stealth before the fight costs a Combat die in the first round alone
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d38, stealth: 2d38, detection: 2d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: stealth, faces: [1, 2] }
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: combat, faces: [30] }   # 4
  - { by: Bex, do: pass }
  - { by: Ash, do: combat, faces: [20, 20] }   # 4
expect: { fighters: [{ name: Ash, score: 8 }] }
---
title: Sneaking up does no damage
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d38, stealth: 2d38, detection: 2d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: stealth, faces: [30, 30] }
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: combat, faces: [1, 1] }
expect: { fighters: [{ name: Ash, score: 0 }] }
---
title: Sneaking up is tried once
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d38, stealth: 2d38, detection: 2d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: stealth, faces: [1, 30] }
  - { by: Ash, do: stealth, faces: [30, 30] }
expect: { refused: { step: 2, code: out-of-turn } }
---
title: After observing, Detection and Combat strike together, once
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d36, detection: 2d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: observe }
  - { by: Bex, do: pass }
  - { by: Ash, do: combat, faces: [22, 30, 15, 28] }   # 2+4+1+3
  - { by: Bex, do: pass }
  - { by: Ash, do: combat, faces: [20, 1] }   # 2
expect: { fighters: [{ name: Ash, score: 12 }] }
---
title: The Detection faces come first
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d36, detection: 2d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: observe }
  - { by: Bex, do: pass }
  - { by: Ash, do: combat, faces: [36, 1, 1, 1] }
expect: { refused: { step: 5, code: impossible-face } }
---
title: Four dice need a turn of observing
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d36, detection: 2d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: combat, faces: [22, 30, 15, 28] }
expect: { refused: { step: 3, code: too-many-faces } }
---
title: What was observed is lost unless the next turn uses it
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d38, stealth: 2d38, detection: 2d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: observe }
  - { by: Bex, do: pass }
  - { by: Ash, do: stealth, faces: [1, 20] }   # 2
  - { by: Bex, do: pass }
  - { by: Ash, do: combat, faces: [20, 20] }   # 4
expect: { fighters: [{ name: Ash, score: 6 }] }
---
title: Observing one opponent is no help against another
rulebook: isles
type: melee
fighters:
  - { name: Ash, dice: { combat: 2d36, detection: 2d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
  - { name: Cid, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [4] }
  - { by: Cid, do: initiative, faces: [2] }
  - { by: Ash, do: observe, target: Bex }
  - { by: Bex, do: pass }
  - { by: Cid, do: pass }
  - { by: Ash, do: combat, target: Cid, faces: [20, 20] }
expect: { fighters: [{ name: Cid, health: 16 }] }
---
title: Observing needs Detection dice
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d38 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: observe }
expect: { refused: { step: 3, code: no-such-dice } }
