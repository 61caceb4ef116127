title: Combat dice do plain chart damage, and a 15 does 1
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d38 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: combat, faces: [15, 28] }   # 1+3
  - { by: Bex, do: combat, faces: [14, 38] }   # 0+5
expect: { status: unfinished, findings: [], fighters: [{ name: Ash, score: 4 }, { name: Bex, score: 5 }] }
---
title: The first to the target wins, with no honor strike
rulebook: isles
type: duel
terms: { target: 10 }
fighters:
  - { name: Ash, dice: { combat: 2d38 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: combat, faces: [35, 35] }   # 5+5
expect: { outcome: win, winners: [Ash] }
---
title: Nobody strikes after the target is reached
rulebook: isles
type: duel
terms: { target: 10 }
fighters:
  - { name: Ash, dice: { combat: 2d38 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: combat, faces: [35, 35] }
  - { by: Bex, do: combat, faces: [38, 38] }
expect: { refused: { step: 4, code: fight-over } }
---
title: A duel with no terms is to 50
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d38 } }
  - { name: Bex, dice: { combat: 2d38 } }
expect: { title: Duel to 50, assumptions: [target] }
---
title: The house may set another usual target
rulebook: isles
type: duel
options: { target: 5 }
fighters:
  - { name: Ash, dice: { combat: 2d38 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: combat, faces: [35, 1] }   # 5
expect: { winners: [Ash] }
---
title: After the last round the higher score wins
rulebook: isles
type: duel
terms: { rounds: 1 }
fighters:
  - { name: Ash, dice: { combat: 2d38 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: combat, faces: [20, 1] }   # 2
  - { by: Bex, do: combat, faces: [25, 1] }   # 3
expect: { winners: [Bex] }
---
title: A level duel goes to another full round
rulebook: isles
type: duel
terms: { rounds: 1 }
fighters:
  - { name: Ash, dice: { combat: 2d38 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: combat, faces: [20, 1] }
  - { by: Bex, do: combat, faces: [20, 1] }
  - { by: Ash, do: combat, faces: [30, 1] }   # 6 to 2, but Bex has a turn to come
expect: { status: unfinished, waitingFor: [Bex], assumptions: [tiedSingle] }
---
title: A level duel may stand as a tie
rulebook: isles
type: duel
terms: { rounds: 1 }
options: { tiedSingle: stands }
fighters:
  - { name: Ash, dice: { combat: 2d38 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: combat, faces: [20, 1] }
  - { by: Bex, do: combat, faces: [20, 1] }
expect: { outcome: tie, winners: [] }
---
title: A tied initiative is rolled again
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d38 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [3] }
  - { by: Bex, do: initiative, faces: [3] }
  - { by: Ash, do: initiative, faces: [2] }
  - { by: Bex, do: initiative, faces: [5] }
expect: { waitingFor: [Bex] }
---
title: Nobody attacks on a tied initiative
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d38 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [3] }
  - { by: Bex, do: initiative, faces: [3] }
  - { by: Ash, do: combat, faces: [20, 20] }
expect: { refused: { step: 3, code: out-of-turn } }
---
title: Initiative is one six-sided die
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d38 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [7] }
expect: { refused: { step: 1, code: impossible-face } }
---
title: Initiative is rolled once
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d38 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [2] }
  - { by: Ash, do: initiative, faces: [6] }
expect: { refused: { step: 2, code: out-of-turn } }
---
title: A settled initiative is not rolled again
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d38 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Bex, do: initiative, faces: [6] }
expect: { refused: { step: 3, code: out-of-turn } }
---
title: The loser of the initiative waits
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d38 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Bex, do: combat, faces: [20, 20] }
expect: { refused: { step: 3, code: out-of-turn } }
---
title: Two Combat dice give 20 health, and a death match ends at none
rulebook: isles
type: death-match
fighters:
  - { name: Ash, dice: { combat: 2d38 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: combat, faces: [38, 38] }   # 10
  - { by: Bex, do: combat, faces: [20, 1] }
  - { by: Ash, do: combat, faces: [38, 38] }   # 20
expect: { winners: [Ash], fighters: [{ name: Ash, health: 18, score: 20 }, { name: Bex, health: 0, condition: dead }] }
---
title: An outsider's four Combat dice give 40 health
rulebook: isles
type: death-match
fighters:
  - { name: Ash, dice: { combat: 2d38 } }
  - { name: Bex, dice: { combat: 4d50 } }
expect: { fighters: [{ name: Bex, health: 40 }] }
---
title: Health may follow the sides
rulebook: isles
type: death-match
options: { health: sides }
fighters:
  - { name: Ash, dice: { combat: 2d38 } }
  - { name: Bex, dice: { combat: 2d38 } }
expect: { fighters: [{ name: Ash, health: 38 }] }
---
title: A sheet beats the house on health
rulebook: isles
type: death-match
options: { health: 55 }
fighters:
  - { name: Ash, health: 7, dice: { combat: 2d38 } }
  - { name: Bex, dice: { combat: 2d38 } }
expect: { fighters: [{ name: Ash, health: 7 }, { name: Bex, health: 55 }] }
---
title: A sheet with no Combat dice has the standard ones
rulebook: isles
type: duel
options: { standardDice: 2d40 }
fighters:
  - { name: Ash }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: combat, faces: [40, 1] }   # 6
