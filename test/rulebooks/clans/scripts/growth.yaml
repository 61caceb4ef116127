title: Each age has its spread, in any order
rulebook: clans
characters:
  - { name: Moons5, moons: 5, rank: kit, str: 1, dex: 1, bot: 2, per: 1 }
  - { name: Moons6, moons: 6, rank: apprentice, str: 2, dex: 1, bot: 1, per: 2 }
  - { name: Moons18, moons: 18, rank: hunter, str: 2, dex: 2, bot: 2, per: 3 }
  - { name: Moons36, moons: 36, rank: guard, str: 3, dex: 2, bot: 3, per: 2 }
  - { name: Moons84, moons: 84, rank: guard, str: 5, dex: 4, bot: 3, per: 4 }
  - { name: Moons132, moons: 132, rank: elder, str: 4, dex: 3, bot: 4, per: 3 }
steps:
  - { by: Moons5, do: create, expect: { health: 10 } }
  - { by: Moons6, do: create, expect: { health: 20 } }
  - { by: Moons18, do: create, expect: { health: 30 } }
  - { by: Moons36, do: create, expect: { health: 40 } }
  - { by: Moons84, do: create, expect: { health: 50 } }
  - { by: Moons132, do: create, expect: { health: 50 } }
---
title: A warrior cannot be made with a young warrior's spread
rulebook: clans
characters:
  - { name: Ash, moons: 36, rank: hunter, str: 2, dex: 2, bot: 2, per: 3 }
steps:
  - { by: Ash, do: create }
expect:
  refused: { step: 1, code: wrong-spread }
---
title: A new cat needs all four levels
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2 }
steps:
  - { by: Ash, do: create }
expect:
  refused: { step: 1, code: wrong-spread }
---
title: A cat is made once
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 3, per: 3 }
steps:
  - { by: Ash, do: create }
  - { by: Ash, do: create }
expect:
  refused: { step: 2, code: already-created }
---
title: A skill earns 1 XP whatever it rolls
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
steps:
  - { by: Ash, do: skills, faces: [9, 10], skills: [dex, per], expect: { xp: 2, rolls: [{ success: false }, { success: true }] } }
expect:
  books: [{ character: Ash, counts: { xp: 2, xp-dex: 1, xp-per: 1, xp-str: 0 } }]
---
title: A post has two skills at most
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
steps:
  - { by: Ash, do: skills, faces: [9, 9, 9], skills: [dex, per, bot] }
expect:
  refused: { step: 1, code: too-many-skills }
---
title: A post rolls each skill once
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
steps:
  - { by: Ash, do: skills, faces: [9, 9], skills: [dex, dex] }
expect:
  refused: { step: 1, code: same-skill }
---
title: A thread gives 64 XP at most
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
books:
  - { character: Ash, scene: main, counts: { xp: 63, xp-str: 63 } }
steps:
  - { by: Ash, do: skills, faces: [9, 9], skills: [dex, per], expect: { xp: 1 } }
  - { by: Ash, do: skills, faces: [9], skills: [dex], expect: { xp: 0 } }
  - { by: Ash, do: skills, faces: [9], skills: [dex], scene: next, expect: { xp: 1 } }
---
title: A house may allow 64 XP for each skill
rulebook: clans
options: { threadXp: each-skill }
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
books:
  - { character: Ash, scene: main, counts: { xp: 63, xp-str: 63 } }
steps:
  - { by: Ash, do: skills, faces: [9, 9], skills: [str, per], expect: { xp: 2 } }
  - { by: Ash, do: skills, faces: [9, 9], skills: [str, per], expect: { xp: 1 } }
---
title: Level 2 takes 8 XP
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 1, dex: 2, bot: 2, per: 2 }
books:
  - { character: Ash, counts: { xp-str: 8 } }
steps:
  - { by: Mod, do: level-up, character: Ash, skill: str, expect: { level: 2 } }
---
title: Level 2 is refused at 7 XP
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 1, dex: 2, bot: 2, per: 2 }
books:
  - { character: Ash, counts: { xp-str: 7 } }
steps:
  - { by: Mod, do: level-up, character: Ash, skill: str }
expect:
  refused: { step: 1, code: too-little-xp }
---
title: Level 3 takes 16 XP
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
books:
  - { character: Ash, counts: { xp-str: 16 } }
steps:
  - { by: Mod, do: level-up, character: Ash, skill: str, expect: { level: 3 } }
---
title: Level 3 is refused at 15 XP
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
books:
  - { character: Ash, counts: { xp-str: 15 } }
steps:
  - { by: Mod, do: level-up, character: Ash, skill: str }
expect:
  refused: { step: 1, code: too-little-xp }
---
title: Level 4 takes 32 XP
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 3, dex: 2, bot: 2, per: 2 }
books:
  - { character: Ash, counts: { xp-str: 32 } }
