title: The target rolls perception first
rulebook: proctor
type: assassination
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
expect:
  waitingFor: [Bex]
---
title: A first strike that kills pays the death match and 50
rulebook: proctor
type: assassination
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 2d50 }]
steps:
  - { by: Bex, do: perceive, faces: [14, 15] }
  - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
# 28 x 25 + 50
expect:
  winners: [Ash]
  assumptions: [perception]
  fighters: [{ name: Ash, xp: 750 }, { name: Bex, xp: 0, condition: dead }]
---
title: A script with no times may leave the perception roll out
rulebook: proctor
type: assassination
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 2d50 }]
steps:
  - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
expect:
  winners: [Ash]
  notes: [roll-waived]
---
title: A fight with a clock waits for it
rulebook: proctor
type: assassination
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 2d50 }]
steps:
  - { by: Ash, do: attack, at: "2026-03-14T21:00:00Z", faces: [50, 49, 45, 40] }
expect: { refused: { step: 1, code: out-of-turn } }
---
title: The target may waive it
rulebook: proctor
type: assassination
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 2d50 }]
steps:
  - { by: Bex, do: pass }
  - { by: Ash, do: attack, at: "2026-03-14T21:00:00Z", faces: [50, 49, 45, 40] }
expect:
  winners: [Ash]
  notes: [{ code: xp }]
---
title: There is one perception roll for each assassin
rulebook: proctor
type: assassination
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Bex, do: perceive, faces: [14, 15] }
  - { by: Bex, do: perceive, faces: [15, 19] }
expect: { refused: { step: 2, code: out-of-turn } }
---
title: The target cannot refuse the attempt
rulebook: proctor
type: assassination
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Bex, do: leave }
expect: { refused: { step: 1, code: cannot-refuse } }
---
title: The target cannot flee unawares
rulebook: proctor
type: assassination
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Bex, do: perceive, faces: [14, 15] }
  - { by: Bex, do: flee }
expect: { refused: { step: 2, code: out-of-turn } }
---
title: The target cannot attack unawares
rulebook: proctor
type: assassination
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Bex, do: perceive, faces: [14, 15] }
  - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
expect: { refused: { step: 2, code: out-of-turn } }
---
title: An unseen assassin may call it off
rulebook: proctor
type: assassination
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: leave }
expect:
  outcome: escape
---
title: A target who spots the assassin may flee
rulebook: proctor
type: assassination
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Bex, do: perceive, faces: [15, 19] }
  - { by: Bex, do: flee }
expect:
  outcome: escape
  winners: []
  fighters: [{ name: Ash, xp: 0 }, { name: Bex, xp: 0 }]
---
title: A spotted assassin has no first strike
rulebook: proctor
type: assassination
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Bex, do: perceive, faces: [15, 19] }
  - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
expect: { refused: { step: 2, code: out-of-turn } }
---
title: A fight with a spotted assassin starts with initiative
rulebook: proctor
type: assassination
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Bex, do: perceive, faces: [15, 19] }
  - { by: Ash, do: fight }
  - { by: Bex, do: fight }
  - { by: Ash, do: initiative, faces: [2] }
  - { by: Bex, do: initiative, faces: [5] }
expect:
  waitingFor: [Bex]
---
title: The house sets the perception roll
rulebook: proctor
type: assassination
options: { perception: { dice: 1d30, needs: 4 } }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Bex, do: perceive, faces: [25] }
  - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
expect:
  fighters: [{ name: Bex, health: 34 }]
---
title: A target who survives the strike may flee
rulebook: proctor
type: assassination
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Bex, do: perceive, faces: [14, 15] }
  - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
  - { by: Bex, do: flee }
expect:
  outcome: escape
  fighters: [{ name: Bex, health: 12 }]
---
title: An assassin whose strike falls short may escape
rulebook: proctor
type: assassination
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Bex, do: perceive, faces: [14, 15] }
  - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
  - { by: Ash, do: escape, faces: [20, 3] }
expect:
  outcome: escape
  assumptions: [escape]
---
title: The house sets the escape roll
rulebook: proctor
type: assassination
options: { escape: { needs: 3 } }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Bex, do: perceive, faces: [14, 15] }
  - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
  - { by: Ash, do: escape, faces: [20, 3] }
