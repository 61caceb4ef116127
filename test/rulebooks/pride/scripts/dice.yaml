title: Bob, two years old and large, has 5-3-5
# 5-5-5, less 1 each for age, then +1 hit and -1 dodge for size.
rulebook: pride
type: dominance
fighters:
  - { name: Bob, ageMonths: 24, size: large }
  - { name: Boro, dice: 1-1-1 }
steps: []
expect: { fighters: [{ name: Bob, dice: 5-3-5 }] }
---
title: From 1 to 4 months a medium lion has 0-0-5
rulebook: pride
type: dominance
fighters:
  - { name: Asha, ageMonths: 1 }
  - { name: Boro, ageMonths: 4, size: medium }
steps: []
expect: { fighters: [{ name: Asha, dice: 0-0-5 }, { name: Boro, dice: 0-0-5 }] }
---
title: From 5 to 11 months a medium lion has 2-2-5
rulebook: pride
type: dominance
fighters:
  - { name: Asha, ageMonths: 5 }
  - { name: Boro, ageMonths: 11, size: medium }
steps: []
expect: { fighters: [{ name: Asha, dice: 2-2-5 }, { name: Boro, dice: 2-2-5 }] }
---
title: From 12 to 23 months a medium lion has 3-3-5
rulebook: pride
type: dominance
fighters:
  - { name: Asha, ageMonths: 12 }
  - { name: Boro, ageMonths: 23, size: medium }
steps: []
expect: { fighters: [{ name: Asha, dice: 3-3-5 }, { name: Boro, dice: 3-3-5 }] }
---
title: From 24 to 59 months a medium lion has 4-4-5
rulebook: pride
type: dominance
fighters:
  - { name: Asha, ageMonths: 24 }
  - { name: Boro, ageMonths: 59, size: medium }
steps: []
expect: { fighters: [{ name: Asha, dice: 4-4-5 }, { name: Boro, dice: 4-4-5 }] }
---
title: From 60 to 131 months a medium lion has 5-5-5
rulebook: pride
type: dominance
fighters:
  - { name: Asha, ageMonths: 60 }
  - { name: Boro, ageMonths: 131, size: medium }
steps: []
expect: { fighters: [{ name: Asha, dice: 5-5-5 }, { name: Boro, dice: 5-5-5 }] }
---
title: From 132 to 167 months a medium lion has 4-4-5
rulebook: pride
type: dominance
fighters:
  - { name: Asha, ageMonths: 132 }
  - { name: Boro, ageMonths: 167, size: medium }
steps: []
expect: { fighters: [{ name: Asha, dice: 4-4-5 }, { name: Boro, dice: 4-4-5 }] }
---
title: From 168 to 240 months a medium lion has 3-3-5
rulebook: pride
type: dominance
fighters:
  - { name: Asha, ageMonths: 168 }
  - { name: Boro, ageMonths: 240, size: medium }
steps: []
expect: { fighters: [{ name: Asha, dice: 3-3-5 }, { name: Boro, dice: 3-3-5 }] }
---
title: Colossal is +2 and -2; small is -1 and +1
rulebook: pride
type: dominance
fighters:
  - { name: Asha, ageMonths: 60, size: colossal }
  - { name: Boro, ageMonths: 60, size: small }
steps: []
expect: { fighters: [{ name: Asha, dice: 7-3-5 }, { name: Boro, dice: 4-6-5 }] }
---
title: Extra small and dwarfism are -2 and +2
rulebook: pride
type: dominance
fighters:
  - { name: Asha, ageMonths: 60, size: extra-small }
  - { name: Boro, ageMonths: 60, size: dwarf }
steps: []
expect: { fighters: [{ name: Asha, dice: 3-7-5 }, { name: Boro, dice: 3-7-5 }] }
---
title: Under five months size changes nothing
rulebook: pride
type: dominance
fighters:
  - { name: Asha, ageMonths: 4, size: colossal }
  - { name: Boro, ageMonths: 4, size: small }
steps: []
expect: { fighters: [{ name: Asha, dice: 0-0-5 }, { name: Boro, dice: 0-0-5 }] }
---
title: A wound takes a hit and a dodge die, never below 0
# Boro: 5 - 3 + 2 = 4 hits and 5 - 3 - 2 = 0 dodges before the wound.
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 5-3-5, wounded: true }
  - { name: Boro, ageMonths: 6, size: colossal, wounded: true }
steps: []
expect: { fighters: [{ name: Asha, dice: 4-2-5 }, { name: Boro, dice: 3-0-5 }] }
---
title: Bob, with 7-5-5, has 6-4-5 in fight 2
rulebook: pride
type: dominance
fighters:
  - { name: Bob, dice: 7-5-5, fightsFought: 1 }
  - { name: Boro, dice: 1-1-1 }
steps: []
expect: { fighters: [{ name: Bob, dice: 6-4-5 }] }
---
title: Bob, with 7-5-5, has 5-3-5 in fight 3
rulebook: pride
type: dominance
fighters:
  - { name: Bob, dice: 7-5-5, fightsFought: 2 }
  - { name: Boro, dice: 1-1-1 }
steps: []
expect: { fighters: [{ name: Bob, dice: 5-3-5 }] }
---
title: Bob, with 7-5-5, has 4-2-5 in fight 4
rulebook: pride
type: dominance
fighters:
  - { name: Bob, dice: 7-5-5, fightsFought: 3 }
  - { name: Boro, dice: 1-1-1 }
