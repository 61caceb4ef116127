format: 1
id: dice-pool
name: Dice pool
summary: Nine points buy health, attack and evade. Everyone rolls a pool of d6 at once, and each die over the target's evade is a hit.

sheet:
  health: { default: 3, min: 1, max: 5 }
  attack: { default: 3, min: 1, max: 5, about: How many dice you roll. }
  evade: { default: 3, min: 1, max: 5, about: A die must beat this to hit you. }

checks:
  - that: me.health + me.attack + me.evade == 9
    otherwise: Health, attack and evade must add up to nine.

gauges:
  health: me.health

turns:
  order: together # nobody is out until the round ends, so both can fall

actions:
  attack:
    words: [attacks, strikes]
    do:
      - hits = roll(me.attack, 6).count(die, die > target.evade)
      - target.health -= hits

tests:
  - title: Both fall in the third round
    fighters: &pair
      - { name: Ash, health: 4, attack: 2, evade: 3 }
      - { name: Bex, health: 3, attack: 4, evade: 2 }
    steps:
      - { by: Ash, do: attack, faces: [2, 5] }
      - { by: Bex, do: attack, faces: [3, 4, 1, 6] }
      - { by: Ash, do: attack, faces: [3, 1] }
      - { by: Bex, do: attack, faces: [2, 3, 3, 5] }
      - { by: Ash, do: attack, faces: [6, 4] }
      - { by: Bex, do: attack, faces: [1, 2, 4, 3] }
    expect: { outcome: tie, fighters: [{ name: Ash, health: 0 }, { name: Bex, health: 0 }] }
  - title: With no hit in Bex's last roll, Ash wins
    fighters: *pair
    steps:
      - { by: Ash, do: attack, faces: [2, 5] }
      - { by: Bex, do: attack, faces: [3, 4, 1, 6] }
      - { by: Ash, do: attack, faces: [3, 1] }
      - { by: Bex, do: attack, faces: [2, 3, 3, 5] }
      - { by: Ash, do: attack, faces: [6, 4] }
      - { by: Bex, do: attack, faces: [1, 2, 3, 3] }
    expect: { winners: [Ash], fighters: [{ name: Ash, health: 1 }] }
