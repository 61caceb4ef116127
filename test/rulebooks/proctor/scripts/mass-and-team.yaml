title: A mass spar pays 5 x opponents x the highest sides
rulebook: proctor
type: mass-spar
terms: { honorStrike: none }
proctor: Keeper
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d70, health: 5 }, { name: Cid, dice: 4d50, health: 5 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, target: Bex, faces: [40, 2, 3, 4] }
  - { by: Cid, do: attack, target: Ash, faces: [2, 3, 4, 5] }
  - { by: Ash, do: attack, target: Cid, faces: [40, 2, 3, 4] }
expect:
  outcome: win
  winners: [Ash]
  proctor: { name: Keeper, xp: 25 }
  fighters: [{ name: Ash, xp: 700 }, { name: Bex, xp: 5 }, { name: Cid, xp: 5 }]
---
title: The winner's own sides count
rulebook: proctor
type: mass-spar
terms: { honorStrike: none }
fighters: [{ name: Ash, dice: 4d81 }, { name: Bex, dice: 4d50, health: 5 }, { name: Cid, dice: 4d50, health: 5 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, target: Bex, faces: [40, 2, 3, 4] }
  - { by: Cid, do: attack, target: Ash, faces: [2, 3, 4, 5] }
  - { by: Ash, do: attack, target: Cid, faces: [40, 2, 3, 4] }
expect:
  fighters: [{ name: Ash, xp: 810 }]
---
title: With mods, the proctor earns a tenth of the prize, rounded down
rulebook: proctor
type: mass-spar
terms: { honorStrike: none, mods: true }
proctor: Keeper
fighters:
  - { name: Ash, dice: 4d81 }
  - { name: Bex, dice: 4d50, health: 5 }
  - { name: Cid, dice: 4d50, health: 5 }
  - { name: Dov, dice: 4d50, health: 5 }
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Dov, do: initiative, faces: [10] }
  - { by: Ash, do: attack, split: [{ target: Bex, dice: 1 }, { target: Cid, dice: 1 }, { target: Dov, dice: 2 }], faces: [40, 40, 40, 2] }
# 5 x 3 x 81
expect:
  proctor: { xp: 121 }
  fighters: [{ name: Ash, xp: 1215 }]
---
title: An uncertified proctor earns nothing
rulebook: proctor
type: mass-spar
terms: { honorStrike: none, certifiedProctor: false }
proctor: Keeper
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50, health: 5 }, { name: Cid, dice: 4d50, health: 5 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, target: Bex, faces: [40, 2, 3, 4] }
  - { by: Cid, do: attack, target: Ash, faces: [2, 3, 4, 5] }
  - { by: Ash, do: attack, target: Cid, faces: [40, 2, 3, 4] }
expect:
  proctor: { xp: 0 }
---
title: A match voided for cheating pays nobody
rulebook: proctor
type: mass-spar
proctor: Keeper
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50, health: 5 }, { name: Cid, dice: 4d50, health: 5 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, target: Bex, faces: [40, 2, 3, 4] }
  - { by: Keeper, do: rule, ruling: void, reason: A cheat string }
expect:
  outcome: void
  proctor: { xp: 0 }
  fighters: [{ name: Ash, xp: 0 }, { name: Bex, xp: 0 }]
---
title: A mass takes three or more
rulebook: proctor
type: mass-spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
expect: { refused: { step: 0, code: wrong-fighters } }
---
title: A free-for-all has no teams
rulebook: proctor
type: mass-spar
fighters:
  - { name: Ash, dice: 4d50, side: Red }
  - { name: Bex, dice: 4d50, side: Red }
  - { name: Cid, dice: 4d50, side: Blue }
expect: { refused: { step: 0, code: wrong-sides } }
---
title: A mass's honor strike goes by the round
rulebook: proctor
type: mass-spar
terms: { honorStrike: single }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
expect: { refused: { step: 0, code: illegal-terms } }
---
title: An attack in a mass names its target
rulebook: proctor
type: mass-spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
expect: { refused: { step: 4, code: invalid-target } }
---
title: Someone who is out is no target
rulebook: proctor
type: mass-spar
terms: { honorStrike: none }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50, health: 5 }, { name: Cid, dice: 4d50, health: 5 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, target: Bex, faces: [40, 2, 3, 4] }
  - { by: Cid, do: attack, target: Bex, faces: [40, 2, 3, 4] }
