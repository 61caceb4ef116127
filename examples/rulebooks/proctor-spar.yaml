format: 1
id: proctor-spar
name: Proctor spar
summary: Each die is read on a hit chart, to a target score, as in the built-in proctor rulebook's spar.

fighters: 2

sheet:
  dice: 2d20

terms:
  target: { default: 20, min: 1, max: 10000 }

gauges:
  score: 0

turns:
  initiative: 1d6

tables:
  chart: {
    1-14: 0, 15-19: 1, 20-24: 2, 25-29: 3, 30-34: 4, 35-39: 5, 40-44: 6, 45-49: 7, 50-54: 8, 55-59: 9,
    60-64: 10, 65-69: 11, 70-74: 12, 75-79: 13, 80-84: 14, 85-89: 15, 90: 16 }

actions:
  attack:
    words: [attacks]
    do:
      - hits = sum(roll(me.dice).map(die, chart[die]))
      - me.score += hits

end:
  wins: me.score >= terms.target
  check: round # whoever goes second still has that round's roll: the honor strike
  tie: play-on

tests:
  - title: The honor strike can win a spar
    fighters: [{ name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 }]
    steps:
      - { by: Ash, do: initiative, faces: [6] }
      - { by: Bex, do: initiative, faces: [2] }
      - { by: Ash, do: attack, faces: [49, 21, 45, 46] }
      - { by: Bex, do: attack, faces: [50, 50, 45, 25] }
    expect: { winners: [Bex], fighters: [{ name: Ash, score: 23 }, { name: Bex, score: 26 }] }
