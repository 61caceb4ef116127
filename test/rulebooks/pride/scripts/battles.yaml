title: The fifth fight to start makes a skirmish
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0 }
books:
  - { scene: main, counts: { fights: 4 } }
steps:
  - { do: fight, type: dominance, fighters: [Asha, Boro] }
  - { by: Mod, do: declare-skirmish, expect: { status: skirmish } }
---
title: Four fights do not
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0 }
books:
  - { scene: main, counts: { fights: 4 } }
steps:
  - { by: Mod, do: declare-skirmish }
expect: { refused: { step: 1, code: too-few-fights } }
---
title: Eight fights make a war, once
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0 }
books:
  - { scene: main, counts: { fights: 8 } }
steps:
  - { by: Mod, do: declare-war, sides: [North, South] }
  - { by: Mod, do: declare-war, sides: [North, South] }
expect: { refused: { step: 2, code: already-declared } }
---
title: Seven do not
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0 }
books:
  - { scene: main, counts: { fights: 7 } }
steps:
  - { by: Mod, do: declare-war, sides: [North, South] }
expect: { refused: { step: 1, code: too-few-fights } }
---
title: A skirmish needs nine to become a war
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0 }
books:
  - { scene: main, counts: { fights: 8 } }
steps:
  - { by: Mod, do: declare-skirmish }
  - { by: Mod, do: declare-war, sides: [North, South] }
expect: { refused: { step: 2, code: too-few-fights } }
---
title: With nine it does
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0 }
books:
  - { scene: main, counts: { fights: 9 } }
steps:
  - { by: Mod, do: declare-skirmish }
  - { by: Mod, do: declare-war, sides: [North, South] }
expect: { books: [{ scene: main, marks: { war: {} } }] }
---
title: A house may set its own threshold
rulebook: pride
options: { warThreshold: 6 }
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0 }
books:
  - { scene: main, counts: { fights: 6 } }
steps:
  - { by: Mod, do: declare-war, sides: [North, South] }
expect: { assumptions: [warThreshold] }
---
title: Nobody attacks the same lion twice in a skirmish
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0 }
books:
  - { scene: main, marks: { skirmish: {} } }
steps:
  - do: fight
    type: dominance
    fighters: [Asha, Boro]
    steps:
      - { by: Boro, do: forfeit }
  - { do: fight, type: dominance, fighters: [Asha, Boro] }
expect: { refused: { step: 2, code: second-attack } }
---
title: In a war a maim protects nobody
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0 }
books:
  - { scene: main, marks: { war: {} } }
steps:
  - do: fight
    type: minor-maim
    fighters: [Asha, Boro]
    steps:
      - { by: Mod, do: rule, ruling: disqualify, fighter: Boro, reason: powerplay }
  - { by: Mod, do: post-results, lion: Asha, faces: [3] }
  - { do: fight, type: minor-maim, fighters: [Cid, Asha], expect: { fighters: [{ name: Asha, dice: 3-3-0 }] } }
---
title: In a war a death match still does
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0 }
books:
  - { scene: main, marks: { war: {} } }
steps:
  - do: fight
    type: death-match
    fighters: [Asha, Boro]
    steps:
      - { by: Mod, do: rule, ruling: disqualify, fighter: Boro, reason: powerplay }
  - { by: Mod, do: post-results, lion: Asha, faces: [1] }
  - { do: fight, type: dominance, fighters: [Cid, Asha] }
expect: { refused: { step: 3, code: protected } }
---
title: In a skirmish a maim protects
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0 }
books:
  - { scene: main, marks: { skirmish: {} } }
steps:
  - do: fight
    type: minor-maim
    fighters: [Asha, Boro]
    steps:
      - { by: Mod, do: rule, ruling: disqualify, fighter: Boro, reason: powerplay }
  - { by: Mod, do: post-results, lion: Asha, faces: [1] }
  - { do: fight, type: dominance, fighters: [Cid, Asha] }
