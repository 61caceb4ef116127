title: The d20 table is 1-5 extreme, 6-8 mild and 9-20 safe
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
steps:
  - { by: Mod, do: offer-risk, scene: thread1 }
  - { by: Ash, do: risk, faces: [9], expect: { risk: none } }
  - { by: Mod, do: offer-risk, scene: thread2 }
  - { by: Ash, do: risk, faces: [8], expect: { risk: mild } }
  - { by: Mod, do: offer-risk, scene: thread3 }
  - { by: Ash, do: risk, faces: [6], expect: { risk: mild } }
  - { by: Mod, do: offer-risk, scene: thread4 }
  - { by: Ash, do: risk, faces: [5], expect: { risk: extreme, die: 20 } }
---
title: After its extreme risk a clan rolls the d10, and the other clan does not
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
steps:
  - { by: Mod, do: offer-risk, scene: thread1 }
  - { by: Ash, do: risk, faces: [1], expect: { risk: extreme } }
  - { by: Mod, do: offer-risk, scene: thread2 }
  - { by: Ash, do: risk, faces: [4], expect: { die: 10, risk: none } }
  - { by: Mod, do: offer-risk, scene: thread3 }
  - { by: Ash, do: risk, faces: [3], expect: { die: 10, risk: mild } }
  - { by: Mod, do: offer-risk, scene: thread4 }
  - { by: Bex, do: risk, faces: [3], expect: { die: 20, risk: extreme } }
---
title: A clan has two moderate events a month
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
steps:
  - { by: Mod, do: offer-risk, scene: thread1 }
  - { by: Ash, do: risk, faces: [1] }
  - { by: Mod, do: offer-risk, scene: thread2 }
  - { by: Ash, do: risk, faces: [1] }
  - { by: Mod, do: offer-risk, scene: thread3 }
  - { by: Ash, do: risk, faces: [2] }
  - { by: Mod, do: offer-risk, scene: thread4 }
  - { by: Ash, do: risk, faces: [9] }
expect:
  refused: { step: 8, code: risk-spent }
---
title: The risk die resets with the month, in the community's zone
rulebook: clans
timezone: America/New_York
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
steps:
  - { by: Mod, do: offer-risk, scene: thread1, at: 2026-01-30T12:00 }
  - { by: Ash, do: risk, faces: [1] }
  - { by: Mod, do: offer-risk, scene: thread2, at: 2026-02-01T04:59Z }
  - { by: Ash, do: risk, faces: [9], expect: { die: 10 } }
  - { by: Mod, do: offer-risk, scene: thread3, at: 2026-02-01T05:00Z }
  - { by: Ash, do: risk, faces: [9], expect: { die: 20 } }
---
title: A house may reset it after four weeks
rulebook: clans
options: { riskReset: four-weeks }
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
steps:
  - { by: Mod, do: offer-risk, scene: thread1, at: 2026-01-30 }
  - { by: Ash, do: risk, faces: [1] }
  - { by: Mod, do: offer-risk, scene: thread2, at: 2026-02-26 }
  - { by: Ash, do: risk, faces: [9], expect: { die: 10 } }
  - { by: Mod, do: offer-risk, scene: thread3, at: 2026-02-27 }
  - { by: Ash, do: risk, faces: [9], expect: { die: 20 } }
---
title: One cat in a thread rolls risk
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
steps:
  - { by: Mod, do: offer-risk, scene: thread1 }
  - { by: Ash, do: risk, faces: [12] }
  - { by: Bex, do: risk, faces: [12] }
expect:
  refused: { step: 3, code: risk-rolled }
---
title: Risk waits for the offer
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
steps:
  - { by: Ash, do: risk, faces: [12] }
expect:
  refused: { step: 1, code: no-offer }
---
title: A daily has no risk
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
steps:
  - { by: Mod, do: offer-risk }
  - { by: Mod, do: daily }
  - { by: Ash, do: risk, faces: [12] }
expect:
  refused: { step: 3, code: daily }
