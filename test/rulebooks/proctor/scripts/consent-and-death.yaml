title: A death match needs everyone's yes
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
books:
  - { character: Keeper, marks: { certified-proctor: {} } }
steps:
  - { by: Ash, do: consent, type: death-match, against: [Bex] }
  - do: fight
    type: death-match
    fighters: [Ash, Bex]
    proctor: Keeper
expect: { refused: { step: 2, code: no-consent } }
---
title: A yes runs out
rulebook: proctor
options: { consentHours: 2 }
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
books:
  - { character: Keeper, marks: { certified-proctor: {} } }
steps:
  - { by: Ash, do: consent, type: death-match, against: [Bex] }
  - { by: Bex, do: consent, type: death-match, against: [Ash] }
  - do: fight
    type: death-match
    fighters: [Ash, Bex]
    proctor: Keeper
    at: 2026-01-05T02:00:00Z
expect: { refused: { step: 3, code: no-consent } }
---
title: A slave match may be refused for no reason
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Ash, do: consent, type: slave-match, against: [Bex] }
  - { by: Bex, do: consent, type: slave-match, against: [Ash] }
  - { by: Bex, do: decline, type: slave-match, against: Ash }
  - do: fight
    type: slave-match
    fighters: [Ash, Bex]
expect: { refused: { step: 4, code: declined } }
---
title: The loser of a death match is dead
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
books:
  - { character: Keeper, marks: { certified-proctor: {} } }
steps:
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
    - { character: Bex, counts: { xp: 0 }, marks: { dead: {} } }
    - { character: Ash, counts: { xp: 1250 }, marks: { dead: null } }
---
title: The dead do not fight
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
books:
  - { character: Keeper, marks: { certified-proctor: {} } }
steps:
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
  - do: fight
    type: spar
    fighters: [Bex, Cid]
expect: { refused: { step: 4, code: dead } }
---
title: A death match allows no resurrection
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
books:
  - { character: Keeper, marks: { certified-proctor: {} } }
steps:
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
  - { by: Staff, do: resurrect, character: Bex }
expect: { refused: { step: 4, code: no-resurrection } }
---
title: The living are not resurrected
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Staff, do: resurrect, character: Bex }
expect: { refused: { step: 1, code: not-dead } }
---
title: Staff record a war's deaths
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Staff, do: record-death, character: Bex, reason: A war death match }
  - do: fight
    type: spar
    fighters: [Bex, Cid]
expect: { refused: { step: 2, code: dead } }
---
title: Only a registered assassin makes an attempt
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - do: fight
    type: assassination
    fighters: [Ash, Bex]
expect: { refused: { step: 1, code: not-registered } }
---
title: A registered assassin's attempt cannot be refused
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Staff, do: register-assassin, character: Ash, number: 77 }
  - { by: Bex, do: decline, type: assassination, against: Ash }
expect: { refused: { step: 2, code: cannot-refuse } }
---
title: It can be, if the number is not in the profile
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Staff, do: register-assassin, character: Ash, number: 77, listed: false }
  - do: fight
    type: assassination
    fighters: [Ash, Bex]
expect: { refused: { step: 2, code: no-consent } }
---
title: An assassination needs no yes and no proctor
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Staff, do: register-assassin, character: Ash, number: 77 }
  - do: fight
    type: assassination
    fighters: [Ash, { name: Bex, dice: 2d50 }]
    steps:
      - { by: Bex, do: perceive, faces: [14, 15] }
      - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
expect:
  books:
    - { character: Ash, counts: { xp: 750 } }
    - { character: Bex, marks: { dead: {} } }
---
title: A kidnapper must list the number
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Staff, do: register-assassin, character: Ash, number: 77, listed: false }
  - { by: Ash, do: watch, target: Bex }
  - do: fight
    type: kidnap
    fighters: [Ash, Bex]
expect: { refused: { step: 3, code: not-registered } }
---
title: A kidnapper must first watch the target
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Staff, do: register-assassin, character: Ash, number: 77 }
  - { by: Ash, do: watch, target: Cid }
  - do: fight
    type: kidnap
    fighters: [Ash, Bex]
expect: { refused: { step: 3, code: not-watched } }
---
title: A stealth item that failed is no use for 24 hours
rulebook: proctor
characters: [{ name: Ash, dice: 4d50, mods: [{ kind: stealth, bonus: 2 }] }, { name: Bex, dice: 4d50 }]
steps:
  - { by: Staff, do: register-assassin, character: Ash, number: 77 }
  - do: fight
    type: assassination
    fighters: [Ash, Bex]
    terms: { mods: true }
    steps:
      - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
      - { by: Ash, do: escape, faces: [15, 1] }
      - { by: Bex, do: flee }
  - do: fight
    type: assassination
    fighters: [Ash, Bex]
    terms: { mods: true }
    at: 2026-01-05T23:59:00Z
    expect: { outcome: escape }
    steps:
      - { by: Bex, do: perceive, faces: [15, 19] }
      - { by: Bex, do: flee }
  - do: fight
    type: assassination
    fighters: [Ash, Bex]
    terms: { mods: true }
    at: 2026-01-06T00:00:00Z
    expect: { fighters: [{ name: Bex, health: 34 }] }
    steps:
      - { by: Bex, do: perceive, faces: [15, 19] }
      - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