expect: { refused: { step: 3, code: protected } }
---
title: A house may treat a skirmish like a war
rulebook: pride
options: { skirmishProtection: death-match }
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0 }
books:
  - { scene: main, marks: { skirmish: {} } }
steps:
  - do: fight
    type: minor-maim
    fighters: [Asha, Boro]
    steps:
      - { by: Mod, do: rule, ruling: disqualify, fighter: Boro, reason: powerplay }
  - { by: Mod, do: post-results, lion: Asha, faces: [1] }
  - { do: fight, type: dominance, fighters: [Cid, Asha], expect: { status: unfinished } }
---
title: In a war an ally may defend against theft
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0, pride: North }
  - { name: Boro, dice: 4-4-0, pride: South }
  - { name: Cid, dice: 4-4-0, pride: North }
  - { name: Kito, dice: 4-4-0, pride: South }
  - { name: Rogue, dice: 4-4-0 }
  - { name: Esi, dice: 4-4-0, pride: East }
books:
  - { scene: main, marks: { war: {} } }
steps:
  - { by: Mod, do: pact, prides: [South, East] }
  - do: fight
    type: theft
    fighters: [Asha, Esi]
    terms: { over: Kito }
    at: 2026-01-06
    expect: { status: unfinished }
---
title: The pact must be older than the thread
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0, pride: North }
  - { name: Boro, dice: 4-4-0, pride: South }
  - { name: Cid, dice: 4-4-0, pride: North }
  - { name: Kito, dice: 4-4-0, pride: South }
  - { name: Rogue, dice: 4-4-0 }
  - { name: Esi, dice: 4-4-0, pride: East }
books:
  - { scene: main, marks: { war: {} } }
steps:
  - { by: Asha, do: enter }
  - { by: Mod, do: pact, prides: [South, East] }
  - { do: fight, type: theft, fighters: [Asha, Esi], terms: { over: Kito }, at: 2026-01-06 }
expect: { refused: { step: 3, code: not-allied } }
---
title: Five raiders with their Lead Fighter make a raid
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0, pride: North, rank: Lead Fighter }
  - { name: Cid, dice: 4-4-0, pride: North }
  - { name: Dace, dice: 4-4-0, pride: North }
  - { name: Fen, dice: 4-4-0, pride: North }
  - { name: Gale, dice: 4-4-0, pride: North }
  - { name: Boro, dice: 4-4-0, pride: South }
  - { name: Kito, dice: 4-4-0, pride: South }
  - { name: Esi, dice: 4-4-0, pride: East }
steps:
  - { by: Asha, do: enter }
  - { by: Cid, do: enter }
  - { by: Dace, do: enter }
  - { by: Fen, do: enter }
  - { by: Gale, do: enter }
  - { by: Mod, do: declare-raid, raiders: North, raided: South }
expect: { books: [{ group: South, marks: { under-raid: {} } }] }
---
title: Four are too few
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0, pride: North, rank: Lead Fighter }
  - { name: Cid, dice: 4-4-0, pride: North }
  - { name: Dace, dice: 4-4-0, pride: North }
  - { name: Fen, dice: 4-4-0, pride: North }
  - { name: Gale, dice: 4-4-0, pride: North }
  - { name: Boro, dice: 4-4-0, pride: South }
  - { name: Kito, dice: 4-4-0, pride: South }
  - { name: Esi, dice: 4-4-0, pride: East }
steps:
  - { by: Asha, do: enter }
  - { by: Cid, do: enter }
  - { by: Dace, do: enter }
  - { by: Fen, do: enter }
  - { by: Mod, do: declare-raid, raiders: North, raided: South }
expect: { refused: { step: 5, code: party-too-small } }
---
title: An unmarked member does not count
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0, pride: North, rank: Lead Fighter }
  - { name: Cid, dice: 4-4-0, pride: North }
  - { name: Dace, dice: 4-4-0, pride: North }
  - { name: Fen, dice: 4-4-0, pride: North }
  - { name: Gale, dice: 4-4-0, pride: North, marked: false }
  - { name: Boro, dice: 4-4-0, pride: South }
  - { name: Kito, dice: 4-4-0, pride: South }
  - { name: Esi, dice: 4-4-0, pride: East }
