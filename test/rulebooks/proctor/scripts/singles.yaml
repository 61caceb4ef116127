title: A spar pays five times the difference, and 5 to the loser
rulebook: proctor
type: spar
terms: { target: 20 }
proctor: Keeper
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [40, 2, 3, 4] } # 6
  - { by: Bex, do: attack, faces: [50, 49, 45, 40] } # 28
# (28 - 6) x 5. A spar needs no certified proctor, so pays none.
expect:
  outcome: win
  winners: [Bex]
  proctor: { name: Keeper, xp: 0 }
  fighters: [{ name: Bex, xp: 110 }, { name: Ash, xp: 5 }]
---
title: The target is 50 when the terms name none
rulebook: proctor
type: spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
expect:
  status: unfinished
  title: Spar to 50, no SIDs, no mods
  assumptions: [target]
---
title: The house may have another usual target
rulebook: proctor
type: spar
options: { target: 25 }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [2, 3, 4, 5] }
  - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
expect:
  winners: [Bex]
---
title: Reaching the target exactly is enough
rulebook: proctor
type: spar
terms: { target: 28 }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [2, 3, 4, 5] }
  - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
expect:
  winners: [Bex]
---
title: The low initiative is owed an honor strike
rulebook: proctor
type: spar
terms: { target: 20 }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
expect:
  status: unfinished
  waitingFor: [Bex]
---
title: An honor strike that falls short still narrows the prize
rulebook: proctor
type: spar
terms: { target: 20 }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
  - { by: Bex, do: attack, faces: [40, 2, 3, 4] }
expect:
  winners: [Ash]
  fighters: [{ name: Ash, xp: 110 }]
---
title: An honor strike may be passed up
rulebook: proctor
type: spar
terms: { target: 20 }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
  - { by: Bex, do: pass }
expect:
  winners: [Ash]
  fighters: [{ name: Ash, xp: 140 }]
---
title: The terms may disallow the honor strike
rulebook: proctor
type: spar
terms: { target: 20, honorStrike: none }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
expect:
  winners: [Ash]
  fighters: [{ name: Ash, xp: 140 }]
---
title: Nothing is rolled once the match is over
rulebook: proctor
type: spar
terms: { target: 20, honorStrike: none }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
  - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
expect: { refused: { step: 4, code: fight-over } }
---
title: The honor strikes of a mass are not for two
rulebook: proctor
type: spar
terms: { honorStrike: first-round }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
expect: { refused: { step: 0, code: illegal-terms } }
---
title: An honor match has the honor strike
rulebook: proctor
type: honor-match
terms: { target: 20 }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
expect:
  waitingFor: [Bex]
  assumptions: [honorStrikeOutsideSpars]
---
title: The house may keep the honor strike to spars
rulebook: proctor
type: slave-match
terms: { target: 20 }
options: { honorStrikeOutsideSpars: false }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
expect:
  winners: [Ash]
  fighters: [{ name: Ash, xp: 280 }]
---
title: A tie goes on until a full round ends untied
rulebook: proctor
type: spar
terms: { target: 20 }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
  - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
  - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
  - { by: Bex, do: attack, faces: [40, 2, 3, 4] }
  - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
  - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
expect:
  winners: [Bex]
  assumptions: [tiedSingle]
  fighters: [{ name: Ash, score: 40 }, { name: Bex, score: 62, xp: 110 }]
---
title: The house may let a tie stand
rulebook: proctor
type: spar
terms: { target: 20 }
options: { tiedSingle: stands }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
  - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
expect:
  outcome: tie
  winners: []
  fighters: [{ name: Ash, xp: 5 }, { name: Bex, xp: 5 }]
---
title: A match to rounds goes to the higher total
rulebook: proctor
type: honor-match
terms: { rounds: 2 }
proctor: Keeper
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
  - { by: Bex, do: attack, faces: [40, 2, 3, 4] }
  - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
  - { by: Bex, do: attack, faces: [40, 2, 3, 4] }
# (56 - 12) x 10
expect:
  winners: [Ash]
  proctor: { name: Keeper, xp: 25 }
  fighters: [{ name: Ash, score: 56, xp: 440 }, { name: Bex, xp: 5 }]
---
title: A tie after the last round is played off
rulebook: proctor
type: honor-match
terms: { rounds: 1 }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
  - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
  - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
expect:
  status: unfinished
  waitingFor: [Bex]
---
title: A match has a target or rounds, not both
rulebook: proctor
type: honor-match
terms: { rounds: 2, target: 20 }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
expect: { refused: { step: 0, code: illegal-terms } }
---
title: A spar may use 4d90 to 100, and unequal dice
rulebook: proctor
type: spar
terms: { target: 100 }
fighters: [{ name: Ash, dice: 4d90 }, { name: Bex, dice: 2d20 }]
expect:
  status: unfinished
