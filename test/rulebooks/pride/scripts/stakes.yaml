title: A stolen lion cannot be challenged for during two weeks
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0, pride: North }
  - { name: Boro, dice: 4-4-0, pride: South }
  - { name: Cid, dice: 4-4-0, pride: North }
  - { name: Kito, dice: 4-4-0, pride: South }
  - { name: Rogue, dice: 4-4-0 }
steps:
  - do: fight
    type: theft
    fighters: [Asha, Boro]
    terms: { over: Kito }
    steps:
      - { by: Mod, do: rule, ruling: disqualify, fighter: Boro, reason: powerplay }
  - { do: fight, type: theft, fighters: [Cid, Kito], scene: river, at: 2026-01-18 }
expect: { refused: { step: 2, code: cooldown } }
---
title: It changes pride once the winner has left the thread
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0, pride: North }
  - { name: Boro, dice: 4-4-0, pride: South }
  - { name: Cid, dice: 4-4-0, pride: North }
  - { name: Kito, dice: 4-4-0, pride: South }
  - { name: Rogue, dice: 4-4-0 }
steps:
  - do: fight
    type: theft
    fighters: [Asha, Boro]
    terms: { over: Kito }
    steps:
      - { by: Mod, do: rule, ruling: disqualify, fighter: Boro, reason: powerplay }
  - { by: Mod, do: post-results, lion: Asha }
  - { by: Asha, do: exit }
  - { by: Asha, do: collect, at: 2026-01-08 }
expect:
  books:
    - { character: Kito, marks: { cooldown: { until: 2026-01-19 } } }
    - { character: Kito, marks: { member: { detail: { pride: North } } } }
---
title: A failed theft starts no cooldown
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0, pride: North }
  - { name: Boro, dice: 4-4-0, pride: South }
  - { name: Cid, dice: 4-4-0, pride: North }
  - { name: Kito, dice: 4-4-0, pride: South }
  - { name: Rogue, dice: 4-4-0 }
steps:
  - do: fight
    type: theft
    fighters: [Asha, Boro]
    terms: { over: Kito }
    steps:
      - { by: Asha, do: post, words: 1 }
expect: { books: [{ character: Kito, marks: { cooldown: null } }] }
---
title: A claimed rogue has a cooldown
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0, pride: North }
  - { name: Boro, dice: 4-4-0, pride: South }
  - { name: Cid, dice: 4-4-0, pride: North }
  - { name: Kito, dice: 4-4-0, pride: South }
  - { name: Rogue, dice: 4-4-0 }
steps:
  - do: fight
    type: claim
    fighters: [Asha, Rogue]
    steps:
      - { by: Mod, do: rule, ruling: disqualify, fighter: Rogue, reason: powerplay }
expect: { books: [{ character: Rogue, marks: { cooldown: { until: 2026-01-19 } } }] }
---
title: A grown member of a pride is stolen, not claimed
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0, pride: North }
  - { name: Boro, dice: 4-4-0, pride: South }
  - { name: Cid, dice: 4-4-0, pride: North }
  - { name: Kito, dice: 4-4-0, pride: South }
  - { name: Rogue, dice: 4-4-0 }
steps:
  - { do: fight, type: claim, fighters: [Asha, Boro] }
expect: { refused: { step: 1, code: not-a-rogue } }
---
title: A freedom challenge starts a cooldown even when it is lost
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0, pride: North }
  - { name: Boro, dice: 4-4-0, pride: South }
  - { name: Cid, dice: 4-4-0, pride: North }
  - { name: Kito, dice: 4-4-0, pride: South }
  - { name: Rogue, dice: 4-4-0 }
steps:
  - do: fight
    type: freedom
    fighters: [Boro, Asha]
    terms: { over: Kito }
    steps:
      - { by: Boro, do: post, words: 1 }
expect: { books: [{ character: Kito, marks: { cooldown: { until: 2026-01-19 } } }] }
---
title: A female High Sovereign cannot be stolen
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0, pride: North }
  - { name: Boro, dice: 4-4-0, pride: South, rank: High Sovereign, sex: female }
  - { name: Cid, dice: 4-4-0, pride: North }
  - { name: Kito, dice: 4-4-0, pride: South }
  - { name: Rogue, dice: 4-4-0 }
