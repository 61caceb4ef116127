format: 1
id: pride-spar
name: Pride spar
summary: Three rounds of hit, dodge and luck dice, as in the built-in pride rulebook's spar.

fighters: 2

sheet:
  hitDice: { default: 5, min: 0, max: 20 }
  dodgeDice: { default: 5, min: 0, max: 20 }
  luckDice: { default: 5, min: 0, max: 20 }

terms:
  rounds: { default: 3, min: 1, max: 50 }

gauges:
  hits: 0
  dodges: 0
  luck: 0

derived:
  score: me.hits + me.luck - foe.dodges

turns:
  order: first-to-act

actions:
  post:
    words: [hits, dodges, luck]
    do:
      - hits = roll(me.hitDice, 20).count(die, die >= 11)
      - dodges = roll(me.dodgeDice, 20).count(die, die >= 11)
      - luck = roll(me.luckDice, 20).count(die, die >= 15)
      - me.hits += hits
      - me.dodges += dodges
      - me.luck += luck

end: { rounds: terms.rounds }
posts: { hours: 72, minWords: 100 }

tests:
  - title: Hits and luck, less the other's dodges
    terms: { rounds: 1 }
    fighters: [{ name: Asha, dodgeDice: 3 }, { name: Boro, hitDice: 3 }]
    steps:
      - { by: Boro, do: post, faces: [11, 6, 19, 13, 8, 17, 2, 10, 4, 14, 7, 1, 12] }
      - { by: Asha, do: post, faces: [12, 4, 18, 9, 15, 3, 14, 7, 16, 2, 9, 14, 5] }
    expect: { winners: [Asha], fighters: [{ name: Asha, score: 2 }, { name: Boro, score: 1 }] }