expect:
  waitingFor: [Bex]
---
title: There is one escape roll
rulebook: proctor
type: assassination
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Bex, do: perceive, faces: [14, 15] }
  - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
  - { by: Ash, do: escape, faces: [15, 3] }
  - { by: Ash, do: escape, faces: [20, 20] }
expect: { refused: { step: 4, code: out-of-turn } }
---
title: An assassin who fails it cannot refuse the death match
rulebook: proctor
type: assassination
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Bex, do: perceive, faces: [14, 15] }
  - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
  - { by: Ash, do: escape, faces: [15, 3] }
  - { by: Ash, do: leave }
expect: { refused: { step: 4, code: cannot-refuse } }
---
title: Running from that death match is death
rulebook: proctor
type: assassination
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Bex, do: perceive, faces: [14, 15] }
  - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
  - { by: Ash, do: escape, faces: [15, 3] }
  - { by: Bex, do: fight }
  - { by: Ash, do: leave }
expect:
  winners: [Bex]
  fighters: [{ name: Ash, condition: dead }]
---
title: The death match keeps the damage, and the target goes first
rulebook: proctor
type: assassination
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Bex, do: perceive, faces: [14, 15] }
  - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
  - { by: Ash, do: escape, faces: [15, 3] }
  - { by: Bex, do: fight }
  - { by: Bex, do: attack, faces: [40, 2, 3, 4] }
  - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
# (56 - 6) x 25 + 50
expect:
  winners: [Ash]
  assumptions: [afterTheStrike]
  fighters: [{ name: Ash, xp: 1300 }]
---
title: A target who wins it has no bonus
rulebook: proctor
type: assassination
fighters: [{ name: Ash, dice: 2d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Ash, do: attack, faces: [40, 2] }
  - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
# (28 - 6) x 25
expect:
  winners: [Bex]
  fighters: [{ name: Bex, xp: 550 }, { name: Ash, xp: 0 }]
---
title: The house may have initiative rolled after the strike
rulebook: proctor
type: assassination
options: { afterTheStrike: initiative }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Bex, do: perceive, faces: [14, 15] }
  - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
  - { by: Ash, do: fight }
  - { by: Bex, do: fight }
expect:
  waitingFor: [Ash, Bex]
---
title: Rolling initiative takes an attempt to an open fight
rulebook: proctor
type: assassination
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 2d50 }]
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
expect:
  winners: [Ash]
  fighters: [{ name: Ash, xp: 750 }]
---
title: With a clock, initiative waits for the choice to fight
rulebook: proctor
type: assassination
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 2d50 }]
steps:
  - { by: Ash, do: initiative, at: "2026-03-14T21:00:00Z", faces: [6] }
expect: { refused: { step: 1, code: out-of-turn } }
---
title: An attempt has one target
rulebook: proctor
type: assassination
fighters:
  - { name: Ash, dice: 4d50 }
  - { name: Bex, dice: 4d50, role: target }
  - { name: Cid, dice: 4d50, role: target }
expect: { refused: { step: 0, code: wrong-roles } }
---
title: A bodyguard's roll can give the target the chance to flee
rulebook: proctor
type: assassination
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Bex, do: perceive, faces: [14, 15] }
  - { by: Cid, do: perceive, faces: [20, 2] }
  - { by: Bex, do: flee }
expect:
  outcome: escape
---
title: An aware bodyguard may choose the fight
rulebook: proctor
type: assassination
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Bex, do: perceive, faces: [14, 15] }
  - { by: Cid, do: perceive, faces: [20, 2] }
  - { by: Ash, do: fight }
  - { by: Cid, do: fight }
expect:
  waitingFor: [Ash, Bex, Cid]
---
title: An unaware bodyguard may not
rulebook: proctor
type: assassination
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Bex, do: perceive, faces: [15, 19] }
  - { by: Ash, do: fight }
  - { by: Cid, do: fight }
expect: { refused: { step: 3, code: out-of-turn } }
---
title: A bodyguard cannot flee for the target
rulebook: proctor
type: assassination
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Cid, do: perceive, faces: [20, 2] }
  - { by: Cid, do: flee }
