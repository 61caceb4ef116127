format: 1
id: high-roll
name: High roll
summary: Both fighters roll a d100, and the higher deals the difference. Each has two shields for the whole fight.

fighters: 2

gauges:
  health: 200
  shields: 2
  face: { start: 0, shows: nothing }
  raised: { start: 0, shows: nothing } # the shields that are up this round
  lead: { start: 0, shows: nothing } # the last round in which this fighter rolled higher

turns: # whoever rolled higher last goes first
  initiative: me.lead
  every: round

actions:
  roll:
    about: One shield halves the damage that you take, and two stop it. Behind a shield you deal none.
    words: [rolls, attacks]
    choose:
      shields: { default: 0, max: me.shields }
    cost: { shields: shields }
    do:
      - me.face = 1d100
      - me.raised = shields

tables:
  through: { 0: 1, 1: 0.5, 2: 0 } # how much damage gets through this many shields

when:
  roundEnds:
    - if: me.face > foe.face
      then:
        - me.lead = round
        - if: me.raised == 0
          then: foe.health -= floor((me.face - foe.face) * through[foe.raised])

tests:
  - title: Six rounds, with every kind of shield
    fighters: [{ name: Ash }, { name: Bex }]
    steps:
      - { by: Ash, do: roll, faces: [90] }
      - { by: Bex, do: roll, shields: 1, faces: [15] }
      - { by: Ash, do: roll, faces: [20] }
      - { by: Bex, do: roll, faces: [70] }
      - { by: Bex, do: roll, faces: [95] }
      - { by: Ash, do: roll, shields: 2, faces: [5] }
      - { by: Bex, do: roll, shields: 1, faces: [60] }
      - { by: Ash, do: roll, faces: [40] }
      - { by: Bex, do: roll, faces: [8] }
      - { by: Ash, do: roll, faces: [98] }
      - { by: Ash, do: roll, faces: [85] }
      - { by: Bex, do: roll, faces: [10] }
    expect: { winners: [Ash], fighters: [{ name: Ash, health: 150 }, { name: Bex, health: 0 }] }
  - title: One shield halves 75, rounding down
    fighters: [{ name: Ash }, { name: Bex }]
    steps: [{ by: Ash, do: roll, faces: [90] }, { by: Bex, do: roll, shields: 1, faces: [15] }]
    expect: { fighters: [{ name: Bex, health: 163, gauges: { shields: 1 } }] }
