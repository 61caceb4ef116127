export const COIN_DUEL = `format: 1
id: coins
sheet: { skill: 2 }
gauges: { health: 1 }
actions:
  attack:
    do:
      - { if: 1d4 <= me.skill, then: target.health -= 1 }
  bolt:
    target: none
    do:
      - escape: me
`;

/** Ash's secret choice all but decides it. */
export const HIDDEN_BLOWS = `format: 1
id: hidden
gauges: { health: 1 }
turns: { order: secret }
actions:
  smash:
    do: [target.health -= 1]
  fumble:
    do: [me.health -= 1]
`;
