{
  rulebook: pride,
  type: minor-maim,
  fighters: [ { name: Ash, dice: 5-3-5 }, { name: Bex, dice: 5-3-5 } ],
  steps:
    [
      { by: Ash, do: post, faces: [ 17, 2, 7, 20, 1, 9, 15, 18, 6, 14, 17, 10, 2 ] },
      { by: Bex, do: post, faces: [ 11, 7, 16, 8, 10, 18, 6, 11, 2, 9, 5, 9, 13 ] },
      {
          by: Ash,
          do: post,
          faces: [ 3, 20, 16, 16, 5, 5, 12, 18, 5, 14, 13, 5, 15 ]
        },
      { by: Bex, do: post, faces: [ 14, 5, 1, 8, 18, 5, 19, 7, 16, 9, 20, 17, 5 ] },
      {
          by: Ash,
          do: post,
          faces: [ 12, 11, 5, 13, 17, 13, 3, 16, 12, 1, 5, 13, 2 ]
        },
      { by: Bex, do: post, faces: [ 19, 12, 1, 7, 16, 4, 14, 13, 17, 4, 11, 8, 8 ] },
      {
          by: Ash,
          do: post,
          faces: [ 16, 10, 10, 20, 13, 2, 3, 18, 15, 2, 14, 13, 13 ]
        },
      { by: Bex, do: post, faces: [ 6, 14, 3, 12, 10, 5, 17, 13, 8, 19, 6, 13, 4 ] }
    ]
}
