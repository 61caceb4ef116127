title: first-round starts at 1000 HP and 100 MP, with spells of up to 10 MP
rulebook: sins
type: first-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [attack, { spell: 10 }], faces: [3, 4] }  # 15 + 40
expect: { fighters: [{ name: Ash, health: 1000, mana: 90 }, { name: Bex, health: 945, mana: 100 }] }
---
title: first-round has no spell of 11 MP
rulebook: sins
type: first-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [attack, { spell: 11 }] }
expect: { refused: { step: 3, code: spell-too-big } }
---
title: first-round has no turn of 3 actions
rulebook: sins
type: first-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [attack, { spell: 10 }, attack] }
expect: { refused: { step: 3, code: wrong-dice } }
---
title: second-round starts at 2000 HP and 200 MP, with spells of up to 20 MP
rulebook: sins
type: second-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [attack, { spell: 20 }], faces: [3, 4] }  # 15 + 80
expect: { fighters: [{ name: Ash, health: 2000, mana: 180 }, { name: Bex, health: 1905, mana: 200 }] }
---
title: second-round has no spell of 21 MP
rulebook: sins
type: second-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [attack, { spell: 21 }] }
expect: { refused: { step: 3, code: spell-too-big } }
---
title: second-round has no turn of 3 actions
rulebook: sins
type: second-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [attack, { spell: 20 }, attack] }
expect: { refused: { step: 3, code: wrong-dice } }
---
title: third-round starts at 3000 HP and 300 MP, with spells of up to 30 MP
rulebook: sins
type: third-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [attack, { spell: 30 }], faces: [3, 4] }  # 15 + 120
expect: { fighters: [{ name: Ash, health: 3000, mana: 270 }, { name: Bex, health: 2865, mana: 300 }] }
---
title: third-round has no spell of 31 MP
rulebook: sins
type: third-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [attack, { spell: 31 }] }
expect: { refused: { step: 3, code: spell-too-big } }
---
title: third-round has no turn of 3 actions
rulebook: sins
type: third-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [attack, { spell: 30 }, attack] }
expect: { refused: { step: 3, code: wrong-dice } }
---
title: final-round starts at 5000 HP and 500 MP, with spells of up to 50 MP
rulebook: sins
type: final-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [attack, { spell: 50 }, attack], faces: [3, 4, 1] }  # 30 + 200 + 10
expect: { fighters: [{ name: Ash, health: 5000, mana: 450 }, { name: Bex, health: 4760, mana: 500 }] }
---
title: final-round has no spell of 51 MP
rulebook: sins
type: final-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [attack, { spell: 51 }, attack] }
expect: { refused: { step: 3, code: spell-too-big } }
---
title: final-round has no turn of 4 actions
rulebook: sins
type: final-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [attack, { spell: 50 }, attack, attack] }
expect: { refused: { step: 3, code: wrong-dice } }
---
title: sudden-death starts at 250 HP and 25 MP, with spells of up to 10 MP
rulebook: sins
type: sudden-death
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [{ spell: 10 }], faces: [4] }  # 40
expect: { fighters: [{ name: Ash, health: 250, mana: 15 }, { name: Bex, health: 210, mana: 25 }] }
---
title: sudden-death has no spell of 11 MP
rulebook: sins
type: sudden-death
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [{ spell: 11 }] }
expect: { refused: { step: 3, code: spell-too-big } }
---
title: sudden-death has no turn of 2 actions
rulebook: sins
type: sudden-death
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [{ spell: 10 }, attack] }
expect: { refused: { step: 3, code: wrong-dice } }
---
title: exhibition starts at 10000 HP and 1000 MP, with spells of up to 100 MP
rulebook: sins
type: exhibition
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [attack, { spell: 100 }], faces: [3, 4] }  # 60 + 400
expect: { fighters: [{ name: Ash, health: 10000, mana: 900 }, { name: Bex, health: 9540, mana: 1000 }] }
---
title: exhibition has no spell of 101 MP
rulebook: sins
type: exhibition
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [attack, { spell: 101 }] }
expect: { refused: { step: 3, code: spell-too-big } }
---
title: exhibition has no turn of 3 actions
rulebook: sins
type: exhibition
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [attack, { spell: 100 }, attack] }
expect: { refused: { step: 3, code: wrong-dice } }
---
title: An attack in Sudden Death has strength 5
rulebook: sins
type: sudden-death
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [attack], faces: [9] }  # 45
expect: { fighters: [{ name: Bex, health: 205 }] }
---
title: The first round has no healing spell
rulebook: sins
type: first-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [attack, { heal: 5 }] }
expect: { refused: { step: 3, code: action-not-allowed } }
---
title: Sudden Death has no healing spell
rulebook: sins
type: sudden-death
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [{ heal: 5 }] }
expect: { refused: { step: 3, code: action-not-allowed } }
---
title: Sudden Death has no Defence
rulebook: sins
type: sudden-death
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [defence] }
expect: { refused: { step: 3, code: action-not-allowed } }
---
title: An exhibition has no item
rulebook: sins
type: exhibition
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [attack, { item: hp }] }
expect: { refused: { step: 3, code: item-not-allowed } }
---
title: "House option: a turn may be short"
rulebook: sins
type: final-round
options: { shortTurns: true }
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [attack, attack], faces: [7, 7] }  # 70 + 140
expect: { fighters: [{ name: Bex, health: 4790 }] }
---
title: A match has two fighters
rulebook: sins
type: first-round
fighters: [{ name: Ash }, { name: Bex }, { name: Cid }]
expect: { refused: { step: 0, code: wrong-fighters } }
---
title: A fighter does not referee the match
rulebook: sins
type: first-round
referee: Ash
fighters: [{ name: Ash }, { name: Bex }]
expect: { refused: { step: 0, code: own-fight } }
