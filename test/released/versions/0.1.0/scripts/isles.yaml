{
  rulebook: isles,
  type: duel,
  fighters:
    [
      { name: Ash, dice: { combat: 2d38 } },
      { name: Bex, dice: { combat: 2d38 } }
    ],
  steps:
    [
      { by: Ash, do: initiative, faces: [ 3 ] },
      { by: Bex, do: initiative, faces: [ 2 ] },
      { by: Ash, do: combat, faces: [ 29, 14 ] },
      { by: Bex, do: combat, faces: [ 29, 14 ] },
      { by: Ash, do: combat, faces: [ 4, 25 ] },
      { by: Bex, do: combat, faces: [ 20, 10 ] },
      { by: Ash, do: combat, faces: [ 1, 32 ] },
      { by: Bex, do: combat, faces: [ 3, 9 ] },
      { by: Ash, do: combat, faces: [ 5, 16 ] },
      { by: Bex, do: combat, faces: [ 17, 17 ] },
      { by: Ash, do: combat, faces: [ 9, 24 ] },
      { by: Bex, do: combat, faces: [ 35, 11 ] },
      { by: Ash, do: combat, faces: [ 15, 29 ] },
      { by: Bex, do: combat, faces: [ 27, 25 ] },
      { by: Ash, do: combat, faces: [ 25, 12 ] },
      { by: Bex, do: combat, faces: [ 7, 3 ] },
      { by: Ash, do: combat, faces: [ 35, 31 ] },
      { by: Bex, do: combat, faces: [ 37, 36 ] },
      { by: Ash, do: combat, faces: [ 17, 1 ] },
      { by: Bex, do: combat, faces: [ 35, 1 ] },
      { by: Ash, do: combat, faces: [ 13, 36 ] },
      { by: Bex, do: combat, faces: [ 31, 15 ] },
      { by: Ash, do: combat, faces: [ 14, 22 ] },
      { by: Bex, do: combat, faces: [ 20, 12 ] },
      { by: Ash, do: combat, faces: [ 3, 2 ] },
      { by: Bex, do: combat, faces: [ 17, 34 ] },
      { by: Ash, do: combat, faces: [ 9, 23 ] },
      { by: Bex, do: combat, faces: [ 24, 11 ] },
      { by: Ash, do: combat, faces: [ 25, 3 ] },
      { by: Bex, do: combat, faces: [ 37, 36 ] }
    ]
}
