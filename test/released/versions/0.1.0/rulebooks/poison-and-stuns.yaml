format: 1
id: poison-and-stuns
name: Poison and stuns
summary: A d20 against armour, with critical hits, poison that stacks, a stunning blow, parries and a little healing.

sheet:
  might: { default: 2, min: 0, max: 5, about: Added to your rolls to hit. }
  agility: { default: 2, min: 0, max: 5, about: Added to your armour and your initiative. }

derived:
  armour: 9 + me.agility

gauges:
  health: 20
  stamina: { start: 3, max: 3 }

turns:
  initiative: 1d20 + me.agility

effects:
  poison: { about: Each stack does 1 damage a turn., lasts: 3, stacks: 3, turnStarts: me.health -= me.poison }
  stun: { about: You lose a turn and cannot parry., lasts: 1, skips: true, forbids: [parry] }

actions:
  strike:
    about: A d8 of damage, or two on a natural 20. The target may parry a hit.
    words: [strikes, attacks, slashes]
    before:
      - die = 1d20
      - hits = die == 20 or die + me.might >= target.armour
    reactions: [parry, take]
    do:
      - { if: hits, then: "target.health -= die == 20 ? 2d8 : 1d8" }
  envenom:
    words: [poisons, envenoms]
    cost: { stamina: 1 }
    do:
      - { if: 1d20 + me.might >= target.armour, give: poison, to: target }
  bash:
    words: [bashes, stuns]
    cost: { stamina: 2 }
    cooldown: 2
    do:
      - { if: 1d20 + me.might >= target.armour, give: stun, to: target }
  mend:
    about: Heals a d6 and cures poison.
    words: [mends, heals]
    target: ally
    uses: 2
    do:
      - target.health += 1d6
      - { clear: poison, from: target }

reactions:
  parry: { words: [parries], if: hits, cost: { stamina: 1 }, do: hits = 1d20 + me.agility <= die }
  take: { label: Take the hit, words: [takes], if: hits and me.stamina > 0 and not me.stun }

end: { rounds: 30 }
posts: { hours: 72 }
rewards: { xp: "won ? 10 : 3" }
wounds:
  battered: { about: No fights for two days., if: me.health == 0, days: 2, bars: true }

tests:
  - title: Poison goes on through a stun, until it is cured
    fighters: [{ name: Ash }, { name: Bex }]
    steps:
      - { by: Ash, do: initiative, faces: [12] }
      - { by: Bex, do: initiative, faces: [7] }
      - { by: Ash, do: envenom, faces: [9] } # Bex starts her turn: 19
      - { by: Bex, do: strike, faces: [20] }
      - { by: Ash, do: take, faces: [3, 4] } # Ash: 13
      - { by: Ash, do: bash, faces: [15] } # Bex loses her turn: 18
      - { by: Ash, do: strike, faces: [10] }
      - { by: Bex, do: parry, faces: [9] } # 11 beats the 10; then the last of the poison: 17
      - { by: Bex, do: mend, faces: [2] }
    expect:
      waitingFor: [Ash]
      fighters:
        - { name: Ash, health: 13, gauges: { stamina: 0 } }
        - { name: Bex, health: 19, gauges: { stamina: 2 }, effects: [] }
