format: 1
id: starter
name: Starter
summary: Roll a d20 to hit and a d8 for damage. The last side standing wins.

sheet:
  might: { default: 2, min: 0, max: 5, about: Added to your roll to hit. }

gauges:
  health: 20

turns:
  initiative: 1d20

actions:
  attack:
    about: Hits on 11 or more.
    words: [attacks, strikes, swings]
    do:
      - hit = 1d20 + me.might
      - if: hit >= 11
        then:
          - damage = 1d8
          - target.health -= damage

tests:
  - title: An 11 hits, and a 10 misses
    fighters: [{ name: Ash }, { name: Bex }]
    steps:
      - { by: Ash, do: initiative, faces: [15] }
      - { by: Bex, do: initiative, faces: [4] }
      - { by: Ash, do: attack, faces: [9, 6] }
      - { by: Bex, do: attack, faces: [8] }
    expect: { fighters: [{ name: Ash, health: 20 }, { name: Bex, health: 14 }] }
