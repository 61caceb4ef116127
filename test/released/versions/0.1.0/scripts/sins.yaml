{
  rulebook: sins,
  type: sudden-death,
  fighters: [ { name: Ash }, { name: Bex } ],
  steps:
    [
      { by: Ash, do: guess, number: 37, faces: [] },
      { by: Bex, do: guess, number: 80, faces: [ 21 ] },
      { by: Ash, do: turn, actions: [ { spell: 10 } ], faces: [ 4 ] },
      { by: Bex, do: turn, actions: [ { spell: 1 } ], faces: [ 6 ] },
      { by: Ash, do: turn, actions: [ { spell: 5 } ], faces: [ 10 ] },
      { by: Bex, do: turn, actions: [ attack ], faces: [ 9 ] },
      { by: Ash, do: turn, actions: [ { spell: 5 } ], faces: [ 3 ] },
      { by: Bex, do: turn, actions: [ attack ], faces: [ 5 ] },
      { by: Ash, do: turn, actions: [ attack ], faces: [ 4 ] },
      { by: Bex, do: turn, actions: [ { spell: 7 } ], faces: [ 4 ] },
      { by: Ash, do: turn, actions: [ { spell: 1 } ], faces: [ 8 ] },
      { by: Bex, do: turn, actions: [ { spell: 3 } ], faces: [ 9 ] },
      { by: Ash, do: turn, actions: [ { spell: 1 } ], faces: [ 3 ] },
      { by: Bex, do: turn, actions: [ { spell: 7 } ], faces: [ 7 ] },
      { by: Ash, do: turn, actions: [ { spell: 3 } ], faces: [ 1 ] },
      { by: Bex, do: turn, actions: [ { spell: 4 } ], faces: [ 5 ] },
      { by: Ash, do: turn, actions: [ attack ], faces: [ 6 ] },
      { by: Bex, do: turn, actions: [ attack ], faces: [ 4 ] },
      { by: Ash, do: turn, actions: [ attack ], faces: [ 3 ] },
      { by: Bex, do: turn, actions: [ { spell: 3 } ], faces: [ 3 ] },
      { by: Ash, do: turn, actions: [ attack ], faces: [ 2 ] },
      { by: Bex, do: turn, actions: [ attack ], faces: [ 4 ] },
      { by: Ash, do: turn, actions: [ attack ], faces: [ 10 ] },
      { by: Bex, do: turn, actions: [ attack ], faces: [ 9 ] }
    ]
}
