title: The loser of a minor-maim is wounded for 2 weeks
# A scene starts on 5 January 2026.
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0 }
steps:
  - do: fight
    type: minor-maim
    fighters: [Asha, Boro]
    steps:
      - { by: Mod, do: rule, ruling: disqualify, fighter: Boro, reason: powerplay }
expect:
  books:
    - { character: Boro, marks: { wounded: { until: 2026-01-19 } } }
    - { character: Asha, marks: { wounded: null } }
---
title: The loser of a pride-challenge is wounded for 2 weeks
# A scene starts on 5 January 2026.
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0 }
steps:
  - do: fight
    type: pride-challenge
    fighters: [Asha, Boro]
    steps:
      - { by: Mod, do: rule, ruling: disqualify, fighter: Boro, reason: powerplay }
expect:
  books:
    - { character: Boro, marks: { wounded: { until: 2026-01-19 } } }
    - { character: Asha, marks: { wounded: null } }
---
title: The loser of a major-maim is wounded for 4 weeks
# A scene starts on 5 January 2026.
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0 }
steps:
  - do: fight
    type: major-maim
    fighters: [Asha, Boro]
    steps:
      - { by: Mod, do: rule, ruling: disqualify, fighter: Boro, reason: powerplay }
expect:
  books:
    - { character: Boro, marks: { wounded: { until: 2026-02-02 } } }
    - { character: Asha, marks: { wounded: null } }
---
title: The loser of a death-match is wounded for 4 weeks
# A scene starts on 5 January 2026.
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0 }
steps:
  - do: fight
    type: death-match
    fighters: [Asha, Boro]
    steps:
      - { by: Mod, do: rule, ruling: disqualify, fighter: Boro, reason: powerplay }
expect:
  books:
    - { character: Boro, marks: { wounded: { until: 2026-02-02 } } }
    - { character: Asha, marks: { wounded: null } }
---
title: Other fights wound nobody
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0 }
steps:
  - do: fight
    type: dominance
    fighters: [Asha, Boro]
    steps:
      - { by: Mod, do: rule, ruling: disqualify, fighter: Boro, reason: powerplay }
  - { by: Mod, do: post-results, lion: Asha }
expect: { books: [{ character: Boro, marks: { wounded: null } }] }
---
title: A tie wounds nobody
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0 }
steps:
  - do: fight
    type: minor-maim
    fighters: [Asha, Boro]
    terms: { rounds: 1 }
    steps:
      - { by: Asha, do: post, faces: [1, 1, 1, 1, 1, 1, 1, 1] }
      - { by: Boro, do: post, faces: [1, 1, 1, 1, 1, 1, 1, 1] }
  - { by: Mod, do: post-results, lion: Asha }
expect: { books: [{ character: Boro, marks: { wounded: null } }, { character: Asha, marks: { wounded: null } }] }
---
title: The winner is wounded on a 3
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0 }
steps:
  - do: fight
    type: minor-maim
    fighters: [Asha, Boro]
    steps:
      - { by: Mod, do: rule, ruling: disqualify, fighter: Boro, reason: powerplay }
  - { by: Mod, do: post-results, lion: Asha, faces: [3], expect: { wounded: [Asha] } }
  - { by: Cid, do: wounded-log, expect: { wounded: [{ name: Boro }, { name: Asha, healsAt: 2026-01-19 }] } }
---
title: The winner is not wounded on a 2
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0 }
steps:
  - do: fight
    type: minor-maim
    fighters: [Asha, Boro]
    steps:
      - { by: Mod, do: rule, ruling: disqualify, fighter: Boro, reason: powerplay }
  - { by: Mod, do: post-results, lion: Asha, faces: [2], expect: { wounded: [] } }
---
title: A fight that can wound waits for its results
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0 }
steps:
  - do: fight
    type: minor-maim
    fighters: [Asha, Boro]
    steps:
      - { by: Mod, do: rule, ruling: disqualify, fighter: Boro, reason: powerplay }
  - { do: fight, type: spar, fighters: [Asha, Cid] }
