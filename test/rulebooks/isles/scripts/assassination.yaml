title: A strike under 25 is a botch, and the target chooses
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: death-strike, faces: [11, 5, 2] }   # 18
expect: { waitingFor: [Bex], fighters: [{ name: Bex, health: 20 }] }
---
title: A botch does no damage, whatever one die shows
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: death-strike, faces: [22, 1, 1] }   # 24
  - { by: Bex, do: fight }
expect: { waitingFor: [Bex], fighters: [{ name: Bex, health: 20 }] }
---
title: A hit opens the death match with its points and the first strike
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: death-strike, faces: [1, 30, 21] }   # 52, and 0+4+2
expect: { waitingFor: [Ash], fighters: [{ name: Ash, score: 6 }, { name: Bex, health: 14 }] }
---
title: Exactly 25 is a hit, even for no points
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: death-strike, faces: [10, 10, 5] }
  - { by: Ash, do: combat, faces: [20, 20] }
expect: { fighters: [{ name: Bex, health: 16 }] }
---
title: After a hit the target cannot run
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: death-strike, faces: [1, 30, 21] }
  - { by: Bex, do: flee }
expect: { refused: { step: 4, code: out-of-turn } }
---
title: There is no second Death Strike
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: death-strike, faces: [1, 30, 21] }
  - { by: Ash, do: death-strike, faces: [20, 20, 20] }
expect: { refused: { step: 4, code: no-death-strike } }
---
title: A hit can be enough to kill
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, health: 6, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: death-strike, faces: [1, 30, 21] }
expect: { winners: [Ash] }
---
title: Three dice of exactly 20 kill
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, health: 500, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: death-strike, faces: [20, 20, 20] }
expect: { winners: [Ash], fighters: [{ name: Bex, health: 0, condition: dead }] }
---
title: One die of 19 is only a hit
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: death-strike, faces: [19, 30, 30] }   # 1+4+4
expect: { status: unfinished, fighters: [{ name: Bex, health: 11 }] }
---
title: A target who wins the initiative may flee
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [1] }
  - { by: Bex, do: initiative, faces: [6] }
  - { by: Bex, do: flee }
expect: { outcome: escape, winners: [] }
---
title: Nobody flees twice
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [1] }
  - { by: Bex, do: initiative, faces: [6] }
  - { by: Bex, do: flee }
  - { by: Ash, do: flee }
expect: { refused: { step: 4, code: fight-over } }
---
title: An assassin who loses the initiative does not strike
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [1] }
  - { by: Bex, do: initiative, faces: [6] }
  - { by: Ash, do: death-strike, faces: [20, 20, 20] }
expect: { refused: { step: 3, code: out-of-turn } }
---
title: A target who stays strikes first, and can win
rulebook: isles
type: assassination
fighters:
  - { name: Ash, health: 10, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [1] }
  - { by: Bex, do: initiative, faces: [6] }
  - { by: Bex, do: fight }
  - { by: Bex, do: combat, faces: [35, 35] }
expect: { outcome: win, winners: [Bex], fighters: [{ name: Ash, condition: dead }] }
---
title: Both may roll a new initiative for the death match
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [1] }
  - { by: Bex, do: initiative, faces: [6] }
  - { by: Bex, do: fight }
  - { by: Ash, do: initiative, faces: [3] }
  - { by: Bex, do: initiative, faces: [3] }
  - { by: Ash, do: initiative, faces: [5] }
  - { by: Bex, do: initiative, faces: [2] }
expect: { waitingFor: [Ash] }
---
title: The assassin alone cannot force one
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [1] }
  - { by: Bex, do: initiative, faces: [6] }
  - { by: Bex, do: fight }
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: combat, faces: [20, 1] }
expect: { fighters: [{ name: Ash, health: 18 }] }
---
title: An assassin who has been seen has no Death Strike in the match
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [1] }
  - { by: Bex, do: initiative, faces: [6] }
  - { by: Bex, do: fight }
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: death-strike, faces: [1, 1, 1] }
expect: { refused: { step: 6, code: no-death-strike } }
---
title: A tied initiative is not rolled again
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [3] }
  - { by: Bex, do: initiative, faces: [3] }
  - { by: Ash, do: initiative, faces: [5] }
expect: { refused: { step: 3, code: out-of-turn } }
---
title: Perception follows only a tie
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Bex, do: perceive, faces: [20] }
expect: { refused: { step: 3, code: out-of-turn } }
---
title: The rank private spots the assassin on 18
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, rank: private, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [3] }
  - { by: Bex, do: initiative, faces: [3] }
  - { by: Bex, do: perceive, faces: [18] }
expect: { waitingFor: [Bex] }
---
title: The rank private misses the assassin on 17
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, rank: private, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [3] }
  - { by: Bex, do: initiative, faces: [3] }
  - { by: Bex, do: perceive, faces: [17] }
expect: { waitingFor: [Ash] }
---
title: The rank sergeant spots the assassin on 18
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, rank: sergeant, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [3] }
  - { by: Bex, do: initiative, faces: [3] }
  - { by: Bex, do: perceive, faces: [18] }