expect: { refused: { step: 5, code: invalid-target } }
---
title: Nobody attacks themselves
rulebook: proctor
type: mass-spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, target: Ash, faces: [40, 2, 3, 4] }
expect: { refused: { step: 4, code: invalid-target } }
---
title: A target must be in the match
rulebook: proctor
type: mass-spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, target: Zed, faces: [40, 2, 3, 4] }
expect: { refused: { step: 4, code: invalid-target } }
---
title: An attack has a target or a split
rulebook: proctor
type: mass-spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, target: Bex, split: [{ target: Bex, dice: 2 }, { target: Cid, dice: 2 }], faces: [40, 2, 3, 4] }
expect: { refused: { step: 4, code: invalid-target } }
---
title: A split is applied in the order stated
rulebook: proctor
type: mass-spar
fighters:
  - { name: Ash, dice: 4d50 }
  - { name: Bex, dice: 4d50 }
  - { name: Cid, dice: 4d50 }
  - { name: Dov, dice: 4d50 }
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Dov, do: initiative, faces: [10] }
  - { by: Ash, do: attack, split: [{ target: Dov, dice: 2 }, { target: Bex, dice: 1 }, { target: Cid, dice: 1 }], faces: [50, 40, 30, 20] }
expect:
  fighters:
    - { name: Ash, score: 20 }
    - { name: Dov, health: 26 }
    - { name: Bex, health: 36 }
    - { name: Cid, health: 38 }
---
title: A split uses all the fighter's dice
rulebook: proctor
type: mass-spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, split: [{ target: Bex, dice: 2 }, { target: Cid, dice: 1 }], faces: [50, 40, 30] }
expect: { refused: { step: 4, code: wrong-dice } }
---
title: A split names each target once
rulebook: proctor
type: mass-spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, split: [{ target: Bex, dice: 2 }, { target: Bex, dice: 2 }], faces: [50, 49, 45, 40] }
expect: { refused: { step: 4, code: invalid-split } }
---
title: The terms may disallow splits
rulebook: proctor
type: mass-spar
terms: { splits: false }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, split: [{ target: Bex, dice: 2 }, { target: Cid, dice: 2 }], faces: [50, 49, 45, 40] }
expect: { refused: { step: 4, code: invalid-split } }
---
title: A die may choose the target from the list
rulebook: proctor
type: mass-spar
terms: { randomTargets: true }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [10] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, random: true, faces: [2, 40, 2, 3, 4] }
expect:
  fighters: [{ name: Bex, health: 34 }, { name: Cid, health: 40 }]
---
title: Random targets are not standard
rulebook: proctor
type: mass-spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, random: true, faces: [2, 40, 2, 3, 4] }
expect: { refused: { step: 4, code: invalid-target } }
---
title: No healing is the standard
rulebook: proctor
type: mass-spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, target: Bex, faces: [50, 49, 45, 40] }
  - { by: Bex, do: heal, faces: [40, 2, 3, 4] }
expect: { refused: { step: 5, code: not-allowed } }
---
title: Where allowed, a turn heals what it rolls, up to full health
rulebook: proctor
type: mass-spar
terms: { healing: true }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, target: Bex, faces: [50, 49, 45, 40] }
  - { by: Bex, do: heal, faces: [40, 2, 3, 4] }
  - { by: Cid, do: attack, target: Ash, faces: [40, 2, 3, 4] }
  - { by: Ash, do: heal, faces: [50, 49, 45, 40] }
expect:
  fighters: [{ name: Bex, health: 18 }, { name: Ash, health: 40 }]
---
title: The house may set the healing dice
rulebook: proctor
type: mass-spar
terms: { healing: true }
options: { healingDice: 1d20 }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, target: Cid, faces: [50, 49, 45, 40] }
  - { by: Bex, do: heal, target: Cid, faces: [20] }
expect:
  fighters: [{ name: Cid, health: 14 }]
---
title: Only damage can be healed
rulebook: proctor
type: mass-spar
terms: { healing: true }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: heal, faces: [40, 2, 3, 4] }
expect: { refused: { step: 4, code: invalid-target } }
---
title: One put out in the first round before their turn may strike at once
rulebook: proctor
type: mass-spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50, health: 5 }, { name: Cid, dice: 4d50, health: 5 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, target: Cid, faces: [40, 2, 3, 4] }
  - { by: Cid, do: attack, target: Ash, faces: [50, 49, 45, 40] }
  - { by: Bex, do: attack, target: Ash, faces: [40, 2, 3, 4] }
expect:
  waitingFor: [Ash]
  fighters: [{ name: Ash, health: 6 }]
---
title: That strike may wait for their turn
rulebook: proctor
type: mass-spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50, health: 5 }, { name: Cid, dice: 4d50, health: 5 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, target: Cid, faces: [40, 2, 3, 4] }
  - { by: Bex, do: attack, target: Ash, faces: [40, 2, 3, 4] }
  - { by: Cid, do: attack, target: Ash, faces: [50, 49, 45, 40] }
expect:
  waitingFor: [Ash]
  fighters: [{ name: Ash, health: 6 }]