expect: { assumptions: [standardDice], fighters: [{ name: Ash, score: 6 }] }
---
title: A community's own hit chart
rulebook: isles
type: duel
options: { hitChart: [{ from: 10, points: 3 }] }
fighters:
  - { name: Ash, dice: { combat: 2d38 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: combat, faces: [10, 9] }
expect: { fighters: [{ name: Ash, score: 3 }] }
---
title: A target means nothing in a death match
rulebook: isles
type: death-match
terms: { target: 5 }
fighters:
  - { name: Ash, dice: { combat: 2d38 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: combat, faces: [38, 38] }
expect: { status: unfinished, notes: [unused-term] }
---
title: A death match opens with a Death Strike, for chart damage alone
rulebook: isles
type: death-match
fighters:
  - { name: Ash, dice: { combat: 2d38, death-strike: 3d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: death-strike, faces: [21, 23, 28] }   # 2+2+3, and no kill
expect: { waitingFor: [Bex], fighters: [{ name: Bex, health: 13 }] }
---
title: A Death Strike is rolled once
rulebook: isles
type: death-match
fighters:
  - { name: Ash, dice: { combat: 2d38, death-strike: 3d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: death-strike, faces: [1, 2, 3] }
  - { by: Bex, do: pass }
  - { by: Ash, do: death-strike, faces: [1, 2, 3] }
expect: { refused: { step: 5, code: no-death-strike } }
---
title: A Death Strike needs the initiative
rulebook: isles
type: death-match
fighters:
  - { name: Ash, dice: { combat: 2d38, death-strike: 3d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [1] }
  - { by: Bex, do: initiative, faces: [6] }
  - { by: Bex, do: combat, faces: [1, 1] }
  - { by: Ash, do: death-strike, faces: [1, 2, 3] }
expect: { refused: { step: 4, code: no-death-strike } }
---
title: A duel has no Death Strike
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d38, death-strike: 3d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: death-strike, faces: [1, 2, 3] }
expect: { refused: { step: 3, code: no-death-strike } }
---
title: In a melee only those who tie roll again, for their slot
rulebook: isles
type: melee
fighters:
  - { name: Ash, dice: { combat: 2d38 } }
  - { name: Bex, dice: { combat: 2d38 } }
  - { name: Cid, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [2] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Cid, do: initiative, faces: [5] }
  - { by: Ash, do: initiative, faces: [1] }
  - { by: Bex, do: initiative, faces: [6] }
  - { by: Cid, do: pass }
expect: { waitingFor: [Bex] }
---
title: A melee passes over the fallen, and the last one standing wins
rulebook: isles
type: melee
fighters:
  - { name: Ash, dice: { combat: 2d38 } }
  - { name: Bex, health: 5 }
  - { name: Cid, health: 5 }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [4] }
  - { by: Cid, do: initiative, faces: [2] }
  - { by: Ash, do: combat, target: Bex, faces: [35, 1] }
  - { by: Cid, do: combat, faces: [20, 1] }
  - { by: Ash, do: combat, faces: [35, 1] }
expect: { winners: [Ash], fighters: [{ name: Ash, health: 18 }, { name: Bex, condition: out }] }
---
title: A team wins with its fallen
rulebook: isles
type: melee
fighters:
  - { name: Ash, side: red, dice: { combat: 2d38 } }
  - { name: Bex, health: 4, side: Red }
  - { name: Cid, health: 5 }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [4] }
  - { by: Cid, do: initiative, faces: [2] }
  - { by: Ash, do: pass }
  - { by: Bex, do: pass }
  - { by: Cid, do: combat, target: Bex, faces: [30, 1] }
  - { by: Ash, do: combat, faces: [35, 1] }
expect: { winners: [Ash, Bex] }
---
title: Among several opponents a target is named
rulebook: isles
type: melee
fighters:
  - { name: Ash, dice: { combat: 2d38 } }
  - { name: Bex, dice: { combat: 2d38 } }
  - { name: Cid, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [4] }
  - { by: Cid, do: initiative, faces: [2] }
  - { by: Ash, do: combat, faces: [20, 20] }
expect: { refused: { step: 4, code: invalid-target } }
---
title: The fallen are no target
rulebook: isles
type: melee
fighters:
  - { name: Ash, dice: { combat: 2d38 } }
  - { name: Bex, health: 5 }
  - { name: Cid, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [4] }
  - { by: Cid, do: initiative, faces: [2] }
  - { by: Ash, do: combat, target: Bex, faces: [35, 1] }
  - { by: Cid, do: combat, target: Bex, faces: [1, 1] }
expect: { refused: { step: 5, code: invalid-target } }
---
title: An ally is no target
rulebook: isles
type: melee
fighters:
  - { name: Ash, side: red, dice: { combat: 2d38 } }
  - { name: Bex, side: red }
  - { name: Cid, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [4] }
  - { by: Cid, do: initiative, faces: [2] }
  - { by: Ash, do: combat, target: Bex, faces: [1, 1] }
expect: { refused: { step: 4, code: invalid-target } }
---
title: The fallen do not act
rulebook: isles
type: melee
fighters:
  - { name: Ash, dice: { combat: 2d38 } }
  - { name: Bex, health: 5 }
  - { name: Cid, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [4] }
  - { by: Cid, do: initiative, faces: [2] }
  - { by: Ash, do: combat, target: Bex, faces: [35, 1] }
  - { by: Bex, do: combat, target: Ash, faces: [1, 1] }
expect: { refused: { step: 5, code: out-of-turn } }
---
title: Giving up is a forfeit
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d38 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Bex, do: forfeit }
expect: { outcome: forfeit, winners: [Ash] }
---
title: A disqualification is a default
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d38 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Keeper, do: rule, ruling: disqualify, fighter: Ash, reason: cheating }
expect: { outcome: default, winners: [Bex] }
---
title: Nobody is disqualified twice
rulebook: isles
type: melee
fighters:
  - { name: Ash, dice: { combat: 2d38 } }
  - { name: Bex, dice: { combat: 2d38 } }
  - { name: Cid, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: forfeit }
  - { by: Keeper, do: rule, ruling: disqualify, fighter: Ash, reason: cheating }
