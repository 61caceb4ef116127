title: A spell to harm does its chart damage
rulebook: isles
type: death-match
fighters:
  - { name: Ash, dice: { combat: 2d22, magic: 2d34 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: cast, effect: damage, faces: [25, 30] }   # 3+4
expect: { fighters: [{ name: Bex, health: 13 }] }
---
title: Burning Mace adds its points as sides, and lasts through other turns
rulebook: isles
type: death-match
fighters:
  - { name: Ash, dice: { combat: 2d22, magic: 2d34 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: cast, effect: boost, faces: [23, 17] }   # 2+1
  - { by: Bex, do: pass }
  - { by: Ash, do: combat, faces: [25, 1] }   # 3
  - { by: Bex, do: pass }
expect: { fighters: [{ name: Ash, dice: 2d25 }, { name: Bex, health: 17 }] }
---
title: Any other cast ends a boost, even one that fails
rulebook: isles
type: death-match
fighters:
  - { name: Ash, dice: { combat: 2d22, magic: 2d34 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: cast, effect: boost, faces: [23, 17] }
  - { by: Bex, do: pass }
  - { by: Ash, do: cast, effect: heal, faces: [1, 20] }
expect: { fighters: [{ name: Ash, dice: 2d22 }] }
---
title: A second boost replaces the first
rulebook: isles
type: death-match
fighters:
  - { name: Ash, dice: { combat: 2d22, magic: 2d34 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: cast, effect: boost, faces: [23, 17] }
  - { by: Bex, do: pass }
  - { by: Ash, do: cast, effect: boost, faces: [30, 30] }   # 22+8
expect: { fighters: [{ name: Ash, dice: 2d30 }] }
---
title: The house may let boosts pile up
rulebook: isles
type: death-match
options: { recast: stacks }
fighters:
  - { name: Ash, dice: { combat: 2d22, magic: 2d34 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: cast, effect: boost, faces: [23, 17] }
  - { by: Bex, do: pass }
  - { by: Ash, do: cast, effect: boost, faces: [30, 30] }   # 22+3+8
expect: { fighters: [{ name: Ash, dice: 2d33 }] }
---
title: A boost stops where the chart does
rulebook: isles
type: death-match
fighters:
  - { name: Ash, dice: { combat: 2d98, magic: 2d34 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: cast, effect: boost, faces: [30, 30] }
expect: { fighters: [{ name: Ash, dice: 2d100 }] }
---
title: A boost needs a dual success, and never backlashes
rulebook: isles
type: death-match
fighters:
  - { name: Ash, dice: { combat: 2d22, magic: 2d34 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: cast, effect: boost, faces: [30, 1] }
  - { by: Bex, do: pass }
  - { by: Ash, do: cast, effect: boost, faces: [1, 1] }
expect: { fighters: [{ name: Ash, dice: 2d22, health: 20 }, { name: Bex, health: 20 }] }
---
title: A cut takes its points off in sides, and does them as damage
rulebook: isles
type: death-match
fighters:
  - { name: Ash, dice: { combat: 2d22, magic: 2d34 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: cast, effect: weaken, faces: [25, 30] }   # 7
expect: { fighters: [{ name: Bex, dice: 2d31, health: 13 }] }
---
title: A cut ends with the next cast
rulebook: isles
type: death-match
fighters:
  - { name: Ash, dice: { combat: 2d22, magic: 2d34 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: cast, effect: weaken, faces: [25, 30] }
  - { by: Bex, do: pass }
  - { by: Ash, do: cast, faces: [1, 20] }
expect: { fighters: [{ name: Bex, dice: 2d38 }] }
---
title: A cut may name another kind of dice
rulebook: isles
type: death-match
fighters:
  - { name: Ash, dice: { combat: 2d22, magic: 2d34 } }
  - { name: Bex, dice: { combat: 2d38, stealth: 2d30 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: cast, effect: weaken, dice: stealth, faces: [25, 30] }
  - { by: Bex, do: stealth, faces: [23, 23] }   # the new maximum: 2+2+2
expect: { fighters: [{ name: Ash, health: 14 }] }
---
title: A cut ends when its mage falls
rulebook: isles
type: melee
fighters:
  - { name: Ash, health: 1, dice: { magic: 2d34 } }
  - { name: Bex, dice: { combat: 2d38 } }
  - { name: Cid, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [4] }
  - { by: Cid, do: initiative, faces: [2] }
  - { by: Ash, do: cast, effect: weaken, target: Cid, faces: [25, 30] }
  - { by: Bex, do: combat, target: Ash, faces: [20, 1] }
expect: { fighters: [{ name: Cid, dice: 2d38 }] }
---
title: Frozen in Place does 7, and takes the round's attack
rulebook: isles
type: death-match
fighters:
  - { name: Ash, dice: { combat: 2d22, magic: 2d34 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: cast, effect: hold, faces: [25, 30] }
expect: { waitingFor: [Ash], fighters: [{ name: Bex, health: 13 }] }
---
title: The held do not attack
rulebook: isles
type: death-match
fighters:
  - { name: Ash, dice: { combat: 2d22, magic: 2d34 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: cast, effect: hold, faces: [25, 30] }
  - { by: Bex, do: combat, faces: [20, 20] }
expect: { refused: { step: 4, code: out-of-turn } }
---
title: Without the initiative a hold only does its damage
rulebook: isles
type: death-match
fighters:
  - { name: Ash, dice: { combat: 2d22, magic: 2d34 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [1] }
  - { by: Bex, do: initiative, faces: [6] }
  - { by: Bex, do: pass }
  - { by: Ash, do: cast, effect: hold, faces: [25, 30] }
expect: { waitingFor: [Bex], fighters: [{ name: Bex, health: 13 }] }
---
title: A mage holds twice a fight
rulebook: isles
type: death-match
fighters:
  - { name: Ash, dice: { combat: 2d22, magic: 2d34 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: cast, effect: hold, faces: [16, 16] }
  - { by: Ash, do: cast, effect: hold, faces: [16, 16] }
  - { by: Ash, do: cast, effect: hold, faces: [16, 16] }
expect: { refused: { step: 5, code: too-many-holds } }
---
title: A hold that fails is not one of the two
rulebook: isles
type: death-match
fighters:
  - { name: Ash, dice: { combat: 2d22, magic: 2d34 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: cast, effect: hold, faces: [16, 1] }
  - { by: Bex, do: pass }
  - { by: Ash, do: cast, effect: hold, faces: [16, 16] }
  - { by: Ash, do: cast, effect: hold, faces: [16, 16] }   # 1+2+2
expect: { fighters: [{ name: Bex, health: 15 }] }
---
title: The house may count every hold that is cast
rulebook: isles
type: death-match
options: { holdsCounted: attempted }
fighters:
  - { name: Ash, dice: { combat: 2d22, magic: 2d34 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: cast, effect: hold, faces: [16, 1] }
  - { by: Bex, do: pass }
  - { by: Ash, do: cast, effect: hold, faces: [16, 16] }
  - { by: Ash, do: cast, effect: hold, faces: [16, 16] }
expect: { refused: { step: 6, code: too-many-holds } }
---
title: A hold that costs no attack still counts
rulebook: isles
type: death-match
fighters:
  - { name: Ash, dice: { combat: 2d22, magic: 2d34 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [1] }
  - { by: Bex, do: initiative, faces: [6] }
  - { by: Bex, do: pass }
  - { by: Ash, do: cast, effect: hold, faces: [16, 16] }
  - { by: Bex, do: pass }
  - { by: Ash, do: cast, effect: hold, faces: [16, 16] }
  - { by: Bex, do: pass }
  - { by: Ash, do: cast, effect: hold, faces: [16, 16] }
expect: { refused: { step: 8, code: too-many-holds } }
---
title: The house may count only holds that cost an attack
rulebook: isles
type: death-match
options: { holdsCounted: depriving }
fighters:
  - { name: Ash, dice: { combat: 2d22, magic: 2d34 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [1] }
  - { by: Bex, do: initiative, faces: [6] }
  - { by: Bex, do: pass }
  - { by: Ash, do: cast, effect: hold, faces: [16, 16] }
  - { by: Bex, do: pass }
  - { by: Ash, do: cast, effect: hold, faces: [16, 16] }
  - { by: Bex, do: pass }
  - { by: Ash, do: cast, effect: hold, faces: [16, 16] }
expect: { fighters: [{ name: Bex, health: 14 }] }
---
title: A single success does its damage and nothing more
rulebook: isles
type: death-match
fighters:
  - { name: Ash, dice: { combat: 2d22, magic: 2d34 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: cast, effect: weaken, faces: [30, 3] }
expect: { fighters: [{ name: Bex, health: 16, dice: 2d38 }] }
---
title: The house may make a single success do nothing
rulebook: isles
type: death-match
options: { singleSuccessSpell: nothing }
fighters:
  - { name: Ash, dice: { combat: 2d22, magic: 2d34 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: cast, faces: [30, 3] }
expect: { fighters: [{ name: Bex, health: 20 }] }
---
title: A botch backlashes for a point a die
rulebook: isles
type: death-match
fighters:
  - { name: Ash, dice: { combat: 2d22, magic: 2d34 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: cast, faces: [3, 4] }
expect: { assumptions: [backlash], fighters: [{ name: Ash, health: 18 }, { name: Bex, health: 20, score: 0 }] }
---
title: The house may set the points a die
rulebook: isles
type: death-match
options: { backlash: 3 }
fighters:
  - { name: Ash, dice: { combat: 2d22, magic: 2d34 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: cast, faces: [3, 4] }   # 2 x 3
expect: { fighters: [{ name: Ash, health: 14 }] }
---
title: A botched hold falls on the mage, who loses the next turn
rulebook: isles
type: death-match
fighters:
  - { name: Ash, dice: { combat: 2d22, magic: 2d34 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: cast, effect: hold, faces: [3, 4] }
  - { by: Bex, do: pass }
expect: { waitingFor: [Bex] }
---
title: A botched cut falls on the mage
rulebook: isles
type: death-match
fighters:
  - { name: Ash, dice: { combat: 2d22, magic: 2d34 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: cast, effect: weaken, faces: [15, 4] }   # 1 point
expect: { fighters: [{ name: Ash, dice: 2d21, health: 18 }, { name: Bex, dice: 2d38, health: 19 }] }
---
title: In a duel a backlash is the opponent's points, and can lose it
rulebook: isles
type: duel
terms: { target: 2 }
fighters:
  - { name: Ash, dice: { combat: 2d22, magic: 2d34 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: cast, faces: [3, 4] }
expect: { winners: [Bex], fighters: [{ name: Bex, score: 2 }] }
---
title: A mage and a victim who fall together tie
rulebook: isles
type: death-match
fighters:
  - { name: Ash, health: 2, dice: { magic: 2d34 } }
  - { name: Bex, health: 1 }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: cast, faces: [15, 4] }
expect: { outcome: tie }
---
title: Healing gives back its points, up to full health
rulebook: isles
type: death-match
fighters:
  - { name: Ash, dice: { combat: 2d22, magic: 2d34 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [1] }
  - { by: Bex, do: initiative, faces: [6] }
  - { by: Bex, do: combat, faces: [35, 35] }   # 10
  - { by: Ash, do: cast, effect: heal, faces: [25, 30] }   # 7 back
  - { by: Bex, do: pass }
  - { by: Ash, do: cast, effect: heal, faces: [25, 30] }   # only 3 more
expect: { fighters: [{ name: Ash, health: 20 }, { name: Bex, score: 10 }] }
---
title: A mage may heal an ally
rulebook: isles
type: melee
fighters:
  - { name: Ash, side: red, dice: { magic: 2d34 } }
  - { name: Bex, side: red }
  - { name: Cid, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [4] }
  - { by: Cid, do: initiative, faces: [2] }
  - { by: Ash, do: pass }
  - { by: Bex, do: pass }
  - { by: Cid, do: combat, target: Bex, faces: [35, 35] }
  - { by: Ash, do: cast, effect: heal, target: Bex, faces: [20, 20] }   # 20-10+4
expect: { fighters: [{ name: Bex, health: 14 }] }
---
title: In a duel healing comes off the opponent's score
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d22, magic: 2d34 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [1] }
  - { by: Bex, do: initiative, faces: [6] }
  - { by: Bex, do: combat, faces: [35, 35] }
  - { by: Ash, do: cast, effect: heal, faces: [25, 30] }   # 10-7
expect: { fighters: [{ name: Bex, score: 3 }] }
---
title: The house may refuse healing in a duel
rulebook: isles
type: duel
options: { healingInDuels: refused }
fighters:
  - { name: Ash, dice: { combat: 2d22, magic: 2d34 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: cast, effect: heal, faces: [25, 30] }
expect: { refused: { step: 3, code: no-healing } }
---
title: A boost is to the mage's own dice
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d22, magic: 2d34 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: cast, effect: boost, target: Bex, faces: [25, 30] }
expect: { refused: { step: 3, code: invalid-target } }
---
title: Magic does not boost itself
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d22, magic: 2d34 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: cast, effect: boost, dice: magic, faces: [25, 30] }
expect: { refused: { step: 3, code: invalid-spell } }
---
title: Dice that the opponent lacks cannot be cut
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d22, magic: 2d34 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: cast, effect: weaken, dice: stealth, faces: [25, 30] }
expect: { refused: { step: 3, code: no-such-dice } }
---
title: A mage has only two kinds of dice
rulebook: isles
type: duel
fighters:
  - { name: Ash, mage: true, dice: { combat: 2d38, magic: 2d30, stealth: 2d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
expect: { refused: { step: 0, code: mage-dice } }
---
title: Someone who is no mage may have a magic-like ability
rulebook: isles
type: duel
fighters:
  - { name: Ash, dice: { combat: 2d38, magic: 2d30, stealth: 2d30 } }
  - { name: Bex, dice: { combat: 2d38 } }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [1] }
  - { by: Ash, do: cast, faces: [20, 20] }
expect: { fighters: [{ name: Ash, score: 4 }] }
