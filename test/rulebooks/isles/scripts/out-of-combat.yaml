title: Stealth goes unseen on a dual success, does nothing on one, and draws attention on a botch
rulebook: isles
characters:
  - { name: Ash, dice: { combat: 2d38, stealth: 2d38, roguery: 2d30 } }
  - { name: Bex, dice: { combat: 2d38, detection: 2d40 } }
steps:
  - { by: Ash, do: stealth, expect: { outcome: unseen }, faces: [20, 23] }
  - { by: Ash, do: stealth, expect: { outcome: nothing }, faces: [20, 3] }
  - { by: Ash, do: stealth, expect: { outcome: exposed }, faces: [15, 3] }
---
title: A Stealth botch costs a Combat die in the next fight's first round
rulebook: isles
characters:
  - { name: Ash, dice: { combat: 2d38, stealth: 2d38, roguery: 2d30 } }
  - { name: Bex, dice: { combat: 2d38, detection: 2d40 } }
steps:
  - { by: Ash, do: stealth, faces: [1, 3] }
  - do: fight
    type: duel
    fighters: [Ash, Bex]
    steps:
      - { by: Ash, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [1] }
      - { by: Ash, do: combat, faces: [30] }
      - { by: Bex, do: pass }
      - { by: Ash, do: combat, faces: [20, 20] }   # 4, then 2+2
    expect: { fighters: [{ name: Ash, score: 8 }] }
  - do: fight
    type: duel
    fighters: [Ash, Bex]
    expect: { fighters: [{ name: Ash, dice: 2d38 }] }
---
title: A botch stays in its scene
rulebook: isles
characters:
  - { name: Ash, dice: { combat: 2d38, stealth: 2d38, roguery: 2d30 } }
  - { name: Bex, dice: { combat: 2d38, detection: 2d40 } }
steps:
  - { by: Ash, do: stealth, faces: [1, 3] }
  - do: fight
    type: duel
    scene: the docks
    fighters: [Ash, Bex]
    expect: { fighters: [{ name: Ash, dice: 2d38 }] }
---
title: Detection cancels Stealth only on a dual success
rulebook: isles
characters:
  - { name: Ash, dice: { combat: 2d38, stealth: 2d38, roguery: 2d30 } }
  - { name: Bex, dice: { combat: 2d38, detection: 2d40 } }
steps:
  - { by: Ash, do: stealth, faces: [20, 23] }
  - { by: Bex, do: detection, target: Ash, expect: { outcome: nothing }, faces: [30, 3] }
  - { by: Bex, do: detection, target: Ash, expect: { outcome: cancelled }, faces: [16, 16] }
expect: { books: [{ character: Ash, scene: main, marks: { unseen: null } }] }
---
title: Spying earns a line, three lines or a question, and a botch gives two away
rulebook: isles
characters:
  - { name: Ash, dice: { combat: 2d38, stealth: 2d38, roguery: 2d30 } }
  - { name: Bex, dice: { combat: 2d38, detection: 2d40 } }
steps:
  - { by: Bex, do: detection, target: Ash, expect: { outcome: one-line }, faces: [30, 3] }
  - { by: Bex, do: detection, target: Ash, expect: { outcome: three-lines }, faces: [29, 40] }
  - { by: Bex, do: detection, target: Ash, expect: { outcome: question }, faces: [30, 30] }   # 3/4 of 40
  - { by: Bex, do: detection, target: Ash, expect: { outcome: spied-on }, faces: [1, 3] }
---
title: There must be Stealth to cancel
rulebook: isles
characters:
  - { name: Ash, dice: { combat: 2d38, stealth: 2d38, roguery: 2d30 } }
  - { name: Bex, dice: { combat: 2d38, detection: 2d40 } }
steps:
  - { by: Bex, do: detection, target: Ash, purpose: cancel, faces: [20, 20] }
expect: { refused: { step: 1, code: not-hidden } }
---
title: Nobody spies on themselves
rulebook: isles
characters:
  - { name: Ash, dice: { combat: 2d38, stealth: 2d38, roguery: 2d30 } }
  - { name: Bex, dice: { combat: 2d38, detection: 2d40 } }
steps:
  - { by: Bex, do: detection, target: Bex, faces: [20, 20] }
