extends: clans
options:
  skillRoll:
    "1":
      dice: 1d20-2
      target: 10
    "2":
      dice: 1d20
      target: 10
    "3":
      dice: 1d20+1
      target: 10
    "4":
      dice: 1d20+2
      target: 10
    "5":
      dice: 1d20+3
      target: 10
  dodgeTie: attacker
  criticalDamage: two-dice
  fallenCounter: nothing
  minimumDamage: 0
  halfDamage: down
  kitDamageDie: none
  predatorCritical: plain
  postingOrder: free
  severalBlows: all
  grappleAdvantage: roller
  healingFumble: once
  wrongDamageDice: void
  wounds: thread
  ageUp: keep-higher
  threadXp: in-all
  charismaTie: nobody
  riskReset: calendar-month
  moon: calendar-month
  rivalPatrol: cancels
  knockoutControl: rivals
  afterLock: kept
