format: 1
id: magic-die
name: Magic die
summary: A d10 is read on a table for damage. A second d10 can add magic, which costs more mana the better it rolls.

sheet:
  health: { default: 6, min: 1, max: 100 }
  mana: { default: 6, min: 0, max: 100 }

gauges:
  health: me.health
  mana: me.mana

turns:
  initiative: 1d20

tables:
  blow: { 1-5: 0, 6-9: 1, 10: 2 }
  spellCost: { 1-4: 1, 5-6: 2, 7-8: 3, 9-10: 4 }

actions:
  attack:
    about: A spell adds one less than the mana that it costs. One that you cannot afford takes all that you have.
    words: [attacks, strikes]
    choose:
      magic: { default: false, about: Roll the magic die as well. }
    if: not magic or me.mana > 0
    otherwise: With no mana left, only a plain attack is possible.
    do:
      - damage = blow[1d10]
      - if: magic
        then:
          - spell = min(spellCost[1d10], me.mana)
          - if: damage > 0 # a miss wastes the magic die, but no mana
            then:
              - me.mana -= spell
              - damage += spell - 1
      - target.health -= damage

tests:
  - title: Five attacks, the last with a spell that is cut down
    fighters: [{ name: Ash }, { name: Bex }]
    steps:
      - { by: Ash, do: initiative, faces: [14] }
      - { by: Bex, do: initiative, faces: [9] }
      - { by: Ash, do: attack, magic: true, faces: [7, 9] }
      - { by: Bex, do: attack, magic: true, faces: [10, 3] }
      - { by: Ash, do: attack, magic: true, faces: [3, 8] }
      - { by: Bex, do: attack, magic: true, faces: [6, 7] }
      - { by: Ash, do: attack, magic: true, faces: [8, 10] }
    expect:
      winners: [Ash]
      fighters: [{ name: Ash, health: 1, mana: 0 }, { name: Bex, health: 0, mana: 2 }]