---
title: It is taken at once or on their turn, not between
rulebook: proctor
type: mass-spar
fighters:
  - { name: Ash, dice: 4d50 }
  - { name: Bex, dice: 4d50 }
  - { name: Cid, dice: 4d50 }
  - { name: Dov, dice: 4d50, health: 5 }
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Dov, do: initiative, faces: [10] }
  - { by: Ash, do: attack, target: Dov, faces: [40, 2, 3, 4] }
  - { by: Bex, do: attack, target: Ash, faces: [40, 2, 3, 4] }
  - { by: Dov, do: attack, target: Ash, faces: [40, 2, 3, 4] }
expect: { refused: { step: 7, code: out-of-turn } }
---
title: There is only one honor strike
rulebook: proctor
type: mass-spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50, health: 5 }, { name: Cid, dice: 4d50, health: 5 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, target: Cid, faces: [40, 2, 3, 4] }
  - { by: Cid, do: attack, target: Ash, faces: [40, 2, 3, 4] }
  - { by: Bex, do: attack, target: Ash, faces: [40, 2, 3, 4] }
  - { by: Cid, do: attack, target: Ash, faces: [40, 2, 3, 4] }
expect: { refused: { step: 7, code: out-of-turn } }
---
title: One who has had a turn gets none
rulebook: proctor
type: mass-spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50, health: 5 }, { name: Cid, dice: 4d50, health: 5 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, target: Bex, faces: [2, 3, 4, 5] }
  - { by: Bex, do: attack, target: Ash, faces: [2, 3, 4, 5] }
  - { by: Cid, do: attack, target: Bex, faces: [40, 2, 3, 4] }
  - { by: Bex, do: attack, target: Cid, faces: [40, 2, 3, 4] }
expect: { refused: { step: 7, code: out-of-turn } }
---
title: The standard honor strike ends with the first round
rulebook: proctor
type: mass-spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50, health: 5 }, { name: Cid, dice: 4d50, health: 5 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, target: Bex, faces: [2, 3, 4, 5] }
  - { by: Bex, do: attack, target: Ash, faces: [2, 3, 4, 5] }
  - { by: Cid, do: attack, target: Ash, faces: [2, 3, 4, 5] }
  - { by: Ash, do: attack, target: Bex, faces: [40, 2, 3, 4] }
expect:
  waitingFor: [Cid]
---
title: An honor strike can earn its victim one
rulebook: proctor
type: mass-spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50, health: 5 }, { name: Cid, dice: 4d50, health: 5 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, target: Bex, faces: [40, 2, 3, 4] }
  - { by: Bex, do: attack, target: Cid, faces: [40, 2, 3, 4] }
  - { by: Cid, do: attack, target: Ash, faces: [40, 2, 3, 4] }
expect:
  winners: [Ash]
  fighters: [{ name: Ash, health: 34 }]
---
title: The any-round honor strike is for whoever has not attacked that round
rulebook: proctor
type: mass-spar
terms: { honorStrike: any-round }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50, health: 5 }, { name: Cid, dice: 4d50, health: 5 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, target: Bex, faces: [2, 3, 4, 5] }
  - { by: Bex, do: attack, target: Ash, faces: [2, 3, 4, 5] }
  - { by: Cid, do: attack, target: Ash, faces: [2, 3, 4, 5] }
  - { by: Ash, do: attack, target: Bex, faces: [40, 2, 3, 4] }
expect:
  waitingFor: [Bex]
---
title: A last-round honor strike that fells the survivor leaves no winner
rulebook: proctor
type: mass-spar
terms: { honorStrike: last-round }
proctor: Keeper
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50, health: 5 }, { name: Cid, dice: 4d50, health: 5 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, target: Bex, faces: [2, 3, 4, 5] }
  - { by: Bex, do: attack, target: Ash, faces: [2, 3, 4, 5] }
  - { by: Cid, do: attack, target: Ash, faces: [2, 3, 4, 5] }
  - { by: Ash, do: attack, target: Bex, faces: [40, 2, 3, 4] }
  - { by: Cid, do: attack, target: Ash, faces: [50, 49, 45, 40] }
  - { by: Ash, do: attack, target: Cid, faces: [40, 2, 3, 4] }
  - { by: Cid, do: attack, target: Ash, faces: [50, 49, 45, 40] }
expect:
  outcome: tie
  winners: []
  proctor: { xp: 25 }
  fighters: [{ name: Ash, xp: 5 }, { name: Bex, xp: 5 }, { name: Cid, xp: 5 }]
