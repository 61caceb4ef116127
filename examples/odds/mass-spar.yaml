title: Three fighters, one of them with ten more sides
rulebook: proctor
type: mass-spar
fighters:
  - { name: Ash, dice: 4d60 }
  - { name: Bex, dice: 4d50 }
  - { name: Cid, dice: 4d50 }