expect: { refused: { step: 2, code: not-official } }
---
title: Results need a finished fight
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0 }
steps:
  - { by: Mod, do: post-results, lion: Asha }
expect: { refused: { step: 1, code: no-result } }
---
title: A fighter does not post its own results
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0 }
steps:
  - do: fight
    type: minor-maim
    fighters: [Asha, Boro]
    steps:
      - { by: Mod, do: rule, ruling: disqualify, fighter: Boro, reason: powerplay }
  - { by: Asha, do: post-results, lion: Boro }
expect: { refused: { step: 2, code: own-fight } }
---
title: A wound costs dice in other threads until it heals
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0 }
steps:
  - do: fight
    type: minor-maim
    fighters: [Asha, Boro]
    steps:
      - { by: Mod, do: rule, ruling: disqualify, fighter: Boro, reason: powerplay }
  - do: fight
    type: spar
    fighters: [Cid, Boro]
    scene: river
    at: 2026-01-18
    expect: { fighters: [{ name: Boro, dice: 3-3-0 }] }
  - do: fight
    type: spar
    fighters: [Cid, Boro]
    scene: cave
    at: 2026-01-19
    expect: { fighters: [{ name: Boro, dice: 4-4-0 }] }
---
title: Staff can exempt a thread from wounds
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0 }
steps:
  - do: fight
    type: minor-maim
    fighters: [Asha, Boro]
    steps:
      - { by: Mod, do: rule, ruling: disqualify, fighter: Boro, reason: powerplay }
  - { by: Mod, do: exempt-thread, scene: past }
  - { do: fight, type: spar, fighters: [Cid, Boro], scene: past, expect: { fighters: [{ name: Boro, dice: 4-4-0 }] } }
---
title: A house may keep the wound until it is reported
rulebook: pride
options: { woundClears: on-request }
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0 }
steps:
  - do: fight
    type: minor-maim
    fighters: [Asha, Boro]
    steps:
      - { by: Mod, do: rule, ruling: disqualify, fighter: Boro, reason: powerplay }
  - do: fight
    type: spar
    fighters: [Cid, Boro]
    scene: river
    at: 2026-01-25
    expect: { fighters: [{ name: Boro, dice: 3-3-0 }] }
  - { by: Boro, do: report-healed }
  - { do: fight, type: spar, fighters: [Cid, Boro], scene: cave, expect: { fighters: [{ name: Boro, dice: 4-4-0 }] } }
---
title: A wound cannot be reported healed early
rulebook: pride
options: { woundClears: on-request }
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0 }
steps:
  - do: fight
    type: minor-maim
    fighters: [Asha, Boro]
    steps:
      - { by: Mod, do: rule, ruling: disqualify, fighter: Boro, reason: powerplay }
  - { by: Boro, do: report-healed }
expect: { refused: { step: 2, code: still-wounded } }
---
title: A healing roll of 1 adds a week
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0, perks: [medic-2] }
steps:
  - do: fight
    type: minor-maim
    fighters: [Asha, Boro]
    steps:
      - { by: Mod, do: rule, ruling: disqualify, fighter: Boro, reason: powerplay }
  - { by: Cid, do: heal, lion: Boro, faces: [1], expect: { healsAt: 2026-01-26 } }
---
title: A 5 is routine care for a minor wound
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0, perks: [medic-2] }
steps:
  - do: fight
    type: minor-maim
    fighters: [Asha, Boro]
    steps:
      - { by: Mod, do: rule, ruling: disqualify, fighter: Boro, reason: powerplay }
  - { by: Cid, do: heal, lion: Boro, faces: [5], expect: { healsAt: 2026-01-19 } }
---
title: A 6 halves a minor wound, counted from the injury
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0, perks: [medic-2] }
steps:
  - do: fight
    type: minor-maim
    fighters: [Asha, Boro]
    steps:
      - { by: Mod, do: rule, ruling: disqualify, fighter: Boro, reason: powerplay }
  - { by: Cid, do: heal, lion: Boro, faces: [6], at: 2026-01-09, expect: { healsAt: 2026-01-12 } }
