title: A kill under contract moves the bounty from the treasury
rulebook: isles
characters:
  - { name: Ash, guild: Ravens, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, guild: Wolves, bodyguards: [Cid] }
  - { name: Cid, guild: Wolves, health: 4, dice: { combat: 2d40 } }
  - { name: Dov, guild: Ravens, rank: guild-commander }
steps:
  - { by: Keeper, do: treasury, guild: Ravens, gold: 1000 }
  - { by: Dov, do: contract, assassin: Ash, target: Bex, bounty: 1000 }
  - { by: Bex, do: consent, assassin: Ash }
  - do: fight
    type: assassination
    proctor: Keeper
    fighters: [Ash, Bex]
    steps:
      - { by: Ash, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [1] }
      - { by: Ash, do: death-strike, faces: [21, 23, 28] }
    expect: { winners: [Ash] }
expect: { books: [{ group: Ravens, counts: { gold: 0 } }, { character: Ash, counts: { gold: 1000 } }, { character: Bex, marks: { dead: {} } }] }
---
title: An assassin whose target flees goes home empty-handed
rulebook: isles
characters:
  - { name: Ash, guild: Ravens, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, guild: Wolves, bodyguards: [Cid] }
  - { name: Cid, guild: Wolves, health: 4, dice: { combat: 2d40 } }
  - { name: Dov, guild: Ravens, rank: guild-commander }
steps:
  - { by: Keeper, do: treasury, guild: Ravens, gold: 1000 }
  - { by: Dov, do: contract, assassin: Ash, target: Bex, bounty: 1000 }
  - { by: Bex, do: consent, assassin: Ash }
  - do: fight
    type: assassination
    proctor: Keeper
    fighters: [Ash, Bex]
    steps:
      - { by: Ash, do: initiative, faces: [1] }
      - { by: Bex, do: initiative, faces: [6] }
      - { by: Bex, do: flee }
expect: { books: [{ group: Ravens, counts: { gold: 1000 } }, { character: Ash, other: Bex, marks: { seen: {}, contract: null } }] }
---
title: There is no second try once seen
rulebook: isles
characters:
  - { name: Ash, guild: Ravens, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, guild: Wolves, bodyguards: [Cid] }
  - { name: Cid, guild: Wolves, health: 4, dice: { combat: 2d40 } }
  - { name: Dov, guild: Ravens, rank: guild-commander }
steps:
  - { by: Keeper, do: treasury, guild: Ravens, gold: 1000 }
  - { by: Dov, do: contract, assassin: Ash, target: Bex, bounty: 1000 }
  - { by: Bex, do: consent, assassin: Ash }
  - do: fight
    type: assassination
    proctor: Keeper
    fighters: [Ash, Bex]
    steps:
      - { by: Ash, do: initiative, faces: [1] }
      - { by: Bex, do: initiative, faces: [6] }
      - { by: Bex, do: flee }
  - do: fight
    type: assassination
    proctor: Keeper
    fighters: [Ash, Bex]
expect: { refused: { step: 5, code: already-seen } }
---
title: Nor a second contract
rulebook: isles
characters:
  - { name: Ash, guild: Ravens, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, guild: Wolves, bodyguards: [Cid] }
  - { name: Cid, guild: Wolves, health: 4, dice: { combat: 2d40 } }
  - { name: Dov, guild: Ravens, rank: guild-commander }
steps:
  - { by: Keeper, do: treasury, guild: Ravens, gold: 1000 }
  - { by: Dov, do: contract, assassin: Ash, target: Bex, bounty: 1000 }
  - { by: Bex, do: consent, assassin: Ash }
  - do: fight
    type: assassination
    proctor: Keeper
    fighters: [Ash, Bex]
    steps:
      - { by: Ash, do: initiative, faces: [1] }
      - { by: Bex, do: initiative, faces: [6] }
      - { by: Bex, do: flee }
  - { by: Dov, do: contract, assassin: Ash, target: Bex, bounty: 1000 }
