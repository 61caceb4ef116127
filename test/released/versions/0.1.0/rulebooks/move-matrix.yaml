format: 1
id: move-matrix
name: Move matrix
summary: No dice. Both fighters pick a move in secret, and a grid says what each move scores against the other.

fighters: 2

gauges:
  score: 0

turns:
  order: secret
  repeats: false

actions:
  quickdraw:
  shotgun: { words: [shotgun blast] }
  grenade: { words: [grenade toss] }
  strafe: { words: [strafing shot] }
  aim: { words: [aimed shot] }
  charge:
  cover: { words: [find cover] }
  side-roll:
  shield: { words: [energy shield] }
  ricochet:

tables:
  scores: # what the row's move scores against the column's
    columns:   [quickdraw, shotgun, grenade, strafe, aim, charge, cover, side-roll, shield, ricochet]
    quickdraw: [1,   1,   1,   0,   1,   1,   1,   0,   0,   0]
    shotgun:   [0,   1,   1,   1,   0,   1,   0,   1,   0,   1]
    grenade:   [0,   0,   1,   0,   0,   0,   1,   1,   1,   0]
    strafe:    [1,   0,   1,   0,   1,   1,   0,   0,   0,   1]
    aim:       [0,   1,   1,   0,   1,   0,   0,   1,   0,   1]
    charge:    [0,   0,   0.5, 0,   0.5, 0.5, 0,   0,   1,   0.5]
    cover:     [0,   0.5, 0,   0.5, 0.5, 0,   0,   0,   0,   0]
    side-roll: [0.5, 0,   0,   0.5, 0,   0.5, 0,   0,   0,   0.5]
    shield:    [0.5, 0.5, 0,   0.5, 0.5, 0,   0,   0,   0.5, 0]
    ricochet:  [0.5, 0,   1,   0,   0,   0,   0,   0,   0.5, 0.5]

when:
  roundEnds: me.score += scores[me.move][foe.move]

end: # five points and a whole point ahead; after round 15, the whole point is enough
  wins: me.score >= foe.score + 1 and (me.score >= 5 or round == 15)
  draw: round == 15

tests:
  - title: Nine rounds to five points
    fighters: [{ name: Ash }, { name: Bex }]
    steps: [
      { by: Ash, do: quickdraw }, { by: Bex, do: quickdraw },
      { by: Ash, do: shotgun },   { by: Bex, do: shield },
      { by: Ash, do: charge },    { by: Bex, do: grenade },
      { by: Ash, do: ricochet },  { by: Bex, do: shotgun },
      { by: Ash, do: grenade },   { by: Bex, do: cover },
      { by: Ash, do: aim },       { by: Bex, do: side-roll },
      { by: Ash, do: cover },     { by: Bex, do: shield },
      { by: Ash, do: quickdraw }, { by: Bex, do: aim },
      { by: Ash, do: side-roll }, { by: Bex, do: quickdraw } ]
    expect: { winners: [Ash], fighters: [{ name: Ash, score: 5 }, { name: Bex, score: 2.5 }] }
  - title: Nobody repeats a move
    fighters: [{ name: Ash }, { name: Bex }]
    steps: [{ by: Ash, do: aim }, { by: Bex, do: cover }, { by: Ash, do: aim }]
    expect: { refused: { step: 3, code: repeated-move } }
