extends: pride
options:
  tie: stands
  tooManyDice: trim
  floorScoreAtZero: false
  multiLionScore: sum
  removedLionRolls: stand
  defaultingPostRolls: dropped
  luckWhileEscaping: true
  sleuthEscape: highest
  earlyForfeit: void
  forfeitInRoundTwo: loss
  freedomMultiLion: true
  postingOrder: alternate
  parentStepsIn: beside
  otherSummons: ignorable
  weakFirstFight: allowed
  woundClears: automatically
  healingHalves: total
  skirmishProtection: all
  warThreshold:
    - 8
    - 9
  undecidedRaidFights: left-out
  leaderRanks:
    - high-sovereign
    - sovereign
    - leader
  challengeRanks: {}
  perks: []
