title: Service is a day for each point of difference
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Ash, do: consent, type: slave-match, against: [Bex] }
  - { by: Bex, do: consent, type: slave-match, against: [Ash] }
  - do: fight
    type: slave-match
    fighters: [Ash, Bex]
    terms: { target: 5 }
    steps:
      - { by: Ash, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [2] }
      - { by: Ash, do: attack, faces: [2, 3, 4, 5] }
      - { by: Bex, do: attack, faces: [40, 2, 3, 4] }
expect:
  books:
    - { character: Ash, marks: { service: { until: 2026-01-11, detail: { owner: Bex } } } }
    - { character: Bex, counts: { xp: 60 } }
---
title: Service is at most 14 days
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Ash, do: consent, type: slave-match, against: [Bex] }
  - { by: Bex, do: consent, type: slave-match, against: [Ash] }
  - do: fight
    type: slave-match
    fighters: [Ash, Bex]
    terms: { target: 20 }
    steps:
      - { by: Ash, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [2] }
      - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
      - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
expect:
  books:
    - { character: Ash, marks: { service: { until: 2026-01-19, detail: { owner: Bex } } } }
---
title: Service is at least 72 hours
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Ash, do: consent, type: slave-match, against: [Bex] }
  - { by: Bex, do: consent, type: slave-match, against: [Ash] }
  - do: fight
    type: slave-match
    fighters: [Ash, Bex]
    terms: { target: 1 }
    steps:
      - { by: Ash, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [2] }
      - { by: Ash, do: attack, faces: [2, 3, 4, 5] }
      - { by: Bex, do: attack, faces: [15, 2, 3, 4] }
expect:
  books:
    - { character: Ash, marks: { service: { until: 2026-01-08, detail: { owner: Bex } } } }
---
title: Another length may be agreed
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Ash, do: consent, type: slave-match, against: [Bex] }
  - { by: Bex, do: consent, type: slave-match, against: [Ash] }
  - do: fight
    type: slave-match
    fighters: [Ash, Bex]
    terms: { target: 20, serviceDays: 30 }
    steps:
      - { by: Ash, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [2] }
      - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
      - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
expect:
  books:
    - { character: Ash, marks: { service: { until: 2026-02-04, detail: { owner: Bex } } } }
---
title: The first 72 hours cannot be bargained away
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Ash, do: consent, type: slave-match, against: [Bex] }
  - { by: Bex, do: consent, type: slave-match, against: [Ash] }
  - do: fight
    type: slave-match
    fighters: [Ash, Bex]
    terms: { serviceDays: 2 }
expect: { refused: { step: 3, code: invalid-value } }
---
title: Nobody is freed in the first 72 hours
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Ash, do: consent, type: slave-match, against: [Bex] }
  - { by: Bex, do: consent, type: slave-match, against: [Ash] }
  - do: fight
    type: slave-match
    fighters: [Ash, Bex]
    terms: { target: 20 }
    steps:
      - { by: Ash, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [2] }
      - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
      - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
  - { by: Bex, do: free, servant: Ash, at: 2026-01-07T23:59:00Z }
expect: { refused: { step: 4, code: too-early } }
---
title: After them the owner may free the servant
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Ash, do: consent, type: slave-match, against: [Bex] }
  - { by: Bex, do: consent, type: slave-match, against: [Ash] }
  - do: fight
    type: slave-match
    fighters: [Ash, Bex]
    terms: { target: 20 }
    steps:
      - { by: Ash, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [2] }
      - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
      - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
  - { by: Bex, do: free, servant: Ash, at: 2026-01-08 }
expect:
  books:
    - { character: Ash, marks: { service: null } }
---
title: Only the owner may
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Ash, do: consent, type: slave-match, against: [Bex] }
  - { by: Bex, do: consent, type: slave-match, against: [Ash] }
  - do: fight
    type: slave-match
    fighters: [Ash, Bex]
    terms: { target: 20 }
    steps:
      - { by: Ash, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [2] }
      - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
      - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
  - { by: Cid, do: free, servant: Ash, at: 2026-01-08 }
expect: { refused: { step: 4, code: not-in-service } }
---
title: Service passes to a new owner who agrees to its terms
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Ash, do: consent, type: slave-match, against: [Bex] }
  - { by: Bex, do: consent, type: slave-match, against: [Ash] }
  - do: fight
    type: slave-match
    fighters: [Ash, Bex]
    terms: { target: 20 }
    steps:
      - { by: Ash, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [2] }
      - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
      - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
  - { by: Bex, do: transfer, servant: Ash, to: Cid }
  - { by: Cid, do: accept-transfer, servant: Ash }