steps:
  - { by: Asha, do: enter }
  - { by: Cid, do: enter }
  - { by: Dace, do: enter }
  - { by: Fen, do: enter }
  - { by: Gale, do: enter }
  - { by: Mod, do: declare-raid, raiders: North, raided: South }
expect: { refused: { step: 6, code: party-too-small } }
---
title: The party needs a leader or the Lead Fighter
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0, pride: North, rank: hunter }
  - { name: Cid, dice: 4-4-0, pride: North }
  - { name: Dace, dice: 4-4-0, pride: North }
  - { name: Fen, dice: 4-4-0, pride: North }
  - { name: Gale, dice: 4-4-0, pride: North }
  - { name: Boro, dice: 4-4-0, pride: South }
  - { name: Kito, dice: 4-4-0, pride: South }
  - { name: Esi, dice: 4-4-0, pride: East }
steps:
  - { by: Asha, do: enter }
  - { by: Cid, do: enter }
  - { by: Dace, do: enter }
  - { by: Fen, do: enter }
  - { by: Gale, do: enter }
  - { by: Mod, do: declare-raid, raiders: North, raided: South }
expect: { refused: { step: 6, code: no-raid-leader } }
---
title: A pride is raided once at a time
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0, pride: North }
  - { name: Boro, dice: 4-4-0, pride: South }
  - { name: Cid, dice: 4-4-0, pride: North }
  - { name: Kito, dice: 4-4-0, pride: South }
  - { name: Rogue, dice: 4-4-0 }
  - { name: Esi, dice: 4-4-0, pride: East }
books:
  - { group: South, marks: { under-raid: {} } }
steps:
  - { by: Mod, do: declare-raid, raiders: North, raided: South }
expect: { refused: { step: 1, code: already-raided } }
---
title: In a raid any member may steal
rulebook: pride
options: { challengeRanks: { theft: [warrior] } }
characters:
  - { name: Asha, dice: 4-4-0, pride: North }
  - { name: Boro, dice: 4-4-0, pride: South }
  - { name: Cid, dice: 4-4-0, pride: North }
  - { name: Kito, dice: 4-4-0, pride: South }
  - { name: Rogue, dice: 4-4-0 }
  - { name: Esi, dice: 4-4-0, pride: East }
books:
  - { scene: main, marks: { raid: { detail: { raiders: North, raided: South } } } }
steps:
  - { do: fight, type: theft, fighters: [Asha, Boro], expect: { status: unfinished } }
---
title: Only marked members fight in a raid
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0, pride: North, marked: false }
  - { name: Boro, dice: 4-4-0, pride: South }
  - { name: Cid, dice: 4-4-0, pride: North }
  - { name: Kito, dice: 4-4-0, pride: South }
  - { name: Rogue, dice: 4-4-0 }
books:
  - { scene: main, marks: { raid: { detail: { raiders: North, raided: South } } } }
steps:
  - { do: fight, type: dominance, fighters: [Asha, Boro] }
expect: { refused: { step: 1, code: not-marked } }
---
title: Outsiders do not
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0, pride: North }
  - { name: Boro, dice: 4-4-0, pride: South }
  - { name: Cid, dice: 4-4-0, pride: North }
  - { name: Kito, dice: 4-4-0, pride: South }
  - { name: Rogue, dice: 4-4-0 }
  - { name: Esi, dice: 4-4-0, pride: East }
books:
  - { scene: main, marks: { raid: { detail: { raiders: North, raided: South } } } }
steps:
  - { do: fight, type: dominance, fighters: [Esi, Asha] }
