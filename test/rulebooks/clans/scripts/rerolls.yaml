title: With consent the second roll stands, and the post is 1 XP
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, health: 6 }
steps:
  - { by: Ash, do: attack, faces: [3] }
  - { by: Bex, do: consent }
  - { by: Ash, do: reroll, faces: [15, 6] }
  - { by: Bex, do: take }
expect:
  fighters: [{ name: Ash, xp: 1 }]
  winners: [Ash]
---
title: A re-roll can undo a knockout
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, health: 8 }
steps:
  - { by: Ash, do: attack, faces: [14, 8] }
  - { by: Bex, do: dodge, faces: [2] }
  - { by: Ash, do: consent }
  - { by: Bex, do: reroll, faces: [18] }
expect:
  status: unfinished
  fighters: [{ name: Bex, health: 8 }]
---
title: A re-roll needs consent
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [3] }
  - { by: Ash, do: reroll, faces: [15, 6] }
expect:
  refused: { step: 2, code: no-consent }
---
title: Consent is an opponent's to give
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [3] }
  - { by: Ash, do: consent }
expect:
  refused: { step: 2, code: no-consent }
---
title: Only the roller re-rolls
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [3] }
  - { by: Bex, do: consent }
  - { by: Bex, do: reroll, faces: [15, 6] }
expect:
  refused: { step: 3, code: not-your-roll }
---
title: A pass has nothing to re-roll
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: take }
  - { by: Bex, do: consent }
expect:
  refused: { step: 2, code: nothing-to-reroll }
---
title: There is one re-roll
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [3] }
  - { by: Bex, do: consent }
  - { by: Ash, do: reroll, faces: [15, 6] }
  - { by: Ash, do: reroll, faces: [20, 6, 6] }
expect:
  refused: { step: 4, code: one-reroll }
---
title: A grapple comes only after a re-roll
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [3] }
  - { by: Bex, do: consent, to: grapple }
expect:
  refused: { step: 2, code: no-grapple }
---
title: A grapple needs consent of its own
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [3] }
  - { by: Bex, do: consent }
  - { by: Ash, do: reroll, faces: [15, 6] }
  - { by: Ash, do: grapple }
expect:
  refused: { step: 4, code: no-consent }
---
title: A grapple deals no damage, and gives advantage for one post
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [3] }
  - { by: Bex, do: consent }
  - { by: Ash, do: reroll, faces: [15, 6] }
  - { by: Bex, do: consent, to: grapple }
  - { by: Ash, do: grapple }
  - { by: Bex, do: attack, faces: [2] }
  - { by: Ash, do: attack, faces: [4, 13, 5] } # keeps 13
  - { by: Bex, do: take }
  - { by: Ash, do: attack, faces: [4] }
expect:
  fighters: [{ name: Bex, health: 35 }]
---
title: Advantage and disadvantage cancel
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [3] }
  - { by: Bex, do: consent }
  - { by: Ash, do: reroll, faces: [15, 6] }
  - { by: Bex, do: consent, to: grapple }
  - { by: Ash, do: grapple }
  - { by: Bex, do: take }
  - { by: Ash, do: attack, faces: [13, 5], disadvantage: true }
  - { by: Bex, do: take }
expect:
  fighters: [{ name: Bex, health: 35 }]
---
title: A house may give both cats advantage
rulebook: clans
type: duel
options: { grappleAdvantage: both }
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [3] }
  - { by: Bex, do: consent }
  - { by: Ash, do: reroll, faces: [15, 6] }
  - { by: Bex, do: consent, to: grapple }
  - { by: Ash, do: grapple }
  - { by: Bex, do: attack, faces: [2, 13, 5] }
  - { by: Ash, do: take }
expect:
  fighters: [{ name: Ash, health: 35 }]
---
title: A grapple in place of a dodge lifts the blow
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: attack, faces: [14, 8] }
  - { by: Bex, do: dodge, faces: [2] }
  - { by: Ash, do: consent }
  - { by: Bex, do: reroll, faces: [3] }
  - { by: Ash, do: consent, to: grapple }
  - { by: Bex, do: grapple }
expect:
  fighters: [{ name: Bex, health: 40, condition: advantage }]
---
title: A grapple in place of an attack leaves the damage already taken
rulebook: clans
type: duel
fighters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Bex, do: attack, faces: [14, 8] }
  - { by: Ash, do: attack, faces: [3] }
  - { by: Bex, do: consent }
  - { by: Ash, do: reroll, faces: [15, 6] }
  - { by: Bex, do: consent, to: grapple }
  - { by: Ash, do: grapple }
expect:
  fighters: [{ name: Ash, health: 32 }, { name: Bex, health: 40 }]