expect: { refused: { step: 2, code: invalid-ruling } }
---
title: A fight is taken up from a score
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d38 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Keeper, do: resume, order: [Bex, Ash], taken: [8, 3] }
  - { by: Bex, do: combat, faces: [20, 1] }   # 3+2
expect: { fighters: [{ name: Ash, score: 8 }, { name: Bex, score: 5 }] }
---
title: A fight under way is not taken up again
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d38 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Keeper, do: resume, order: [Bex, Ash] }
expect: { refused: { step: 3, code: out-of-turn } }
---
title: The order names everyone
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d38 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Keeper, do: resume, order: [Bex, Bex] }
expect: { refused: { step: 1, code: invalid-ruling } }
---
title: The proctor records dice that a sheet left out
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d38 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Keeper, do: record-dice, fighter: Ash, kind: stealth, dice: 2d30 }
  - { by: Ash, do: stealth, faces: [20, 20] }   # 2+2+1
expect: { fighters: [{ name: Ash, score: 5 }] }
---
title: Dice on a sheet are not replaced
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d38 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Keeper, do: record-dice, fighter: Ash, kind: combat, dice: 2d90 }
expect: { refused: { step: 1, code: invalid-ruling } }
---
title: Recorded dice have the count of their kind
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d38 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Keeper, do: record-dice, fighter: Ash, kind: stealth, dice: 4d30 }
expect: { refused: { step: 1, code: wrong-dice } }
---
title: Nobody rolls a kind of dice that they lack
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d38 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: stealth, faces: [20, 20] }
expect: { refused: { step: 3, code: no-such-dice } }
---
title: A duel is between two
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d38 } }
  - { name: Bex, dice: { combat: 2d38 } }
  - { name: Cid, dice: { combat: 2d38 } }
expect: { refused: { step: 0, code: fighter-count } }
---
title: Nobody fights alone
rulebook: isles
type: melee
fighters:
  - { name: Ash, dice: { combat: 2d38 } }
expect: { refused: { step: 0, code: fighter-count } }
---
title: A fight needs two sides
rulebook: isles
type: melee
fighters:
  - { name: Ash, side: red }
  - { name: Bex, side: red }
expect: { refused: { step: 0, code: one-side } }
---
title: A fighter is not the proctor
rulebook: isles
type: duel
proctor: Ash
fighters:
  - { name: Ash, dice: { combat: 2d38 } }
  - { name: Bex, dice: { combat: 2d38 } }
expect: { refused: { step: 0, code: own-fight } }
---
title: No die has more sides than the chart
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d38, stealth: 2d101 } }
  - { name: Bex, dice: { combat: 2d38 } }
expect: { refused: { step: 0, code: invalid-value } }
---
title: A Death Strike is three dice
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d38, death-strike: 2d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
expect: { refused: { step: 0, code: invalid-value } }
---
title: Fleeing belongs to an assassination
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d38 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: flee }
expect: { refused: { step: 3, code: not-an-assassination } }
