title: A fight that reached round 2 tires a lion, in that thread only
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
      - { by: Asha, do: post, faces: [1, 1, 1, 1, 1, 1, 1, 1] }
      - { by: Boro, do: post, faces: [1, 1, 1, 1, 1, 1, 1, 1] }
      - { by: Boro, do: forfeit }
  - do: fight
    type: dominance
    fighters: [Asha, Cid]
    expect: { fighters: [{ name: Asha, dice: 3-3-0 }, { name: Cid, dice: 4-4-0 }] }
  - do: fight
    type: dominance
    fighters: [Asha, Cid]
    scene: river
    expect: { fighters: [{ name: Asha, dice: 4-4-0 }] }
---
title: A default before round 2 tires nobody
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
  - { do: fight, type: dominance, fighters: [Asha, Cid], expect: { fighters: [{ name: Asha, dice: 4-4-0 }] } }
---
title: Nor does an escape before round 2, and the lion can be challenged again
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
      - { by: Boro, do: escape, faces: [8] }
  - { do: fight, type: dominance, fighters: [Cid, Boro], expect: { fighters: [{ name: Boro, dice: 4-4-0 }] } }
---
title: A winner is out below four dice
rulebook: pride
characters:
  - { name: Asha, dice: 3-2-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0 }
steps:
  - do: fight
    type: dominance
    fighters: [Asha, Boro]
    steps:
      - { by: Asha, do: post, faces: [1, 1, 1, 1, 1] }
      - { by: Boro, do: post, faces: [1, 1, 1, 1, 1, 1, 1, 1] }
      - { by: Boro, do: forfeit }
  - { do: fight, type: dominance, fighters: [Asha, Cid] }
expect: { refused: { step: 2, code: too-tired } }
---
title: A loser cannot be attacked again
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
  - { do: fight, type: dominance, fighters: [Cid, Boro] }
expect: { refused: { step: 2, code: barred } }
---
title: Nor can it attack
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
      - { by: Asha, do: post, faces: [1, 1, 1, 1, 1, 1, 1, 1] }
      - { by: Boro, do: post, faces: [1, 1, 1, 1, 1, 1, 1, 1] }
      - { by: Boro, do: forfeit }
  - { do: fight, type: dominance, fighters: [Boro, Cid] }
expect: { refused: { step: 2, code: barred } }
---
title: The loser's player may permit another fight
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
  - { by: Boro, do: permit }
  - { do: fight, type: dominance, fighters: [Cid, Boro], expect: { status: unfinished } }
---
title: A Paladin fights on after a loss, tired
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0, perks: [paladin] }
  - { name: Cid, dice: 4-4-0 }
steps:
  - do: fight
    type: dominance
    fighters: [Asha, Boro]
    steps:
      - { by: Asha, do: post, faces: [1, 1, 1, 1, 1, 1, 1, 1] }
      - { by: Boro, do: post, faces: [1, 1, 1, 1, 1, 1, 1, 1] }
      - { by: Boro, do: forfeit }
  - { do: fight, type: dominance, fighters: [Boro, Cid], expect: { fighters: [{ name: Boro, dice: 3-3-0 }] } }
---
title: A Barbarian that loses again is out for good
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0, perks: [barbarian] }
  - { name: Cid, dice: 4-4-0 }
steps:
  - do: fight
    type: dominance
    fighters: [Asha, Boro]
    steps:
      - { by: Mod, do: rule, ruling: disqualify, fighter: Boro, reason: powerplay }
  - do: fight
    type: dominance
    fighters: [Cid, Boro]
    steps:
      - { by: Mod, do: rule, ruling: disqualify, fighter: Boro, reason: powerplay }
  - { do: fight, type: dominance, fighters: [Boro, Asha] }
expect: { refused: { step: 3, code: barred } }
---
title: After an early forfeit the lion may fight again, fresh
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
      - { by: Boro, do: forfeit }
  - { do: fight, type: dominance, fighters: [Boro, Cid], expect: { fighters: [{ name: Boro, dice: 4-4-0 }] } }
---
title: A house may bar it
rulebook: pride
options: { earlyForfeit: barred }
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0 }
steps:
  - do: fight
    type: dominance
    fighters: [Asha, Boro]
    steps:
      - { by: Boro, do: forfeit }
  - { do: fight, type: dominance, fighters: [Boro, Cid] }
expect: { refused: { step: 2, code: barred } }
---
title: Nobody challenges a lion that is in a fight, even at round 0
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
      - { by: Asha, do: challenge }
  - { do: fight, type: dominance, fighters: [Cid, Boro] }
expect: { refused: { step: 2, code: in-a-fight } }
---
title: Winning a maim protects the winner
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
  - { by: Mod, do: post-results, lion: Asha, faces: [1] }
  - { do: fight, type: dominance, fighters: [Cid, Asha] }