expect: { waitingFor: [Bex] }
---
title: The rank sergeant misses the assassin on 17
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, rank: sergeant, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [3] }
  - { by: Bex, do: initiative, faces: [3] }
  - { by: Bex, do: perceive, faces: [17] }
expect: { waitingFor: [Ash] }
---
title: The rank lieutenant spots the assassin on 17
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, rank: lieutenant, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [3] }
  - { by: Bex, do: initiative, faces: [3] }
  - { by: Bex, do: perceive, faces: [17] }
expect: { waitingFor: [Bex] }
---
title: The rank lieutenant misses the assassin on 16
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, rank: lieutenant, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [3] }
  - { by: Bex, do: initiative, faces: [3] }
  - { by: Bex, do: perceive, faces: [16] }
expect: { waitingFor: [Ash] }
---
title: The rank captain spots the assassin on 17
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, rank: captain, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [3] }
  - { by: Bex, do: initiative, faces: [3] }
  - { by: Bex, do: perceive, faces: [17] }
expect: { waitingFor: [Bex] }
---
title: The rank captain misses the assassin on 16
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, rank: captain, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [3] }
  - { by: Bex, do: initiative, faces: [3] }
  - { by: Bex, do: perceive, faces: [16] }
expect: { waitingFor: [Ash] }
---
title: The rank major spots the assassin on 16
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, rank: major, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [3] }
  - { by: Bex, do: initiative, faces: [3] }
  - { by: Bex, do: perceive, faces: [16] }
expect: { waitingFor: [Bex] }
---
title: The rank major misses the assassin on 15
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, rank: major, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [3] }
  - { by: Bex, do: initiative, faces: [3] }
  - { by: Bex, do: perceive, faces: [15] }
expect: { waitingFor: [Ash] }
---
title: The rank colonel spots the assassin on 16
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, rank: colonel, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [3] }
  - { by: Bex, do: initiative, faces: [3] }
  - { by: Bex, do: perceive, faces: [16] }
expect: { waitingFor: [Bex] }
---
title: The rank colonel misses the assassin on 15
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, rank: colonel, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [3] }
  - { by: Bex, do: initiative, faces: [3] }
  - { by: Bex, do: perceive, faces: [15] }
expect: { waitingFor: [Ash] }
---
title: The rank general spots the assassin on 16
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, rank: general, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [3] }
  - { by: Bex, do: initiative, faces: [3] }
  - { by: Bex, do: perceive, faces: [16] }
expect: { waitingFor: [Bex] }
---
title: The rank general misses the assassin on 15
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, rank: general, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [3] }
  - { by: Bex, do: initiative, faces: [3] }
  - { by: Bex, do: perceive, faces: [15] }
expect: { waitingFor: [Ash] }
---
title: The rank Legion Commander spots the assassin on 15
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, rank: Legion Commander, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [3] }
  - { by: Bex, do: initiative, faces: [3] }
  - { by: Bex, do: perceive, faces: [15] }
expect: { waitingFor: [Bex] }
---
title: The rank Legion Commander misses the assassin on 14
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, rank: Legion Commander, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [3] }
  - { by: Bex, do: initiative, faces: [3] }
  - { by: Bex, do: perceive, faces: [14] }
expect: { waitingFor: [Ash] }
---
title: The rank division-commander spots the assassin on 15
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, rank: division-commander, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [3] }
  - { by: Bex, do: initiative, faces: [3] }
  - { by: Bex, do: perceive, faces: [15] }
expect: { waitingFor: [Bex] }
---
title: The rank division-commander misses the assassin on 14
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, rank: division-commander, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [3] }
  - { by: Bex, do: initiative, faces: [3] }
  - { by: Bex, do: perceive, faces: [14] }
expect: { waitingFor: [Ash] }
---
title: The rank SiC spots the assassin on 14
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, rank: SiC, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [3] }
  - { by: Bex, do: initiative, faces: [3] }
  - { by: Bex, do: perceive, faces: [14] }
expect: { waitingFor: [Bex] }
---
title: The rank SiC misses the assassin on 13
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, rank: SiC, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [3] }
  - { by: Bex, do: initiative, faces: [3] }
  - { by: Bex, do: perceive, faces: [13] }
expect: { waitingFor: [Ash] }
---
title: The rank GC spots the assassin on 14
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, rank: GC, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [3] }
  - { by: Bex, do: initiative, faces: [3] }
  - { by: Bex, do: perceive, faces: [14] }
expect: { waitingFor: [Bex] }
---
title: The rank GC misses the assassin on 13
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, rank: GC, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [3] }
  - { by: Bex, do: initiative, faces: [3] }
  - { by: Bex, do: perceive, faces: [13] }
expect: { waitingFor: [Ash] }
---
title: A target with no rank spots as a private
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [3] }
  - { by: Bex, do: initiative, faces: [3] }
  - { by: Bex, do: perceive, faces: [17] }
expect: { waitingFor: [Ash], assumptions: [unranked] }
---
title: The house may give the unranked another rank
rulebook: isles
type: assassination
options: { unranked: captain }
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [3] }
  - { by: Bex, do: initiative, faces: [3] }
  - { by: Bex, do: perceive, faces: [17] }
