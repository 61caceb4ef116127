title: An approved Sin referees
rulebook: sins
characters: [{ name: Pride, sin: true }, { name: Ash }, { name: Bex }, { name: Cid }, { name: Dax }]
steps:
  - { by: Envy, do: approve-referee, referee: Pride }
  - { do: fight, type: first-round, referee: Pride, fighters: [Ash, Bex], steps: [{ by: Bex, do: forfeit }], expect: { winners: [Ash], referee: { name: Pride } } }
---
title: Every match needs a referee
rulebook: sins
characters: [{ name: Pride, sin: true }, { name: Ash }, { name: Bex }, { name: Cid }, { name: Dax }]
books: [{ character: Pride, marks: { referee: {} } }]
steps:
  - { do: fight, type: first-round, fighters: [Ash, Bex], steps: [{ by: Bex, do: forfeit }] }
expect: { refused: { step: 1, code: no-referee } }
---
title: A Sin who is not approved does not referee
rulebook: sins
characters: [{ name: Pride, sin: true }, { name: Ash }, { name: Bex }, { name: Cid }, { name: Dax }]
steps:
  - { do: fight, type: first-round, referee: Pride, fighters: [Ash, Bex], steps: [{ by: Bex, do: forfeit }] }
expect: { refused: { step: 1, code: referee-not-approved } }
---
title: An approval can be withdrawn
rulebook: sins
characters: [{ name: Pride, sin: true }, { name: Ash }, { name: Bex }, { name: Cid }, { name: Dax }]
books: [{ character: Pride, marks: { referee: {} } }]
steps:
  - { by: Envy, do: approve-referee, referee: Pride, approved: false }
  - { do: fight, type: first-round, referee: Pride, fighters: [Ash, Bex], steps: [{ by: Bex, do: forfeit }] }
expect: { refused: { step: 2, code: referee-not-approved } }
---
title: Only a Sin is approved
rulebook: sins
characters: [{ name: Pride, sin: true }, { name: Ash }, { name: Bex }, { name: Cid }, { name: Dax }]
books: [{ character: Pride, marks: { referee: {} } }]
steps:
  - { by: Envy, do: approve-referee, referee: Cid }
expect: { refused: { step: 1, code: not-a-sin } }
---
title: Exhibitions are for Sins
rulebook: sins
characters: [{ name: Pride, sin: true }, { name: Ash }, { name: Bex }, { name: Cid }, { name: Dax }]
books: [{ character: Pride, marks: { referee: {} } }]
steps:
  - { do: fight, type: exhibition, referee: Pride, fighters: [Ash, Bex], steps: [{ by: Bex, do: forfeit }] }
expect: { refused: { step: 1, code: not-a-sin } }
---
title: Two Sins fight an exhibition
rulebook: sins
characters: [{ name: Pride, sin: true }, { name: Ash, sin: true }, { name: Bex, sin: true }]
books: [{ character: Pride, marks: { referee: {} } }]
steps:
  - { do: fight, type: exhibition, referee: Pride, fighters: [Ash, Bex], steps: [{ by: Bex, do: forfeit }], expect: { winners: [Ash] } }
---
title: "House option: anyone fights an exhibition"
rulebook: sins
options: { exhibitionForSins: false }
characters: [{ name: Pride, sin: true }, { name: Ash }, { name: Bex }, { name: Cid }, { name: Dax }]
books: [{ character: Pride, marks: { referee: {} } }]
steps:
  - { do: fight, type: exhibition, referee: Pride, fighters: [Ash, Bex], steps: [{ by: Bex, do: forfeit }], expect: { winners: [Ash] } }
---
title: A sheet's items stay behind in Sudden Death
rulebook: sins
characters: [{ name: Pride, sin: true }, { name: Ash, items: { hp: 5 } }, { name: Bex }]
books: [{ character: Pride, marks: { referee: {} } }]
steps:
  - { do: fight, type: sudden-death, referee: Pride, fighters: [Ash, Bex], steps: [{ by: Bex, do: forfeit }], expect: { winners: [Ash] } }
---
title: A sheet's items must fit the round
rulebook: sins
characters: [{ name: Pride, sin: true }, { name: Ash, items: { hp: 10 } }, { name: Bex }]
books: [{ character: Pride, marks: { referee: {} } }]
steps:
  - { do: fight, type: first-round, referee: Pride, fighters: [Ash, Bex], steps: [{ by: Bex, do: forfeit }] }
expect: { refused: { step: 1, code: too-many-items } }
---
title: Items selected for a round replace the sheet's
rulebook: sins
characters: [{ name: Pride, sin: true }, { name: Ash, items: { hp: 10 } }, { name: Bex }]
books: [{ character: Pride, marks: { referee: {} } }]
steps:
  - { by: Ash, do: select-items, type: first-round, items: { attack: 1 } }
  - { do: fight, type: first-round, referee: Pride, fighters: [Ash, Bex], steps: [{ by: Pride, do: take-up, next: Ash, standings: [] }, { by: Ash, do: turn, actions: [{ item: attack }, defence], faces: [4, 1] }], expect: { fighters: [{ name: Bex, health: 960 }] } }  # 4 x 10
---
title: Selected items must fit the round
rulebook: sins
characters: [{ name: Pride, sin: true }, { name: Ash }, { name: Bex }, { name: Cid }, { name: Dax }]
books: [{ character: Pride, marks: { referee: {} } }]
steps:
  - { by: Ash, do: select-items, type: final-round, items: { sin-rage: 2 } }
expect: { refused: { step: 1, code: too-many-items } }