expect: { refused: { step: 1, code: not-in-raid } }
---
title: Allies have 24 hours to join
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0, pride: North }
  - { name: Boro, dice: 4-4-0, pride: South }
  - { name: Cid, dice: 4-4-0, pride: North }
  - { name: Kito, dice: 4-4-0, pride: South }
  - { name: Rogue, dice: 4-4-0 }
  - { name: Esi, dice: 4-4-0, pride: East }
books:
  - { scene: main, marks: { raid: { detail: { raiders: North, raided: South } } } }
steps:
  - { by: Mod, do: pact, prides: [South, East] }
  - { by: Esi, do: join-raid, pride: South, at: 2026-01-06 }
  - { do: fight, type: dominance, fighters: [Esi, Asha], expect: { status: unfinished } }
---
title: And not a minute more
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0, pride: North }
  - { name: Boro, dice: 4-4-0, pride: South }
  - { name: Cid, dice: 4-4-0, pride: North }
  - { name: Kito, dice: 4-4-0, pride: South }
  - { name: Rogue, dice: 4-4-0 }
  - { name: Esi, dice: 4-4-0, pride: East }
books:
  - { scene: main, marks: { raid: { detail: { raiders: North, raided: South } } } }
steps:
  - { by: Mod, do: pact, prides: [South, East] }
  - { by: Esi, do: join-raid, pride: South, at: 2026-01-06T00:01 }
expect: { refused: { step: 2, code: too-late } }
---
title: Only allies join
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0, pride: North }
  - { name: Boro, dice: 4-4-0, pride: South }
  - { name: Cid, dice: 4-4-0, pride: North }
  - { name: Kito, dice: 4-4-0, pride: South }
  - { name: Rogue, dice: 4-4-0 }
  - { name: Esi, dice: 4-4-0, pride: East }
books:
  - { scene: main, marks: { raid: { detail: { raiders: North, raided: South } } } }
steps:
  - { by: Esi, do: join-raid, pride: South, at: 2026-01-06 }
expect: { refused: { step: 1, code: not-allied } }
---
title: Losing half the fights loses the raid and one tier
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0, pride: North }
  - { name: Boro, dice: 4-4-0, pride: South }
  - { name: Cid, dice: 4-4-0, pride: North }
  - { name: Kito, dice: 4-4-0, pride: South }
  - { name: Rogue, dice: 4-4-0 }
  - { name: Esi, dice: 4-4-0, pride: East }
books:
  - { scene: main, marks: { raid: { detail: { raiders: North, raided: South } } } }
steps:
  - do: fight
    type: dominance
    fighters: [Asha, Boro]
    steps:
      - { by: Mod, do: rule, ruling: disqualify, fighter: Boro, reason: powerplay }
  - do: fight
    type: dominance
    fighters: [Kito, Cid]
    steps:
      - { by: Mod, do: rule, ruling: disqualify, fighter: Cid, reason: powerplay }
  - { by: Mod, do: end-raid, expect: { winner: North, lost: 1, fights: 2 } }
expect: { books: [{ group: South, counts: { tiers-lost: 1 }, marks: { raid-cooldown: { until: 2026-03-05 } } }] }
---
title: Fights after the first week do not count
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0, pride: North }
  - { name: Boro, dice: 4-4-0, pride: South }
  - { name: Cid, dice: 4-4-0, pride: North }
  - { name: Kito, dice: 4-4-0, pride: South }
  - { name: Rogue, dice: 4-4-0 }
  - { name: Esi, dice: 4-4-0, pride: East }
books:
  - { scene: main, marks: { raid: { detail: { raiders: North, raided: South } } } }
steps:
  - do: fight
    type: dominance
    fighters: [Kito, Cid]
    steps:
      - { by: Mod, do: rule, ruling: disqualify, fighter: Cid, reason: powerplay }
  - do: fight
    type: dominance
    fighters: [Asha, Boro]
    at: 2026-01-13
    steps:
      - { by: Mod, do: rule, ruling: disqualify, fighter: Boro, reason: powerplay }
  - { by: Mod, do: end-raid, expect: { winner: South, fights: 1 } }
