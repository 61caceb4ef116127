title: A fight pays its XP, and its wounds last for the thread
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
steps:
  - do: fight
    type: duel
    fighters: [Ash, Bex]
    steps:
      - { by: Ash, do: attack, faces: [14, 8] }
      - { by: Bex, do: take }
      - { by: Bex, do: forfeit }
  - do: fight
    type: duel
    fighters: [Ash, Bex]
    steps:
      - { by: Ash, do: take }
    expect: { fighters: [{ name: Bex, health: 32 }] }
  - do: fight
    type: duel
    fighters: [Ash, Bex]
    scene: next
    steps:
      - { by: Ash, do: take }
    expect: { fighters: [{ name: Bex, health: 40 }] }
expect:
  books: [{ character: Ash, counts: { xp: 1, xp-str: 1 } }]
---
title: A house may keep wounds until they are healed
rulebook: clans
options: { wounds: until-healed }
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
steps:
  - do: fight
    type: duel
    fighters: [Ash, Bex]
    steps:
      - { by: Ash, do: attack, faces: [14, 8] }
      - { by: Bex, do: take }
      - { by: Bex, do: forfeit }
  - do: fight
    type: duel
    fighters: [Ash, Bex]
    scene: next
    steps:
      - { by: Ash, do: take }
    expect: { fighters: [{ name: Bex, health: 32 }] }
---
title: A house may end wounds with the fight
rulebook: clans
options: { wounds: fight }
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
steps:
  - do: fight
    type: duel
    fighters: [Ash, Bex]
    steps:
      - { by: Ash, do: attack, faces: [14, 8] }
      - { by: Bex, do: take }
      - { by: Bex, do: forfeit }
  - do: fight
    type: duel
    fighters: [Ash, Bex]
    steps:
      - { by: Ash, do: take }
    expect: { fighters: [{ name: Bex, health: 40 }] }
---
title: A void fight leaves nothing
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
steps:
  - do: fight
    type: duel
    fighters: [Ash, Bex]
    steps:
      - { by: Ash, do: attack, faces: [14, 8] }
      - { by: Bex, do: take }
      - { by: Mod, do: rule, ruling: void, reason: Wrong thread }
  - do: fight
    type: duel
    fighters: [Ash, Bex]
    steps:
      - { by: Ash, do: take }
    expect: { fighters: [{ name: Bex, health: 40 }] }
expect:
  books: [{ character: Ash, counts: { xp: 0 } }]
---
title: Healing outside a fight, with its fumble and its critical
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
books:
  - { character: Bex, scene: main, counts: { hp-lost: 20 } }
steps:
  - { by: Ash, do: heal, faces: [10, 5], target: Bex, expect: { restored: 5, health: 25 } }
  - { by: Ash, do: heal, faces: [1], target: Bex, expect: { health: 24 } }
  - { by: Ash, do: heal, faces: [20, 7], target: Bex, expect: { restored: 14 } }
  - { by: Ash, do: heal, faces: [12, 8], target: Bex, expect: { restored: 2, health: 40 } }
expect:
  books: [{ character: Ash, counts: { xp-bot: 4 } }]
---
title: A cat at 0 HP cannot fight
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
books:
  - { character: Bex, scene: main, counts: { hp-lost: 40 } }
steps:
  - do: fight
    type: duel
    fighters: [Ash, Bex]
    steps:
      - { by: Ash, do: take }
expect:
  refused: { step: 1, code: knocked-out }
---
title: A cat at 0 HP cannot heal itself
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
books:
  - { character: Bex, scene: main, counts: { hp-lost: 40 } }
steps:
  - { by: Bex, do: heal, faces: [10, 5] }
expect:
  refused: { step: 1, code: knocked-out }
---
title: Saves go on after the fight, and a stable cat can be healed
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
books:
  - { character: Bex, scene: main, counts: { hp-lost: 32 } }
steps:
  - do: fight
    type: battle
    fighters: [Ash, Bex]
    terms: { deathSaves: true }
    steps:
      - { by: Ash, do: attack, faces: [14, 8] }
      - { by: Bex, do: take }
      - { by: Bex, do: death-save, faces: [3] }
  - { by: Bex, do: death-save, faces: [10], expect: { successes: 1, failures: 1 } }
  - { by: Bex, do: death-save, faces: [11] }
  - { by: Bex, do: death-save, faces: [12], expect: { status: stable } }
  - { by: Ash, do: heal, faces: [10, 5], target: Bex, expect: { health: 5 } }
---
title: A cat at death's door cannot be healed until its saves are settled
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
books:
  - { character: Bex, scene: main, counts: { hp-lost: 32 } }
steps:
  - do: fight
    type: battle
    fighters: [Ash, Bex]
    terms: { deathSaves: true }
    steps:
      - { by: Ash, do: attack, faces: [14, 8] }
      - { by: Bex, do: take }
      - { by: Bex, do: death-save, faces: [3] }
  - { by: Ash, do: heal, faces: [10, 5], target: Bex }
expect:
  refused: { step: 2, code: dying }
---
title: A scar is counted
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
books:
  - { character: Bex, scene: main, counts: { hp-lost: 32 } }
steps:
  - do: fight
    type: battle
    fighters: [Ash, Bex]
    terms: { deathSaves: true }
    steps:
      - { by: Ash, do: attack, faces: [14, 8] }
      - { by: Bex, do: take }
      - { by: Bex, do: death-save, faces: [3] }
  - { by: Bex, do: death-save, faces: [9] }
  - { by: Bex, do: death-save, faces: [9] }
  - { by: Bex, do: fate, choice: scar }
expect:
  books: [{ character: Bex, counts: { scars: 1 }, marks: { deaths-door: null } }]
---
title: A dead cat fights no more
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
books:
  - { character: Bex, scene: main, counts: { hp-lost: 32 } }
steps:
  - do: fight
    type: battle
    fighters: [Ash, Bex]
    terms: { deathSaves: true }
    steps:
      - { by: Ash, do: attack, faces: [14, 8] }
      - { by: Bex, do: take }
      - { by: Bex, do: death-save, faces: [3] }
  - { by: Bex, do: death-save, faces: [9] }
  - { by: Bex, do: death-save, faces: [9] }
  - { by: Bex, do: fate, choice: death }
  - do: fight
    type: duel
    fighters: [Ash, Bex]
    scene: next
    steps:
      - { by: Ash, do: take }
expect:
  refused: { step: 5, code: dead }
---
title: A well cat has no save to roll
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
steps:
  - { by: Bex, do: death-save, faces: [9] }
expect:
  refused: { step: 1, code: not-dying }
---
title: A well cat has no fate to choose
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
steps:
  - { by: Bex, do: fate, choice: death }
expect:
  refused: { step: 1, code: not-doomed }
---
title: A battle is between clans
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
steps:
  - do: fight
    type: battle
    fighters: [Ash, Bex]
    steps:
      - { by: Ash, do: take }
expect:
  refused: { step: 1, code: one-clan }
---
title: An encounter needs a predator
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
steps:
  - do: fight
    type: encounter
    fighters: [Ash, Bex]
    steps:
      - { by: Ash, do: take }
expect:
  refused: { step: 1, code: no-predator }
---
title: A predator has no skills to raise
rulebook: clans
characters:
  - { name: Fox, rank: predator, health: 25, armour: 11, strModifier: 4 }
steps:
  - { by: Fox, do: skills, faces: [9], skills: [str] }
expect:
  refused: { step: 1, code: not-a-cat }
