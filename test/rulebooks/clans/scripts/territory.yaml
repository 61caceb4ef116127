title: A hunt and a marking are 25% each, and neither stacks
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
  - { name: Cid, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Dew, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
steps:
  - { by: Mod, do: contest, place: Ford }
  - { by: Ash, do: patrol, place: Ford, with: [Cid] }
  - { by: Ash, do: hunt, faces: [9], expect: { gained: 0 } }
  - { by: Ash, do: hunt, faces: [10], expect: { control: 25, line: 25% control gained for Arch! } }
  - { by: Cid, do: hunt, faces: [18], skill: str, expect: { success: true, gained: 0 } }
  - { by: Cid, do: mark-border, expect: { control: 50 } }
  - { by: Ash, do: mark-border, expect: { gained: 0 } }
expect:
  books: [{ group: Arch, place: Ford, counts: { control: 50 } }, { group: Grotto, place: Ford, counts: { control: 0 } }]
---
title: Only contested territory can be won
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
  - { name: Cid, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Dew, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
steps:
  - { by: Ash, do: patrol, place: Ford, with: [Cid] }
expect:
  refused: { step: 1, code: not-contested }
---
title: A patrol has at least two cats
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
  - { name: Cid, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Dew, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
books:
  - { place: Ford, marks: { contested: {} } }
steps:
  - { by: Ash, do: patrol, place: Ford, with: [Ash] }
expect:
  refused: { step: 1, code: patrol-size }
---
title: A patrol has at most four cats
rulebook: clans
characters:
  - { name: Ash, clan: Arch }
  - { name: Bex, clan: Arch }
  - { name: Cid, clan: Arch }
  - { name: Dew, clan: Arch }
  - { name: Elm, clan: Arch }
books:
  - { place: Ford, marks: { contested: {} } }
steps:
  - { by: Ash, do: patrol, place: Ford, with: [Bex, Cid, Dew, Elm] }
expect:
  refused: { step: 1, code: patrol-size }
---
title: A patrol is of one clan
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
  - { name: Cid, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Dew, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
books:
  - { place: Ford, marks: { contested: {} } }
steps:
  - { by: Ash, do: patrol, place: Ford, with: [Bex] }
expect:
  refused: { step: 1, code: other-clan }
---
title: An outsider sends no patrol
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
  - { name: Cid, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 3, clan: Arch }
  - { name: Dew, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
books:
  - { place: Ford, marks: { contested: {} } }
steps:
  - { by: Dew, do: patrol, place: Ford, with: [Ash] }
expect:
  refused: { step: 1, code: outsider }
---
title: A clan has one patrol in a thread
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
  - { name: Cid, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Dew, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
books:
  - { place: Ford, marks: { contested: {} } }
steps:
  - { by: Ash, do: patrol, place: Ford, with: [Cid] }
  - { by: Ash, do: patrol, place: Ford, with: [Cid] }
expect:
  refused: { step: 2, code: already-patrolling }
---
title: A thread is set in one territory
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
  - { name: Cid, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Dew, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
books:
  - { place: Ford, marks: { contested: {} } }
steps:
  - { by: Ash, do: patrol, place: Ford, with: [Cid] }
  - { by: Mod, do: contest, place: Moor }
  - { by: Bex, do: patrol, place: Moor, with: [Dew] }
expect:
  refused: { step: 3, code: other-territory }
---
title: Only a cat on the patrol gains control
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
  - { name: Cid, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Dew, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
books:
  - { place: Ford, marks: { contested: {} } }
steps:
  - { by: Ash, do: patrol, place: Ford, with: [Cid] }
  - { by: Bex, do: mark-border }
expect:
  refused: { step: 2, code: not-on-patrol }
---
title: A clan sends two patrols a week
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
  - { name: Cid, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Dew, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
books:
  - { place: Ford, marks: { contested: {} } }
steps:
  - { by: Ash, do: patrol, place: Ford, with: [Cid] }
  - { by: Ash, do: patrol, place: Ford, with: [Cid], scene: two }
  - { by: Ash, do: patrol, place: Ford, with: [Cid], scene: three, at: 2026-01-11T23:59 }
expect:
  refused: { step: 3, code: patrols-spent }
---
title: A new week brings two more
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
  - { name: Cid, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Dew, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
books:
  - { place: Ford, marks: { contested: {} } }
steps:
  - { by: Ash, do: patrol, place: Ford, with: [Cid] }
  - { by: Ash, do: patrol, place: Ford, with: [Cid], scene: two }
  - { by: Ash, do: patrol, place: Ford, with: [Cid], scene: three, at: 2026-01-12, expect: { patrols: 1 } }
---
title: A rival's gain first takes away the holder's control
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
  - { name: Cid, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Dew, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
books:
  - { place: Ford, marks: { contested: {} } }
steps:
  - { by: Ash, do: patrol, place: Ford, with: [Cid] }
  - { by: Ash, do: mark-border }
  - { by: Bex, do: patrol, place: Ford, with: [Dew] }
  - { by: Bex, do: mark-border }
  - { by: Dew, do: hunt, faces: [15] }
expect:
  books: [{ group: Arch, place: Ford, counts: { control: 0 } }, { group: Grotto, place: Ford, counts: { control: 25 } }]
---
title: A house may let the clans race
rulebook: clans
options: { rivalPatrol: races }
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
  - { name: Cid, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Dew, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
books:
  - { place: Ford, marks: { contested: {} } }
steps:
  - { by: Ash, do: patrol, place: Ford, with: [Cid] }
  - { by: Ash, do: mark-border }
  - { by: Bex, do: patrol, place: Ford, with: [Dew] }
  - { by: Bex, do: mark-border }
  - { by: Dew, do: hunt, faces: [15] }
expect:
  books: [{ group: Arch, place: Ford, counts: { control: 25 } }, { group: Grotto, place: Ford, counts: { control: 50 } }]
---
title: The victors gain 25% for each rival knocked out
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
  - { name: Cid, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Dew, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
books:
  - { place: Ford, marks: { contested: {} } }
steps:
  - { by: Ash, do: patrol, place: Ford, with: [Cid] }
  - { by: Bex, do: patrol, place: Ford, with: [Dew] }
  - do: fight
    type: battle
    fighters: [Ash, { name: Bex, health: 8 }, { name: Cid, health: 3 }, { name: Dew, health: 8 }]
    steps:
      - { by: Dew, do: attack, faces: [14, 3], target: Cid }
      - { by: Cid, do: take }
      - { by: Ash, do: attack, faces: [14, 8], target: Bex }
      - { by: Bex, do: take }
      - { by: Ash, do: attack, faces: [14, 8] }
      - { by: Dew, do: take }
expect:
  books: [{ group: Arch, place: Ford, counts: { control: 50 } }, { group: Grotto, place: Ford, counts: { control: 0 } }]
---
title: A house may count every cat knocked out
rulebook: clans
options: { knockoutControl: all }
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
  - { name: Cid, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Dew, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
books:
  - { place: Ford, marks: { contested: {} } }
steps:
  - { by: Ash, do: patrol, place: Ford, with: [Cid] }
  - { by: Bex, do: patrol, place: Ford, with: [Dew] }
  - do: fight
    type: battle
    fighters: [Ash, { name: Bex, health: 8 }, { name: Cid, health: 3 }, { name: Dew, health: 8 }]
    steps:
      - { by: Dew, do: attack, faces: [14, 3], target: Cid }
      - { by: Cid, do: take }
      - { by: Ash, do: attack, faces: [14, 8], target: Bex }
      - { by: Bex, do: take }
      - { by: Ash, do: attack, faces: [14, 8] }
      - { by: Dew, do: take }
expect:
  books: [{ group: Arch, place: Ford, counts: { control: 75 } }, { group: Grotto, place: Ford, counts: { control: 0 } }]
---
title: With no knockout, the side with more HP gains 25%
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
  - { name: Cid, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Dew, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
books:
  - { place: Ford, marks: { contested: {} } }
steps:
  - { by: Ash, do: patrol, place: Ford, with: [Cid] }
  - { by: Bex, do: patrol, place: Ford, with: [Dew] }
  - do: fight
    type: battle
    fighters: [Ash, Bex]
    steps:
      - { by: Bex, do: attack, faces: [14, 3] }
      - { by: Ash, do: take }
      - { by: Ash, do: stop }
      - { by: Bex, do: stop }
expect:
  books: [{ group: Arch, place: Ford, counts: { control: 0 } }, { group: Grotto, place: Ford, counts: { control: 25 } }]
---
title: With no knockout, HP counts even for a side that gave up
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
  - { name: Cid, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Dew, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
books:
  - { place: Ford, marks: { contested: {} } }
steps:
  - { by: Ash, do: patrol, place: Ford, with: [Cid] }
  - { by: Bex, do: patrol, place: Ford, with: [Dew] }
  - do: fight
    type: battle
    fighters: [Ash, Bex]
    steps:
      - { by: Bex, do: attack, faces: [14, 3] }
      - { by: Ash, do: take }
      - { by: Bex, do: forfeit }
expect:
  books: [{ group: Arch, place: Ford, counts: { control: 0 } }, { group: Grotto, place: Ford, counts: { control: 25 } }]
---
title: A fight away from any patrol gains nothing
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
  - { name: Cid, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Dew, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
books:
  - { place: Ford, marks: { contested: {} } }
steps:
  - do: fight
    type: battle
    fighters: [Ash, { name: Bex, health: 8 }, { name: Cid, health: 3 }, { name: Dew, health: 8 }]
    steps:
      - { by: Dew, do: attack, faces: [14, 3], target: Cid }
      - { by: Cid, do: take }
      - { by: Ash, do: attack, faces: [14, 8], target: Bex }
      - { by: Bex, do: take }
      - { by: Ash, do: attack, faces: [14, 8] }
      - { by: Dew, do: take }
expect:
  books: [{ group: Arch, place: Ford, counts: { control: 0 } }, { group: Grotto, place: Ford, counts: { control: 0 } }]
---
title: At 100% the territory is locked for a moon
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
  - { name: Cid, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Dew, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
books:
  - { place: Ford, marks: { contested: {} } }
  - { group: Arch, place: Ford, counts: { control: 75 } }
steps:
  - { by: Ash, do: patrol, place: Ford, with: [Cid], at: 2026-01-31 }
  - { by: Ash, do: mark-border, expect: { control: 100, locked: true } }
  - { by: Bex, do: patrol, place: Ford, with: [Dew], scene: two, at: 2026-02-27 }
expect:
  refused: { step: 3, code: locked }
---
title: After the moon it can be contested again
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
  - { name: Cid, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Dew, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
books:
  - { place: Ford, marks: { contested: {} } }
  - { group: Arch, place: Ford, counts: { control: 75 } }
steps:
  - { by: Ash, do: patrol, place: Ford, with: [Cid], at: 2026-01-31 }
  - { by: Ash, do: mark-border, expect: { control: 100, locked: true } }
  - { by: Bex, do: patrol, place: Ford, with: [Dew], scene: two, at: 2026-02-28 }
  - { by: Bex, do: mark-border }
expect:
  books: [{ group: Arch, place: Ford, counts: { control: 75 } }, { group: Grotto, place: Ford, counts: { control: 0 } }]
---
title: A house may count a moon in days, and start afresh
rulebook: clans
options: { moon: 10, afterLock: reset }
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
  - { name: Cid, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Dew, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
books:
  - { place: Ford, marks: { contested: {} } }
  - { group: Arch, place: Ford, counts: { control: 75 } }
steps:
  - { by: Ash, do: patrol, place: Ford, with: [Cid], at: 2026-01-31 }
  - { by: Ash, do: mark-border, expect: { control: 100, locked: true } }
  - { by: Bex, do: patrol, place: Ford, with: [Dew], scene: two, at: 2026-02-10 }
  - { by: Bex, do: mark-border }
expect:
  books: [{ group: Arch, place: Ford, counts: { control: 0 } }, { group: Grotto, place: Ford, counts: { control: 25 } }]
