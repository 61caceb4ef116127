extends: proctor
options:
  hitChart: standard
  health: ten-per-die
  tiedSingle: extra-round
  target: 50
  honorStrikeOutsideSpars: true
  selfieInSingles: opponent
  instantScore: target
  instantInMass: wins
  doublesChain: true
  doubleInSplit: all-dice
  doubleOnWinningRoll: lapses
  modsInSplit: first-target
  healthAfterShift: kept
  healingDice: own
  timeOut: missed-turn
  deathMatchDifference: as-rolled
  leavingSingleDeathMatch: forfeit
  idleDeadCount: false
  perception:
    dice: 2d20
    needs: 2
  escape:
    dice: 2d20
    needs: 2
  afterTheStrike: target-first
  sidesByXp: none
  warXpMultiplier: 10
  consentHours: 24
  labels: {}
  disabledTypes: []