---
title: One that falls short changes nothing
rulebook: proctor
type: mass-spar
terms: { honorStrike: last-round }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50, health: 5 }, { name: Cid, dice: 4d50, health: 5 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, target: Bex, faces: [2, 3, 4, 5] }
  - { by: Bex, do: attack, target: Ash, faces: [2, 3, 4, 5] }
  - { by: Cid, do: attack, target: Ash, faces: [2, 3, 4, 5] }
  - { by: Ash, do: attack, target: Bex, faces: [40, 2, 3, 4] }
  - { by: Cid, do: attack, target: Ash, faces: [50, 49, 45, 40] }
  - { by: Ash, do: attack, target: Cid, faces: [40, 2, 3, 4] }
  - { by: Cid, do: attack, target: Ash, faces: [40, 2, 3, 4] }
expect:
  winners: [Ash]
  fighters: [{ name: Ash, xp: 500, health: 6 }]
---
title: A fighter who is away is skipped, and is still a target
rulebook: proctor
type: mass-spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: absent }
  - { by: Bex, do: attack, target: Ash, faces: [40, 2, 3, 4] }
expect:
  waitingFor: [Cid]
  fighters: [{ name: Ash, health: 34, condition: away }]
---
title: Away twice running is off the list, and one who never attacked adds nothing
rulebook: proctor
type: mass-spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d90 }, { name: Cid, dice: 4d50, health: 5 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, target: Cid, faces: [2, 3, 4, 5] }
  - { by: Bex, do: absent }
  - { by: Cid, do: attack, target: Ash, faces: [2, 3, 4, 5] }
  - { by: Ash, do: attack, target: Cid, faces: [2, 3, 4, 5] }
  - { by: Keeper, do: skip, fighter: Bex }
  - { by: Cid, do: attack, target: Ash, faces: [2, 3, 4, 5] }
  - { by: Ash, do: attack, target: Cid, faces: [40, 2, 3, 4] }
# 5 x 1 x 50: neither Bex nor her 90 sides count
expect:
  winners: [Ash]
  fighters: [{ name: Ash, xp: 250 }, { name: Bex, xp: 0, condition: removed }, { name: Cid, xp: 5 }]
---
title: The proctor may lengthen the punt rule
rulebook: proctor
type: mass-spar
terms: { puntRounds: 2 }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d90 }, { name: Cid, dice: 4d50, health: 5 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, target: Cid, faces: [2, 3, 4, 5] }
  - { by: Bex, do: absent }
  - { by: Cid, do: attack, target: Ash, faces: [2, 3, 4, 5] }
  - { by: Ash, do: attack, target: Cid, faces: [2, 3, 4, 5] }
  - { by: Keeper, do: skip, fighter: Bex }
expect:
  fighters: [{ name: Bex, condition: away }]
---
title: Coming back clears the count
rulebook: proctor
type: mass-spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Keeper, do: position, order: [Ash, Bex, Cid] }
  - { by: Ash, do: absent }
  - { by: Bex, do: pass }
  - { by: Cid, do: pass }
  - { by: Ash, do: pass }
  - { by: Bex, do: pass }
  - { by: Cid, do: pass }
  - { by: Ash, do: absent }
expect:
  fighters: [{ name: Ash, condition: away }]
---
title: Only a turn can be missed
rulebook: proctor
type: mass-spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Bex, do: absent }
expect: { refused: { step: 4, code: out-of-turn } }
---
title: One who attacks and then leaves earns nothing, but adds to the prize
rulebook: proctor
type: mass-spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d90 }, { name: Cid, dice: 4d50, health: 5 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, target: Bex, faces: [2, 3, 4, 5] }
  - { by: Bex, do: attack, target: Ash, faces: [2, 3, 4, 5] }
  - { by: Cid, do: attack, target: Ash, faces: [2, 3, 4, 5] }
  - { by: Bex, do: leave }
  - { by: Ash, do: attack, target: Cid, faces: [40, 2, 3, 4] }
expect:
  outcome: win
  fighters: [{ name: Ash, xp: 900 }, { name: Bex, xp: 0 }]
---
title: The disqualified earn nothing
rulebook: proctor
type: mass-spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d90 }, { name: Cid, dice: 4d50, health: 5 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, target: Bex, faces: [2, 3, 4, 5] }
  - { by: Bex, do: attack, target: Ash, faces: [2, 3, 4, 5] }
  - { by: Cid, do: attack, target: Ash, faces: [2, 3, 4, 5] }
  - { by: Keeper, do: rule, ruling: disqualify, fighter: Bex, reason: Foul language }
  - { by: Ash, do: attack, target: Cid, faces: [40, 2, 3, 4] }
expect:
  fighters: [{ name: Ash, xp: 900 }, { name: Bex, xp: 0, condition: disqualified }]