expect: { books: [{ character: Boro, marks: { wounded: { until: 2026-01-12 } } }] }
---
title: A house may halve what is left
# Ten days are left on the 9th.
rulebook: pride
options: { healingHalves: remaining }
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0, perks: [medic-2] }
steps:
  - do: fight
    type: minor-maim
    fighters: [Asha, Boro]
    steps:
      - { by: Mod, do: rule, ruling: disqualify, fighter: Boro, reason: powerplay }
  - { by: Cid, do: heal, lion: Boro, faces: [6], at: 2026-01-09, expect: { healsAt: 2026-01-14 } }
---
title: A level 3 medic takes the higher of two dice
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0, perks: [medic-3] }
steps:
  - do: fight
    type: minor-maim
    fighters: [Asha, Boro]
    steps:
      - { by: Mod, do: rule, ruling: disqualify, fighter: Boro, reason: powerplay }
  - { by: Cid, do: heal, lion: Boro, faces: [1, 6], expect: { healsAt: 2026-01-12 } }
---
title: A 7 is routine care for a major wound
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0, perks: [medic-3] }
steps:
  - do: fight
    type: major-maim
    fighters: [Asha, Boro]
    steps:
      - { by: Mod, do: rule, ruling: disqualify, fighter: Boro, reason: powerplay }
  - { by: Cid, do: heal, lion: Boro, faces: [7, 1], expect: { healsAt: 2026-02-02 } }
---
title: An 8 halves a major wound
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0, perks: [medic-3] }
steps:
  - do: fight
    type: major-maim
    fighters: [Asha, Boro]
    steps:
      - { by: Mod, do: rule, ruling: disqualify, fighter: Boro, reason: powerplay }
  - { by: Cid, do: heal, lion: Boro, faces: [2, 8], expect: { healsAt: 2026-01-19 } }
---
title: A major wound needs a level 3 medic
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0, perks: [medic-2] }
steps:
  - do: fight
    type: major-maim
    fighters: [Asha, Boro]
    steps:
      - { by: Mod, do: rule, ruling: disqualify, fighter: Boro, reason: powerplay }
  - { by: Cid, do: heal, lion: Boro }
expect: { refused: { step: 2, code: unqualified } }
---
title: A minor wound needs a level 2 medic
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0, perks: [medic-1] }
steps:
  - do: fight
    type: minor-maim
    fighters: [Asha, Boro]
    steps:
      - { by: Mod, do: rule, ruling: disqualify, fighter: Boro, reason: powerplay }
  - { by: Cid, do: heal, lion: Boro }
expect: { refused: { step: 2, code: unqualified } }
---
title: An injury has one healing roll
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0, perks: [medic-2] }
steps:
  - do: fight
    type: minor-maim
    fighters: [Asha, Boro]
    steps:
      - { by: Mod, do: rule, ruling: disqualify, fighter: Boro, reason: powerplay }
  - { by: Cid, do: heal, lion: Boro, faces: [2] }
  - { by: Cid, do: heal, lion: Boro, faces: [9] }
expect: { refused: { step: 3, code: already-treated } }
---
title: The roll comes after five posts
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0, perks: [medic-2] }
steps:
  - do: fight
    type: minor-maim
    fighters: [Asha, Boro]
    steps:
      - { by: Mod, do: rule, ruling: disqualify, fighter: Boro, reason: powerplay }
  - { by: Cid, do: heal, lion: Boro, faces: [9], posts: 4 }
expect: { refused: { step: 2, code: too-few-posts } }
---
title: Only the wounded are healed
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0, perks: [medic-2] }
steps:
  - { by: Cid, do: heal, lion: Boro, faces: [9] }
expect: { refused: { step: 1, code: not-wounded } }
---
title: A medic does not treat itself
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0, perks: [medic-2] }
steps:
  - do: fight
    type: minor-maim
    fighters: [Asha, Cid]
    steps:
      - { by: Mod, do: rule, ruling: disqualify, fighter: Cid, reason: powerplay }
  - { by: Cid, do: heal, lion: Cid }
expect: { refused: { step: 2, code: own-wound } }