expect: { refused: { step: 5, code: already-seen } }
---
title: A void attempt leaves the contract standing
rulebook: isles
characters:
  - { name: Ash, guild: Ravens, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, guild: Wolves, bodyguards: [Cid] }
  - { name: Cid, guild: Wolves, health: 4, dice: { combat: 2d40 } }
  - { name: Dov, guild: Ravens, rank: guild-commander }
steps:
  - { by: Keeper, do: treasury, guild: Ravens, gold: 1000 }
  - { by: Dov, do: contract, assassin: Ash, target: Bex, bounty: 1000 }
  - { by: Bex, do: consent, assassin: Ash }
  - do: fight
    type: assassination
    proctor: Keeper
    fighters: [Ash, Bex]
    steps:
      - { by: Keeper, do: rule, ruling: void, reason: the room crashed }
  - do: fight
    type: assassination
    proctor: Keeper
    fighters: [Ash, Bex]
    steps:
      - { by: Ash, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [1] }
      - { by: Ash, do: death-strike, faces: [21, 23, 28] }
    expect: { winners: [Ash] }
---
title: A bodyguard fights with its own sheet, and does not die
rulebook: isles
characters:
  - { name: Ash, guild: Ravens, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, guild: Wolves, bodyguards: [Cid] }
  - { name: Cid, guild: Wolves, health: 4, dice: { combat: 2d40 } }
  - { name: Dov, guild: Ravens, rank: guild-commander }
steps:
  - { by: Keeper, do: treasury, guild: Ravens, gold: 1000 }
  - { by: Dov, do: contract, assassin: Ash, target: Bex, bounty: 1000 }
  - { by: Bex, do: consent, assassin: Ash }
  - do: fight
    type: assassination
    proctor: Keeper
    fighters: [Ash, Bex]
    steps:
      - { by: Ash, do: initiative, faces: [1] }
      - { by: Bex, do: initiative, faces: [6] }
      - { by: Bex, do: guards, faces: [1] }
      - { by: Cid, do: combat, faces: [40, 1] }
      - { by: Ash, do: combat, faces: [30, 1] }
    expect: { winners: [Ash] }
expect: { books: [{ character: Cid, marks: { dead: null } }, { character: Ash, counts: { gold: 0 } }] }
---
title: Even a guild's own assassin needs a contract
rulebook: isles
characters:
  - { name: Ash, guild: Ravens, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, guild: Wolves, bodyguards: [Cid] }
  - { name: Cid, guild: Wolves, health: 4, dice: { combat: 2d40 } }
  - { name: Dov, guild: Ravens, rank: guild-commander }
steps:
  - { by: Bex, do: consent, assassin: Ash }
  - do: fight
    type: assassination
    proctor: Keeper
    fighters: [Ash, Bex]
expect: { refused: { step: 2, code: no-contract } }
---
title: The target's player must consent
rulebook: isles
characters:
  - { name: Ash, guild: Ravens, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, guild: Wolves, bodyguards: [Cid] }
  - { name: Cid, guild: Wolves, health: 4, dice: { combat: 2d40 } }
  - { name: Dov, guild: Ravens, rank: guild-commander }
steps:
  - { by: Keeper, do: treasury, guild: Ravens, gold: 1000 }
  - { by: Dov, do: contract, assassin: Ash, target: Bex, bounty: 1000 }
  - do: fight
    type: assassination
    proctor: Keeper
    fighters: [Ash, Bex]
expect: { refused: { step: 3, code: no-consent } }
---
title: Consent can be taken back
rulebook: isles
characters:
  - { name: Ash, guild: Ravens, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, guild: Wolves, bodyguards: [Cid] }
  - { name: Cid, guild: Wolves, health: 4, dice: { combat: 2d40 } }
  - { name: Dov, guild: Ravens, rank: guild-commander }
