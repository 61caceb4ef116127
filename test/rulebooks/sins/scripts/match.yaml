title: The match ends at 0 HP, and later actions cost nothing
rulebook: sins
type: first-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Pride, do: take-up, next: Ash, standings: [{ name: Ash, health: 500 }, { name: Bex, health: 20 }] }
  - { by: Ash, do: turn, actions: [attack, { spell: 10 }], faces: [9, 3] }  # 45 takes the last 20
expect: { status: finished, outcome: win, winners: [Ash], fighters: [{ name: Ash, mana: 100, score: 20 }, { name: Bex, health: 0 }] }
---
title: Nobody acts after the end
rulebook: sins
type: sudden-death
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Pride, do: take-up, next: Ash, standings: [{ name: Bex, health: 5 }] }
  - { by: Ash, do: turn, actions: [attack], faces: [1] }
  - { by: Bex, do: turn, actions: [attack] }
expect: { refused: { step: 3, code: fight-over } }
---
title: A match on hold takes no turn
rulebook: sins
type: sudden-death
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Bex, do: time-out }
  - { by: Ash, do: turn, actions: [attack] }
expect: { refused: { step: 4, code: on-hold } }
---
title: A match goes on where it was put on hold
rulebook: sins
type: sudden-death
referee: Pride
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Pride, do: time-out }
  - { by: Bex, do: resume }
  - { by: Ash, do: turn, actions: [attack], faces: [2] }  # 10
expect: { referee: { name: Pride }, waitingFor: [Bex], fighters: [{ name: Bex, health: 240 }] }
---
title: An observer calls no time-out
rulebook: sins
type: sudden-death
referee: Pride
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Cid, do: time-out }
expect: { refused: { step: 1, code: not-in-match } }
---
title: Only a match on hold is resumed
rulebook: sins
type: sudden-death
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: resume }
expect: { refused: { step: 1, code: not-on-hold } }
---
title: Turns less than a minute apart are pointed out
rulebook: sins
type: sudden-death
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [attack], faces: [1], at: "2026-03-01T10:00:00Z" }
  - { by: Bex, do: turn, actions: [attack], faces: [1], at: "2026-03-01T10:00:59Z" }
expect: { notes: [early-post], findings: [] }
---
title: Turns a minute apart are in order
rulebook: sins
type: sudden-death
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [attack], faces: [1], at: "2026-03-01T10:00:00Z" }
  - { by: Bex, do: turn, actions: [attack], faces: [1], at: "2026-03-01T10:01:00Z" }
expect: { notes: [] }
---
title: A dispute that is not settled stays open while the match goes on
rulebook: sins
type: sudden-death
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [attack], faces: [2] }
  - { by: Bex, do: dispute, reason: miscounted }
  - { by: Pride, do: recheck, settled: false }
  - { by: Bex, do: turn, actions: [attack], faces: [2] }
expect: { fighters: [{ name: Ash, health: 240 }, { name: Bex, condition: disputes a judgement }] }
---
title: A double check can settle a dispute
rulebook: sins
type: sudden-death
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Bex, do: dispute, reason: miscounted }
  - { by: Pride, do: recheck, settled: true }
expect: { fighters: [{ name: Bex, condition: null }] }
---
title: There is no double check without a dispute
rulebook: sins
type: sudden-death
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Pride, do: recheck, settled: true }
expect: { refused: { step: 1, code: no-dispute } }
---
title: A fighter may give up
rulebook: sins
type: first-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: forfeit }
expect: { outcome: forfeit, winners: [Bex] }
---
title: Staff may disqualify for a deathblow
rulebook: sins
type: first-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Pride, do: rule, ruling: disqualify, fighter: Ash, reason: a deathblow }
expect: { outcome: default, winners: [Bex] }
---
title: A match that has begun is not taken up
rulebook: sins
type: first-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Pride, do: take-up, next: Ash, standings: [] }
expect: { refused: { step: 3, code: already-begun } }
---
title: A match is not taken up with both fighters down
rulebook: sins
type: first-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Pride, do: take-up, next: Ash, standings: [{ name: Ash, health: 0 }, { name: Bex, health: 0 }] }
expect: { refused: { step: 1, code: invalid-position } }
---
title: The worked match of the docs
rulebook: sins
type: sudden-death
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 40 }
  - { by: Bex, do: guess, number: 70, faces: [55, 40] }  # a tie, then exact
  - { by: Ash, do: turn, actions: [{ spell: 10 }], faces: [9] }  # 90: Bex 160
  - { by: Ash, do: turn, actions: [{ spell: 10 }], faces: [8] }  # 80: Bex 80
  - { by: Bex, do: turn, actions: [{ spell: 10 }], faces: [10] }  # 100: Ash 150
  - { by: Ash, do: turn, actions: [attack], faces: [7] }  # 35: Bex 45
  - { by: Bex, do: turn, actions: [attack], faces: [4] }  # 20: Ash 130
  - { by: Ash, do: turn, actions: [{ spell: 5 }], faces: [9] }  # 45: Bex 0
expect: { winners: [Ash], fighters: [{ name: Ash, health: 130, mana: 0 }, { name: Bex, health: 0, mana: 15 }] }