expect: { waitingFor: [Bex] }
---
title: On 1 to 6 the guards attack first
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, bodyguards: [{ name: Cid, health: 4, dice: { combat: 2d40 } }], dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [1] }
  - { by: Bex, do: initiative, faces: [6] }
  - { by: Bex, do: guards, faces: [6] }
expect: { waitingFor: [Cid] }
---
title: On 7 the assassin attacks first
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, bodyguards: [{ name: Cid, health: 4, dice: { combat: 2d40 } }], dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [1] }
  - { by: Bex, do: initiative, faces: [6] }
  - { by: Bex, do: guards, faces: [7] }
expect: { waitingFor: [Ash] }
---
title: On 13 too, and nobody dies
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, bodyguards: [{ name: Cid, health: 4, dice: { combat: 2d40 } }], dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [1] }
  - { by: Bex, do: initiative, faces: [6] }
  - { by: Bex, do: guards, faces: [13] }
  - { by: Ash, do: combat, faces: [30, 1] }
expect: { winners: [Ash], fighters: [{ name: Cid, health: 0, condition: out }, { name: Bex, health: 20 }] }
---
title: On 14 to 20 the assassin gets away
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, bodyguards: [{ name: Cid, health: 4, dice: { combat: 2d40 } }], dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [1] }
  - { by: Bex, do: initiative, faces: [6] }
  - { by: Bex, do: guards, faces: [14] }
expect: { outcome: escape, winners: [] }
---
title: The assassin's flight may be written out
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, bodyguards: [{ name: Cid, health: 4, dice: { combat: 2d40 } }], dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [1] }
  - { by: Bex, do: initiative, faces: [6] }
  - { by: Bex, do: guards, faces: [20] }
  - { by: Ash, do: flee }
expect: { outcome: escape }
---
title: The house may let an unseen assassin stay and strike first
rulebook: isles
type: assassination
options: { unseenAssassin: chooses }
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, bodyguards: [{ name: Cid, health: 4, dice: { combat: 2d40 } }], dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [1] }
  - { by: Bex, do: initiative, faces: [6] }
  - { by: Bex, do: guards, faces: [14] }
  - { by: Ash, do: fight }
expect: { waitingFor: [Ash] }
---
title: Guards may be set on an assassin who botched
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, bodyguards: 1, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: death-strike, faces: [1, 1, 1] }
  - { by: Bex, do: guards, faces: [1] }
  - { by: Guard 1, do: combat, faces: [30, 30] }
expect: { assumptions: [standardDice], fighters: [{ name: Ash, health: 12 }] }
---
title: Two guards make it a melee, which they win together
rulebook: isles
type: assassination
fighters:
  - { name: Ash, health: 9, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, bodyguards: [Cid, Dov] }
  - { name: Cid, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [1] }
  - { by: Bex, do: initiative, faces: [6] }
  - { by: Bex, do: guards, faces: [7] }
  - { by: Ash, do: combat, target: Dov, faces: [30, 1] }
  - { by: Cid, do: combat, faces: [35, 1] }   # 5
  - { by: Dov, do: combat, faces: [30, 1] }   # 4
expect: { winners: [Cid, Dov], fighters: [{ name: Ash, condition: out }, { name: Dov, health: 16 }] }
---
title: The target is out of reach while the guards fight
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, bodyguards: [{ name: Cid, health: 4, dice: { combat: 2d40 } }], dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [1] }
  - { by: Bex, do: initiative, faces: [6] }
  - { by: Bex, do: guards, faces: [7] }
  - { by: Ash, do: combat, target: Bex, faces: [1, 1] }
expect: { refused: { step: 4, code: invalid-target } }
---
title: Guards who are not called stay out of the death match
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, bodyguards: [{ name: Cid, health: 4, dice: { combat: 2d40 } }], dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [1] }
  - { by: Bex, do: initiative, faces: [6] }
  - { by: Bex, do: fight }
  - { by: Cid, do: combat, faces: [1, 1] }
expect: { refused: { step: 4, code: out-of-turn } }
---
title: Without bodyguards there are none to call
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [1] }
  - { by: Bex, do: initiative, faces: [6] }
  - { by: Bex, do: guards, faces: [1] }
expect: { refused: { step: 3, code: no-bodyguards } }
---
title: A sheet has at most two bodyguards
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, bodyguards: 3, dice: { combat: 2d38 } }
expect: { refused: { step: 0, code: invalid-value } }
---
title: Nor may a third be listed among the fighters
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, bodyguards: [Cid, Dov], dice: { combat: 2d38 } }
  - { name: Eve }
expect: { refused: { step: 0, code: too-many-bodyguards } }
---
title: The assassin is no bodyguard
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, bodyguards: [Ash], dice: { combat: 2d38 } }
expect: { refused: { step: 0, code: same-name } }
---
title: The assassin needs Death Strike dice
rulebook: isles
type: assassination
fighters:
  - { name: Ash, dice: { combat: 2d38 } }
  - { name: Bex, dice: { combat: 2d38 } }
expect: { refused: { step: 0, code: no-such-dice } }
