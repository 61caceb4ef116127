title: An aggress is to the death, by the 20/30/40 rule, for no XP
rulebook: proctor
type: aggress
options: { health: sides }
fighters: [{ name: Ash, dice: 2d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [1] }
  - { by: Bex, do: initiative, faces: [6] }
  - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
expect:
  winners: [Bex]
  fighters: [{ name: Ash, xp: 0, condition: dead }, { name: Bex, xp: 0, health: 40 }]
---
title: Everyone else is on one side against the offender
rulebook: proctor
type: aggress
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, target: Bex, faces: [2, 3, 4, 5] }
  - { by: Bex, do: attack, target: Cid, faces: [40, 2, 3, 4] }
expect: { refused: { step: 5, code: invalid-target } }
---
title: A disruptive offender may end it by leaving
rulebook: proctor
type: aggress
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: leave }
expect:
  outcome: forfeit
  winners: [Bex, Cid]
  fighters: [{ name: Ash, condition: left }]
---
title: On a second offence, leaving is death
rulebook: proctor
type: aggress
terms: { secondOffence: true }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: leave }
expect:
  winners: [Bex]
  fighters: [{ name: Ash, condition: dead }]
---
title: An offender who attacked first opens the fight, and dies by leaving it
rulebook: proctor
type: aggress
terms: { offence: attack }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
  - { by: Ash, do: leave }
expect:
  fighters: [{ name: Ash, condition: dead }, { name: Bex, health: 34 }]
---
title: Anyone else may drop out at no cost
rulebook: proctor
type: aggress
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: attack, target: Bex, faces: [40, 2, 3, 4] }
  - { by: Bex, do: leave }
  - { by: Cid, do: leave }
expect:
  outcome: escape
  fighters: [{ name: Bex, condition: left, health: 34 }]
---
title: Anyone in the room may join a home defence
rulebook: proctor
type: aggress
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [2, 3, 4, 5] }
  - { by: Cid, do: join, dice: 3d50 }
  - { by: Bex, do: attack, faces: [2, 3, 4, 5] }
  - { by: Cid, do: attack, faces: [40, 2, 3] }
expect:
  waitingFor: [Ash]
  fighters: [{ name: Ash, health: 34 }, { name: Cid, health: 30 }]
---
title: Nobody joins twice
rulebook: proctor
type: aggress
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Bex, do: join, dice: 3d50 }
expect: { refused: { step: 1, code: not-allowed } }
---
title: Other matches cannot be joined
rulebook: proctor
type: mass-spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Dov, do: join, dice: 3d50 }
expect: { refused: { step: 1, code: not-allowed } }
---
title: A truce ends it when all agree
rulebook: proctor
type: aggress
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [90] }
  - { by: Bex, do: initiative, faces: [60] }
  - { by: Cid, do: initiative, faces: [30] }
  - { by: Ash, do: truce }
  - { by: Bex, do: truce }
  - { by: Cid, do: truce }
expect:
  outcome: tie
---
title: An attack undoes the asking
rulebook: proctor
type: aggress
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Bex, do: truce }
  - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
  - { by: Ash, do: truce }
expect:
  status: unfinished
---
title: A truce is only for an aggress
rulebook: proctor
type: spar
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: truce }
expect: { refused: { step: 3, code: not-allowed } }
---
title: A murder's target need not fight back
rulebook: proctor
type: aggress
terms: { offence: murder }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
  - { by: Bex, do: pass }
  - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
expect:
  winners: [Ash]
  fighters: [{ name: Ash, xp: 0 }, { name: Bex, condition: dead }]
