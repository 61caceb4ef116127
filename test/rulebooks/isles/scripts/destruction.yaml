title: A single success adds a side to Combat each time, and does no damage
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d32, destruction: 2d38 } }
  - { name: Bex, dice: { combat: 2d38, stealth: 2d30 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: destroy, faces: [8, 22] }   # 2d33
  - { by: Bex, do: pass }
  - { by: Ash, do: destroy, faces: [22, 8] }
expect: { fighters: [{ name: Ash, score: 0, dice: 2d34 }] }
---
title: A low dual success adds two sides
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d32, destruction: 2d38 } }
  - { name: Bex, dice: { combat: 2d38, stealth: 2d30 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: destroy, faces: [18, 23] }
expect: { fighters: [{ name: Ash, dice: 2d34 }, { name: Bex, dice: 2d38 }] }
---
title: Three quarters of the sides on both dice disarms, in place of the bonus
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d32, destruction: 2d38 } }
  - { name: Bex, dice: { combat: 2d38, stealth: 2d30 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: destroy, faces: [29, 29] }   # 3/4 of 38 is 28.5
  - { by: Bex, do: combat, faces: [30] }
  - { by: Ash, do: pass }
  - { by: Bex, do: combat, faces: [20] }
expect: { fighters: [{ name: Ash, dice: 2d32 }, { name: Bex, dice: 1d38, score: 6 }] }
---
title: One die short of high is no disarm
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d32, destruction: 2d38 } }
  - { name: Bex, dice: { combat: 2d38, stealth: 2d30 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: destroy, faces: [28, 38] }
expect: { fighters: [{ name: Ash, dice: 2d34 }, { name: Bex, dice: 2d38 }] }
---
title: The house may set another share
rulebook: isles
type: duel
options: { highSuccess: 1/2 }
fighters:
  - { name: Ash, dice: { combat: 2d32, destruction: 2d38 } }
  - { name: Bex, dice: { combat: 2d38, stealth: 2d30 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: destroy, faces: [19, 19] }
expect: { fighters: [{ name: Bex, dice: 1d38 }] }
---
title: A high die must also be a success
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d32, destruction: 2d20 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: destroy, faces: [15, 20] }
expect: { fighters: [{ name: Ash, dice: 2d33 }, { name: Bex, dice: 2d38 }] }
---
title: A botch breaks one's own weapon
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d32, destruction: 2d38 } }
  - { name: Bex, dice: { combat: 2d38, stealth: 2d30 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: destroy, faces: [6, 11] }
expect: { fighters: [{ name: Ash, dice: 1d32 }] }
---
title: The proctor may call a low dual success a disarm
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d32, destruction: 2d38 } }
  - { name: Bex, dice: { combat: 2d38, stealth: 2d30 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: destroy, faces: [18, 23] }
  - { by: Keeper, do: call-disarm, disarms: true }
expect: { fighters: [{ name: Ash, dice: 2d32 }, { name: Bex, dice: 1d38 }] }
---
title: The proctor may call a high one no disarm
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d32, destruction: 2d38 } }
  - { name: Bex, dice: { combat: 2d38, stealth: 2d30 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: destroy, faces: [29, 38] }
  - { by: Keeper, do: call-disarm, disarms: false }
expect: { fighters: [{ name: Ash, dice: 2d34 }, { name: Bex, dice: 2d38 }] }
---
title: The call comes before the next turn
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d32, destruction: 2d38 } }
  - { name: Bex, dice: { combat: 2d38, stealth: 2d30 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: destroy, faces: [29, 38] }
  - { by: Bex, do: pass }
  - { by: Keeper, do: call-disarm, disarms: false }
expect: { refused: { step: 5, code: nothing-to-call } }
---
title: The disarmed roll one Combat die
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d32, destruction: 2d38 } }
  - { name: Bex, dice: { combat: 2d38, stealth: 2d30 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: destroy, faces: [29, 38] }
  - { by: Bex, do: combat, faces: [20, 20] }
expect: { refused: { step: 4, code: too-many-faces } }
---
title: Four Combat dice also drop to one
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d32, destruction: 2d38 } }
  - { name: Bex, dice: { combat: 4d50 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: destroy, faces: [29, 38] }
expect: { fighters: [{ name: Bex, dice: 1d50 }] }
---
title: The house may take only one of four
rulebook: isles
type: duel
options: { disarmedDice: one-less }
fighters:
  - { name: Ash, dice: { combat: 2d32, destruction: 2d38 } }
  - { name: Bex, dice: { combat: 4d50 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: destroy, faces: [29, 38] }
expect: { fighters: [{ name: Bex, dice: 3d50 }] }
---
title: The disarmed keep both dice of another kind
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d32, destruction: 2d38 } }
  - { name: Bex, dice: { combat: 2d38, stealth: 2d30 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: destroy, faces: [29, 38] }
  - { by: Bex, do: stealth, faces: [20, 20] }   # 2+2+1
expect: { fighters: [{ name: Bex, score: 5, condition: disarmed }] }
---
title: Rearming alone misses a turn
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d32, destruction: 2d38 } }
  - { name: Bex, dice: { combat: 2d38, stealth: 2d30 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: destroy, faces: [29, 38] }
  - { by: Bex, do: rearm }
  - { by: Ash, do: pass }
  - { by: Bex, do: combat, faces: [20, 20] }
expect: { fighters: [{ name: Bex, score: 4 }] }
---
title: Rearming costs one die of another kind
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d32, destruction: 2d38 } }
  - { name: Bex, dice: { combat: 2d38, stealth: 2d30 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: destroy, faces: [29, 38] }
  - { by: Bex, do: stealth, rearm: true, faces: [30] }
expect: { waitingFor: [Ash], fighters: [{ name: Bex, score: 4, dice: 2d38 }] }
---
title: The die that rearming leaves may be a step of its own
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d32, destruction: 2d38 } }
  - { name: Bex, dice: { combat: 2d38, stealth: 2d30 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: destroy, faces: [29, 38] }
  - { by: Bex, do: rearm }
  - { by: Bex, do: stealth, faces: [30] }
  - { by: Ash, do: combat, faces: [20, 1] }
expect: { waitingFor: [Bex], fighters: [{ name: Bex, score: 4, dice: 2d38 }] }
---
title: That die is used once
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d32, destruction: 2d38 } }
  - { name: Bex, dice: { combat: 2d38, stealth: 2d30 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: destroy, faces: [29, 38] }
  - { by: Bex, do: rearm }
  - { by: Bex, do: stealth, faces: [30] }
  - { by: Bex, do: stealth, faces: [30] }
expect: { refused: { step: 6, code: out-of-turn } }
---
title: A lone die that fails is no botch
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d32, destruction: 2d38 } }
  - { name: Bex, dice: { combat: 2d38, stealth: 2d30 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: destroy, faces: [29, 38] }
  - { by: Bex, do: stealth, rearm: true, faces: [3] }
  - { by: Ash, do: pass }
  - { by: Bex, do: stealth, faces: [30, 1] }
expect: { fighters: [{ name: Bex, score: 4 }] }
---
title: The house may make it one
rulebook: isles
type: duel
options: { oneDieBotch: true }
fighters:
  - { name: Ash, dice: { combat: 2d32, destruction: 2d38 } }
  - { name: Bex, dice: { combat: 2d38, stealth: 2d30 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: destroy, faces: [29, 38] }
  - { by: Bex, do: stealth, rearm: true, faces: [3] }
  - { by: Ash, do: pass }
  - { by: Bex, do: stealth, faces: [30, 1] }
expect: { refused: { step: 6, code: impossible-face } }
---
title: Rearming leaves no Combat die to attack with
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d32, destruction: 2d38 } }
  - { name: Bex, dice: { combat: 2d38, stealth: 2d30 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: destroy, faces: [29, 38] }
  - { by: Bex, do: combat, rearm: true, faces: [30] }
expect: { refused: { step: 4, code: no-dice-left } }
---
title: Only the disarmed rearm
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d32, destruction: 2d38 } }
  - { name: Bex, dice: { combat: 2d38, stealth: 2d30 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: rearm }
expect: { refused: { step: 3, code: not-disarmed } }
---
title: Only the disarmed dodge
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d32, destruction: 2d38 } }
  - { name: Bex, dice: { combat: 2d38, stealth: 2d30 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: dodge, die: 1, faces: [20] }
expect: { refused: { step: 3, code: not-disarmed } }
---
title: A dodge rearms, and takes its points off the named die
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d32, destruction: 2d38 } }
  - { name: Bex, dice: { combat: 2d38, stealth: 2d30 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: destroy, faces: [29, 38] }
  - { by: Bex, do: dodge, die: second, faces: [25] }
  - { by: Ash, do: combat, faces: [20, 30] }   # 2 + (4-3)
expect: { fighters: [{ name: Ash, score: 3 }, { name: Bex, dice: 2d38 }] }
---
title: A dodge never spills onto the other die, and never heals
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d32, destruction: 2d38 } }
  - { name: Bex, dice: { combat: 2d38, stealth: 2d30 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: destroy, faces: [29, 38] }
  - { by: Bex, do: dodge, die: 1, faces: [38] }
  - { by: Ash, do: combat, faces: [15, 30] }   # (1-5, so 0) + 4
expect: { fighters: [{ name: Ash, score: 4 }] }
---
title: A dodge on a die that missed is spent
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d32, destruction: 2d38 } }
  - { name: Bex, dice: { combat: 2d38, stealth: 2d30 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: destroy, faces: [29, 38] }
  - { by: Bex, do: dodge, die: 1, faces: [38] }
  - { by: Ash, do: combat, faces: [3, 30] }   # 4
  - { by: Bex, do: pass }
  - { by: Ash, do: combat, faces: [30, 1] }   # 4
expect: { fighters: [{ name: Ash, score: 8 }] }
---
title: A dodge lasts only the round
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d32, destruction: 2d38 } }
  - { name: Bex, dice: { combat: 2d38, stealth: 2d30 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: destroy, faces: [29, 38] }
  - { by: Bex, do: dodge, die: 1, faces: [38] }
  - { by: Ash, do: pass }
  - { by: Bex, do: pass }
  - { by: Ash, do: combat, faces: [30, 1] }
expect: { fighters: [{ name: Ash, score: 4 }] }
---
title: The house may let a dodge avoid its face
rulebook: isles
type: duel
options: { dodgeValue: face }
fighters:
  - { name: Ash, dice: { combat: 2d32, destruction: 2d38 } }
  - { name: Bex, dice: { combat: 2d38, stealth: 2d30 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: destroy, faces: [29, 38] }
  - { by: Bex, do: dodge, die: 1, faces: [3] }
  - { by: Ash, do: combat, faces: [30, 1] }   # 4-3
expect: { fighters: [{ name: Ash, score: 1 }] }
---
title: A dodge may follow a turn fought unarmed
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d32, destruction: 2d38 } }
  - { name: Bex, dice: { combat: 2d38, stealth: 2d30 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: destroy, faces: [29, 38] }
  - { by: Bex, do: combat, faces: [1] }
  - { by: Ash, do: pass }
  - { by: Bex, do: dodge, die: 1, faces: [20] }
expect: { assumptions: [lateDodge], waitingFor: [Ash] }
---
title: The house may allow it only on the turn after the disarm
rulebook: isles
type: duel
options: { lateDodge: false }
fighters:
  - { name: Ash, dice: { combat: 2d32, destruction: 2d38 } }
  - { name: Bex, dice: { combat: 2d38, stealth: 2d30 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: destroy, faces: [29, 38] }
  - { by: Bex, do: combat, faces: [1] }
  - { by: Ash, do: pass }
  - { by: Bex, do: dodge, die: 1, faces: [20] }
expect: { refused: { step: 6, code: late-dodge } }
---
title: A dodge avoids a spell's damage
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d32, destruction: 2d38 } }
  - { name: Bex, dice: { combat: 2d22, magic: 2d34 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: destroy, faces: [1, 1] }
  - { by: Bex, do: pass }
  - { by: Ash, do: dodge, die: 1, faces: [30] }
  - { by: Bex, do: cast, faces: [30, 20] }   # (4-4) + 2
expect: { fighters: [{ name: Bex, score: 2 }] }
---
title: The house may let spells past a dodge
rulebook: isles
type: duel
options: { dodgeSpells: false }
fighters:
  - { name: Ash, dice: { combat: 2d32, destruction: 2d38 } }
  - { name: Bex, dice: { combat: 2d22, magic: 2d34 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: destroy, faces: [1, 1] }
  - { by: Bex, do: pass }
  - { by: Ash, do: dodge, die: 1, faces: [30] }
  - { by: Bex, do: cast, faces: [30, 20] }   # 4+2
expect: { fighters: [{ name: Bex, score: 6 }] }