expect: { refused: { step: 2, code: not-allowed } }
---
title: The first strike is for the target
rulebook: proctor
type: assassination
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Ash, do: attack, target: Cid, faces: [50, 49, 45, 40] }
expect: { refused: { step: 1, code: invalid-target } }
---
title: A bodyguard outlives a first strike that kills
rulebook: proctor
type: assassination
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 2d50 }, { name: Cid, dice: 4d50 }]
steps:
  - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
expect:
  winners: [Ash]
  fighters: [{ name: Ash, xp: 750 }, { name: Cid, xp: 5, health: 40 }]
---
title: A perception mod adds to a roll that hits
rulebook: proctor
type: assassination
terms: { mods: true }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50, mods: [{ kind: perception, bonus: 2 }] }]
steps:
  - { by: Bex, do: perceive, faces: [15, 2] }
  - { by: Bex, do: flee }
expect:
  outcome: escape
---
title: There is no autospot
rulebook: proctor
type: assassination
terms: { mods: true }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50, mods: [{ kind: perception, bonus: 2 }] }]
steps:
  - { by: Bex, do: perceive, faces: [14, 2] }
  - { by: Bex, do: flee }
expect: { refused: { step: 2, code: out-of-turn } }
---
title: A perception mod that fails is no use against the next assassin
rulebook: proctor
type: assassination
terms: { mods: true }
fighters:
  - { name: Ash, dice: 4d50, role: assassin }
  - { name: Cid, dice: 4d50, role: assassin }
  - { name: Bex, dice: 4d50, mods: [{ kind: perception, bonus: 2 }] }
steps:
  - { by: Bex, do: perceive, faces: [15, 1] }
  - { by: Bex, do: perceive, faces: [15, 2] }
  - { by: Bex, do: flee }
expect: { refused: { step: 3, code: out-of-turn } }
---
title: A secondary item helps a bodyguard
rulebook: proctor
type: assassination
terms: { mods: true }
fighters:
  - { name: Ash, dice: 4d50 }
  - { name: Bex, dice: 4d50 }
  - { name: Cid, dice: 4d50, mods: [{ kind: perception, bonus: 2, secondary: true }] }
steps:
  - { by: Cid, do: perceive, faces: [15, 2] }
  - { by: Bex, do: flee }
expect:
  outcome: escape
---
title: A secondary item does not help its owner
rulebook: proctor
type: assassination
terms: { mods: true }
fighters:
  - { name: Ash, dice: 4d50 }
  - { name: Bex, dice: 4d50, mods: [{ kind: perception, bonus: 2, secondary: true }] }
steps:
  - { by: Bex, do: perceive, faces: [15, 2] }
  - { by: Bex, do: flee }
expect: { refused: { step: 2, code: out-of-turn } }
---
title: Perception is at most +2 in all
rulebook: proctor
type: assassination
terms: { mods: true }
fighters:
  - { name: Ash, dice: 4d50 }
  - { name: Bex, dice: 4d50, mods: [{ kind: perception, bonus: 2 }, { kind: perception, bonus: 1 }] }
expect: { refused: { step: 0, code: illegal-mods } }
---
title: Stealth is at most +2
rulebook: proctor
type: assassination
terms: { mods: true }
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50, mods: [{ kind: stealth, bonus: 3 }] }]
expect: { refused: { step: 0, code: illegal-mods } }
---
title: Against +2 stealth three hits are not enough, and it goes with two other items
rulebook: proctor
type: assassination
terms: { mods: true }
fighters:
  - { name: Ash, dice: 4d50, mods: [{ kind: stealth, bonus: 2 }, { kind: offense, bonus: 3 }, { kind: offense, bonus: 3 }] }
  - { name: Bex, dice: 4d50 }
steps:
  - { by: Bex, do: perceive, faces: [20, 15] }
  - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
expect:
  fighters: [{ name: Bex, health: 28 }]
---
title: Against +2 stealth four hits are
rulebook: proctor
type: assassination
terms: { mods: true }
fighters:
  - { name: Ash, dice: 4d50, mods: [{ kind: stealth, bonus: 2 }, { kind: offense, bonus: 3 }, { kind: offense, bonus: 3 }] }
  - { name: Bex, dice: 4d50 }
