title: Hits and dodges need 11 and luck 15
# Asha 1 + 1 - 0; Boro 2 + 1 - 1.
rulebook: pride
type: dominance
terms: { rounds: 1 }
fighters:
  - { name: Asha, dice: 2-2-2 }
  - { name: Boro, dice: 2-2-2 }
steps:
  - { by: Asha, do: post, faces: [10, 11,  10, 11,  14, 15] }
  - { by: Boro, do: post, faces: [20, 20,  10, 10,  20, 14] }
expect: { outcome: tie, fighters: [{ name: Asha, score: 2 }, { name: Boro, score: 2 }] }
---
title: Dodges come off at the end, whichever round they fell in
# Asha 1 + 1 - 1.
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [11, 1, 15] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 11, 1] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
expect:
  outcome: win
  winners: [Asha]
  fighters: [{ name: Asha, score: 1 }, { name: Boro, score: 0 }]
  findings: []
  notes: [provisional]
---
title: The type spar has 3 rounds
rulebook: pride
type: spar
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [11, 1, 1] }
expect: { outcome: win, winners: [Boro] }
---
title: The type dominance has 3 rounds
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [11, 1, 1] }
expect: { outcome: win, winners: [Boro] }
---
title: The type rank has 3 rounds
rulebook: pride
type: rank
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [11, 1, 1] }
expect: { outcome: win, winners: [Boro] }
---
title: The type theft has 3 rounds
rulebook: pride
type: theft
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [11, 1, 1] }
expect: { outcome: win, winners: [Boro] }
---
title: The type claim has 3 rounds
rulebook: pride
type: claim
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [11, 1, 1] }
expect: { outcome: win, winners: [Boro] }
---
title: The type imprisonment has 3 rounds
rulebook: pride
type: imprisonment
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [11, 1, 1] }
expect: { outcome: win, winners: [Boro] }
---
title: The type freedom has 3 rounds
rulebook: pride
type: freedom
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [11, 1, 1] }
expect: { outcome: win, winners: [Boro] }
---
title: The type minor-maim has 4 rounds
rulebook: pride
type: minor-maim
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [11, 1, 1] }
expect: { outcome: win, winners: [Boro] }
---
title: The type major-maim has 4 rounds
rulebook: pride
type: major-maim
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [11, 1, 1] }
expect: { outcome: win, winners: [Boro] }
---
title: The type pride-challenge has 5 rounds
rulebook: pride
type: pride-challenge
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [11, 1, 1] }
expect: { outcome: win, winners: [Boro] }
---
title: The type death-match has 7 rounds
rulebook: pride
type: death-match
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [11, 1, 1] }
expect: { outcome: win, winners: [Boro] }
---
title: No post follows the last round
rulebook: pride
type: dominance
terms: { rounds: 1 }
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [11, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
expect: { refused: { step: 3, code: fight-over } }
---
title: A score can be below 0
rulebook: pride
type: dominance
terms: { rounds: 1 }
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 11, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
expect:
  winners: [Asha]
  fighters: [{ name: Asha, score: 0 }, { name: Boro, score: -1 }]
  assumptions: [floorScoreAtZero]
---
title: With scores floored at 0, that is a tie
rulebook: pride
options: { floorScoreAtZero: true }
type: dominance
terms: { rounds: 1 }
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 11, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
expect: { outcome: tie, fighters: [{ name: Boro, score: 0 }] }
---
title: A tie stands
rulebook: pride
type: dominance
terms: { rounds: 1 }
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
expect: { outcome: tie, winners: [], assumptions: [tie] }
---
title: A tie may go to extra rounds
rulebook: pride
options: { tie: extra-round }
type: dominance
terms: { rounds: 1 }
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Asha, do: post, faces: [11, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
expect: { outcome: win, winners: [Asha] }
---
title: A tie may go to whoever posted second
rulebook: pride
options: { tie: defender }
type: dominance
terms: { rounds: 1 }
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
expect: { outcome: win, winners: [Asha] }
---
title: A lion posts once a round
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
expect: { refused: { step: 2, code: out-of-turn } }
---
title: Two lions post turn about
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
expect: { refused: { step: 3, code: out-of-turn } }
---
title: A house may let either lion open a round
rulebook: pride
options: { postingOrder: any }
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
expect: { waitingFor: [Asha], assumptions: [postingOrder] }
---
title: A post needs all its dice
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1] }
expect: { refused: { step: 1, code: too-few-faces } }
---
title: A fight needs two lions
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
steps: []
expect: { refused: { step: 0, code: too-few-fighters } }