steps:
  - { by: Keeper, do: treasury, guild: Ravens, gold: 1000 }
  - { by: Dov, do: contract, assassin: Ash, target: Bex, bounty: 1000 }
  - { by: Bex, do: consent, assassin: Ash }
  - { by: Bex, do: consent, assassin: Ash, given: false }
  - do: fight
    type: assassination
    proctor: Keeper
    fighters: [Ash, Bex]
expect: { refused: { step: 5, code: no-consent } }
---
title: A proctor must be there
rulebook: isles
characters:
  - { name: Ash, guild: Ravens, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, guild: Wolves, bodyguards: [Cid] }
  - { name: Cid, guild: Wolves, health: 4, dice: { combat: 2d40 } }
  - { name: Dov, guild: Ravens, rank: guild-commander }
steps:
  - { by: Keeper, do: treasury, guild: Ravens, gold: 1000 }
  - { by: Dov, do: contract, assassin: Ash, target: Bex, bounty: 1000 }
  - { by: Bex, do: consent, assassin: Ash }
  - do: fight
    type: assassination
    fighters: [Ash, Bex]
expect: { refused: { step: 4, code: no-proctor } }
---
title: Only a commander or second in command hires
rulebook: isles
characters:
  - { name: Ash, guild: Ravens, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, guild: Wolves, bodyguards: [Cid] }
  - { name: Cid, guild: Wolves, health: 4, dice: { combat: 2d40 } }
  - { name: Dov, guild: Ravens, rank: guild-commander }
steps:
  - { by: Keeper, do: treasury, guild: Ravens, gold: 1000 }
  - { by: Cid, do: contract, assassin: Ash, target: Bex, bounty: 1000 }
expect: { refused: { step: 2, code: not-commander } }
---
title: An appointed second in command may hire
rulebook: isles
characters:
  - { name: Ash, guild: Ravens, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, guild: Wolves, bodyguards: [Cid] }
  - { name: Cid, guild: Wolves, health: 4, dice: { combat: 2d40 } }
  - { name: Dov, guild: Ravens, rank: guild-commander }
steps:
  - { by: Keeper, do: treasury, guild: Ravens, gold: 1000 }
  - { by: Keeper, do: appoint, character: Cid, guild: Ravens, rank: Second in Command }
  - { by: Cid, do: contract, assassin: Ash, target: Bex, bounty: 1000, expect: { guild: Ravens } }
---
title: An appointed rank counts for perception
rulebook: isles
characters:
  - { name: Ash, guild: Ravens, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, guild: Wolves, bodyguards: [Cid] }
  - { name: Cid, guild: Wolves, health: 4, dice: { combat: 2d40 } }
  - { name: Dov, guild: Ravens, rank: guild-commander }
steps:
  - { by: Keeper, do: treasury, guild: Ravens, gold: 1000 }
  - { by: Dov, do: contract, assassin: Ash, target: Bex, bounty: 1000 }
  - { by: Bex, do: consent, assassin: Ash }
  - { by: Keeper, do: appoint, character: Bex, guild: Wolves, rank: GC }
  - do: fight
    type: assassination
    proctor: Keeper
    fighters: [Ash, Bex]
    steps:
      - { by: Ash, do: initiative, faces: [3] }
      - { by: Bex, do: initiative, faces: [3] }
      - { by: Bex, do: perceive, faces: [14] }
    expect: { waitingFor: [Bex] }
---
title: Outside war there must be a bounty
rulebook: isles
characters:
  - { name: Ash, guild: Ravens, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, guild: Wolves, bodyguards: [Cid] }
  - { name: Cid, guild: Wolves, health: 4, dice: { combat: 2d40 } }
  - { name: Dov, guild: Ravens, rank: guild-commander }
steps:
  - { by: Keeper, do: treasury, guild: Ravens, gold: 1000 }
  - { by: Dov, do: contract, assassin: Ash, target: Bex }