---
title: Only private property has a home defence
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Bex, do: ask-to-leave, offender: Ash }
expect: { refused: { step: 1, code: not-private } }
---
title: The second warning comes five lines after the first
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Staff, do: claim-room, grounds: guild }
  - { by: Bex, do: ask-to-leave, offender: Ash }
  - { by: Bex, do: ask-to-leave, offender: Ash, lines: 4 }
expect: { refused: { step: 3, code: too-early } }
---
title: A first offence has two warnings
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Staff, do: claim-room, grounds: guild }
  - { by: Bex, do: ask-to-leave, offender: Ash }
  - { by: Bex, do: declare-aggress, offender: Ash, lines: 5 }
expect: { refused: { step: 3, code: not-warned } }
---
title: Five more lines follow the second
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Staff, do: claim-room, grounds: guild }
  - { by: Bex, do: ask-to-leave, offender: Ash }
  - { by: Bex, do: ask-to-leave, offender: Ash, lines: 5 }
  - { by: Bex, do: declare-aggress, offender: Ash, lines: 4 }
expect: { refused: { step: 4, code: too-early } }
---
title: An aggress needs its grounds
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Staff, do: claim-room, grounds: guild }
  - { by: Bex, do: ask-to-leave, offender: Ash }
  - { by: Bex, do: ask-to-leave, offender: Ash, lines: 5 }
  - do: fight
    type: aggress
    fighters: [Ash, Bex]
expect: { refused: { step: 4, code: no-grounds } }
---
title: Grounds hold for their own room
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Staff, do: claim-room, grounds: guild }
  - { by: Bex, do: ask-to-leave, offender: Ash }
  - { by: Bex, do: ask-to-leave, offender: Ash, lines: 5 }
  - { by: Bex, do: declare-aggress, offender: Ash, lines: 5 }
  - do: fight
    type: aggress
    fighters: [Ash, Bex]
    scene: elsewhere
expect: { refused: { step: 5, code: no-grounds } }
---
title: A first offender may just leave
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Staff, do: claim-room, grounds: guild }
  - { by: Bex, do: ask-to-leave, offender: Ash }
  - { by: Bex, do: ask-to-leave, offender: Ash, lines: 5 }
  - { by: Bex, do: declare-aggress, offender: Ash, lines: 5 }
  - { by: Ash, do: decline, type: aggress, against: Bex, expect: { mustLeave: true } }
---
title: A defender who dies may be resurrected
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Staff, do: claim-room, grounds: guild }
  - { by: Bex, do: ask-to-leave, offender: Ash }
  - { by: Bex, do: ask-to-leave, offender: Ash, lines: 5 }
  - { by: Bex, do: declare-aggress, offender: Ash, lines: 5 }
  - do: fight
    type: aggress
    fighters: [Ash, Bex]
    steps:
      - { by: Ash, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [2] }
      - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
      - { by: Bex, do: attack, faces: [40, 2, 3, 4] }
      - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
  - { by: Staff, do: resurrect, character: Bex }
expect:
  books:
    - { character: Bex, marks: { dead: null } }
    - { character: Ash, counts: { xp: 0 } }
---
title: An offender who dies may not
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Staff, do: claim-room, grounds: guild }
  - { by: Bex, do: ask-to-leave, offender: Ash }
  - { by: Bex, do: ask-to-leave, offender: Ash, lines: 5 }
  - { by: Bex, do: declare-aggress, offender: Ash, lines: 5 }
  - do: fight
    type: aggress
    fighters: [Ash, Bex]
    steps:
      - { by: Ash, do: initiative, faces: [1] }
      - { by: Bex, do: initiative, faces: [2] }
      - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
      - { by: Ash, do: attack, faces: [2, 3, 4, 5] }
      - { by: Bex, do: attack, faces: [50, 49, 45, 40] }
  - { by: Staff, do: resurrect, character: Ash }
expect: { refused: { step: 6, code: no-resurrection } }
---
title: A second offence in 72 hours has one warning, and leaving is death
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Staff, do: claim-room, grounds: guild }
  - { by: Bex, do: ask-to-leave, offender: Ash }
  - { by: Bex, do: ask-to-leave, offender: Ash, lines: 5 }
  - { by: Bex, do: declare-aggress, offender: Ash, lines: 5 }
  - { by: Bex, do: ask-to-leave, offender: Ash, at: 2026-01-07T23:00:00Z }
  - { by: Bex, do: declare-aggress, offender: Ash, lines: 5, expect: { secondOffence: true } }
  - do: fight
    type: aggress
    fighters: [Ash, Bex]
    terms: { secondOffence: true }
    steps:
      - { by: Ash, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [2] }
      - { by: Ash, do: leave }
expect:
  books:
    - { character: Ash, marks: { dead: { detail: { resurrectable: false } } } }