expect: { books: [{ group: South, counts: { tiers-lost: 0 } }] }
---
title: Undecided fights are left out
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0, pride: North }
  - { name: Boro, dice: 4-4-0, pride: South }
  - { name: Cid, dice: 4-4-0, pride: North }
  - { name: Kito, dice: 4-4-0, pride: South }
  - { name: Rogue, dice: 4-4-0 }
  - { name: Esi, dice: 4-4-0, pride: East }
books:
  - { scene: main, marks: { raid: { detail: { raiders: North, raided: South } } } }
steps:
  - do: fight
    type: dominance
    fighters: [Asha, Boro]
    steps:
      - { by: Mod, do: rule, ruling: disqualify, fighter: Boro, reason: powerplay }
  - do: fight
    type: dominance
    fighters: [Cid, Kito]
    steps:
      - { by: Kito, do: forfeit }
  - do: fight
    type: dominance
    fighters: [Kito, Cid]
    steps:
      - { by: Cid, do: escape, faces: [9] }
  - { by: Mod, do: end-raid, expect: { winner: North, fights: 1 } }
---
title: A house may count them for the raided pride
rulebook: pride
options: { undecidedRaidFights: held }
characters:
  - { name: Asha, dice: 4-4-0, pride: North }
  - { name: Boro, dice: 4-4-0, pride: South }
  - { name: Cid, dice: 4-4-0, pride: North }
  - { name: Kito, dice: 4-4-0, pride: South }
  - { name: Rogue, dice: 4-4-0 }
  - { name: Esi, dice: 4-4-0, pride: East }
books:
  - { scene: main, marks: { raid: { detail: { raiders: North, raided: South } } } }
steps:
  - do: fight
    type: dominance
    fighters: [Asha, Boro]
    steps:
      - { by: Mod, do: rule, ruling: disqualify, fighter: Boro, reason: powerplay }
  - do: fight
    type: dominance
    fighters: [Cid, Kito]
    steps:
      - { by: Kito, do: forfeit }
  - do: fight
    type: dominance
    fighters: [Kito, Cid]
    steps:
      - { by: Cid, do: escape, faces: [9] }
  - { by: Mod, do: end-raid, expect: { winner: South, fights: 3 } }
---
title: A raid waits for its fights
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0, pride: North }
  - { name: Boro, dice: 4-4-0, pride: South }
  - { name: Cid, dice: 4-4-0, pride: North }
  - { name: Kito, dice: 4-4-0, pride: South }
  - { name: Rogue, dice: 4-4-0 }
  - { name: Esi, dice: 4-4-0, pride: East }
books:
  - { scene: main, marks: { raid: { detail: { raiders: North, raided: South } } } }
steps:
  - { do: fight, type: dominance, fighters: [Asha, Boro] }
  - { by: Mod, do: end-raid }
expect: { refused: { step: 2, code: in-a-fight } }
---
title: A raided pride is left alone for two months
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0, pride: North }
  - { name: Boro, dice: 4-4-0, pride: South }
  - { name: Cid, dice: 4-4-0, pride: North }
  - { name: Kito, dice: 4-4-0, pride: South }
  - { name: Rogue, dice: 4-4-0 }
  - { name: Esi, dice: 4-4-0, pride: East }
books:
  - { scene: main, marks: { raid: { detail: { raiders: North, raided: South } } } }
steps:
  - { by: Mod, do: end-raid }
  - { by: Mod, do: declare-raid, raiders: North, raided: South, scene: again, at: 2026-03-04 }
expect: { refused: { step: 2, code: cooldown } }
---
title: Only a raid can be ended
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0, pride: North }
  - { name: Boro, dice: 4-4-0, pride: South }
  - { name: Cid, dice: 4-4-0, pride: North }
  - { name: Kito, dice: 4-4-0, pride: South }
  - { name: Rogue, dice: 4-4-0 }
  - { name: Esi, dice: 4-4-0, pride: East }
steps:
  - { by: Mod, do: end-raid }
expect: { refused: { step: 1, code: no-raid } }