---
title: One who leaves after being put out keeps the 5
rulebook: proctor
type: mass-spar
terms: { honorStrike: none }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50, health: 5 }, { name: Cid, dice: 4d50, health: 5 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, target: Bex, faces: [40, 2, 3, 4] }
  - { by: Bex, do: leave }
  - { by: Cid, do: pass }
  - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
expect:
  fighters: [{ name: Ash, xp: 500 }, { name: Bex, xp: 5 }]
---
title: Leaving gives up an honor strike
rulebook: proctor
type: mass-spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50, health: 5 }, { name: Cid, dice: 4d50, health: 5 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, target: Bex, faces: [40, 2, 3, 4] }
  - { by: Bex, do: leave }
expect:
  waitingFor: [Cid]
  fighters: [{ name: Bex, condition: out }]
---
title: Nobody leaves twice
rulebook: proctor
type: mass-spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Bex, do: leave }
  - { by: Bex, do: leave }
expect: { refused: { step: 5, code: already-out } }
---
title: Leaving during initiative lets the rest go on
rulebook: proctor
type: mass-spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [5] }
  - { by: Bex, do: initiative, faces: [50] }
  - { by: Cid, do: leave }
expect:
  waitingFor: [Bex]
---
title: Chatter has two warnings
rulebook: proctor
type: mass-spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Keeper, do: warn, fighter: Ash, reason: Chatter }
  - { by: Keeper, do: warn, fighter: Ash, reason: Chatter }
expect:
  waitingFor: [Ash]
---
title: The third time disqualifies
rulebook: proctor
type: mass-spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Keeper, do: warn, fighter: Ash, reason: Chatter }
  - { by: Keeper, do: warn, fighter: Ash, reason: Chatter }
  - { by: Keeper, do: warn, fighter: Ash, reason: Chatter }
expect:
  waitingFor: [Bex]
  fighters: [{ name: Ash, condition: disqualified }]
---
title: The terms may give one warning
rulebook: proctor
type: mass-spar
terms: { warnings: 1 }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Keeper, do: warn, fighter: Ash, reason: Chatter }
  - { by: Keeper, do: warn, fighter: Ash, reason: Chatter }
expect:
  fighters: [{ name: Ash, condition: disqualified }]
---
title: The time limit runs from the last turn
rulebook: proctor
type: mass-spar
terms: { timeLimitMinutes: 1 }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, target: Bex, at: "2026-03-14T21:00:00Z", faces: [2, 3, 4, 5] }
expect:
  deadline: "2026-03-14T21:01:00Z"
---
title: Running out of time is a missed turn
rulebook: proctor
type: mass-spar
terms: { timeLimitMinutes: 1 }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, target: Bex, at: "2026-03-14T21:00:00Z", faces: [2, 3, 4, 5] }
  - { by: Bex, do: time-out, at: "2026-03-14T21:01:00Z" }
expect:
  waitingFor: [Cid]
  deadline: "2026-03-14T21:02:00Z"
  fighters: [{ name: Bex, condition: away }]
---
title: The house may have it cost the turn alone
rulebook: proctor
type: mass-spar
terms: { timeLimitMinutes: 1 }
options: { timeOut: lost-turn }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, target: Bex, at: "2026-03-14T21:00:00Z", faces: [2, 3, 4, 5] }
  - { by: Bex, do: time-out, at: "2026-03-14T21:01:00Z" }
expect:
  waitingFor: [Cid]
  fighters: [{ name: Bex, condition: null }]
---
title: Nobody is timed out early
rulebook: proctor
type: mass-spar
terms: { timeLimitMinutes: 2 }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, target: Bex, at: "2026-03-14T21:00:00Z", faces: [2, 3, 4, 5] }
  - { by: Bex, do: time-out, at: "2026-03-14T21:01:00Z" }
expect: { refused: { step: 5, code: too-early } }
---
title: There is no time limit unless it is stated
rulebook: proctor
type: mass-spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, target: Bex, at: "2026-03-14T21:00:00Z", faces: [2, 3, 4, 5] }
  - { by: Bex, do: time-out, at: "2026-03-14T21:30:00Z" }
expect: { refused: { step: 5, code: not-allowed } }
---
title: A late action that was let through stands, and is reported
rulebook: proctor
type: mass-spar
terms: { timeLimitMinutes: 1 }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, target: Bex, at: "2026-03-14T21:00:00Z", faces: [2, 3, 4, 5] }
  - { by: Bex, do: attack, target: Ash, at: "2026-03-14T21:03:00Z", faces: [40, 2, 3, 4] }
expect:
  findings: [late-post]
  fighters: [{ name: Ash, health: 34 }]
---
title: Three who move from target to target together are pointed at
rulebook: proctor
type: mass-spar
fighters:
  - { name: Ash, dice: 4d50 }
  - { name: Bex, dice: 4d50 }
  - { name: Cid, dice: 4d50 }
  - { name: Dov, dice: 4d50 }
  - { name: Eli, dice: 4d50 }
