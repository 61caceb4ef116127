title: A double of 1 to 5 goes to the first action
rulebook: sins
type: first-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [attack, { spell: 10 }], faces: [5, 5] }  # 25 x 2 + 50
expect: { assumptions: [doubleMultiplier], fighters: [{ name: Ash, mana: 90 }, { name: Bex, health: 900 }] }
---
title: A double of 6 to 10 goes to the second action
rulebook: sins
type: first-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [attack, { spell: 10 }], faces: [6, 6] }  # 30 + 60 x 2
expect: { fighters: [{ name: Ash, mana: 90 }, { name: Bex, health: 850 }] }
---
title: A Shield Boost multiplies the buffer
rulebook: sins
type: first-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [defence, attack], faces: [3, 3] }  # buffer 15 x 2; 15
  - { by: Bex, do: turn, actions: [attack, attack], faces: [4, 5] }  # 45 - 30
expect: { fighters: [{ name: Ash, health: 985 }, { name: Bex, health: 985 }] }
---
title: A low pair among three dice goes to the earlier of the two
rulebook: sins
type: final-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [attack, { spell: 1 }, { spell: 2 }], faces: [9, 4, 4] }  # 90 + 4 x 2 + 8
expect: { assumptions: [pairOfThree], fighters: [{ name: Bex, health: 4894 }] }
---
title: A high pair among three dice goes to the later of the two
rulebook: sins
type: final-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [attack, { spell: 1 }, { spell: 2 }], faces: [7, 1, 7] }  # 70 + 1 + 14 x 2
expect: { fighters: [{ name: Bex, health: 4901 }] }
---
title: "House option: a pair among three goes to the first or second action"
rulebook: sins
type: final-round
options: { pairOfThree: first-or-second }
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [attack, { spell: 1 }, { spell: 2 }], faces: [9, 4, 4] }  # 90 x 2 + 4 + 8
expect: { fighters: [{ name: Bex, health: 4808 }] }
---
title: A triple of 1 to 3 goes to the first action
rulebook: sins
type: final-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [attack, { spell: 1 }, { spell: 2 }], faces: [3, 3, 3] }  # 30 x 3 + 3 + 6
expect: { assumptions: [tripleGoesTo, tripleMultiplier], fighters: [{ name: Bex, health: 4901 }] }
---
title: A triple of 4 goes to the second action
rulebook: sins
type: final-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [attack, { spell: 1 }, { spell: 2 }], faces: [4, 4, 4] }  # 40 + 4 x 3 + 8
expect: { fighters: [{ name: Bex, health: 4940 }] }
---
title: A triple of 7 goes to the second action
rulebook: sins
type: final-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [attack, { spell: 1 }, { spell: 2 }], faces: [7, 7, 7] }  # 70 + 7 x 3 + 14
expect: { fighters: [{ name: Bex, health: 4895 }] }
---
title: A triple of 8 to 10 goes to the third action
rulebook: sins
type: final-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [attack, { spell: 1 }, { spell: 2 }], faces: [8, 8, 8] }  # 80 + 8 + 16 x 3
expect: { fighters: [{ name: Bex, health: 4864 }] }
---
title: "House option: a triple goes to all three, with its own multiplier"
rulebook: sins
type: final-round
options: { tripleGoesTo: all, tripleMultiplier: 4 }
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [attack, { spell: 1 }, { spell: 2 }], faces: [8, 8, 8] }  # (80 + 8 + 16) x 4
expect: { fighters: [{ name: Bex, health: 4584 }] }
---
title: "House option: each kind of action has its multiplier, rounded down"
rulebook: sins
type: first-round
options: { doubleMultiplier: { attack: 1.5 } }
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [attack, attack], faces: [3, 3] }  # 22 (15 x 1.5) + 15
  - { by: Bex, do: turn, actions: [{ spell: 10 }, attack], faces: [2, 2] }  # 20 x 2 + 10
expect: { fighters: [{ name: Ash, health: 950 }, { name: Bex, health: 963 }] }
---
title: A double multiplies an item
rulebook: sins
type: first-round
fighters: [{ name: Ash, items: { attack: 1 } }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [attack, { item: attack }], faces: [10, 10] }  # 50 + 100 x 2
expect: { fighters: [{ name: Bex, health: 750 }] }
