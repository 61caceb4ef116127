title: The worked fight in the manual
# Asha: hits 3 + 2 + 1, luck 1 + 2 + 0, less dodges 2 + 0 + 2 = 5.
# Boro: hits 2 + 0 + 2, luck 1 + 1 + 0, less dodges 1 + 2 + 0 = 3.
rulebook: pride
type: dominance
fighters:
  - { name: Asha, ageMonths: 24, size: large }
  - { name: Boro, ageMonths: 36, size: small }
steps:
  - { by: Asha, do: post, faces: [12, 4, 18, 9, 15,  3, 14, 7,  16, 2, 9, 14, 5] }
  - { by: Boro, do: post, faces: [11, 6, 19,  13, 8, 17, 2, 10,  4, 20, 7, 1, 12] }
  - { by: Asha, do: post, faces: [7, 13, 2, 20, 10,  11, 5, 16,  3, 8, 15, 19, 6] }
  - { by: Boro, do: escape, faces: [5,  9, 3, 17, 11, 2] }
  - { by: Asha, do: post, faces: [14, 1, 8, 6, 3,  9, 4, 2,  10, 13, 1, 7, 12] }
  - { by: Boro, do: post, faces: [16, 12, 5,  15, 3, 6, 18, 9,  14, 2, 8, 5, 11] }
expect:
  outcome: win
  winners: [Asha]
  fighters: [{ name: Asha, dice: 5-3-5, score: 5 }, { name: Boro, dice: 3-5-5, score: 3 }]