steps:
  - { by: Keeper, do: position, order: [Ash, Bex, Cid, Dov, Eli] }
  - { by: Ash, do: attack, target: Dov, faces: [2, 3, 4, 5] }
  - { by: Bex, do: attack, target: Dov, faces: [2, 3, 4, 5] }
  - { by: Cid, do: attack, target: Dov, faces: [2, 3, 4, 5] }
  - { by: Dov, do: pass }
  - { by: Eli, do: pass }
  - { by: Ash, do: attack, target: Eli, faces: [2, 3, 4, 5] }
  - { by: Bex, do: attack, target: Eli, faces: [2, 3, 4, 5] }
  - { by: Cid, do: attack, target: Eli, faces: [2, 3, 4, 5] }
expect:
  notes: [team-tactics]
  findings: []
---
title: Three who keep at one strong fighter are not
rulebook: proctor
type: mass-spar
fighters:
  - { name: Ash, dice: 4d50 }
  - { name: Bex, dice: 4d50 }
  - { name: Cid, dice: 4d50 }
  - { name: Dov, dice: 4d50 }
  - { name: Eli, dice: 4d50 }
steps:
  - { by: Keeper, do: position, order: [Ash, Bex, Cid, Dov, Eli] }
  - { by: Ash, do: attack, target: Dov, faces: [2, 3, 4, 5] }
  - { by: Bex, do: attack, target: Dov, faces: [2, 3, 4, 5] }
  - { by: Cid, do: attack, target: Dov, faces: [2, 3, 4, 5] }
  - { by: Dov, do: pass }
  - { by: Eli, do: pass }
  - { by: Ash, do: attack, target: Dov, faces: [2, 3, 4, 5] }
  - { by: Bex, do: attack, target: Dov, faces: [2, 3, 4, 5] }
  - { by: Cid, do: attack, target: Dov, faces: [2, 3, 4, 5] }
expect:
  notes: []
---
title: A tournament uses the proctor's dice and health
rulebook: proctor
type: tournament-mass
terms: { dice: 2d40, health: 6, honorStrike: none }
fighters: [{ name: Ash, dice: 4d90 }, { name: Bex }, { name: Cid, dice: 2d20 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, split: [{ target: Bex, dice: 1 }, { target: Cid, dice: 1 }], faces: [40, 40] }
expect:
  winners: [Ash]
  fighters: [{ name: Ash, dice: 2d40, xp: 400, health: 6 }, { name: Bex, xp: 5 }]
---
title: A tournament has equal dice
rulebook: proctor
type: tournament-mass
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 3d50 }]
expect: { refused: { step: 0, code: unequal-dice } }
---
title: A tournament has equal health
rulebook: proctor
type: tournament-mass
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50, health: 5 }, { name: Cid, dice: 4d50, health: 5 }]
expect: { refused: { step: 0, code: unequal-health } }
---
title: A team's survivors share 5 x the losers x their highest sides
rulebook: proctor
type: team-spar
terms: { honorStrike: none }
fighters:
  - { name: Ash, dice: 4d90, side: Red }
  - { name: Bex, dice: 4d50, side: Red, health: 5 }
  - { name: Cid, dice: 4d50, side: Red }
  - { name: Dov, dice: 4d61, side: Blue, health: 5 }
steps:
  - { by: Dov, do: initiative, faces: [90] }
  - { by: Ash, do: initiative, faces: [60] }
  - { by: Bex, do: initiative, faces: [30] }
  - { by: Cid, do: initiative, faces: [10] }
  - { by: Dov, do: attack, target: Bex, faces: [40, 2, 3, 4] }
  - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
# 5 x 1 x 61 = 305, halved and rounded down
expect:
  winners: [Ash, Bex, Cid]
  fighters: [{ name: Ash, xp: 152 }, { name: Cid, xp: 152 }, { name: Bex, xp: 5 }, { name: Dov, xp: 5 }]
---
title: A team match waits for the last honor strike
rulebook: proctor
type: team-spar
fighters:
  - { name: Ash, dice: 4d90, side: Red }
  - { name: Bex, dice: 4d50, side: Red, health: 5 }
  - { name: Cid, dice: 4d50, side: Red }
  - { name: Dov, dice: 4d61, side: Blue, health: 5 }
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Dov, do: initiative, faces: [10] }
  - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
  - { by: Dov, do: attack, target: Bex, faces: [40, 2, 3, 4] }
expect:
  winners: [Ash, Bex, Cid]
  fighters: [{ name: Bex, xp: 5 }, { name: Ash, xp: 152 }]