expect:
  books:
    - { character: Ash, marks: { service: { until: 2026-01-19, detail: { owner: Cid } } } }
---
title: Nobody takes a service that was not offered
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Ash, do: consent, type: slave-match, against: [Bex] }
  - { by: Bex, do: consent, type: slave-match, against: [Ash] }
  - do: fight
    type: slave-match
    fighters: [Ash, Bex]
    terms: { target: 20 }
    steps:
      - { by: Ash, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [2] }
      - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
      - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
  - { by: Cid, do: accept-transfer, servant: Ash }
expect: { refused: { step: 4, code: not-offered } }
---
title: A transfer may be ruled out beforehand
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Ash, do: consent, type: slave-match, against: [Bex] }
  - { by: Bex, do: consent, type: slave-match, against: [Ash] }
  - do: fight
    type: slave-match
    fighters: [Ash, Bex]
    terms: { target: 20, transferable: false }
    steps:
      - { by: Ash, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [2] }
      - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
      - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
  - { by: Bex, do: transfer, servant: Ash, to: Cid }
expect: { refused: { step: 4, code: not-transferable } }
---
title: Nobody serves two owners
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Ash, do: consent, type: slave-match, against: [Bex] }
  - { by: Bex, do: consent, type: slave-match, against: [Ash] }
  - do: fight
    type: slave-match
    fighters: [Ash, Bex]
    terms: { target: 20 }
    steps:
      - { by: Ash, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [2] }
      - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
      - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
  - do: fight
    type: slave-match
    fighters: [Ash, Cid]
expect: { refused: { step: 4, code: in-service } }
---
title: An owner may not kill the servant
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
books:
  - { character: Keeper, marks: { certified-proctor: {} } }
steps:
  - { by: Ash, do: consent, type: slave-match, against: [Bex] }
  - { by: Bex, do: consent, type: slave-match, against: [Ash] }
  - do: fight
    type: slave-match
    fighters: [Ash, Bex]
    terms: { target: 20 }
    steps:
      - { by: Ash, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [2] }
      - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
      - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
  - { by: Ash, do: consent, type: death-match, against: [Bex] }
  - { by: Bex, do: consent, type: death-match, against: [Ash] }
  - do: fight
    type: death-match
    fighters: [Ash, Bex]
    proctor: Keeper
expect: { refused: { step: 6, code: protected } }
---
title: That too may be agreed beforehand
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
books:
  - { character: Keeper, marks: { certified-proctor: {} } }
steps:
  - { by: Ash, do: consent, type: slave-match, against: [Bex] }
  - { by: Bex, do: consent, type: slave-match, against: [Ash] }
  - do: fight
    type: slave-match
    fighters: [Ash, Bex]
    terms: { target: 20, mayHarm: true }
    steps:
      - { by: Ash, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [2] }
      - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
      - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
  - { by: Ash, do: consent, type: death-match, against: [Bex] }
  - { by: Bex, do: consent, type: death-match, against: [Ash] }
  - do: fight
    type: death-match
    fighters: [Ash, Bex]
    proctor: Keeper
    expect: { status: unfinished }
---
title: A release match waits 72 hours
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Ash, do: consent, type: slave-match, against: [Bex] }
  - { by: Bex, do: consent, type: slave-match, against: [Ash] }
  - do: fight
    type: slave-match
    fighters: [Ash, Bex]
    terms: { target: 20 }
    steps:
      - { by: Ash, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [2] }
      - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
      - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
  - do: fight
    type: release-match
    fighters: [Ash, Bex]
    at: 2026-01-07T23:59:00Z
    terms: { target: 20 }
expect: { refused: { step: 4, code: too-early } }
---
title: A longer wait may be agreed
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Ash, do: consent, type: slave-match, against: [Bex] }
  - { by: Bex, do: consent, type: slave-match, against: [Ash] }
  - do: fight
    type: slave-match
    fighters: [Ash, Bex]
    terms: { target: 20, releaseAfterDays: 5 }
    steps:
      - { by: Ash, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [2] }
      - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
      - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
  - do: fight
    type: release-match
    fighters: [Ash, Bex]
    at: 2026-01-08
    terms: { target: 20 }