steps:
  - { do: fight, type: theft, fighters: [Asha, Boro] }
expect: { refused: { step: 1, code: immune } }
---
title: A male one can
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0, pride: North }
  - { name: Boro, dice: 4-4-0, pride: South, rank: High Sovereign, sex: male }
  - { name: Cid, dice: 4-4-0, pride: North }
  - { name: Kito, dice: 4-4-0, pride: South }
  - { name: Rogue, dice: 4-4-0 }
steps:
  - { do: fight, type: theft, fighters: [Asha, Boro], expect: { status: unfinished } }
---
title: A theft is from another pride
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0, pride: North }
  - { name: Boro, dice: 4-4-0, pride: South }
  - { name: Cid, dice: 4-4-0, pride: North }
  - { name: Kito, dice: 4-4-0, pride: South }
  - { name: Rogue, dice: 4-4-0 }
steps:
  - { do: fight, type: theft, fighters: [Asha, Cid] }
expect: { refused: { step: 1, code: same-pride } }
---
title: An outsider does not answer a theft
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0, pride: North }
  - { name: Boro, dice: 4-4-0, pride: South }
  - { name: Cid, dice: 4-4-0, pride: North }
  - { name: Kito, dice: 4-4-0, pride: South }
  - { name: Rogue, dice: 4-4-0 }
steps:
  - { do: fight, type: theft, fighters: [Asha, Rogue], terms: { over: Kito } }
expect: { refused: { step: 1, code: not-allied } }
---
title: A rank challenge is within one pride
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0, pride: North }
  - { name: Boro, dice: 4-4-0, pride: South }
  - { name: Cid, dice: 4-4-0, pride: North }
  - { name: Kito, dice: 4-4-0, pride: South }
  - { name: Rogue, dice: 4-4-0 }
steps:
  - { do: fight, type: rank, fighters: [Asha, Boro] }
expect: { refused: { step: 1, code: other-pride } }
---
title: A pride challenge is against a leader
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0, pride: North }
  - { name: Boro, dice: 4-4-0, pride: South, rank: hunter }
  - { name: Cid, dice: 4-4-0, pride: North }
  - { name: Kito, dice: 4-4-0, pride: South }
  - { name: Rogue, dice: 4-4-0 }
steps:
  - { do: fight, type: pride-challenge, fighters: [Asha, Boro] }
expect: { refused: { step: 1, code: not-a-leader } }
---
title: A house names its leaders
rulebook: pride
options: { leaderRanks: [king] }
characters:
  - { name: Asha, dice: 4-4-0, pride: North }
  - { name: Boro, dice: 4-4-0, pride: South, rank: King }
  - { name: Cid, dice: 4-4-0, pride: North }
  - { name: Kito, dice: 4-4-0, pride: South }
  - { name: Rogue, dice: 4-4-0 }
steps:
  - { do: fight, type: pride-challenge, fighters: [Asha, Boro], expect: { status: unfinished } }
---
title: A house names the ranks that may steal
rulebook: pride
options: { challengeRanks: { theft: [warrior] } }
characters:
  - { name: Asha, dice: 4-4-0, pride: North, rank: hunter }
  - { name: Boro, dice: 4-4-0, pride: South }
  - { name: Cid, dice: 4-4-0, pride: North }
  - { name: Kito, dice: 4-4-0, pride: South }
  - { name: Rogue, dice: 4-4-0 }
steps:
  - { do: fight, type: theft, fighters: [Asha, Boro] }
expect: { refused: { step: 1, code: wrong-rank } }
---
title: Prisoners are taken only in a raid or a war
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0, pride: North }
  - { name: Boro, dice: 4-4-0, pride: South }
  - { name: Cid, dice: 4-4-0, pride: North }
  - { name: Kito, dice: 4-4-0, pride: South }
  - { name: Rogue, dice: 4-4-0 }
