title: Two lions in their prime fight to the death
rulebook: pride
type: death-match
fighters:
  - { name: Asha, ageMonths: 72, size: medium }
  - { name: Boro, ageMonths: 72, size: medium }
