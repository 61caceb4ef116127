title: A buffer of 10 against 15 damage loses 5 HP
rulebook: sins
type: first-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [attack, defence], faces: [1, 2] }
  - { by: Bex, do: turn, actions: [attack, defence], faces: [3, 1] }
expect: { assumptions: [], fighters: [{ name: Ash, health: 995 }] }
---
title: A buffer of 20 against 10 damage loses nothing, and the rest is not kept
rulebook: sins
type: first-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [attack, defence], faces: [1, 4] }
  - { by: Bex, do: turn, actions: [attack, defence], faces: [2, 1] }  # 10 of 20
  - { by: Ash, do: turn, actions: [attack, attack], faces: [1, 2] }
  - { by: Bex, do: turn, actions: [attack, defence], faces: [2, 1] }  # 10, unstopped
expect: { fighters: [{ name: Ash, health: 990 }] }
---
title: A buffer is lost even if nobody attacks it
rulebook: sins
type: first-round
fighters: [{ name: Ash }, { name: Bex, items: { hp: 1 } }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [defence, defence], faces: [9, 10] }
  - { by: Bex, do: turn, actions: [{ item: hp }, defence], faces: [2, 1] }
  - { by: Ash, do: turn, actions: [attack, attack], faces: [1, 2] }
  - { by: Bex, do: turn, actions: [attack, defence], faces: [2, 1] }  # 10
expect: { fighters: [{ name: Ash, health: 990 }] }
---
title: Defences add up, cost no MP, and stop attacks and spells together
rulebook: sins
type: first-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [defence, defense], faces: [3, 4] }  # buffer 35
  - { by: Bex, do: turn, actions: [attack, { spell: 10 }], faces: [2, 3] }  # 10 + 30 - 35
expect: { fighters: [{ name: Ash, health: 995, mana: 100 }] }
---
title: Defence has strength 10 in the final
rulebook: sins
type: final-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [defence, attack, attack], faces: [3, 1, 2] }  # buffer 30
  - { by: Bex, do: turn, actions: [attack, attack, attack], faces: [1, 2, 3] }  # 60 - 30
expect: { assumptions: [defenceStrength], fighters: [{ name: Ash, health: 4970 }] }
---
title: Defence has strength 20 in an exhibition
rulebook: sins
type: exhibition
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [defence, attack], faces: [3, 1] }  # buffer 60
  - { by: Bex, do: turn, actions: [attack, attack], faces: [2, 3] }  # 100 - 60
expect: { fighters: [{ name: Ash, health: 9960 }] }
---
title: "House option: Defence has strength 5 everywhere"
rulebook: sins
type: exhibition
options: { defenceStrength: 5 }
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [defence, attack], faces: [3, 1] }  # buffer 15
  - { by: Bex, do: turn, actions: [attack, attack], faces: [2, 3] }  # 100 - 15
expect: { fighters: [{ name: Ash, health: 9915 }] }
---
title: Each fighter may defend up to the limit
rulebook: sins
type: first-round
terms: { defenceLimit: 5 }
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [defence, defence], faces: [1, 2] }
  - { by: Bex, do: turn, actions: [defence, defence], faces: [1, 2] }
  - { by: Ash, do: turn, actions: [defence, defence], faces: [1, 2] }
  - { by: Bex, do: turn, actions: [defence, defence], faces: [1, 2] }
  - { by: Ash, do: turn, actions: [defence, attack], faces: [1, 2] }
  - { by: Bex, do: turn, actions: [attack, defence], faces: [1, 2] }
expect: { waitingFor: [Ash] }
---
title: A sixth Defence breaks a limit of 5, even within a turn
rulebook: sins
type: first-round
terms: { defenceLimit: 5 }
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [defence, defence], faces: [1, 2] }
  - { by: Bex, do: turn, actions: [defence, defence], faces: [1, 2] }
  - { by: Ash, do: turn, actions: [defence, defence], faces: [1, 2] }
  - { by: Bex, do: turn, actions: [defence, defence], faces: [1, 2] }
  - { by: Ash, do: turn, actions: [defence, defence], faces: [1, 2] }
expect: { refused: { step: 7, code: defence-limit } }
---
title: Without a limit there is none
rulebook: sins
type: first-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [defence, defence], faces: [1, 2] }
  - { by: Bex, do: turn, actions: [defence, defence], faces: [1, 2] }
  - { by: Ash, do: turn, actions: [defence, defence], faces: [1, 2] }
  - { by: Bex, do: turn, actions: [defence, defence], faces: [1, 2] }
  - { by: Ash, do: turn, actions: [defence, defence], faces: [1, 2] }
expect: { waitingFor: [Bex] }
---
title: A limit is no less than 5
rulebook: sins
type: first-round
terms: { defenceLimit: 4 }
fighters: [{ name: Ash }, { name: Bex }]
expect: { refused: { step: 0, code: invalid-value } }
---
title: The referee may set the limit during the match
rulebook: sins
type: first-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [defence, defence], faces: [1, 2] }
  - { by: Bex, do: turn, actions: [defence, defence], faces: [1, 2] }
  - { by: Ash, do: turn, actions: [defence, defence], faces: [1, 2] }
  - { by: Bex, do: turn, actions: [defence, defence], faces: [1, 2] }
  - { by: Pride, do: limit-defence, limit: 5 }
  - { by: Ash, do: turn, actions: [defence, defence], faces: [1, 2] }
expect: { refused: { step: 8, code: defence-limit } }
---
title: A fighter does not set the limit
rulebook: sins
type: first-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: limit-defence, limit: 5 }
expect: { refused: { step: 1, code: own-fight } }