steps: []
expect: { fighters: [{ name: Bob, dice: 4-2-5 }] }
---
title: Bob, with 7-5-5, has 3-1-5 in fight 5
rulebook: pride
type: dominance
fighters:
  - { name: Bob, dice: 7-5-5, fightsFought: 4 }
  - { name: Boro, dice: 1-1-1 }
steps: []
expect: { fighters: [{ name: Bob, dice: 3-1-5 }] }
---
title: Bob is out before fight 6
rulebook: pride
type: dominance
fighters:
  - { name: Bob, dice: 7-5-5, fightsFought: 5 }
  - { name: Boro, dice: 1-1-1 }
steps: []
expect: { refused: { step: 0, code: too-tired } }
---
title: Jane, with 4-5-5, has 3-4-5 in fight 2
rulebook: pride
type: dominance
fighters:
  - { name: Jane, dice: 4-5-5, fightsFought: 1 }
  - { name: Boro, dice: 1-1-1 }
steps: []
expect: { fighters: [{ name: Jane, dice: 3-4-5 }] }
---
title: Jane, with 4-5-5, has 2-3-5 in fight 3
rulebook: pride
type: dominance
fighters:
  - { name: Jane, dice: 4-5-5, fightsFought: 2 }
  - { name: Boro, dice: 1-1-1 }
steps: []
expect: { fighters: [{ name: Jane, dice: 2-3-5 }] }
---
title: Jane is out before fight 4
rulebook: pride
type: dominance
fighters:
  - { name: Jane, dice: 4-5-5, fightsFought: 3 }
  - { name: Boro, dice: 1-1-1 }
steps: []
expect: { refused: { step: 0, code: too-tired } }
---
title: Sally, with 2-8-5, has 1-7-5 in fight 2
rulebook: pride
type: dominance
fighters:
  - { name: Sally, dice: 2-8-5, fightsFought: 1 }
  - { name: Boro, dice: 1-1-1 }
steps: []
expect: { fighters: [{ name: Sally, dice: 1-7-5 }] }
---
title: Sally, with 2-8-5, has 0-6-5 in fight 3
rulebook: pride
type: dominance
fighters:
  - { name: Sally, dice: 2-8-5, fightsFought: 2 }
  - { name: Boro, dice: 1-1-1 }
steps: []
expect: { fighters: [{ name: Sally, dice: 0-6-5 }] }
---
title: Sally, with 2-8-5, has 0-4-5 in fight 4
rulebook: pride
type: dominance
fighters:
  - { name: Sally, dice: 2-8-5, fightsFought: 3 }
  - { name: Boro, dice: 1-1-1 }
steps: []
expect: { fighters: [{ name: Sally, dice: 0-4-5 }] }
---
title: Sally is out before fight 5
rulebook: pride
type: dominance
fighters:
  - { name: Sally, dice: 2-8-5, fightsFought: 4 }
  - { name: Boro, dice: 1-1-1 }
steps: []
expect: { refused: { step: 0, code: too-tired } }
---
title: With no dodge dice left, fatigue takes two hit dice
# 8-1, then 7-0, then 5-0.
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 8-1-5, fightsFought: 2 }
  - { name: Boro, dice: 1-1-1 }
steps: []
expect: { fighters: [{ name: Asha, dice: 5-0-5 }] }
---
title: Wounds and fatigue add up
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 5-5-5, wounded: true, fightsFought: 1 }
  - { name: Boro, dice: 1-1-1 }
steps: []
expect: { fighters: [{ name: Asha, dice: 3-3-5 }] }
---
title: A house may keep a weak lion out of its first fight too
rulebook: pride
options: { weakFirstFight: refused }
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps: []
expect: { refused: { step: 0, code: too-tired } }
---
title: A player may reduce the dice
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 5-5-5, reducedTo: 2-1-5 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [11, 11,  1,  1, 1, 1, 1, 1] }
expect: { fighters: [{ name: Asha, dice: 2-1-5, score: 2 }] }
---
title: A reduction cannot add dice
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 5-5-5, reducedTo: 6-1-5 }
  - { name: Boro, dice: 1-1-1 }
steps: []
expect: { refused: { step: 0, code: wrong-dice } }
---
title: House perks add their dice, up to the level reached
rulebook: pride
options: { perks: [{ name: brawler-1, hits: 1 }, { name: brawler-3, luck: 1 }, { name: brawler-4, hits: 1 }] }
type: dominance
fighters:
  - { name: Asha, ageMonths: 60, perks: [brawler-3] }
  - { name: Boro, dice: 1-1-1 }
steps: []
expect: { fighters: [{ name: Asha, dice: 6-5-6 }], assumptions: [perks] }
---
title: A perk that nobody listed changes nothing, with a note
rulebook: pride
type: dominance
fighters:
  - { name: Asha, ageMonths: 60, perks: [hunter-2] }
  - { name: Boro, dice: 1-1-1 }
steps: []
expect: { fighters: [{ name: Asha, dice: 5-5-5 }], notes: [unknown-perk] }
---
title: Dice must be three numbers
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 5d20 }
  - { name: Boro, dice: 1-1-1 }
steps: []
expect: { refused: { step: 0, code: invalid-value } }