expect: { refused: { step: 1, code: invalid-target } }
---
title: Roguery goes unnoticed, may be contested, or is caught
rulebook: isles
characters:
  - { name: Ash, dice: { combat: 2d38, stealth: 2d38, roguery: 2d30 } }
  - { name: Bex, dice: { combat: 2d38, detection: 2d40 } }
steps:
  - { by: Ash, do: roguery, target: Bex, expect: { outcome: unnoticed }, faces: [20, 20] }
  - { by: Ash, do: roguery, target: Bex, expect: { outcome: contested }, faces: [20, 2] }
  - { by: Ash, do: roguery, expect: { outcome: caught }, faces: [2, 2] }
---
title: Being caught halves Combat dice for one turn
rulebook: isles
characters:
  - { name: Ash, dice: { combat: 2d38, stealth: 2d38, roguery: 2d30 } }
  - { name: Bex, dice: { combat: 2d38, detection: 2d40 } }
steps:
  - { by: Ash, do: roguery, faces: [2, 2] }
  - do: fight
    type: duel
    fighters: [Ash, Bex]
    steps:
      - { by: Ash, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [1] }
      - { by: Ash, do: combat, faces: [30] }
      - { by: Bex, do: pass }
      - { by: Ash, do: combat, faces: [20, 20] }   # 4, then 2+2
    expect: { fighters: [{ name: Ash, score: 8 }] }
---
title: A skill needs its dice
rulebook: isles
characters:
  - { name: Ash, dice: { combat: 2d38, stealth: 2d38, roguery: 2d30 } }
  - { name: Bex, dice: { combat: 2d38, detection: 2d40 } }
steps:
  - { by: Bex, do: stealth, faces: [20, 20] }
expect: { refused: { step: 1, code: no-such-dice } }
---
title: The dead do not fight
rulebook: isles
characters:
  - { name: Ash, dice: { combat: 2d38, stealth: 2d38, roguery: 2d30 } }
  - { name: Bex, dice: { combat: 2d38, detection: 2d40 } }
steps:
  - do: fight
    type: death-match
    fighters: [Ash, Bex]
    steps:
      - { by: Ash, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [1] }
      - { by: Ash, do: combat, faces: [38, 38] }
      - { by: Bex, do: pass }
      - { by: Ash, do: combat, faces: [38, 38] }
  - do: fight
    type: duel
    fighters: [Ash, Bex]
expect: { refused: { step: 2, code: dead } }
---
title: The staff may bring back the dead
rulebook: isles
characters:
  - { name: Ash, dice: { combat: 2d38, stealth: 2d38, roguery: 2d30 } }
  - { name: Bex, dice: { combat: 2d38, detection: 2d40 } }
steps:
  - do: fight
    type: death-match
    fighters: [Ash, Bex]
    steps:
      - { by: Ash, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [1] }
      - { by: Ash, do: combat, faces: [38, 38] }
      - { by: Bex, do: pass }
      - { by: Ash, do: combat, faces: [38, 38] }
  - { by: Keeper, do: resurrect, character: Bex }
  - do: fight
    type: duel
    fighters: [Ash, Bex]
    expect: { status: unfinished }
---
title: The living are not brought back
rulebook: isles
characters:
  - { name: Ash, dice: { combat: 2d38, stealth: 2d38, roguery: 2d30 } }
  - { name: Bex, dice: { combat: 2d38, detection: 2d40 } }
steps:
  - { by: Keeper, do: resurrect, character: Bex }
expect: { refused: { step: 1, code: not-dead } }
---
title: Death follows an overruling
rulebook: isles
characters:
  - { name: Ash, dice: { combat: 2d38, stealth: 2d38, roguery: 2d30 } }
  - { name: Bex, dice: { combat: 2d38, detection: 2d40 } }
steps:
  - do: fight
    type: death-match
    fighters: [Ash, Bex]
    steps:
      - { by: Ash, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [1] }
      - { by: Ash, do: combat, faces: [38, 38] }
      - { by: Bex, do: pass }
      - { by: Ash, do: combat, faces: [38, 38] }
      - { by: Keeper, do: overrule, outcome: win, winners: [Bex], reason: miscount }
expect: { books: [{ character: Ash, marks: { dead: {} } }, { character: Bex, marks: { dead: null } }] }