---
title: A spar has at most 100 points
rulebook: proctor
type: spar
terms: { target: 101 }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
expect: { refused: { step: 0, code: illegal-terms } }
---
title: A spar has at most 4 dice
rulebook: proctor
type: spar
fighters: [{ name: Ash, dice: 5d50 }, { name: Bex, dice: 4d50 }]
expect: { refused: { step: 0, code: illegal-dice } }
---
title: A spar has at most 90 sides
rulebook: proctor
type: spar
fighters: [{ name: Ash, dice: 4d91 }, { name: Bex, dice: 4d50 }]
expect: { refused: { step: 0, code: illegal-dice } }
---
title: A spar is between two
rulebook: proctor
type: spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
expect: { refused: { step: 0, code: wrong-fighters } }
---
title: Nobody fights alone
rulebook: proctor
type: death-match
fighters: [{ name: Ash, dice: 4d50 }]
expect: { refused: { step: 0, code: wrong-fighters } }
---
title: An honor match uses equal dice
rulebook: proctor
type: honor-match
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d51 }]
expect: { refused: { step: 0, code: unequal-dice } }
---
title: The proctor may set an honor match's dice
rulebook: proctor
type: honor-match
terms: { dice: 3d40 }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 2d70 }]
expect:
  fighters: [{ name: Ash, dice: 3d40 }, { name: Bex, dice: 3d40 }]
---
title: A slave match uses the fighters' own dice
rulebook: proctor
type: slave-match
terms: { dice: 3d40 }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
expect: { refused: { step: 0, code: illegal-terms } }
---
title: Only a tournament or a brawl sets everyone's health
rulebook: proctor
type: death-match
terms: { health: 30 }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
expect: { refused: { step: 0, code: illegal-terms } }
---
title: A release match pays ten times the difference
rulebook: proctor
type: release-match
terms: { target: 20 }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
  - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
expect:
  winners: [Bex]
  fighters: [{ name: Bex, xp: 220 }, { name: Ash, xp: 5 }]
---
title: A war match is ten rounds
rulebook: proctor
type: war-match
proctor: Keeper
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Keeper, do: position, round: 10, order: [Ash, Bex], fighters: [{ name: Ash, score: 90 }, { name: Bex, score: 70 }] }
  - { by: Ash, do: attack, faces: [2, 3, 4, 5] }
  - { by: Bex, do: attack, faces: [40, 2, 3, 4] }
# (90 - 76) x 10
expect:
  winners: [Ash]
  proctor: { xp: 25 }
  assumptions: [warXpMultiplier]
  fighters: [{ name: Ash, xp: 140 }, { name: Bex, xp: 5 }]
---
title: A war match is not over after nine rounds
rulebook: proctor
type: war-match
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Keeper, do: position, round: 9, order: [Ash, Bex], fighters: [{ name: Ash, score: 90 }, { name: Bex, score: 70 }] }
  - { by: Ash, do: attack, faces: [2, 3, 4, 5] }
  - { by: Bex, do: attack, faces: [40, 2, 3, 4] }
expect:
  status: unfinished
---
title: The house sets a war match's XP
rulebook: proctor
type: war-match
options: { warXpMultiplier: 20 }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Keeper, do: position, round: 10, order: [Ash, Bex], fighters: [{ name: Ash, score: 90 }, { name: Bex, score: 70 }] }
  - { by: Ash, do: attack, faces: [2, 3, 4, 5] }
  - { by: Bex, do: attack, faces: [40, 2, 3, 4] }
expect:
  fighters: [{ name: Ash, xp: 280 }]
---
title: A war match has no target
rulebook: proctor
type: war-match
terms: { target: 50 }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
expect: { refused: { step: 0, code: illegal-terms } }
---
title: A death match pays 25 times damage dealt less damage taken
rulebook: proctor
type: death-match
proctor: Keeper
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
  - { by: Bex, do: attack, faces: [40, 2, 3, 4] }
  - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
# (56 - 6) x 25, with no honor strike
expect:
  winners: [Ash]
  proctor: { xp: 25 }
  assumptions: [deathMatchDifference]
  fighters: [{ name: Ash, score: 56, health: 34, xp: 1250 }, { name: Bex, health: 0, xp: 0, condition: dead }]
---
title: The house may cap that damage at health
rulebook: proctor
type: death-match
options: { deathMatchDifference: capped }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
  - { by: Bex, do: attack, faces: [40, 2, 3, 4] }
  - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
# (40 - 6) x 25
expect:
  fighters: [{ name: Ash, xp: 850 }]
