title: Staff disqualify a fighter, and the other wins by default
rulebook: proctor
type: spar
terms: { target: 20 }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Keeper, do: rule, ruling: disqualify, fighter: bex, reason: Scrolling }
expect: { outcome: default, winners: [Ash], working: [{ text: "Keeper disqualifies Bex: Scrolling." }, {}] }
---
title: A void fight has no winner, and takes no more steps
rulebook: proctor
type: spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Keeper, do: rule, ruling: void, reason: A cheat string }
  - { by: Ash, do: initiative, faces: [6] }
expect: { refused: { step: 2, code: fight-over } }
---
title: Nobody rules on a fight of their own
rulebook: proctor
type: spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: ASH, do: rule, ruling: disqualify, fighter: Bex, reason: Winning }
expect: { refused: { step: 1, code: own-fight } }
---
title: A retraction reopens a finished fight, and each one goes a step further back
rulebook: proctor
type: spar
terms: { target: 20 }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [50, 50, 50, 1] } # 24
  - { by: Bex, do: attack, faces: [15, 1, 2, 3] } # 1, and the fight is over
  - { by: Keeper, do: retract, reason: Rolled for the wrong room }
  - { by: Keeper, do: retract, reason: So was this }
  - { by: Ash, do: attack, faces: [20, 1, 2, 3] } # 2
expect:
  status: unfinished
  waitingFor: [Bex]
  fighters: [{ name: Ash, score: 2 }, { name: Bex, score: 0 }]
---
title: There must be a step to take back
rulebook: proctor
type: spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps: [{ by: Keeper, do: retract, reason: Nothing }]
expect: { refused: { step: 1, code: nothing-to-retract } }
---
title: An overruling replaces the result, and keeps the scores
rulebook: pride
type: spar
fighters: [{ name: Asha, dice: 1-0-0 }, { name: Boro, dice: 1-0-0 }]
steps:
  - { by: Asha, do: post, faces: [11] }
  - { by: Boro, do: post, words: 99, faces: [10] }
  - { by: Elder, do: overrule, outcome: win, winners: [Boro], reason: The count left out a line }
expect:
  outcome: win
  winners: [Boro]
  fighters: [{ name: Asha, score: 1 }]
---
title: Taking an overruling back restores the rules' own result
rulebook: pride
type: spar
fighters: [{ name: Asha, dice: 1-0-0 }, { name: Boro, dice: 1-0-0 }]
steps:
  - { by: Asha, do: post, faces: [11] }
  - { by: Boro, do: post, words: 99, faces: [10] }
  - { by: Elder, do: overrule, outcome: tie, reason: Call it even }
  - { by: Elder, do: retract, reason: On second thoughts }
expect: { outcome: default, winners: [Asha] }
---
title: Only a finished fight can be overruled
rulebook: pride
type: spar
fighters: [{ name: Asha, dice: 1-0-0 }, { name: Boro, dice: 1-0-0 }]
steps: [{ by: Elder, do: overrule, outcome: win, winners: [Boro], reason: Why wait }]
expect: { refused: { step: 1, code: not-finished } }
---
title: A win needs its winners
rulebook: pride
type: spar
fighters: [{ name: Asha, dice: 1-0-0 }, { name: Boro, dice: 1-0-0 }]
steps:
  - { by: Asha, do: forfeit }
  - { by: Elder, do: overrule, outcome: win, reason: Someone won }
expect: { refused: { step: 2, code: invalid-ruling } }
