title: The chart gives 0 for 13, 1 for 15, 14 for 83 and 16 for 90
rulebook: proctor
type: spar
fighters: [{ name: Ash, dice: 4d90 }, { name: Bex, dice: 4d90 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [13, 15, 83, 90] }
expect:
  status: unfinished
  waitingFor: [Bex]
  assumptions: [hitChart]
  fighters: [{ name: Ash, score: 31 }]
---
title: Above 90 every face is a point more
rulebook: proctor
type: honor-match
fighters: [{ name: Ash, dice: 3d100 }, { name: Bex, dice: 3d100 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [91, 100, 14] } # 17 + 26 + 0
expect:
  fighters: [{ name: Ash, score: 43 }]
---
title: The handbook's round scores 23 to 12
rulebook: proctor
type: spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [49, 21, 45, 46] } # 7 + 2 + 7 + 7
  - { by: Bex, do: attack, faces: [14, 19, 37, 40] } # 0 + 1 + 5 + 6
expect:
  fighters: [{ name: Ash, score: 23, health: null }, { name: Bex, score: 12 }]
---
title: The handbook's mass turn does 11
rulebook: proctor
type: mass-spar
fighters: [{ name: Ash, dice: 4d30 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 2d50 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, target: Bex, faces: [30, 15, 30, 20] } # 4 + 1 + 4 + 2
expect:
  fighters: [{ name: Ash, score: 11, health: 40 }, { name: Bex, health: 29 }, { name: Cid, health: 20 }]
---
title: A house chart replaces the standard one
rulebook: proctor
type: spar
options: { hitChart: [{ from: 10, points: 1 }, { from: 40, points: 5 }] }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [9, 10, 39, 40] } # 0 + 1 + 1 + 5
expect:
  fighters: [{ name: Ash, score: 7 }]
---
title: A house chart must rise
rulebook: proctor
type: spar
options: { hitChart: [{ from: 40, points: 5 }, { from: 10, points: 1 }] }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
expect: { refused: { step: 0, code: invalid-value } }
---
title: No die has more than 100 sides
rulebook: proctor
type: death-match
fighters: [{ name: Ash, dice: 2d101 }, { name: Bex, dice: 2d50 }]
expect: { refused: { step: 0, code: invalid-value } }
---
title: Dice are written as 4d50
rulebook: proctor
type: spar
fighters: [{ name: Ash, dice: lots }, { name: Bex, dice: 2d50 }]
expect: { refused: { step: 0, code: invalid-value } }
---
title: A fighter needs dice
rulebook: proctor
type: spar
fighters: [{ name: Ash }, { name: Bex, dice: 2d50 }]
expect: { refused: { step: 0, code: no-dice } }
---
title: The higher d6 goes first
rulebook: proctor
type: spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Bex, do: initiative, faces: [5] }
  - { by: Ash, do: initiative, faces: [4] }
expect:
  waitingFor: [Bex]
---
title: Initiative one-on-one is a d6
rulebook: proctor
type: spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [7] }
expect: { refused: { step: 1, code: impossible-face } }
---
title: A tie re-rolls for its own slot alone
rulebook: proctor
type: mass-spar
fighters:
  - { name: Ash, dice: 4d50 }
  - { name: Bex, dice: 4d50 }
  - { name: Cid, dice: 4d50 }
  - { name: Dov, dice: 4d50 }
steps:
  - { by: Ash, do: initiative, faces: [78] }
  - { by: Bex, do: initiative, faces: [21] }
  - { by: Cid, do: initiative, faces: [66] }
  - { by: Dov, do: initiative, faces: [66] }
  - { by: Cid, do: initiative, faces: [34] }
  - { by: Dov, do: initiative, faces: [84] }
  - { by: Ash, do: attack, target: Bex, faces: [2, 3, 4, 5] }
  - { by: Dov, do: attack, target: Bex, faces: [2, 3, 4, 5] }
  - { by: Cid, do: attack, target: Bex, faces: [2, 3, 4, 5] }
expect:
  waitingFor: [Bex]
---
title: A three-way tie goes on until all are told apart
rulebook: proctor
type: mass-spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [50] }
  - { by: Bex, do: initiative, faces: [50] }
  - { by: Cid, do: initiative, faces: [50] }
  - { by: Ash, do: initiative, faces: [9] }
  - { by: Bex, do: initiative, faces: [70] }
  - { by: Cid, do: initiative, faces: [9] }
