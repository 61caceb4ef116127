title: A side's hits and luck are added up, less the other side's dodges
# North 2 - 1; south 3 - 1.
rulebook: pride
type: dominance
terms: { rounds: 1 }
fighters:
  - { name: Asha, dice: 1-1-1, side: north }
  - { name: Boro, dice: 1-1-1, side: south }
  - { name: Cid, dice: 1-1-1, side: south }
steps:
  - { by: Asha, do: post, faces: [11, 11, 15] }
  - { by: Boro, do: post, faces: [11, 11, 15] }
  - { by: Cid, do: post, faces: [11, 1, 1] }
expect:
  winners: [Boro, Cid]
  fighters: [{ name: Asha, score: 1 }, { name: Boro, score: 2 }, { name: Cid, score: 2 }]
  assumptions: [multiLionScore]
---
title: A house may take the average per lion
# North 2 - 1/2; south 3/2 - 1.
rulebook: pride
options: { multiLionScore: average }
type: dominance
terms: { rounds: 1 }
fighters:
  - { name: Asha, dice: 1-1-1, side: north }
  - { name: Boro, dice: 1-1-1, side: south }
  - { name: Cid, dice: 1-1-1, side: south }
steps:
  - { by: Asha, do: post, faces: [11, 11, 15] }
  - { by: Boro, do: post, faces: [11, 11, 15] }
  - { by: Cid, do: post, faces: [11, 1, 1] }
expect: { winners: [Asha], fighters: [{ name: Asha, score: 1.5 }, { name: Boro, score: 0.5 }] }
---
title: A lion may join a dominance before round 2
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Cid, do: join, side: Boro, dice: 1-1-1 }
expect: { waitingFor: [Cid], fighters: [{ name: Cid, side: Boro }] }
---
title: A lion may join a theft before round 2
rulebook: pride
type: theft
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Cid, do: join, side: Boro, dice: 1-1-1 }
expect: { waitingFor: [Cid], fighters: [{ name: Cid, side: Boro }] }
---
title: A lion may join a claim before round 2
rulebook: pride
type: claim
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Cid, do: join, side: Boro, dice: 1-1-1 }
expect: { waitingFor: [Cid], fighters: [{ name: Cid, side: Boro }] }
---
title: A lion may join a freedom before round 2
rulebook: pride
type: freedom
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Cid, do: join, side: Boro, dice: 1-1-1 }
expect: { waitingFor: [Cid], fighters: [{ name: Cid, side: Boro }] }
---
title: Nobody may join a spar
rulebook: pride
type: spar
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Cid, do: join, side: Boro, dice: 1-1-1 }
expect: { refused: { step: 2, code: interference } }
---
title: Nobody may join a rank
rulebook: pride
type: rank
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Cid, do: join, side: Boro, dice: 1-1-1 }
expect: { refused: { step: 2, code: interference } }
---
title: Nobody may join a imprisonment
rulebook: pride
type: imprisonment
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Cid, do: join, side: Boro, dice: 1-1-1 }
expect: { refused: { step: 2, code: interference } }
---
title: Nobody may join a minor-maim
rulebook: pride
type: minor-maim
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Cid, do: join, side: Boro, dice: 1-1-1 }
expect: { refused: { step: 2, code: interference } }
---
title: Nobody may join a major-maim
rulebook: pride
type: major-maim
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Cid, do: join, side: Boro, dice: 1-1-1 }
expect: { refused: { step: 2, code: interference } }
---
title: Nobody may join a pride-challenge
rulebook: pride
type: pride-challenge
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Cid, do: join, side: Boro, dice: 1-1-1 }
expect: { refused: { step: 2, code: interference } }
---
title: Nobody may join a death-match
rulebook: pride
type: death-match
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Cid, do: join, side: Boro, dice: 1-1-1 }
expect: { refused: { step: 2, code: interference } }
---
title: Nor may such a fight start with three
rulebook: pride
type: rank
fighters:
  - { name: Asha, dice: 1-1-1, side: north }
  - { name: Boro, dice: 1-1-1, side: south }
  - { name: Cid, dice: 1-1-1, side: south }
steps: []
expect: { refused: { step: 0, code: interference } }
---
title: A house may keep freedom one against one
rulebook: pride
options: { freedomMultiLion: false }
type: freedom
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Cid, do: join, side: Boro, dice: 1-1-1 }
expect: { refused: { step: 1, code: interference } }
---
title: Nobody joins once round 2 has started
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Cid, do: join, side: Boro, dice: 1-1-1 }
expect: { refused: { step: 4, code: late-join } }
---
title: A lion that is listed may announce its joining
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1, side: north }
  - { name: Boro, dice: 1-1-1, side: south }
  - { name: Cid, dice: 1-1-1, side: south }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Cid, do: join }
  - { by: Cid, do: post, faces: [1, 1, 1] }
expect: { waitingFor: [Boro] }
---
title: A joiner may bring its sheet as one value
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Cid, do: join, fighter: { side: Asha, ageMonths: 24, size: large } }
expect: { fighters: [{ name: Cid, dice: 5-3-5 }] }
---
title: A lion that has posted cannot join again
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Asha, do: join, side: Boro, dice: 1-1-1 }
expect: { refused: { step: 2, code: already-fighting } }
---
title: A joiner names its side
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Cid, do: join, side: east, dice: 1-1-1 }
expect: { refused: { step: 1, code: invalid-sides } }
---
title: Three lions need sides
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
  - { name: Cid, dice: 1-1-1 }
steps: []
expect: { refused: { step: 0, code: invalid-sides } }
---
title: A side has at most three lions
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1, side: north }
  - { name: Boro, dice: 1-1-1, side: south }
  - { name: Cid, dice: 1-1-1, side: south }
