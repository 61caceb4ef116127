{
  rulebook: proctor,
  type: spar,
  fighters: [ { name: Ash, dice: 4d50 }, { name: Bex, dice: 4d50 } ],
  steps:
    [
      { by: Ash, do: initiative, faces: [ 3 ] },
      { by: Bex, do: initiative, faces: [ 2 ] },
      { by: Ash, do: attack, target: Bex, faces: [ 15, 28, 36, 4 ] },
      { by: Bex, do: attack, target: Ash, faces: [ 12, 45, 46, 11 ] },
      { by: Ash, do: attack, target: Bex, faces: [ 38, 10, 38, 46 ] },
      { by: Bex, do: attack, target: Ash, faces: [ 9, 5, 49, 3 ] },
      { by: Ash, do: attack, target: Bex, faces: [ 33, 30, 6, 6 ] },
      { by: Bex, do: attack, target: Ash, faces: [ 42, 48, 5, 34 ] },
      { by: Ash, do: attack, target: Bex, faces: [ 45, 7, 14, 34 ] },
      { by: Bex, do: attack, target: Ash, faces: [ 48, 48, 25, 19 ] }
    ]
}