expect:
  waitingFor: [Ash, Cid]
---
title: Nobody re-rolls initiative without a tie
rulebook: proctor
type: mass-spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [10] }
  - { by: Ash, do: initiative, faces: [99] }
expect: { refused: { step: 2, code: out-of-turn } }
---
title: Initiative is rolled once a match
rulebook: proctor
type: spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Bex, do: initiative, faces: [6] }
expect: { refused: { step: 3, code: out-of-turn } }
---
title: Nobody attacks before the order is settled
rulebook: proctor
type: spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
expect: { refused: { step: 2, code: out-of-turn } }
---
title: Nobody attacks out of turn
rulebook: proctor
type: spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
expect: { refused: { step: 3, code: out-of-turn } }
---
title: Health is ten for each die unless the sheet says otherwise
rulebook: proctor
type: mass-spar
fighters:
  - { name: Ash, dice: 2d50 }
  - { name: Bex, dice: 3d50 }
  - { name: Cid, dice: 4d50 }
  - { name: Dov, dice: 4d50, health: 25 }
expect:
  assumptions: [health]
  fighters:
    - { name: Ash, health: 20 }
    - { name: Bex, health: 30 }
    - { name: Cid, health: 40 }
    - { name: Dov, health: 25 }
---
title: Health may be the sides of the dice
rulebook: proctor
type: death-match
options: { health: sides }
fighters: [{ name: Ash, dice: 2d50 }, { name: Bex, dice: 3d64 }]
expect:
  fighters: [{ name: Ash, health: 50 }, { name: Bex, health: 64 }]
---
title: Health may be one number for all
rulebook: proctor
type: death-match
options: { health: 35 }
fighters: [{ name: Ash, dice: 2d50 }, { name: Bex, dice: 3d64 }]
expect:
  fighters: [{ name: Ash, health: 35 }, { name: Bex, health: 35 }]
---
title: A type may have a house label
rulebook: proctor
type: slave-match
options: { labels: { slave-match: Bond match } }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
expect:
  title: Bond match to 50, no SIDs, no mods
---
title: A type may be switched off
rulebook: proctor
type: slave-match
options: { disabledTypes: [slave-match] }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
expect: { refused: { step: 0, code: type-disabled } }
---
title: A match may be taken up from a position
rulebook: proctor
type: mass-spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Keeper, do: position, round: 3, order: [Ash, Bex, Cid], turn: Cid, fighters: [{ name: Ash, damage: 12 }] }
  - { by: Cid, do: attack, target: Ash, faces: [40, 2, 3, 4] }
expect:
  waitingFor: [Ash]
  fighters: [{ name: Ash, health: 22 }]
---
title: Fighters whose place is not known take it by acting
rulebook: proctor
type: mass-spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Keeper, do: position }
  - { by: Cid, do: attack, target: Ash, faces: [2, 3, 4, 5] }
  - { by: Ash, do: attack, target: Bex, faces: [2, 3, 4, 5] }
  - { by: Bex, do: attack, target: Ash, faces: [2, 3, 4, 5] }
expect:
  waitingFor: [Cid]
---
title: A position cannot rewrite a match under way
rulebook: proctor
type: spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
  - { by: Keeper, do: position }
expect: { refused: { step: 4, code: not-allowed } }
---
title: Unknown dice are stated before they are rolled
rulebook: proctor
type: death-match
fighters: [{ name: Ash, dice: unknown }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: state-dice, count: 2, sides: 30 }
  - { by: Ash, do: attack, faces: [30, 20] }
expect:
  fighters: [{ name: Ash, dice: 2d30, health: 20, score: 6 }]
---
title: Carried damage must leave some health
rulebook: proctor
type: death-match
fighters: [{ name: Ash, dice: 2d50, damage: 20 }, { name: Bex, dice: 4d50 }]
expect: { refused: { step: 0, code: too-hurt } }
---
title: Unknown dice cannot be rolled
rulebook: proctor
type: death-match
fighters: [{ name: Ash, dice: unknown }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [30, 20] }
expect: { refused: { step: 3, code: no-dice } }
---
title: Known dice cannot be restated
rulebook: proctor
type: spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: state-dice, count: 4, sides: 90 }
expect: { refused: { step: 1, code: wrong-dice } }
