title: The closer guess starts
rulebook: sins
type: first-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 20, faces: [16] }  # 6 away against 4
expect: { waitingFor: [Bex], assumptions: [] }
---
title: Either fighter may guess first
rulebook: sins
type: first-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Bex, do: guess, number: 20 }
  - { by: Ash, do: guess, number: 10, faces: [14] }
expect: { waitingFor: [Ash] }
---
title: A tie is rolled again until it is broken
rulebook: sins
type: first-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 20, faces: [15, 15, 99] }
expect: { waitingFor: [Bex] }
---
title: A tie needs its re-roll
rulebook: sins
type: first-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 20, faces: [15] }
expect: { refused: { step: 2, code: too-few-faces } }
---
title: Equal guesses are refused
rulebook: sins
type: first-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 10 }
expect: { refused: { step: 2, code: same-guess } }
---
title: Nobody guesses twice
rulebook: sins
type: first-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Ash, do: guess, number: 20 }
expect: { refused: { step: 2, code: out-of-turn } }
---
title: A guess is from 1 to 100
rulebook: sins
type: first-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 101 }
expect: { refused: { step: 1, code: invalid-value } }
---
title: There is no guessing once the first attack is decided
rulebook: sins
type: first-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: guess, number: 5 }
expect: { refused: { step: 3, code: out-of-turn } }
---
title: Nobody attacks before the d100
rulebook: sins
type: first-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: turn, actions: [attack, attack], faces: [1, 2] }
expect: { refused: { step: 1, code: out-of-turn } }
---
title: The further guess does not start
rulebook: sins
type: first-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Bex, do: turn, actions: [attack, attack], faces: [1, 2] }
expect: { refused: { step: 3, code: out-of-turn } }
---
title: Nobody takes two turns running
rulebook: sins
type: first-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [attack, attack], faces: [1, 2] }
  - { by: Ash, do: turn, actions: [attack, attack], faces: [1, 2] }
expect: { refused: { step: 4, code: out-of-turn } }
---
title: An exact guess earns a surprise attack before the first turn
rulebook: sins
type: first-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [10] }
  - { by: Ash, do: turn, actions: [attack], faces: [8] }  # 40
  - { by: Ash, do: turn, actions: [attack, attack], faces: [1, 2] }  # 5 + 10
expect: { waitingFor: [Bex], assumptions: [surpriseAttack], fighters: [{ name: Bex, health: 945 }] }
---
title: A surprise attack may be a spell
rulebook: sins
type: first-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [10] }
  - { by: Ash, do: turn, actions: [{ spell: 7 }], faces: [8] }  # 56
expect: { waitingFor: [Ash], fighters: [{ name: Ash, mana: 93 }, { name: Bex, health: 944 }] }
---
title: A surprise attack is no Defence
rulebook: sins
type: first-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [10] }
  - { by: Ash, do: turn, actions: [defence], faces: [8] }
expect: { refused: { step: 3, code: action-not-allowed } }
---
title: A surprise attack is no item
rulebook: sins
type: first-round
fighters: [{ name: Ash, items: { attack: 1 } }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [10] }
  - { by: Ash, do: turn, actions: [{ item: attack }], faces: [8] }
expect: { refused: { step: 3, code: action-not-allowed } }
---
title: A surprise attack is one action
rulebook: sins
type: first-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [10] }
  - { by: Ash, do: turn, actions: [attack, attack], faces: [8, 1] }
expect: { refused: { step: 3, code: wrong-dice } }
---
title: A near guess earns no surprise attack
rulebook: sins
type: first-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [11] }
  - { by: Ash, do: turn, actions: [attack], faces: [8] }
expect: { refused: { step: 3, code: wrong-dice } }
---
title: A surprise attack can be passed up
rulebook: sins
type: first-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [10] }
  - { by: Ash, do: pass }
  - { by: Ash, do: turn, actions: [attack, attack], faces: [1, 2] }  # 15
expect: { waitingFor: [Bex], fighters: [{ name: Bex, health: 985 }] }
---
title: "House option: a surprise attack is a full turn, whose buffer is lost at the next"
rulebook: sins
type: first-round
options: { surpriseAttack: full-turn }
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 90, faces: [10] }
  - { by: Ash, do: turn, actions: [attack, defence], faces: [8, 9] }  # 40; buffer 45
  - { by: Ash, do: turn, actions: [attack, attack], faces: [1, 2] }  # 15
  - { by: Bex, do: turn, actions: [attack, attack], faces: [1, 2] }  # 15, unstopped
expect: { fighters: [{ name: Ash, health: 985 }, { name: Bex, health: 945 }] }
---
title: An exact guess of a re-roll earns the surprise attack
rulebook: sins
type: first-round
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 20, faces: [15, 20] }
  - { by: Bex, do: turn, actions: [attack], faces: [2] }  # 10
expect: { waitingFor: [Bex], assumptions: [exactOnReroll] }
---
title: "House option: only the first d100 can be guessed exactly"
rulebook: sins
type: first-round
options: { exactOnReroll: false }
fighters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Ash, do: guess, number: 10 }
  - { by: Bex, do: guess, number: 20, faces: [15, 20] }
  - { by: Bex, do: turn, actions: [attack, attack], faces: [2, 1] }
expect: { waitingFor: [Ash] }