steps:
  - { do: fight, type: imprisonment, fighters: [Asha, Boro] }
expect: { refused: { step: 1, code: no-raid-or-war } }
---
title: No High Sovereign is imprisoned
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0, pride: North, rank: Sovereign }
  - { name: Boro, dice: 4-4-0, pride: South, rank: High Sovereign, sex: male }
  - { name: Cid, dice: 4-4-0, pride: North }
  - { name: Kito, dice: 4-4-0, pride: South }
  - { name: Rogue, dice: 4-4-0 }
books:
  - { scene: main, marks: { war: {} } }
steps:
  - { do: fight, type: imprisonment, fighters: [Asha, Boro] }
expect: { refused: { step: 1, code: immune } }
---
title: A pride's laws say who takes prisoners
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0, pride: North, rank: Sovereign }
  - { name: Boro, dice: 4-4-0, pride: South }
  - { name: Cid, dice: 4-4-0, pride: North }
  - { name: Kito, dice: 4-4-0, pride: South }
  - { name: Rogue, dice: 4-4-0 }
books:
  - { scene: main, marks: { war: {} } }
steps:
  - { do: fight, type: imprisonment, fighters: [Cid, Boro] }
expect: { refused: { step: 1, code: not-a-captor } }
---
title: Its leader lists them
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0, pride: North, rank: Sovereign }
  - { name: Boro, dice: 4-4-0, pride: South }
  - { name: Cid, dice: 4-4-0, pride: North }
  - { name: Kito, dice: 4-4-0, pride: South }
  - { name: Rogue, dice: 4-4-0 }
books:
  - { scene: main, marks: { war: {} } }
steps:
  - { by: Asha, do: name-captors, captors: [Cid] }
  - { do: fight, type: imprisonment, fighters: [Cid, Boro], expect: { status: unfinished } }
---
title: Nobody else lists them
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0, pride: North }
  - { name: Boro, dice: 4-4-0, pride: South }
  - { name: Cid, dice: 4-4-0, pride: North }
  - { name: Kito, dice: 4-4-0, pride: South }
  - { name: Rogue, dice: 4-4-0 }
steps:
  - { by: Cid, do: name-captors, captors: [Cid] }
expect: { refused: { step: 1, code: not-a-leader } }
---
title: A prisoner cannot escape for two weeks
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0, pride: North, rank: Sovereign }
  - { name: Boro, dice: 4-4-0, pride: South }
  - { name: Cid, dice: 4-4-0, pride: North }
  - { name: Kito, dice: 4-4-0, pride: South }
  - { name: Rogue, dice: 4-4-0 }
books:
  - { scene: main, marks: { war: {} } }
steps:
  - do: fight
    type: imprisonment
    fighters: [Asha, Boro]
    steps:
      - { by: Mod, do: rule, ruling: disqualify, fighter: Boro, reason: powerplay }
  - { by: Mod, do: post-results, lion: Asha }
  - { by: Asha, do: exit }
  - { by: Asha, do: collect, at: 2026-01-08 }
  - { by: Boro, do: leave-prison }
expect: { refused: { step: 5, code: cooldown } }
---
title: After that it can, once
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0, pride: North, rank: Sovereign }
  - { name: Boro, dice: 4-4-0, pride: South }
  - { name: Cid, dice: 4-4-0, pride: North }
  - { name: Kito, dice: 4-4-0, pride: South }
  - { name: Rogue, dice: 4-4-0 }
books:
  - { scene: main, marks: { war: {} } }
steps:
  - do: fight
    type: imprisonment
    fighters: [Asha, Boro]
    steps:
      - { by: Mod, do: rule, ruling: disqualify, fighter: Boro, reason: powerplay }
  - { by: Mod, do: post-results, lion: Asha }
  - { by: Asha, do: exit }
  - { by: Asha, do: collect, at: 2026-01-08 }
  - { by: Boro, do: leave-prison, at: 2026-01-19 }
  - { by: Boro, do: leave-prison }
expect: { refused: { step: 6, code: not-a-prisoner } }
