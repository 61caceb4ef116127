title: An 8 escapes, and nobody wins
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: escape, faces: [8] }
expect: { outcome: escape, winners: [] }
---
title: A 7 fails, and the lion rolls only luck
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: escape, faces: [7,  15] }
expect: { waitingFor: [Asha], fighters: [{ name: Boro, score: 1 }], assumptions: [luckWhileEscaping] }
---
title: An escaping lion rolls no hits or dodges
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: escape, faces: [7,  11, 11, 15] }
expect: { refused: { step: 2, code: too-many-faces } }
---
title: A house may take luck away too
rulebook: pride
options: { luckWhileEscaping: false }
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: escape, faces: [7] }
expect: { fighters: [{ name: Boro, score: 0 }] }
---
title: A level 3 Sleuth rolls two dice, and either will do
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1, perks: [sleuth-3] }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: escape, faces: [2, 8] }
expect: { outcome: escape }
---
title: A level 2 Sleuth rolls one
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1, perks: [sleuth-2] }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: escape, faces: [8, 8] }
expect: { refused: { step: 2, code: too-many-faces } }
---
title: A Sleuth's dice are not added up
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1, perks: [sleuth-5] }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: escape, faces: [4, 4,  1] }
expect: { status: unfinished, assumptions: [sleuthEscape] }
---
title: A house may add them up
rulebook: pride
options: { sleuthEscape: sum }
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1, perks: [sleuth-3] }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: escape, faces: [4, 4] }
expect: { outcome: escape }
---
title: There is no fourth try
rulebook: pride
type: death-match
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: escape, faces: [1, 1] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: escape, faces: [1, 1] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: escape, faces: [1, 1] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: escape, faces: [1, 1] }
expect: { refused: { step: 8, code: no-escapes-left } }
---
title: Tries in earlier fights of the thread count
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1, escapesTried: 2 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: escape, faces: [1, 1] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: escape, faces: [1, 1] }
expect: { refused: { step: 4, code: no-escapes-left } }
---
title: A short post does not escape
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: escape, faces: [10], words: 20 }
expect: { outcome: default, winners: [Asha] }
---
title: A forfeit before round 2 is void
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: forfeit }
expect: { outcome: void, winners: [], assumptions: [earlyForfeit] }
---
title: A forfeit in round 2 is a loss
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: forfeit }
expect: { outcome: forfeit, winners: [Asha], assumptions: [forfeitInRoundTwo] }
---
title: A house may void a forfeit in round 2
rulebook: pride
options: { forfeitInRoundTwo: void }
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: forfeit }
expect: { outcome: void }
---
title: A forfeit after round 2 is always a loss
rulebook: pride
options: { forfeitInRoundTwo: void }
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: forfeit }
expect: { outcome: forfeit, winners: [Asha] }
---
title: A forfeit comes too late once the timer has run out
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1], at: 2026-03-01T00:00:00Z }
  - { by: Boro, do: forfeit, at: 2026-03-09T00:00:00Z }
expect: { outcome: default, winners: [Asha] }