steps:
  - { by: Dace, do: join, side: south, dice: 1-1-1 }
  - { by: Esi, do: join, side: south, dice: 1-1-1 }
expect: { refused: { step: 2, code: side-full } }
---
title: A player has one character on a side
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Cid, do: join, side: Asha, dice: 1-1-1, player: Jo }
  - { by: Dace, do: join, side: Boro, dice: 1-1-1, player: Jo }
  - { by: Esi, do: join, side: Boro, dice: 1-1-1, player: jo }
expect: { refused: { step: 3, code: same-player } }
---
title: A round waits for every lion
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1, side: north }
  - { name: Boro, dice: 1-1-1, side: south }
  - { name: Cid, dice: 1-1-1, side: south }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
expect: { refused: { step: 3, code: out-of-turn } }
---
title: One lion's default removes it alone, and its earlier rolls stand
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1, side: north }
  - { name: Boro, dice: 1-1-1, side: south }
  - { name: Cid, dice: 1-1-1, side: south }
steps:
  - { by: Asha, do: post, faces: [11, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Cid, do: post, faces: [11, 1, 15] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Cid, do: post, faces: [11, 1, 15], words: 12 }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
expect:
  outcome: win
  winners: [Boro, Cid]
  fighters: [{ name: Asha, score: 1 }, { name: Boro, score: 2 }]
  findings: [short-post]
---
title: A house may drop its rolls
rulebook: pride
options: { removedLionRolls: dropped }
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1, side: north }
  - { name: Boro, dice: 1-1-1, side: south }
  - { name: Cid, dice: 1-1-1, side: south }
steps:
  - { by: Asha, do: post, faces: [11, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Cid, do: post, faces: [11, 1, 15] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Cid, do: post, faces: [11, 1, 15], words: 12 }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
expect: { winners: [Asha], fighters: [{ name: Boro, score: 0 }] }
---
title: A house may count the post that defaulted
rulebook: pride
options: { defaultingPostRolls: stand }
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1, side: north }
  - { name: Boro, dice: 1-1-1, side: south }
  - { name: Cid, dice: 1-1-1, side: south }
steps:
  - { by: Asha, do: post, faces: [11, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Cid, do: post, faces: [11, 1, 15] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Cid, do: post, faces: [11, 1, 15], words: 12 }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
expect: { fighters: [{ name: Boro, score: 4 }] }
---
title: A removed lion posts no more
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1, side: north }
  - { name: Boro, dice: 1-1-1, side: south }
  - { name: Cid, dice: 1-1-1, side: south }
steps:
  - { by: Asha, do: post, faces: [11, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Cid, do: post, faces: [11, 1, 15] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Cid, do: post, faces: [11, 1, 15], words: 12 }
  - { by: Cid, do: post, faces: [1, 1, 1] }
expect: { refused: { step: 7, code: removed } }
---
title: Nor does it join again
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1, side: north }
  - { name: Boro, dice: 1-1-1, side: south }
  - { name: Cid, dice: 1-1-1, side: south }
steps:
  - { by: Cid, do: post, faces: [1, 1, 1], words: 1 }
  - { by: Cid, do: join }
expect: { refused: { step: 2, code: removed } }
---
title: A side with nobody left loses by default
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1, side: north }
  - { name: Boro, dice: 1-1-1, side: south }
  - { name: Cid, dice: 1-1-1, side: south }
steps:
  - { by: Asha, do: post, faces: [11, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Cid, do: post, faces: [11, 1, 15] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Cid, do: post, faces: [11, 1, 15], words: 12 }
  - { by: Boro, do: post, faces: [1, 1, 1], words: 5 }
expect: { outcome: default, winners: [Asha] }
---
title: A lion that waited out an absent ally is not late
# Boro's time ran out on the 4th at 00:00, and Cid's began then.
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1, side: north }
  - { name: Boro, dice: 1-1-1, side: south }
  - { name: Cid, dice: 1-1-1, side: south }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Cid, do: post, faces: [1, 1, 1] }
  - { by: Asha, do: post, faces: [1, 1, 1], at: 2026-03-01T00:00:00Z }
  - { by: Cid, do: post, faces: [1, 1, 1], at: 2026-03-04T08:00:00Z }
expect: { findings: [{ code: late-post, fighter: Boro }], waitingFor: [Asha, Cid] }
---
title: One lion's escape leaves the others fighting
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1, side: north }
  - { name: Boro, dice: 1-1-1, side: south }
  - { name: Cid, dice: 1-1-1, side: south }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Cid, do: escape, faces: [9] }
expect: { waitingFor: [Asha, Boro], fighters: [{ name: Cid, condition: escaped }] }
---
title: A parent may step in for a cub under a year
rulebook: pride
type: death-match
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Kito, ageMonths: 11, parents: [Nala] }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Nala, do: join, dice: 1-1-1 }
expect: { waitingFor: [Kito, Nala] }
---
title: A house may have the parent take the cub's place
rulebook: pride
options: { parentStepsIn: instead }
type: minor-maim
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Kito, ageMonths: 11, parents: [Nala] }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Nala, do: join, side: Kito, dice: 1-1-1 }
expect: { waitingFor: [Nala] }
---
title: Not for a yearling
rulebook: pride
type: death-match
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Kito, ageMonths: 12, parents: [Nala] }
steps:
  - { by: Nala, do: join, side: Kito, dice: 1-1-1 }
expect: { refused: { step: 1, code: interference } }
---
title: Only a parent may step in
rulebook: pride
type: major-maim
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Kito, ageMonths: 6, parents: [Nala] }
steps:
  - { by: Cid, do: join, side: Kito, dice: 1-1-1 }
expect: { refused: { step: 1, code: interference } }