steps:
  - { by: Bex, do: perceive, faces: [20, 20] }
  - { by: Bex, do: flee }
expect:
  outcome: escape
---
title: Stealth adds to an escape roll that hits
rulebook: proctor
type: assassination
terms: { mods: true }
fighters:
  - { name: Ash, dice: 4d50, mods: [{ kind: stealth, bonus: 2 }, { kind: offense, bonus: 3 }, { kind: offense, bonus: 3 }] }
  - { name: Bex, dice: 4d50 }
steps:
  - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
  - { by: Ash, do: escape, faces: [15, 2] }
expect:
  outcome: escape
---
title: Stealth fails on a 1 in the escape roll
rulebook: proctor
type: assassination
terms: { mods: true }
fighters:
  - { name: Ash, dice: 4d50, mods: [{ kind: stealth, bonus: 2 }, { kind: offense, bonus: 3 }, { kind: offense, bonus: 3 }] }
  - { name: Bex, dice: 4d50 }
steps:
  - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
  - { by: Ash, do: escape, faces: [15, 1] }
expect:
  waitingFor: [Bex]
---
title: An assassin may escape without stealth
rulebook: proctor
type: assassination
terms: { mods: true }
fighters:
  - { name: Ash, dice: 4d50, mods: [{ kind: stealth, bonus: 2 }, { kind: offense, bonus: 3 }, { kind: offense, bonus: 3 }] }
  - { name: Bex, dice: 4d50 }
steps:
  - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
  - { by: Ash, do: escape, stealth: false, faces: [15, 2] }
expect:
  waitingFor: [Bex]
---
title: A kidnap subdues at half health, for 25 on top
rulebook: proctor
type: kidnap
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Bex, do: perceive, faces: [14, 15] }
  - { by: Ash, do: attack, faces: [50, 50, 30, 2] }
# 20 x 10 + 25
expect:
  winners: [Ash]
  fighters: [{ name: Ash, xp: 225 }, { name: Bex, xp: 5, health: 20, condition: subdued }]
---
title: One point less does not subdue
rulebook: proctor
type: kidnap
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Bex, do: perceive, faces: [14, 15] }
  - { by: Ash, do: attack, faces: [50, 50, 25, 2] }
expect:
  status: unfinished
---
title: A fight back goes to full health, with the damage kept
rulebook: proctor
type: kidnap
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Bex, do: perceive, faces: [14, 15] }
  - { by: Ash, do: attack, faces: [50, 50, 25, 2] } # 19
  - { by: Ash, do: fight }
  - { by: Bex, do: fight }
  - { by: Bex, do: attack, faces: [40, 2, 3, 4] }
  - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
expect:
  status: unfinished
  fighters: [{ name: Bex, health: 15 }]
---
title: It is a slave match, in which nobody dies
rulebook: proctor
type: kidnap
fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Bex, do: perceive, faces: [14, 15] }
  - { by: Ash, do: attack, faces: [50, 50, 25, 2] } # 19
  - { by: Ash, do: fight }
  - { by: Bex, do: fight }
  - { by: Bex, do: attack, faces: [40, 2, 3, 4] }
  - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
  - { by: Bex, do: attack, faces: [2, 3, 4, 5] }
  - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
# (53 - 6) x 10 + 25
expect:
  winners: [Ash]
  fighters: [{ name: Ash, xp: 495 }, { name: Bex, xp: 5, condition: out }]
---
title: Against several kidnappers it is a team slave match
rulebook: proctor
type: kidnap
fighters:
  - { name: Ash, dice: 4d50, side: Gang }
  - { name: Cid, dice: 4d50, side: Gang }
  - { name: Bex, dice: 4d61 }
steps:
  - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
  - { by: Cid, do: attack, faces: [40, 2, 3, 4] }
  - { by: Bex, do: attack, target: Ash, faces: [2, 3, 4, 5] }
  - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
# 61 x 1 x 10 between two, and 25 each
expect:
  winners: [Ash, Cid]
  fighters: [{ name: Ash, xp: 330 }, { name: Cid, xp: 330 }, { name: Bex, xp: 5 }]