expect: { refused: { step: 2, code: no-bounty } }
---
title: In war there need be none
rulebook: isles
characters:
  - { name: Ash, guild: Ravens, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, guild: Wolves, bodyguards: [Cid] }
  - { name: Cid, guild: Wolves, health: 4, dice: { combat: 2d40 } }
  - { name: Dov, guild: Ravens, rank: guild-commander }
steps:
  - { by: Keeper, do: war, guild: Wolves, enemy: Ravens }
  - { by: Dov, do: contract, assassin: Ash, target: Bex }
  - { by: Bex, do: consent, assassin: Ash }
  - do: fight
    type: assassination
    proctor: Keeper
    fighters: [Ash, Bex]
    steps:
      - { by: Ash, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [1] }
      - { by: Ash, do: death-strike, faces: [21, 23, 28] }
    expect: { winners: [Ash] }
---
title: A contract without a bounty lapses with the war
rulebook: isles
characters:
  - { name: Ash, guild: Ravens, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, guild: Wolves, bodyguards: [Cid] }
  - { name: Cid, guild: Wolves, health: 4, dice: { combat: 2d40 } }
  - { name: Dov, guild: Ravens, rank: guild-commander }
steps:
  - { by: Keeper, do: war, guild: Wolves, enemy: Ravens }
  - { by: Dov, do: contract, assassin: Ash, target: Bex }
  - { by: Bex, do: consent, assassin: Ash }
  - { by: Keeper, do: peace, guild: Ravens, enemy: Wolves }
  - do: fight
    type: assassination
    proctor: Keeper
    fighters: [Ash, Bex]
expect: { refused: { step: 5, code: no-bounty } }
---
title: The treasury must cover the bounty
rulebook: isles
characters:
  - { name: Ash, guild: Ravens, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, guild: Wolves, bodyguards: [Cid] }
  - { name: Cid, guild: Wolves, health: 4, dice: { combat: 2d40 } }
  - { name: Dov, guild: Ravens, rank: guild-commander }
steps:
  - { by: Keeper, do: treasury, guild: Ravens, gold: 1000 }
  - { by: Dov, do: contract, assassin: Ash, target: Bex, bounty: 1001 }
expect: { refused: { step: 2, code: treasury-short } }
---
title: It is the last report that counts
rulebook: isles
characters:
  - { name: Ash, guild: Ravens, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, guild: Wolves, bodyguards: [Cid] }
  - { name: Cid, guild: Wolves, health: 4, dice: { combat: 2d40 } }
  - { name: Dov, guild: Ravens, rank: guild-commander }
steps:
  - { by: Keeper, do: treasury, guild: Ravens, gold: 1000 }
  - { by: Dov, do: contract, assassin: Ash, target: Bex, bounty: 1000 }
  - { by: Bex, do: consent, assassin: Ash }
  - { by: Keeper, do: treasury, guild: Ravens, gold: 999 }
  - do: fight
    type: assassination
    proctor: Keeper
    fighters: [Ash, Bex]
expect: { refused: { step: 5, code: treasury-short } }
---
title: The same gold is not promised twice
rulebook: isles
characters:
  - { name: Ash, guild: Ravens, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, guild: Wolves, bodyguards: [Cid] }
  - { name: Cid, guild: Wolves, health: 4, dice: { combat: 2d40 } }
  - { name: Dov, guild: Ravens, rank: guild-commander }
steps:
  - { by: Keeper, do: treasury, guild: Ravens, gold: 1000 }
  - { by: Dov, do: contract, assassin: Ash, target: Bex, bounty: 600 }
  - { by: Dov, do: contract, assassin: Ash, target: Cid, bounty: 600 }
expect: { refused: { step: 3, code: treasury-short } }
---
title: Calling off a contract frees its bounty
rulebook: isles
characters:
  - { name: Ash, guild: Ravens, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, guild: Wolves, bodyguards: [Cid] }
  - { name: Cid, guild: Wolves, health: 4, dice: { combat: 2d40 } }
  - { name: Dov, guild: Ravens, rank: guild-commander }