steps:
  - { by: Mod, do: level-up, character: Ash, skill: str, expect: { level: 4 } }
---
title: Level 4 is refused at 31 XP
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 3, dex: 2, bot: 2, per: 2 }
books:
  - { character: Ash, counts: { xp-str: 31 } }
steps:
  - { by: Mod, do: level-up, character: Ash, skill: str }
expect:
  refused: { step: 1, code: too-little-xp }
---
title: Level 5 takes 64 XP
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 4, dex: 2, bot: 2, per: 2 }
books:
  - { character: Ash, counts: { xp-str: 64 } }
steps:
  - { by: Mod, do: level-up, character: Ash, skill: str, expect: { level: 5 } }
---
title: Level 5 is refused at 63 XP
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 4, dex: 2, bot: 2, per: 2 }
books:
  - { character: Ash, counts: { xp-str: 63 } }
steps:
  - { by: Mod, do: level-up, character: Ash, skill: str }
expect:
  refused: { step: 1, code: too-little-xp }
---
title: The counter is reset at a new level, which the next fight uses
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
books:
  - { character: Ash, counts: { xp-str: 30 } }
steps:
  - { by: Mod, do: level-up, character: Ash, skill: str }
  - do: fight
    type: duel
    fighters: [Ash, Bex]
    steps:
      - { by: Ash, do: attack, faces: [11, 4] } # 11+1 hits for 4+1
      - { by: Bex, do: take }
    expect: { fighters: [{ name: Bex, health: 35 }] }
expect:
  books: [{ character: Ash, counts: { xp-str: 0 } }]
---
title: Level 5 is the top
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 5, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Mod, do: level-up, character: Ash, skill: str }
expect:
  refused: { step: 1, code: top-level }
---
title: Nobody confirms their own level
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
books:
  - { character: Ash, counts: { xp-str: 30 } }
steps:
  - { by: Ash, do: level-up, character: Ash, skill: str }
expect:
  refused: { step: 1, code: own-character }
---
title: At a new age each skill keeps the higher level
rulebook: clans
characters:
  - { name: Ash, moons: 35, rank: hunter, str: 4, dex: 2, bot: 2, per: 2 }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: age-up, moons: 36, str: 2, dex: 3, bot: 3, per: 2, expect: { health: 40, str: 4, dex: 3, bot: 3, per: 2 } }
  - do: fight
    type: duel
    fighters: [Ash, Bex]
    steps:
      - { by: Ash, do: take }
    expect: { fighters: [{ name: Ash, health: 40 }] }
---
title: A house may take the new spread as it is
rulebook: clans
options: { ageUp: new-spread }
characters:
  - { name: Ash, moons: 35, rank: hunter, str: 4, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: age-up, moons: 36, str: 2, dex: 3, bot: 3, per: 2, expect: { health: 40, str: 2, dex: 3, bot: 3, per: 2 } }
---
title: Within an age only the moons change
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
steps:
  - { by: Ash, do: age-up, moons: 41, expect: { moons: 41, str: 2 } }
---
title: Within an age there is no spread to place
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
steps:
  - { by: Ash, do: age-up, moons: 41, str: 5 }
expect:
  refused: { step: 1, code: wrong-spread }
---
title: A new age needs its own spread
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
steps:
  - { by: Ash, do: age-up, moons: 84, str: 5, dex: 5, bot: 4, per: 4 }
expect:
  refused: { step: 1, code: wrong-spread }
---
title: A cat does not grow younger
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
steps:
  - { by: Ash, do: age-up, moons: 39 }
expect:
  refused: { step: 1, code: not-older }
---
title: The higher Charisma roll succeeds, and a tie goes to nobody
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
steps:
  - { by: Bex, do: allow-charisma }
  - { by: Ash, do: charisma, faces: [12, 11], against: Bex, expect: { winner: Ash } }
  - { by: Ash, do: charisma, faces: [3, 4], against: Bex, expect: { winner: Bex } }
  - { by: Ash, do: charisma, faces: [7, 7], against: Bex, expect: { winner: null } }
expect:
  books: [{ character: Ash, counts: { xp: 0 } }]
---
title: A house may roll tied Charisma again
rulebook: clans
options: { charismaTie: reroll }
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
steps:
  - { by: Bex, do: allow-charisma }
  - { by: Ash, do: charisma, faces: [7, 7, 9, 2], against: Bex, expect: { winner: Ash } }
---
title: Charisma is opt-in
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
steps:
  - { by: Bex, do: allow-charisma }
  - { by: Bex, do: allow-charisma, allow: false }
  - { by: Ash, do: charisma, faces: [12, 11], against: Bex }
expect:
  refused: { step: 3, code: no-consent }
---
title: Charisma takes two
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
steps:
  - { by: Ash, do: charisma, faces: [12, 11], against: Ash }
expect:
  refused: { step: 1, code: invalid-target }