---
title: Nobody attacks their own team
rulebook: proctor
type: team-spar
fighters:
  - { name: Ash, dice: 4d90, side: Red }
  - { name: Bex, dice: 4d50, side: Red, health: 5 }
  - { name: Cid, dice: 4d50, side: Red }
  - { name: Dov, dice: 4d61, side: Blue, health: 5 }
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Dov, do: initiative, faces: [10] }
  - { by: Ash, do: attack, target: Bex, faces: [40, 2, 3, 4] }
expect: { refused: { step: 5, code: invalid-target } }
---
title: A team match has two sides
rulebook: proctor
type: team-spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
expect: { refused: { step: 0, code: wrong-sides } }
---
title: A mass slave match pays high dice x opponents x 10
rulebook: proctor
type: slave-match
terms: { honorStrike: none }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50, health: 5 }, { name: Cid, dice: 4d50, health: 5 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, target: Bex, faces: [40, 2, 3, 4] }
  - { by: Cid, do: attack, target: Ash, faces: [2, 3, 4, 5] }
  - { by: Ash, do: attack, target: Cid, faces: [40, 2, 3, 4] }
expect:
  fighters: [{ name: Ash, xp: 1000 }, { name: Bex, xp: 5 }]
---
title: The free-for-all death match of seven pays 13350
rulebook: proctor
type: death-match
fighters:
  - { name: Ash, dice: 3d89 }
  - { name: B, dice: 4d50 }
  - { name: C, dice: 4d50 }
  - { name: D, dice: 4d50 }
  - { name: E, dice: 4d50 }
  - { name: F, dice: 4d50 }
  - { name: G, dice: 4d50 }
steps:
  - { by: Keeper, do: position, round: 5, order: [Ash], fighters: [{ name: B, damage: 39 }, { name: C, damage: 40 }, { name: D, damage: 40 }, { name: E, damage: 40 }, { name: F, damage: 40 }, { name: G, damage: 40 }] }
  - { by: Ash, do: attack, faces: [15, 2, 3] }
# 6 x 89 x 25
expect:
  winners: [Ash]
  fighters: [{ name: Ash, xp: 13350 }, { name: B, xp: 0 }, { name: G, xp: 0, condition: dead }]
---
title: The team death match of seven a side pays four survivors 3325 each
rulebook: proctor
type: death-match
fighters:
  - { name: A1, dice: 4d76, side: A }
  - { name: A2, dice: 4d76, side: A }
  - { name: A3, dice: 4d76, side: A }
  - { name: A4, dice: 4d76, side: A }
  - { name: A5, dice: 4d76, side: A }
  - { name: A6, dice: 4d76, side: A }
  - { name: A7, dice: 4d76, side: A }
  - { name: B1, dice: 4d65, side: B }
  - { name: B2, dice: 4d65, side: B }
  - { name: B3, dice: 4d65, side: B }
  - { name: B4, dice: 4d65, side: B }
  - { name: B5, dice: 4d65, side: B }
  - { name: B6, dice: 4d65, side: B }
  - { name: B7, dice: 4d65, side: B }
steps:
  - { by: Keeper, do: position, round: 5, order: [B1], fighters: [{ name: A1, damage: 39 }, { name: A2, damage: 40 }, { name: A3, damage: 40 }, { name: A4, damage: 40 }, { name: A5, damage: 40 }, { name: A6, damage: 40 }, { name: A7, damage: 40 }, { name: B5, damage: 40 }, { name: B6, damage: 40 }, { name: B7, damage: 40 }] }
  - { by: B1, do: attack, faces: [40, 2, 3, 4] }
# 7 x 76 x 25 = 13300
expect:
  winners: [B1, B2, B3, B4, B5, B6, B7]
  fighters:
    - { name: B1, xp: 3325 }
    - { name: B4, xp: 3325 }
    - { name: B5, xp: 0, condition: dead }
    - { name: A1, xp: 0 }
---
title: Three servants who beat their owner get 233 each
rulebook: proctor
type: release-match
fighters:
  - { name: Owner, dice: 4d70 }
  - { name: S1, dice: 4d42 }
  - { name: S2, dice: 4d41 }
  - { name: S3, dice: 4d40 }
  - { name: S4, dice: 4d39 }
  - { name: S5, dice: 4d38 }
steps:
  - { by: Keeper, do: position, round: 5, order: [S1], fighters: [{ name: Owner, damage: 39 }, { name: S4, damage: 40 }, { name: S5, damage: 40 }] }
  - { by: S1, do: attack, faces: [40, 2, 3, 4] }
# 70 x 10 = 700, among three
expect:
  fighters: [{ name: S1, xp: 233 }, { name: S3, xp: 233 }, { name: S4, xp: 5 }, { name: Owner, xp: 5 }]