---
title: A winner who took more than they dealt earns nothing, and loses nothing
rulebook: proctor
type: death-match
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50, health: 5 }]
steps:
  - { by: Ash, do: initiative, faces: [1] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
  - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
expect:
  winners: [Ash]
  fighters: [{ name: Ash, xp: 0 }]
---
title: A death match has no honor strike
rulebook: proctor
type: death-match
terms: { honorStrike: single }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
expect: { refused: { step: 0, code: illegal-terms } }
---
title: A death match has no target
rulebook: proctor
type: death-match
terms: { target: 30 }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
expect: { refused: { step: 0, code: illegal-terms } }
---
title: A proctor who fights earns nothing as proctor
rulebook: proctor
type: death-match
proctor: Ash
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
  - { by: Bex, do: attack, faces: [40, 2, 3, 4] }
  - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
expect:
  proctor: { name: Ash, xp: 0 }
---
title: Leaving a spar forfeits it
rulebook: proctor
type: spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
  - { by: Bex, do: leave }
expect:
  outcome: forfeit
  winners: [Ash]
  fighters: [{ name: Ash, xp: 30 }, { name: Bex, xp: 0 }]
---
title: Leaving a one-on-one death match forfeits it
rulebook: proctor
type: death-match
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Bex, do: leave }
expect:
  outcome: forfeit
  assumptions: [leavingSingleDeathMatch]
  fighters: [{ name: Bex, condition: left }]
---
title: The house may make that death
rulebook: proctor
type: death-match
options: { leavingSingleDeathMatch: death }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Bex, do: leave }
expect:
  fighters: [{ name: Bex, condition: dead, health: 0 }]
---
title: The punt rule is not for two
rulebook: proctor
type: spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: absent }
expect: { refused: { step: 3, code: not-allowed } }
---
title: A disqualified fighter loses, and earns nothing
rulebook: proctor
type: spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
  - { by: Keeper, do: rule, ruling: disqualify, fighter: Ash, reason: Scrolling }
expect:
  outcome: default
  winners: [Bex]
  fighters: [{ name: Ash, xp: 0 }]
---
title: XP and death follow an overruling
rulebook: proctor
type: death-match
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
  - { by: Bex, do: attack, faces: [40, 2, 3, 4] }
  - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
  - { by: Keeper, do: overrule, outcome: win, winners: [Bex], reason: Wrong dice }
expect:
  winners: [Bex]
  fighters: [{ name: Ash, xp: 0, condition: dead }, { name: Bex, condition: out }]
---
title: A 2d/4d spends a turn changing, and then rolls four dice
rulebook: proctor
type: spar
fighters: [{ name: Ash, dice: 2d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: shift }
  - { by: Bex, do: attack, faces: [40, 2, 3, 4] }
  - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
expect:
  fighters: [{ name: Ash, dice: 4d50, score: 28 }, { name: Bex, score: 6 }]
---
title: The change costs the turn
rulebook: proctor
type: spar
fighters: [{ name: Ash, dice: 2d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: shift }
  - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
expect: { refused: { step: 4, code: out-of-turn } }
---
title: There is one change in a match
rulebook: proctor
type: spar
fighters: [{ name: Ash, dice: 2d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: shift }
  - { by: Bex, do: attack, faces: [40, 2, 3, 4] }
  - { by: Ash, do: shift }
expect: { refused: { step: 5, code: cannot-shift } }
---
title: Only a 2d/4d character changes
rulebook: proctor
type: spar
fighters: [{ name: Ash, dice: 2d50, shapeChanger: false }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: shift }
expect: { refused: { step: 3, code: cannot-shift } }
---
title: Nobody changes out of equal dice
rulebook: proctor
type: honor-match
fighters: [{ name: Ash, dice: 2d50 }, { name: Bex, dice: 2d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: shift }
expect: { refused: { step: 3, code: cannot-shift } }
---
title: The change is to four dice
rulebook: proctor
type: spar
fighters: [{ name: Ash, dice: 2d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: shift, dice: 3d50 }
expect: { refused: { step: 3, code: cannot-shift } }
---
title: Health is kept through the change
rulebook: proctor
type: death-match
fighters: [{ name: Ash, dice: 2d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: shift, dice: 4d60 }
expect:
  fighters: [{ name: Ash, dice: 4d60, health: 20 }]
---
title: The house may let health grow with it
rulebook: proctor
type: death-match
options: { healthAfterShift: grows }
fighters: [{ name: Ash, dice: 2d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: shift }
expect:
  fighters: [{ name: Ash, health: 40 }]
---
title: An honor strike is an attack or nothing
rulebook: proctor
type: spar
terms: { target: 20 }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 2d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
  - { by: Bex, do: shift }
expect: { refused: { step: 4, code: not-allowed } }