---
title: A second offender cannot refuse
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Staff, do: claim-room, grounds: guild }
  - { by: Bex, do: ask-to-leave, offender: Ash }
  - { by: Bex, do: ask-to-leave, offender: Ash, lines: 5 }
  - { by: Bex, do: declare-aggress, offender: Ash, lines: 5 }
  - { by: Bex, do: ask-to-leave, offender: Ash, at: 2026-01-07T23:00:00Z }
  - { by: Bex, do: declare-aggress, offender: Ash, lines: 5 }
  - { by: Ash, do: decline, type: aggress, against: Bex }
expect: { refused: { step: 7, code: cannot-refuse } }
---
title: Only those present both times may attack so soon
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Staff, do: claim-room, grounds: guild }
  - { by: Bex, do: ask-to-leave, offender: Ash }
  - { by: Bex, do: ask-to-leave, offender: Ash, lines: 5 }
  - { by: Bex, do: declare-aggress, offender: Ash, lines: 5 }
  - { by: Bex, do: ask-to-leave, offender: Ash, at: 2026-01-07T23:00:00Z }
  - { by: Bex, do: declare-aggress, offender: Ash, lines: 5, present: [Cid] }
  - do: fight
    type: aggress
    fighters: [Ash, Cid]
    terms: { secondOffence: true }
expect: { refused: { step: 7, code: no-grounds } }
---
title: After 72 hours it is a first offence again
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Staff, do: claim-room, grounds: guild }
  - { by: Bex, do: ask-to-leave, offender: Ash }
  - { by: Bex, do: ask-to-leave, offender: Ash, lines: 5 }
  - { by: Bex, do: declare-aggress, offender: Ash, lines: 5 }
  - { by: Bex, do: ask-to-leave, offender: Ash, at: 2026-01-08T00:00:00Z }
  - { by: Bex, do: declare-aggress, offender: Ash, lines: 5 }
expect: { refused: { step: 6, code: not-warned } }
---
title: The terms cannot make a first offence a second
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Staff, do: claim-room, grounds: guild }
  - { by: Bex, do: ask-to-leave, offender: Ash }
  - { by: Bex, do: ask-to-leave, offender: Ash, lines: 5 }
  - { by: Bex, do: declare-aggress, offender: Ash, lines: 5 }
  - do: fight
    type: aggress
    fighters: [Ash, Bex]
    terms: { secondOffence: true }
expect: { refused: { step: 5, code: illegal-terms } }
---
title: An attack at home needs no warning, and anyone may answer it
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Staff, do: claim-room, grounds: guild }
  - { by: Bex, do: report-attack, offender: Ash, expect: { offence: attack } }
  - do: fight
    type: aggress
    fighters: [Ash, Cid]
    terms: { offence: attack }
    steps:
      - { by: Ash, do: attack, faces: [40, 2, 3, 4] }
      - { by: Ash, do: leave }
expect:
  books:
    - { character: Ash, marks: { dead: {} } }
---
title: One who drops out keeps the damage until a cleric heals it
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Staff, do: claim-room, grounds: guild }
  - { by: Bex, do: ask-to-leave, offender: Ash }
  - { by: Bex, do: ask-to-leave, offender: Ash, lines: 5 }
  - { by: Bex, do: declare-aggress, offender: Ash, lines: 5 }
  - do: fight
    type: aggress
    fighters: [Ash, Bex]
    steps:
      - { by: Ash, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [2] }
      - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
      - { by: Bex, do: leave }
  - do: fight
    type: mass-spar
    fighters: [Ash, Bex, Cid]
    proctor: Keeper
    expect: { fighters: [{ name: Bex, health: 12 }] }
  - { by: Staff, do: cleric-heal, character: Bex, expect: { healed: 28 } }
  - do: fight
    type: mass-spar
    fighters: [Ash, Bex, Cid]
    proctor: Keeper
    expect: { fighters: [{ name: Bex, health: 40 }] }
---
title: The unhurt need no cleric
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Staff, do: cleric-heal, character: Bex }
expect: { refused: { step: 1, code: not-wounded } }
---
title: One attack is not yet murder
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Bex, do: report-attack, offender: Ash }
  - do: fight
    type: aggress
    fighters: [Ash, Bex]
    terms: { offence: murder }
expect: { refused: { step: 2, code: no-grounds } }
---
title: A murder's victim may be resurrected, and the murderer is exiled
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Bex, do: report-attack, offender: Ash }
  - { by: Bex, do: report-attack, offender: Ash, expect: { offence: murder } }
  - do: fight
    type: aggress
    fighters: [Ash, Bex]
    terms: { offence: murder }
    steps:
      - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
      - { by: Bex, do: pass }
      - { by: Ash, do: attack, faces: [50, 49, 45, 40] }
  - { by: Staff, do: resurrect, character: Bex }
  - { by: Staff, do: convict, character: Ash }
  - do: fight
    type: spar
    fighters: [Ash, Bex]
expect: { refused: { step: 6, code: exiled } }
---
title: There is no conviction without a death
rulebook: proctor
characters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }, { name: Cid, dice: 4d50 }, { name: Keeper }]
steps:
  - { by: Staff, do: convict, character: Ash }
expect: { refused: { step: 1, code: no-murder } }