---
title: An owner who beats five servants gets 2100
rulebook: proctor
type: release-match
fighters:
  - { name: Owner, dice: 4d70 }
  - { name: S1, dice: 4d42 }
  - { name: S2, dice: 4d41 }
  - { name: S3, dice: 4d40 }
  - { name: S4, dice: 4d39 }
  - { name: S5, dice: 4d38 }
steps:
  - { by: Keeper, do: position, round: 5, order: [Owner], fighters: [{ name: S1, damage: 39 }, { name: S2, damage: 40 }, { name: S3, damage: 40 }, { name: S4, damage: 40 }, { name: S5, damage: 40 }] }
  - { by: Owner, do: attack, faces: [40, 2, 3, 4] }
# 42 x 5 x 10
expect:
  winners: [Owner]
  fighters: [{ name: Owner, xp: 2100 }, { name: S1, xp: 5 }]
---
title: A release match has one owner
rulebook: proctor
type: release-match
fighters: [{ name: Ash, dice: 4d50, role: owner }, { name: Bex, dice: 4d50, role: owner }]
expect: { refused: { step: 0, code: wrong-roles } }
---
title: Leaving a mass death match is death
rulebook: proctor
type: death-match
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d90 }, { name: Cid, dice: 4d50, health: 5 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, target: Bex, faces: [2, 3, 4, 5] }
  - { by: Bex, do: attack, target: Ash, faces: [2, 3, 4, 5] }
  - { by: Cid, do: attack, target: Ash, faces: [2, 3, 4, 5] }
  - { by: Bex, do: leave }
  - { by: Ash, do: attack, target: Cid, faces: [40, 2, 3, 4] }
# 2 x 90 x 25
expect:
  fighters: [{ name: Ash, xp: 4500 }, { name: Bex, xp: 0, health: 0, condition: dead }]
---
title: Two missed turns of a mass death match are survived
rulebook: proctor
type: death-match
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Keeper, do: position, order: [Ash, Bex, Cid] }
  - { by: Ash, do: absent }
  - { by: Bex, do: pass }
  - { by: Cid, do: pass }
  - { by: Ash, do: absent }
expect:
  fighters: [{ name: Ash, health: 40, condition: away }]
---
title: Three missed turns are death, in a row or not
rulebook: proctor
type: death-match
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Keeper, do: position, order: [Ash, Bex, Cid] }
  - { by: Ash, do: absent }
  - { by: Bex, do: pass }
  - { by: Cid, do: pass }
  - { by: Ash, do: pass }
  - { by: Bex, do: pass }
  - { by: Cid, do: pass }
  - { by: Ash, do: absent }
  - { by: Bex, do: pass }
  - { by: Cid, do: pass }
  - { by: Ash, do: absent }
expect:
  fighters: [{ name: Ash, health: 0, condition: dead }]
---
title: One who dies by leaving before any attack adds nothing
rulebook: proctor
type: death-match
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d90 }, { name: Cid, dice: 4d50, health: 5 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Bex, do: leave }
  - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
expect:
  assumptions: [idleDeadCount]
  fighters: [{ name: Ash, xp: 1250 }]
---
title: The house may count them among the dead
rulebook: proctor
type: death-match
options: { idleDeadCount: true }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d90 }, { name: Cid, dice: 4d50, health: 5 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Bex, do: leave }
  - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
expect:
  fighters: [{ name: Ash, xp: 4500 }]
---
title: A mass death match has no honor strike
rulebook: proctor
type: death-match
terms: { honorStrike: first-round }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
expect: { refused: { step: 0, code: illegal-terms } }
---
title: A war melee is fought to health
rulebook: proctor
type: war-match
terms: { honorStrike: none }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50, health: 5 }, { name: Cid, dice: 4d50, health: 5 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, target: Bex, faces: [40, 2, 3, 4] }
  - { by: Cid, do: attack, target: Ash, faces: [2, 3, 4, 5] }
  - { by: Ash, do: attack, target: Cid, faces: [40, 2, 3, 4] }
expect:
  fighters: [{ name: Ash, xp: 1000 }]
---
title: A brawl is 3d30 and 30 health, whatever the sheets say
rulebook: proctor
type: brawl
fighters: [{ name: Ash, dice: 4d90 }, { name: Bex }, { name: Cid }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, target: Bex, faces: [30, 30, 15] }
expect:
  fighters: [{ name: Ash, dice: 3d30, health: 30 }, { name: Bex, health: 21 }]
---
title: A brawl earns nothing
rulebook: proctor
type: brawl
terms: { health: 9, honorStrike: none }
proctor: Keeper
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [3] }
  - { by: Ash, do: attack, faces: [30, 30, 15] }
expect:
  winners: [Ash]
  proctor: { xp: 0 }
  fighters: [{ name: Ash, xp: 0 }, { name: Bex, xp: 0 }]
