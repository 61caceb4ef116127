title: No SIDs is the standard
rulebook: proctor
type: spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [50, 50, 50, 50] }
  - { by: Bex, do: attack, faces: [20, 20, 3, 4] }
expect:
  status: unfinished
  waitingFor: [Ash]
  fighters: [{ name: Ash, score: 32 }, { name: Bex, score: 4 }]
---
title: One-on-one, each die under 15 is a point for the opponent
rulebook: proctor
type: spar
terms: { selfies: true }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [14, 15, 1, 40] }
expect:
  assumptions: [selfieInSingles]
  fighters: [{ name: Ash, score: 7 }, { name: Bex, score: 2 }]
---
title: The house may take selfies off the roller's score
rulebook: proctor
type: spar
terms: { selfies: true }
options: { selfieInSingles: own-score }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [14, 15, 1, 40] }
expect:
  fighters: [{ name: Ash, score: 5 }, { name: Bex, score: 0 }]
---
title: Selfies can give the opponent the match
rulebook: proctor
type: spar
terms: { selfies: true, target: 4 }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [2, 3, 4, 5] }
expect:
  winners: [Bex]
---
title: In a mass each die under 15 is a point of damage
rulebook: proctor
type: mass-spar
terms: { selfies: true }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, target: Bex, faces: [40, 2, 3, 4] }
expect:
  fighters: [{ name: Ash, health: 37, score: 6 }, { name: Bex, health: 34, score: 0 }]
---
title: Selfies can put out the roller
rulebook: proctor
type: mass-spar
terms: { selfies: true, doubles: true }
fighters: [{ name: Ash, dice: 4d50, health: 3 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, target: Bex, faces: [20, 20, 3, 4] }
  - { by: Ash, do: attack, target: Bex, faces: [40, 2, 3, 4] }
expect:
  waitingFor: [Bex]
  fighters: [{ name: Ash, health: 0, condition: out }, { name: Bex, health: 30 }]
---
title: Two who fall together leave no winner
rulebook: proctor
type: death-match
terms: { selfies: true }
fighters: [{ name: Ash, dice: 4d50, health: 3 }, { name: Bex, dice: 4d50, health: 6 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
expect:
  outcome: tie
  fighters: [{ name: Ash, xp: 0, condition: dead }, { name: Bex, xp: 0, condition: dead }]
---
title: An instant wins at once, with the score raised to the target
rulebook: proctor
type: spar
terms: { instants: true, target: 60 }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [2, 3, 4, 5] }
  - { by: Bex, do: attack, faces: [40, 2, 3, 4] }
  - { by: Ash, do: attack, faces: [50, 50, 50, 50] }
# (60 - 6) x 5, with no honor strike
expect:
  winners: [Ash]
  assumptions: [instantScore]
  fighters: [{ name: Ash, score: 60, xp: 270 }]
---
title: An instant never lowers a score
rulebook: proctor
type: spar
terms: { instants: true, target: 20 }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [50, 50, 50, 50] }
expect:
  fighters: [{ name: Ash, score: 32 }]
---
title: The house may leave an instant as rolled
rulebook: proctor
type: spar
terms: { instants: true }
options: { instantScore: as-rolled }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [50, 50, 50, 50] }
expect:
  winners: [Ash]
  fighters: [{ name: Ash, score: 32, xp: 160 }]
---
title: An instant kills in a death match
rulebook: proctor
type: death-match
terms: { instants: true }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [50, 50, 50, 50] }
expect:
  winners: [Ash]
  fighters: [{ name: Ash, score: 40, xp: 1000 }, { name: Bex, health: 0 }]
---
title: An instant wins a mass
rulebook: proctor
type: mass-spar
terms: { instants: true }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, target: Bex, faces: [50, 50, 50, 50] }
expect:
  winners: [Ash]
  assumptions: [instantInMass]
  fighters: [{ name: Ash, xp: 500 }, { name: Bex, xp: 5 }, { name: Cid, xp: 5 }]
---
title: The house may have it put out its target alone
rulebook: proctor
type: mass-spar
terms: { instants: true }
options: { instantInMass: fells-target }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, target: Bex, faces: [50, 50, 50, 50] }
expect:
  status: unfinished
  fighters: [{ name: Bex, health: 0 }, { name: Cid, health: 40 }]