expect: { refused: { step: 4, code: too-early } }
---
title: Winning it frees the servant
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Ash, do: consent, type: slave-match, against: [Bex] }
  - { by: Bex, do: consent, type: slave-match, against: [Ash] }
  - do: fight
    type: slave-match
    fighters: [Ash, Bex]
    terms: { target: 20 }
    steps:
      - { by: Ash, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [2] }
      - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
      - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
  - do: fight
    type: release-match
    fighters: [Ash, Bex]
    at: 2026-01-08
    terms: { target: 20 }
    steps:
      - { by: Ash, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [2] }
      - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
      - { by: Bex, do: attack, faces: [2, 3, 4, 5] }
expect:
  books:
    - { character: Ash, marks: { service: null }, counts: { xp: 285 } }
---
title: Losing it leaves the original term
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Ash, do: consent, type: slave-match, against: [Bex] }
  - { by: Bex, do: consent, type: slave-match, against: [Ash] }
  - do: fight
    type: slave-match
    fighters: [Ash, Bex]
    terms: { target: 20 }
    steps:
      - { by: Ash, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [2] }
      - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
      - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
  - do: fight
    type: release-match
    fighters: [Ash, Bex]
    at: 2026-01-08
    terms: { target: 20 }
    steps:
      - { by: Ash, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [2] }
      - { by: Ash, do: attack, faces: [2, 3, 4, 5] }
      - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
expect:
  books:
    - { character: Ash, marks: { service: { until: 2026-01-19, detail: { owner: Bex } } } }
---
title: There is one release match in a term
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Ash, do: consent, type: slave-match, against: [Bex] }
  - { by: Bex, do: consent, type: slave-match, against: [Ash] }
  - do: fight
    type: slave-match
    fighters: [Ash, Bex]
    terms: { target: 20 }
    steps:
      - { by: Ash, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [2] }
      - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
      - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
  - do: fight
    type: release-match
    fighters: [Ash, Bex]
    at: 2026-01-08
    terms: { target: 20 }
    steps:
      - { by: Ash, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [2] }
      - { by: Ash, do: attack, faces: [2, 3, 4, 5] }
      - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
  - do: fight
    type: release-match
    fighters: [Ash, Bex]
    at: 2026-01-08
    terms: { target: 20 }
expect: { refused: { step: 5, code: no-release-left } }
---
title: More may be agreed
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Ash, do: consent, type: slave-match, against: [Bex] }
  - { by: Bex, do: consent, type: slave-match, against: [Ash] }
  - do: fight
    type: slave-match
    fighters: [Ash, Bex]
    terms: { target: 20, releaseMatches: 2 }
    steps:
      - { by: Ash, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [2] }
      - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
      - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
  - do: fight
    type: release-match
    fighters: [Ash, Bex]
    at: 2026-01-08
    terms: { target: 20 }
    steps:
      - { by: Ash, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [2] }
      - { by: Ash, do: attack, faces: [2, 3, 4, 5] }
      - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
  - do: fight
    type: release-match
    fighters: [Ash, Bex]
    at: 2026-01-08
    terms: { target: 20 }
    steps:
      - { by: Ash, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [2] }
      - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
      - { by: Bex, do: attack, faces: [2, 3, 4, 5] }
expect:
  books:
    - { character: Ash, marks: { service: null } }
---
title: A release match needs a servant
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - do: fight
    type: release-match
    fighters: [Ash, Bex]
    at: 2026-01-08
    terms: { target: 20 }
expect: { refused: { step: 1, code: not-in-service } }
---
title: A champion who wins has the XP, and the servant is free
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Ash, do: consent, type: slave-match, against: [Bex] }
  - { by: Bex, do: consent, type: slave-match, against: [Ash] }
  - do: fight
    type: slave-match
    fighters: [Ash, Bex]
    terms: { target: 20 }
    steps:
      - { by: Ash, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [2] }
      - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
      - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
  - do: fight
    type: release-match
    fighters: [Cid, Bex]
    at: 2026-01-08
    terms: { target: 20, championFor: Ash }
    steps:
      - { by: Cid, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [2] }
      - { by: Cid, do: attack, faces: [50, 49, 45, 40] }
      - { by: Bex, do: attack, faces: [2, 3, 4, 5] }
expect:
  books:
    - { character: Ash, marks: { service: null }, counts: { xp: 5 } }
    - { character: Cid, counts: { xp: 280 } }
