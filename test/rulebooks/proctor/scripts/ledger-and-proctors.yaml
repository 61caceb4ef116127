title: A match is paid once, however many hand in its log
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - do: fight
    type: spar
    fighters: [Ash, Bex]
    terms: { target: 20 }
    steps:
      - { by: Ash, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [2] }
      - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
      - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
  - do: fight
    type: spar
    fighters: [Bex, Ash]
    terms: { target: 20 }
    steps:
      - { by: Ash, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [2] }
      - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
      - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
expect:
  books:
    - { character: Bex, counts: { xp: 110 } }
    - { character: Ash, counts: { xp: 5 } }
---
title: A rematch is paid too
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - do: fight
    type: spar
    fighters: [Ash, Bex]
    terms: { target: 20 }
    steps:
      - { by: Ash, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [2] }
      - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
      - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
  - do: fight
    type: spar
    fighters: [Ash, Bex]
    terms: { target: 20 }
    steps:
      - { by: Ash, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [2] }
      - { by: Ash, do: attack, faces: [40, 2, 3, 5] }
      - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
expect:
  books:
    - { character: Bex, counts: { xp: 220 } }
---
title: A void match pays nothing
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - do: fight
    type: spar
    fighters: [Ash, Bex]
    terms: { target: 20 }
    steps:
      - { by: Ash, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [2] }
      - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
      - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
      - { by: Keeper, do: overrule, outcome: void, reason: A cheat string }
expect:
  books:
    - { character: Bex, counts: { xp: 0 } }
    - { character: Ash, counts: { xp: 0 } }
---
title: A certified proctor is paid for an honor match
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Staff, do: certify, character: Keeper }
  - do: fight
    type: honor-match
    fighters: [Ash, Bex]
    proctor: Keeper
    terms: { target: 20, reason: An insult }
    steps:
      - { by: Ash, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [2] }
      - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
      - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
expect:
  books:
    - { character: Keeper, counts: { xp: 25 } }
    - { character: Bex, counts: { xp: 220 } }
---
title: An honor match needs a proctor
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - do: fight
    type: honor-match
    fighters: [Ash, Bex]
expect: { refused: { step: 1, code: no-proctor } }
---
title: That proctor must be certified
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
books:
  - { character: Keeper, marks: { certified-proctor: {} } }
steps:
  - { by: Staff, do: certify, character: Keeper, revoke: true }
  - do: fight
    type: honor-match
    fighters: [Ash, Bex]
    proctor: Keeper
    terms: { target: 20, reason: An insult }
expect: { refused: { step: 2, code: proctor-not-certified } }
---
title: That proctor must not be fighting
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Staff, do: certify, character: Ash }
  - do: fight
    type: war-match
    fighters: [Ash, Bex]
    proctor: Ash
expect: { refused: { step: 2, code: proctor-not-neutral } }
---
title: An honor match needs its reason
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
books:
  - { character: Keeper, marks: { certified-proctor: {} } }
steps:
  - do: fight
    type: honor-match
    fighters: [Ash, Bex]
    proctor: Keeper
expect: { refused: { step: 1, code: no-reason } }
---
title: A tournament needs a certified proctor
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - do: fight
    type: tournament-mass
    fighters: [Ash, Bex, Cid]
    proctor: Keeper
expect: { refused: { step: 1, code: proctor-not-certified } }
---
title: A mass spar needs a proctor
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - do: fight
    type: mass-spar
    fighters: [Ash, Bex, Cid]
expect: { refused: { step: 1, code: no-proctor } }
---
title: Anyone may proctor a mass spar, unpaid
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - do: fight
    type: mass-spar
    fighters: [Ash, { name: Bex, health: 5 }, { name: Cid, health: 5 }]
    proctor: Keeper
    terms: { honorStrike: none }
    steps:
      - { by: Ash, do: initiative, faces: [90] }
      - { by: Bex, do: initiative, faces: [60] }
      - { by: Cid, do: initiative, faces: [30] }
      - { by: Ash, do: attack, target: Bex, faces: [40, 2, 3, 4] }
      - { by: Cid, do: attack, target: Ash, faces: [2, 3, 4, 5] }
      - { by: Ash, do: attack, target: Cid, faces: [40, 2, 3, 4] }
expect:
  books:
    - { character: Keeper, counts: { xp: 0 } }
    - { character: Ash, counts: { xp: 500 } }
---
title: Sides may grow with the ledger
rulebook: proctor
options: { sidesByXp: [{ xp: 0, sides: 30 }, { xp: 1000, sides: 40 }, { xp: 5000, sides: 50 }] }
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
books:
  - { character: Ash, counts: { xp: 1000 } }
steps:
  - do: fight
    type: spar
    fighters: [Ash, Bex]
    expect: { fighters: [{ name: Ash, dice: 4d40 }, { name: Bex, dice: 4d30 }] }
---
title: In a community only a sheet makes a 2d/4d
rulebook: proctor
characters: [{ name: Ash, dice: 2d50 }, { name: Bex, dice: 4d50 }]
steps:
  - do: fight
    type: spar
    fighters: [Ash, Bex]
    steps:
      - { by: Ash, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [2] }
      - { by: Ash, do: shift }
expect: { refused: { step: 1, code: cannot-shift } }
---
title: A cheat is fined a tenth, then blacklisted
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
books:
  - { character: Ash, counts: { xp: 1239 } }
steps:
  - { by: Staff, do: cheating, character: Ash, reason: A cheat string, expect: { fine: 123, blacklisted: false } }
  - { by: Staff, do: cheating, character: Ash, reason: A cheat string, expect: { blacklisted: true } }
expect:
  books:
    - { character: Ash, counts: { xp: 1116 } }
---
title: Nobody fights someone who is blacklisted
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Staff, do: cheating, character: Ash, reason: A cheat string }
  - { by: Staff, do: cheating, character: Ash, reason: A cheat string }
  - do: fight
    type: spar
    fighters: [Ash, Bex]
expect: { refused: { step: 3, code: blacklisted } }
---
title: Team tactics take three logs to prove
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Staff, do: team-tactics, characters: [Ash, Bex], logs: 2, fine: 50, days: 7 }
expect: { refused: { step: 1, code: too-few-logs } }
---
title: They may cost XP and a time out of masses
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
books:
  - { character: Ash, counts: { xp: 80 } }
steps:
  - { by: Staff, do: team-tactics, characters: [Ash, Bex], logs: 3, fine: 50, days: 7 }
expect:
  books:
    - { character: Ash, counts: { xp: 30 }, marks: { barred-from-masses: { until: 2026-01-12 } } }
    - { character: Bex, counts: { xp: 0 } }
---
title: One who is barred may spar, but not in a mass
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Staff, do: team-tactics, characters: [Ash, Bex], logs: 3, fine: 50, days: 7 }
  - do: fight
    type: spar
    fighters: [Ash, Bex]
    terms: { target: 20 }
    steps:
      - { by: Ash, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [2] }
      - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
      - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
  - do: fight
    type: mass-spar
    fighters: [Ash, Bex, Cid]
    proctor: Keeper
expect: { refused: { step: 3, code: barred } }
---
title: A log shows the dice, initiative, terms, body and winner
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Ash, do: check-log, has: [dice, body, winner], expect: { complete: false, missing: [initiative, terms] } }
  - { by: Ash, do: check-log, has: [dice, initiative, terms, body, winner], expect: { complete: true } }