---
title: A split attack is never an instant
rulebook: proctor
type: mass-spar
terms: { instants: true }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, split: [{ target: Bex, dice: 2 }, { target: Cid, dice: 2 }], faces: [50, 50, 50, 50] }
expect:
  status: unfinished
  fighters: [{ name: Bex, health: 24 }, { name: Cid, health: 24 }]
---
title: A pair of 15 or more earns another roll, which may earn another
rulebook: proctor
type: spar
terms: { doubles: true }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [15, 15, 2, 3] } # 2
  - { by: Ash, do: attack, faces: [20, 20, 2, 3] } # 4
  - { by: Ash, do: attack, faces: [40, 2, 3, 4] } # 6
expect:
  waitingFor: [Bex]
  assumptions: [doublesChain]
  fighters: [{ name: Ash, score: 12 }]
---
title: The house may stop the chain
rulebook: proctor
type: spar
terms: { doubles: true }
options: { doublesChain: false }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [15, 15, 2, 3] } # 2
  - { by: Ash, do: attack, faces: [20, 20, 2, 3] }
expect:
  waitingFor: [Bex]
---
title: A pair under 15 earns nothing
rulebook: proctor
type: spar
terms: { doubles: true }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [14, 14, 20, 30] }
expect:
  waitingFor: [Bex]
---
title: Two pairs earn one roll
rulebook: proctor
type: spar
terms: { doubles: true }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [20, 20, 30, 30] }
  - { by: Ash, do: attack, faces: [2, 3, 4, 5] }
expect:
  waitingFor: [Bex]
---
title: The extra roll comes before the next turn
rulebook: proctor
type: spar
terms: { doubles: true }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [15, 15, 2, 3] } # 2
  - { by: Bex, do: attack, faces: [40, 2, 3, 4] }
expect: { refused: { step: 4, code: out-of-turn } }
---
title: A pair across two parts of a split is no double
rulebook: proctor
type: mass-spar
terms: { doubles: true }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, split: [{ target: Bex, dice: 2 }, { target: Cid, dice: 2 }], faces: [20, 3, 20, 4] }
expect:
  waitingFor: [Bex]
---
title: A double in a split earns all one's dice
rulebook: proctor
type: mass-spar
terms: { doubles: true }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, split: [{ target: Bex, dice: 2 }, { target: Cid, dice: 2 }], faces: [20, 20, 3, 4] }
  - { by: Ash, do: attack, target: Cid, faces: [40, 2, 3, 4] }
expect:
  fighters: [{ name: Cid, health: 34 }]
---
title: The house may give only that part's dice
rulebook: proctor
type: mass-spar
terms: { doubles: true }
options: { doubleInSplit: part }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, split: [{ target: Bex, dice: 2 }, { target: Cid, dice: 2 }], faces: [20, 20, 3, 4] }
  - { by: Ash, do: attack, target: Cid, faces: [40, 3] }
expect:
  fighters: [{ name: Cid, health: 34 }]
---
title: A double on the winning roll lapses
rulebook: proctor
type: spar
terms: { doubles: true, target: 20 }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [2, 3, 4, 5] }
  - { by: Bex, do: attack, faces: [50, 50, 45, 2] } # 23
expect:
  winners: [Bex]
  assumptions: [doubleOnWinningRoll]
---
title: The house may have it rolled
rulebook: proctor
type: spar
terms: { doubles: true, target: 20 }
options: { doubleOnWinningRoll: rolled }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [2, 3, 4, 5] }
  - { by: Bex, do: attack, faces: [50, 50, 45, 2] } # 23
  - { by: Bex, do: attack, faces: [40, 2, 3, 4] }
expect:
  winners: [Bex]
  fighters: [{ name: Bex, score: 29 }]
---
title: A double keeps an honor strike going
rulebook: proctor
type: spar
terms: { doubles: true, target: 20 }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
  - { by: Bex, do: attack, faces: [20, 20, 2, 3] }
  - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
expect:
  winners: [Bex]
  fighters: [{ name: Bex, score: 32, xp: 20 }]
---
title: One who reaches the target on a double may roll again before the honor strike
rulebook: proctor
type: spar
terms: { doubles: true, target: 20 }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [50, 50, 45, 2] }
  - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
  - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
expect:
  winners: [Ash]
  fighters: [{ name: Ash, score: 29 }]
---
title: The honor strike need not wait for that roll
rulebook: proctor
type: spar
terms: { doubles: true, target: 20 }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [50, 50, 45, 2] }
  - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
expect:
  winners: [Bex]