expect: { refused: { step: 3, code: protected } }
---
title: The winner may still start a fight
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
  - { by: Mod, do: post-results, lion: Asha, faces: [1] }
  - { do: fight, type: dominance, fighters: [Asha, Cid], expect: { status: unfinished } }
---
title: After three warnings a troublemaker may be attacked again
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
  - { by: Cid, do: warn, lion: Boro }
  - { by: Cid, do: warn, lion: Boro }
  - { by: Cid, do: warn, lion: Boro }
  - { do: fight, type: dominance, fighters: [Cid, Boro], expect: { status: unfinished } }
---
title: So may the winner of a death match
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0 }
steps:
  - do: fight
    type: death-match
    fighters: [Boro, Asha]
    steps:
      - { by: Mod, do: rule, ruling: disqualify, fighter: Asha, reason: powerplay }
  - { by: Mod, do: post-results, lion: Boro, faces: [1] }
  - { by: Cid, do: warn, lion: Boro }
  - { by: Cid, do: warn, lion: Boro }
  - { by: Cid, do: warn, lion: Boro }
  - { do: fight, type: dominance, fighters: [Cid, Boro], expect: { status: unfinished } }
---
title: Two warnings are too few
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
  - { by: Cid, do: warn, lion: Boro }
  - { by: Cid, do: warn, lion: Boro }
  - { do: fight, type: dominance, fighters: [Cid, Boro] }
expect: { refused: { step: 4, code: barred } }
---
title: The attack can only be for dominance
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
  - { by: Cid, do: warn, lion: Boro }
  - { by: Cid, do: warn, lion: Boro }
  - { by: Cid, do: warn, lion: Boro }
  - { do: fight, type: minor-maim, fighters: [Cid, Boro] }
expect: { refused: { step: 5, code: barred } }
---
title: A lion does not warn itself
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0 }
steps:
  - { by: Boro, do: warn, lion: Boro }
expect: { refused: { step: 1, code: invalid-target } }
---
title: An exit is valid after 72 hours
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0 }
steps:
  - { by: Asha, do: exit, expect: { validAt: 2026-01-08 } }
  - { do: fight, type: dominance, fighters: [Cid, Asha], at: 2026-01-08 }
expect: { refused: { step: 2, code: exited } }
---
title: A lion can be stopped from leaving once
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0 }
steps:
  - { by: Asha, do: exit }
  - { by: Cid, do: stop-exit, lion: Asha }
  - { by: Asha, do: exit }
  - { by: Cid, do: stop-exit, lion: Asha }
expect: { refused: { step: 4, code: already-stopped } }
---
title: An attack contests an exit
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0 }
steps:
  - { by: Asha, do: exit }
  - do: fight
    type: dominance
    fighters: [Boro, Asha]
    steps:
      - { by: Boro, do: forfeit }
  - { by: Asha, do: exit }
  - { by: Cid, do: stop-exit, lion: Asha }
expect: { refused: { step: 4, code: already-stopped } }
---
title: Only a leaving lion is stopped
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0 }
steps:
  - { by: Cid, do: stop-exit, lion: Asha }
expect: { refused: { step: 1, code: not-leaving } }
---
title: Nobody walks out of a fight
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0 }
steps:
  - { do: fight, type: dominance, fighters: [Asha, Boro] }
  - { by: Asha, do: exit }
expect: { refused: { step: 2, code: in-a-fight } }
---
title: Rewards wait for the results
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
  - { by: Asha, do: exit }
  - { by: Asha, do: collect, at: 2026-01-08 }
expect: { refused: { step: 3, code: not-official } }
---
title: Rewards wait for the exit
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
  - { by: Asha, do: collect, at: 2026-01-08 }
expect: { refused: { step: 3, code: not-exited } }
---
title: Rewards are collected once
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
  - { by: Asha, do: exit }
  - { by: Asha, do: collect, at: 2026-01-08 }
  - { by: Asha, do: collect, at: 2026-01-08 }
expect: { refused: { step: 5, code: no-reward } }
---
title: Rewards follow a default even if the players go on
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0 }
steps:
  - do: fight
    type: dominance
    fighters: [Asha, Boro]
    expect: { winners: [Boro] }
    steps:
      - { by: Boro, do: post, words: 9 }
      - { by: Asha, do: go-on }
      - { by: Boro, do: go-on }
      - { by: Asha, do: post, faces: [1, 1, 1, 1, 1, 1, 1, 1] }
      - { by: Asha, do: forfeit }
  - { by: Mod, do: post-results, lion: Asha }
  - { by: Asha, do: exit }
  - { by: Asha, do: collect, at: 2026-01-08 }
expect:
  books: [{ character: Asha, counts: { wins: 1 } }, { character: Boro, scene: main, counts: { rewards: 0 } }]