---
title: A champion who loses has 5 XP and stays free
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Ash, do: consent, type: slave-match, against: [Bex] }
  - { by: Bex, do: consent, type: slave-match, against: [Ash] }
  - do: fight
    type: slave-match
    fighters: [Ash, Bex]
    terms: { target: 20 }
    steps:
      - { by: Ash, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [2] }
      - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
      - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
  - do: fight
    type: release-match
    fighters: [Cid, Bex]
    at: 2026-01-08
    terms: { target: 20, championFor: Ash }
    steps:
      - { by: Cid, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [2] }
      - { by: Cid, do: attack, faces: [2, 3, 4, 5] }
      - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
expect:
  books:
    - { character: Ash, marks: { service: { until: 2026-01-19, detail: { owner: Bex } } } }
    - { character: Cid, counts: { xp: 5 }, marks: { service: null } }
---
title: The terms may put the champion at stake
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Ash, do: consent, type: slave-match, against: [Bex] }
  - { by: Bex, do: consent, type: slave-match, against: [Ash] }
  - do: fight
    type: slave-match
    fighters: [Ash, Bex]
    terms: { target: 20 }
    steps:
      - { by: Ash, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [2] }
      - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
      - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
  - do: fight
    type: release-match
    fighters: [Cid, Bex]
    at: 2026-01-08
    terms: { target: 20, championFor: Ash, championServes: true }
    steps:
      - { by: Cid, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [2] }
      - { by: Cid, do: attack, faces: [2, 3, 4, 5] }
      - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
expect:
  books:
    - { character: Cid, marks: { service: { until: 2026-01-22, detail: { owner: Bex } } } }
---
title: A champion fights in the servant's place
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Ash, do: consent, type: slave-match, against: [Bex] }
  - { by: Bex, do: consent, type: slave-match, against: [Ash] }
  - do: fight
    type: slave-match
    fighters: [Ash, Bex]
    terms: { target: 20 }
    steps:
      - { by: Ash, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [2] }
      - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
      - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
  - do: fight
    type: release-match
    fighters: [Ash, Bex]
    at: 2026-01-08
    terms: { target: 20, championFor: Ash }
expect: { refused: { step: 4, code: illegal-terms } }
---
title: A mass slave match has its term set in advance
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Ash, do: consent, type: slave-match, against: [Bex, Cid] }
  - { by: Bex, do: consent, type: slave-match, against: [Ash, Cid] }
  - { by: Cid, do: consent, type: slave-match, against: [Ash, Bex] }
  - do: fight
    type: slave-match
    fighters: [Ash, { name: Bex, health: 5 }, { name: Cid, health: 5 }]
    proctor: Keeper
expect: { refused: { step: 4, code: no-service-terms } }
---
title: All its losers serve the winner
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Ash, do: consent, type: slave-match, against: [Bex, Cid] }
  - { by: Bex, do: consent, type: slave-match, against: [Ash, Cid] }
  - { by: Cid, do: consent, type: slave-match, against: [Ash, Bex] }
  - do: fight
    type: slave-match
    fighters: [Ash, { name: Bex, health: 5 }, { name: Cid, health: 5 }]
    proctor: Keeper
    terms: { serviceDays: 7, honorStrike: none }
    steps:
      - { by: Ash, do: initiative, faces: [90] }
      - { by: Bex, do: initiative, faces: [60] }
      - { by: Cid, do: initiative, faces: [30] }
      - { by: Ash, do: attack, target: Bex, faces: [40, 2, 3, 4] }
      - { by: Cid, do: attack, target: Ash, faces: [2, 3, 4, 5] }
      - { by: Ash, do: attack, target: Cid, faces: [40, 2, 3, 4] }
expect:
  books:
    - { character: Bex, marks: { service: { until: 2026-01-12, detail: { owner: Ash } } } }
    - { character: Cid, marks: { service: { until: 2026-01-12, detail: { owner: Ash } } } }
---
title: A team release match needs everyone's yes
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Ash, do: consent, type: slave-match, against: [Bex, Cid] }
  - { by: Bex, do: consent, type: slave-match, against: [Ash, Cid] }
  - { by: Cid, do: consent, type: slave-match, against: [Ash, Bex] }
  - do: fight
    type: slave-match
    fighters: [Ash, { name: Bex, health: 5 }, { name: Cid, health: 5 }]
    proctor: Keeper
    terms: { serviceDays: 7, honorStrike: none }
    steps:
      - { by: Ash, do: initiative, faces: [90] }
      - { by: Bex, do: initiative, faces: [60] }
      - { by: Cid, do: initiative, faces: [30] }
      - { by: Ash, do: attack, target: Bex, faces: [40, 2, 3, 4] }
      - { by: Cid, do: attack, target: Ash, faces: [2, 3, 4, 5] }
      - { by: Ash, do: attack, target: Cid, faces: [40, 2, 3, 4] }
  - do: fight
    type: release-match
    fighters: [{ name: Bex, health: 5 }, Cid, { name: Ash, health: 5 }]
    at: 2026-01-08
    proctor: Keeper
    terms: { honorStrike: none }