---
title: Two successes are not caught
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
  - { name: Cid, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 3, clan: Arch }
  - { name: Dew, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: meet, faces: [10], with: Bex, expect: { waitingFor: [Bex] } }
  - { by: Bex, do: meet, faces: [15], expect: { caught: false, waitingFor: [] } }
expect:
  books: [{ character: Bex, counts: { xp-dex: 1 } }]
---
title: One failure is caught, and the catcher's Perception learns why
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
  - { name: Cid, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 3, clan: Arch }
  - { name: Dew, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: meet, faces: [9], with: Bex }
  - { by: Bex, do: meet, faces: [15], expect: { caught: true } }
  - { by: Cid, do: catch, faces: [9], expect: { knows: true } } # 9+1
---
title: With no volunteer staff catch them, and a failure learns nothing
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
  - { name: Cid, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 3, clan: Arch }
  - { name: Dew, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: meet, faces: [9], with: Bex }
  - { by: Bex, do: meet, faces: [15], expect: { caught: true } }
  - { by: Mod, do: staff-catch, faces: [9], expect: { knows: false } }
---
title: With an outsider, only the clan cat rolls
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
  - { name: Cid, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 3, clan: Arch }
  - { name: Dew, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: meet, faces: [10], with: Dew, expect: { caught: false, waitingFor: [] } }
---
title: An outsider does not roll
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
  - { name: Cid, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 3, clan: Arch }
  - { name: Dew, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Dew, do: meet, faces: [10], with: Ash }
expect:
  refused: { step: 1, code: outsider }
---
title: Clanmates need no roll
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
  - { name: Cid, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 3, clan: Arch }
  - { name: Dew, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: meet, faces: [10], with: Cid }
expect:
  refused: { step: 1, code: no-border }
---
title: A meeting is with someone
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
  - { name: Cid, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 3, clan: Arch }
  - { name: Dew, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: meet, faces: [10] }
expect:
  refused: { step: 1, code: invalid-target }
---
title: Each cat rolls once
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
  - { name: Cid, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 3, clan: Arch }
  - { name: Dew, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: meet, faces: [2], with: Bex }
  - { by: Ash, do: meet, faces: [20] }
expect:
  refused: { step: 2, code: already-rolled }
---
title: A thread has one meeting
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
  - { name: Cid, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 3, clan: Arch }
  - { name: Dew, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: meet, faces: [2], with: Bex }
  - { by: Cid, do: meet, faces: [20], with: Bex }
expect:
  refused: { step: 2, code: other-meeting }
---
title: Both roll before anyone catches them
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
  - { name: Cid, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 3, clan: Arch }
  - { name: Dew, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: meet, faces: [2], with: Bex }
  - { by: Cid, do: catch, faces: [9] }
expect:
  refused: { step: 2, code: not-caught }
---
title: Cats that slipped away cannot be caught
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
  - { name: Cid, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 3, clan: Arch }
  - { name: Dew, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: meet, faces: [12], with: Dew }
  - { by: Cid, do: catch, faces: [9] }
expect:
  refused: { step: 2, code: not-caught }
---
title: The catcher is of one of their clans
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
  - { name: Cid, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 3, clan: Arch }
  - { name: Dew, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: meet, faces: [9], with: Bex }
  - { by: Bex, do: meet, faces: [15], expect: { caught: true } }
  - { by: Dew, do: catch, faces: [9] }
expect:
  refused: { step: 3, code: wrong-catcher }
---
title: There is one catcher
rulebook: clans
characters:
  - { name: Ash, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Arch }
  - { name: Bex, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2, clan: Grotto }
  - { name: Cid, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 3, clan: Arch }
  - { name: Dew, moons: 40, rank: hunter, str: 2, dex: 2, bot: 2, per: 2 }
steps:
  - { by: Ash, do: meet, faces: [9], with: Bex }
  - { by: Bex, do: meet, faces: [15], expect: { caught: true } }
  - { by: Cid, do: catch, faces: [2] }
  - { by: Mod, do: staff-catch, faces: [20] }
expect:
  refused: { step: 4, code: already-caught }
