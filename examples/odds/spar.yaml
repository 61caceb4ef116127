title: The largest spar that the handbook allows
rulebook: proctor
type: spar
terms: { target: 100 }
fighters:
  - { name: Ash, dice: 4d90 }
  - { name: Bex, dice: 4d90 }