expect: { refused: { step: 5, code: no-consent } }
---
title: It frees only those still standing
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Ash, do: consent, type: slave-match, against: [Bex, Cid] }
  - { by: Bex, do: consent, type: slave-match, against: [Ash, Cid] }
  - { by: Cid, do: consent, type: slave-match, against: [Ash, Bex] }
  - do: fight
    type: slave-match
    fighters: [Ash, { name: Bex, health: 5 }, { name: Cid, health: 5 }]
    proctor: Keeper
    terms: { serviceDays: 7, honorStrike: none }
    steps:
      - { by: Ash, do: initiative, faces: [90] }
      - { by: Bex, do: initiative, faces: [60] }
      - { by: Cid, do: initiative, faces: [30] }
      - { by: Ash, do: attack, target: Bex, faces: [40, 2, 3, 4] }
      - { by: Cid, do: attack, target: Ash, faces: [2, 3, 4, 5] }
      - { by: Ash, do: attack, target: Cid, faces: [40, 2, 3, 4] }
  - { by: Ash, do: consent, type: release-match, against: [Bex, Cid], at: 2026-01-08 }
  - { by: Bex, do: consent, type: release-match, against: [Ash, Cid] }
  - { by: Cid, do: consent, type: release-match, against: [Ash, Bex] }
  - do: fight
    type: release-match
    fighters: [{ name: Bex, health: 5 }, Cid, { name: Ash, health: 5 }]
    at: 2026-01-08
    proctor: Keeper
    terms: { honorStrike: none }
    steps:
      - { by: Ash, do: initiative, faces: [90] }
      - { by: Bex, do: initiative, faces: [60] }
      - { by: Cid, do: initiative, faces: [30] }
      - { by: Ash, do: attack, target: Bex, faces: [40, 2, 3, 4] }
      - { by: Cid, do: attack, faces: [40, 2, 3, 4] }
expect:
  books:
    - { character: Bex, marks: { service: { until: 2026-01-12, detail: { owner: Ash } } } }
    - { character: Cid, marks: { service: null } }
---
title: A kidnap begins a term of service
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Staff, do: register-assassin, character: Ash, number: 77 }
  - { by: Ash, do: watch, target: Bex }
  - do: fight
    type: kidnap
    fighters: [Ash, Bex]
    steps:
      - { by: Bex, do: perceive, faces: [14, 15] }
      - { by: Ash, do: attack, faces: [50, 50, 30, 2] }
expect:
  books:
    - { character: Bex, marks: { service: { until: 2026-01-19, detail: { owner: Ash } } } }
---
title: Nobody may assassinate someone who was kidnapped
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Staff, do: register-assassin, character: Ash, number: 77 }
  - { by: Ash, do: watch, target: Bex }
  - do: fight
    type: kidnap
    fighters: [Ash, Bex]
    steps:
      - { by: Bex, do: perceive, faces: [14, 15] }
      - { by: Ash, do: attack, faces: [50, 50, 30, 2] }
  - { by: Staff, do: register-assassin, character: Cid, number: 77 }
  - do: fight
    type: assassination
    fighters: [Cid, Bex]
expect: { refused: { step: 5, code: protected } }
---
title: They may still agree to a death match
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
books:
  - { character: Keeper, marks: { certified-proctor: {} } }
steps:
  - { by: Staff, do: register-assassin, character: Ash, number: 77 }
  - { by: Ash, do: watch, target: Bex }
  - do: fight
    type: kidnap
    fighters: [Ash, Bex]
    steps:
      - { by: Bex, do: perceive, faces: [14, 15] }
      - { by: Ash, do: attack, faces: [50, 50, 30, 2] }
  - { by: Ash, do: consent, type: death-match, against: [Bex] }
  - { by: Bex, do: consent, type: death-match, against: [Ash] }
  - do: fight
    type: death-match
    fighters: [Ash, Bex]
    proctor: Keeper
    steps:
      - { by: Ash, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [2] }
      - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
      - { by: Bex, do: attack, faces: [40, 2, 3, 4] }
      - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
expect:
  books:
    - { character: Bex, marks: { dead: {} } }
