title: A level 5 Sleuth cannot be found
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0, perks: [sleuth-5] }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0 }
steps:
  - { by: Asha, do: hide }
  - { by: Boro, do: find, lion: Asha }
expect: { refused: { step: 2, code: cannot-be-found } }
---
title: A level 3 Assassin is safe on a 1
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0, perks: [assassin-3] }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0 }
steps:
  - { by: Asha, do: hide, faces: [1] }
  - { by: Boro, do: find, lion: Asha }
expect: { refused: { step: 2, code: cannot-be-found } }
---
title: A level 3 Pathfinder can be found after a 2
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0, perks: [pathfinder-3] }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0 }
steps:
  - { by: Asha, do: hide, faces: [2], expect: { safe: false } }
  - { by: Boro, do: find, lion: Asha, faces: [6], expect: { found: true } }
---
title: A search of 5 fails, and nobody may search again
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0, perks: [assassin-2] }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0 }
steps:
  - { by: Asha, do: hide }
  - { by: Boro, do: find, lion: Asha, faces: [5], expect: { found: false } }
  - { by: Cid, do: find, lion: Asha, faces: [9] }
expect: { refused: { step: 3, code: cannot-be-found } }
---
title: Only a hidden lion is searched for
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0 }
steps:
  - { by: Boro, do: find, lion: Asha, faces: [9] }
expect: { refused: { step: 1, code: not-hidden } }
---
title: A lion hides once
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0 }
steps:
  - { by: Asha, do: hide }
  - { by: Asha, do: hide }
expect: { refused: { step: 2, code: already-hidden } }
---
title: A lion that was found may roll to escape
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0 }
steps:
  - { by: Asha, do: hide }
  - { by: Boro, do: find, lion: Asha, faces: [10] }
  - { by: Asha, do: flee, faces: [8], expect: { escaped: true } }
  - { do: fight, type: dominance, fighters: [Boro, Asha] }
expect: { refused: { step: 4, code: exited } }
---
title: It has three tries
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0 }
steps:
  - { by: Asha, do: hide }
  - { by: Boro, do: find, lion: Asha, faces: [10] }
  - { by: Asha, do: flee, faces: [7] }
  - { by: Asha, do: flee, faces: [7] }
  - { by: Asha, do: flee, faces: [7] }
  - { by: Asha, do: flee, faces: [7] }
expect: { refused: { step: 6, code: no-escapes-left } }
---
title: It cannot flee past a fight
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0 }
steps:
  - { by: Asha, do: hide }
  - { by: Boro, do: find, lion: Asha, faces: [10] }
  - { do: fight, type: dominance, fighters: [Boro, Asha] }
  - { by: Asha, do: flee }
expect: { refused: { step: 4, code: in-a-fight } }
---
title: A lion in plain sight does not flee
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0 }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0 }
steps:
  - { by: Asha, do: flee }
expect: { refused: { step: 1, code: not-found-out } }
---
title: Trying to escape a fight ends even sure hiding
rulebook: pride
characters:
  - { name: Asha, dice: 4-4-0, perks: [sleuth-5] }
  - { name: Boro, dice: 4-4-0 }
  - { name: Cid, dice: 4-4-0 }
steps:
  - { by: Asha, do: hide }
  - do: fight
    type: claim
    fighters: [Boro, Asha]
    steps:
      - { by: Asha, do: escape, faces: [1, 1] }
      - { by: Boro, do: forfeit }
  - { by: Asha, do: hide }
expect: { refused: { step: 3, code: cannot-hide } }
