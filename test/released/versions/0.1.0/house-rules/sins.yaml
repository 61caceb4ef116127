extends: sins
options:
  doubleMultiplier: 2
  tripleMultiplier: 3
  pairOfThree: of-the-pair
  tripleGoesTo: by-face
  surpriseAttack: one-attack
  defenceStrength: table
  overheal: false
  bufferStops:
    - attacks
    - attack-spells
    - attack
    - drain-hp
    - sin-rage
  sinRageStrength: 50
  exactOnReroll: true
  shortTurns: false
  sameTurnMp: true
  forbiddenAction: wasted
  miscountedDice: in-order
  exhibitionForSins: true