steps:
  - { by: Keeper, do: treasury, guild: Ravens, gold: 1000 }
  - { by: Dov, do: contract, assassin: Ash, target: Bex, bounty: 600 }
  - { by: Dov, do: cancel-contract, assassin: Ash, target: Bex }
  - { by: Dov, do: contract, assassin: Ash, target: Cid, bounty: 600, expect: { bounty: 600 } }
---
title: There must be a contract to call off
rulebook: isles
characters:
  - { name: Ash, guild: Ravens, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, guild: Wolves, bodyguards: [Cid] }
  - { name: Cid, guild: Wolves, health: 4, dice: { combat: 2d40 } }
  - { name: Dov, guild: Ravens, rank: guild-commander }
steps:
  - { by: Dov, do: cancel-contract, assassin: Ash, target: Bex }
expect: { refused: { step: 1, code: no-contract } }
---
title: One assassin has one contract on a target
rulebook: isles
characters:
  - { name: Ash, guild: Ravens, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, guild: Wolves, bodyguards: [Cid] }
  - { name: Cid, guild: Wolves, health: 4, dice: { combat: 2d40 } }
  - { name: Dov, guild: Ravens, rank: guild-commander }
steps:
  - { by: Keeper, do: treasury, guild: Ravens, gold: 1000 }
  - { by: Dov, do: contract, assassin: Ash, target: Bex, bounty: 1 }
  - { by: Dov, do: contract, assassin: Ash, target: Bex, bounty: 1 }
expect: { refused: { step: 3, code: under-contract } }
---
title: Only an assassin is hired
rulebook: isles
characters:
  - { name: Ash, guild: Ravens, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, guild: Wolves, bodyguards: [Cid] }
  - { name: Cid, guild: Wolves, health: 4, dice: { combat: 2d40 } }
  - { name: Dov, guild: Ravens, rank: guild-commander }
steps:
  - { by: Keeper, do: treasury, guild: Ravens, gold: 1000 }
  - { by: Dov, do: contract, assassin: Cid, target: Bex, bounty: 5 }
expect: { refused: { step: 2, code: no-such-dice } }
---
title: A war is declared once
rulebook: isles
characters:
  - { name: Ash, guild: Ravens, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, guild: Wolves, bodyguards: [Cid] }
  - { name: Cid, guild: Wolves, health: 4, dice: { combat: 2d40 } }
  - { name: Dov, guild: Ravens, rank: guild-commander }
steps:
  - { by: Keeper, do: war, guild: Wolves, enemy: Ravens }
  - { by: Keeper, do: war, guild: Wolves, enemy: Ravens }
expect: { refused: { step: 2, code: at-war } }
---
title: Peace needs a war
rulebook: isles
characters:
  - { name: Ash, guild: Ravens, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, guild: Wolves, bodyguards: [Cid] }
  - { name: Cid, guild: Wolves, health: 4, dice: { combat: 2d40 } }
  - { name: Dov, guild: Ravens, rank: guild-commander }
steps:
  - { by: Keeper, do: peace, guild: Ravens, enemy: Wolves }
expect: { refused: { step: 1, code: not-at-war } }
---
title: A guild is not at war with itself
rulebook: isles
characters:
  - { name: Ash, guild: Ravens, dice: { combat: 2d30, death-strike: 3d30 } }
  - { name: Bex, guild: Wolves, bodyguards: [Cid] }
  - { name: Cid, guild: Wolves, health: 4, dice: { combat: 2d40 } }
  - { name: Dov, guild: Ravens, rank: guild-commander }
steps:
  - { by: Keeper, do: war, guild: Ravens, enemy: ravens }
expect: { refused: { step: 1, code: invalid-target } }
