title: Four entrants fight a first round and a final
rulebook: sins
characters: [{ name: Pride, sin: true }, { name: Ash }, { name: Bex }, { name: Cid }, { name: Dax }]
books: [{ character: Pride, marks: { referee: {} } }]
steps:
  - { by: Envy, do: open-tournament, entrants: [Ash, Bex, Cid, Dax] }
  - { do: fight, type: first-round, referee: Pride, fighters: [Ash, Dax], steps: [{ by: Dax, do: forfeit }] }
  - { do: fight, type: first-round, referee: Pride, fighters: [Bex, Cid], steps: [{ by: Cid, do: forfeit }] }
  - { do: fight, type: final-round, referee: Pride, fighters: [Bex, Ash], steps: [{ by: Ash, do: forfeit }] }
  - { by: Envy, do: bracket, expect: { round: 2, type: final-round, champion: Bex } }
---
title: The best seed has the bye
rulebook: sins
characters: [{ name: Pride, sin: true }, { name: Ash }, { name: Bex }, { name: Cid }, { name: Dax }]
books: [{ character: Pride, marks: { referee: {} } }]
steps:
  - { by: Envy, do: open-tournament, entrants: [Ash, Bex, Cid], expect: { type: first-round, pairings: [{ fighters: [Ash], wonBy: bye }, { fighters: [Bex, Cid] }] } }
---
title: Seeds can be drawn by lot
rulebook: sins
characters: [{ name: Pride, sin: true }, { name: Ash }, { name: Bex }, { name: Cid }, { name: Dax }]
books: [{ character: Pride, marks: { referee: {} } }]
steps:
  - { by: Envy, do: open-tournament, entrants: [Ash, Bex, Cid], byLot: true, faces: [3, 2], expect: { pairings: [{ fighters: [Cid] }, { fighters: [Bex, Ash] }] } }
---
title: A tournament needs two entrants
rulebook: sins
characters: [{ name: Pride, sin: true }, { name: Ash }, { name: Bex }, { name: Cid }, { name: Dax }]
books: [{ character: Pride, marks: { referee: {} } }]
steps:
  - { by: Envy, do: open-tournament, entrants: [Ash] }
expect: { refused: { step: 1, code: wrong-entrants } }
---
title: Nobody enters twice
rulebook: sins
characters: [{ name: Ash }, { name: Bex }]
steps:
  - { by: Envy, do: open-tournament, entrants: [Ash, Bex, ash] }
expect: { refused: { step: 1, code: same-name } }
---
title: One tournament runs at a time
rulebook: sins
characters: [{ name: Pride, sin: true }, { name: Ash }, { name: Bex }, { name: Cid }, { name: Dax }]
books: [{ character: Pride, marks: { referee: {} } }]
steps:
  - { by: Envy, do: open-tournament, entrants: [Ash, Bex, Cid, Dax] }
  - { by: Envy, do: open-tournament, entrants: [Ash, Bex] }
expect: { refused: { step: 2, code: tournament-running } }
---
title: A new tournament opens once the last has a champion
rulebook: sins
characters: [{ name: Pride, sin: true }, { name: Ash }, { name: Bex }, { name: Cid }, { name: Dax }]
books: [{ character: Pride, marks: { referee: {} } }]
steps:
  - { by: Envy, do: open-tournament, entrants: [Ash, Bex] }
  - { do: fight, type: final-round, referee: Pride, fighters: [Ash, Bex], steps: [{ by: Bex, do: forfeit }] }
  - { by: Envy, do: open-tournament, entrants: [Bex, Ash], expect: { champion: null, pairings: [{ stage: waiting }] } }
---
title: A tournament can be called off
rulebook: sins
characters: [{ name: Pride, sin: true }, { name: Ash }, { name: Bex }, { name: Cid }, { name: Dax }]
books: [{ character: Pride, marks: { referee: {} } }]
steps:
  - { by: Envy, do: open-tournament, entrants: [Ash, Bex, Cid, Dax] }
  - { by: Envy, do: call-off, reason: too few came }
  - { by: Envy, do: bracket }
expect: { refused: { step: 3, code: no-tournament } }
---
title: Entrants meet only as drawn
rulebook: sins
characters: [{ name: Pride, sin: true }, { name: Ash }, { name: Bex }, { name: Cid }, { name: Dax }]
books: [{ character: Pride, marks: { referee: {} } }]
steps:
  - { by: Envy, do: open-tournament, entrants: [Ash, Bex, Cid, Dax] }
  - { do: fight, type: first-round, referee: Pride, fighters: [Ash, Bex], steps: [{ by: Bex, do: forfeit }] }
expect: { refused: { step: 2, code: not-paired } }
---
title: A match is of its round's type
rulebook: sins
characters: [{ name: Pride, sin: true }, { name: Ash }, { name: Bex }, { name: Cid }, { name: Dax }]
books: [{ character: Pride, marks: { referee: {} } }]
steps:
  - { by: Envy, do: open-tournament, entrants: [Ash, Bex, Cid, Dax] }
  - { do: fight, type: second-round, referee: Pride, fighters: [Ash, Dax], steps: [{ by: Dax, do: forfeit }] }
expect: { refused: { step: 2, code: wrong-round } }
---
title: A match is fought once
rulebook: sins
characters: [{ name: Pride, sin: true }, { name: Ash }, { name: Bex }, { name: Cid }, { name: Dax }]
books: [{ character: Pride, marks: { referee: {} } }]
steps:
  - { by: Envy, do: open-tournament, entrants: [Ash, Bex, Cid, Dax] }
  - { do: fight, type: first-round, referee: Pride, fighters: [Ash, Dax], steps: [{ by: Dax, do: forfeit }] }
  - { do: fight, type: first-round, referee: Pride, fighters: [Dax, Ash], steps: [{ by: Ash, do: forfeit }] }
expect: { refused: { step: 3, code: no-match-due } }
---
title: A loser is out
rulebook: sins
characters: [{ name: Pride, sin: true }, { name: Ash }, { name: Bex }, { name: Cid }, { name: Dax }]
books: [{ character: Pride, marks: { referee: {} } }]
steps:
  - { by: Envy, do: open-tournament, entrants: [Ash, Bex, Cid, Dax] }
  - { do: fight, type: first-round, referee: Pride, fighters: [Ash, Dax], steps: [{ by: Dax, do: forfeit }] }
  - { do: fight, type: first-round, referee: Pride, fighters: [Bex, Cid], steps: [{ by: Cid, do: forfeit }] }
  - { by: Envy, do: next-round }
  - { do: fight, type: final-round, referee: Pride, fighters: [Ash, Cid], steps: [{ by: Cid, do: forfeit }] }
expect: { refused: { step: 5, code: not-in-round } }
---
title: Other matches are fought while one is on hold, but the next round waits
rulebook: sins
characters: [{ name: Pride, sin: true }, { name: Ash }, { name: Bex }, { name: Cid }, { name: Dax }]
books: [{ character: Pride, marks: { referee: {} } }]
steps:
  - { by: Envy, do: open-tournament, entrants: [Ash, Bex, Cid, Dax] }
  - { do: fight, type: first-round, referee: Pride, fighters: [Ash, Dax], steps: [{ by: Dax, do: time-out }] }
  - { do: fight, type: first-round, referee: Pride, fighters: [Bex, Cid], steps: [{ by: Cid, do: forfeit }] }
  - { by: Envy, do: next-round }
expect: { refused: { step: 4, code: round-not-over } }
---
title: A void match is fought again
rulebook: sins
characters: [{ name: Pride, sin: true }, { name: Ash }, { name: Bex }, { name: Cid }, { name: Dax }]
books: [{ character: Pride, marks: { referee: {} } }]
steps:
  - { by: Envy, do: open-tournament, entrants: [Ash, Bex] }
  - { do: fight, type: final-round, referee: Pride, fighters: [Ash, Bex], steps: [{ by: Envy, do: rule, ruling: void, reason: the forum was down }] }
  - { do: fight, type: final-round, referee: Pride, fighters: [Bex, Ash], steps: [{ by: Ash, do: forfeit }] }
  - { by: Envy, do: bracket, expect: { champion: Bex } }
---
title: There is no round after the final
rulebook: sins
characters: [{ name: Pride, sin: true }, { name: Ash }, { name: Bex }, { name: Cid }, { name: Dax }]
books: [{ character: Pride, marks: { referee: {} } }]
steps:
  - { by: Envy, do: open-tournament, entrants: [Ash, Bex] }
  - { do: fight, type: final-round, referee: Pride, fighters: [Ash, Bex], steps: [{ by: Bex, do: forfeit }] }
  - { by: Envy, do: next-round }
expect: { refused: { step: 3, code: tournament-over } }
---
title: Staff give a walkover
rulebook: sins
characters: [{ name: Pride, sin: true }, { name: Ash }, { name: Bex }, { name: Cid }, { name: Dax }]
books: [{ character: Pride, marks: { referee: {} } }]
steps:
  - { by: Envy, do: open-tournament, entrants: [Ash, Bex] }
  - { by: Envy, do: walkover, winner: Bex, reason: Ash never came, expect: { champion: Bex } }
---
title: Nobody gives a walkover in their own match
rulebook: sins
characters: [{ name: Pride, sin: true }, { name: Ash }, { name: Bex }, { name: Cid }, { name: Dax }]
books: [{ character: Pride, marks: { referee: {} } }]
steps:
  - { by: Envy, do: open-tournament, entrants: [Ash, Bex] }
  - { by: Bex, do: walkover, winner: Bex, reason: Ash never came }
expect: { refused: { step: 2, code: own-fight } }
---
title: A decided match has no walkover
rulebook: sins
characters: [{ name: Pride, sin: true }, { name: Ash }, { name: Bex }, { name: Cid }, { name: Dax }]
books: [{ character: Pride, marks: { referee: {} } }]
steps:
  - { by: Envy, do: open-tournament, entrants: [Ash, Bex, Cid, Dax] }
  - { do: fight, type: first-round, referee: Pride, fighters: [Ash, Dax], steps: [{ by: Dax, do: forfeit }] }
  - { do: fight, type: first-round, referee: Pride, fighters: [Bex, Cid], steps: [{ by: Cid, do: forfeit }] }
  - { by: Envy, do: walkover, winner: Dax, reason: a favour }
expect: { refused: { step: 4, code: already-decided } }
---
title: A dispute left open in the match holds up the next round
rulebook: sins
characters: [{ name: Pride, sin: true }, { name: Ash }, { name: Bex }, { name: Cid }, { name: Dax }]
books: [{ character: Pride, marks: { referee: {} } }]
steps:
  - { by: Envy, do: open-tournament, entrants: [Ash, Bex, Cid, Dax] }
  - { do: fight, type: first-round, referee: Pride, fighters: [Ash, Dax], steps: [{ by: Dax, do: forfeit }, { by: Dax, do: dispute, reason: miscounted }] }
  - { do: fight, type: first-round, referee: Pride, fighters: [Bex, Cid], steps: [{ by: Cid, do: forfeit }] }
  - { do: fight, type: final-round, referee: Pride, fighters: [Ash, Bex], steps: [{ by: Bex, do: forfeit }] }
expect: { refused: { step: 4, code: round-not-over } }
---
title: Where no mistake is found, the result stands
rulebook: sins
characters: [{ name: Pride, sin: true }, { name: Ash }, { name: Bex }, { name: Cid }, { name: Dax }]
books: [{ character: Pride, marks: { referee: {} } }]
steps:
  - { by: Envy, do: open-tournament, entrants: [Ash, Bex, Cid, Dax] }
  - { do: fight, type: first-round, referee: Pride, fighters: [Ash, Dax], steps: [{ by: Dax, do: forfeit }] }
  - { do: fight, type: first-round, referee: Pride, fighters: [Bex, Cid], steps: [{ by: Cid, do: forfeit }] }
  - { by: Dax, do: dispute, reason: miscounted }
  - { by: Envy, do: review, fighter: Dax, mistake: false }
  - { by: Envy, do: next-round, expect: { pairings: [{ fighters: [Ash, Bex] }] } }
---
title: No mistake, no rematch
rulebook: sins
characters: [{ name: Pride, sin: true }, { name: Ash }, { name: Bex }, { name: Cid }, { name: Dax }]
books: [{ character: Pride, marks: { referee: {} } }]
steps:
  - { by: Envy, do: open-tournament, entrants: [Ash, Bex, Cid, Dax] }
  - { do: fight, type: first-round, referee: Pride, fighters: [Ash, Dax], steps: [{ by: Dax, do: forfeit }] }
  - { do: fight, type: first-round, referee: Pride, fighters: [Bex, Cid], steps: [{ by: Cid, do: forfeit }] }
  - { by: Dax, do: dispute, reason: miscounted }
  - { by: Envy, do: review, fighter: Dax, mistake: false }
  - { by: Dax, do: ask-rematch }
expect: { refused: { step: 6, code: no-rematch } }
---
title: A mistake allows a Sudden Death rematch, whose winner goes on
rulebook: sins
characters: [{ name: Pride, sin: true }, { name: Ash }, { name: Bex }, { name: Cid }, { name: Dax }]
books: [{ character: Pride, marks: { referee: {} } }]
steps:
  - { by: Envy, do: open-tournament, entrants: [Ash, Bex, Cid, Dax] }
  - { do: fight, type: first-round, referee: Pride, fighters: [Ash, Dax], steps: [{ by: Dax, do: forfeit }] }
  - { do: fight, type: first-round, referee: Pride, fighters: [Bex, Cid], steps: [{ by: Cid, do: forfeit }] }
  - { by: Dax, do: dispute, reason: miscounted }
  - { by: Envy, do: review, fighter: Dax, mistake: true }
  - { by: Dax, do: ask-rematch }
  - { do: fight, type: sudden-death, referee: Pride, fighters: [Dax, Ash], steps: [{ by: Ash, do: forfeit }] }
  - { by: Envy, do: next-round, expect: { pairings: [{ fighters: [Dax, Bex] }] } }
---
title: A rematch is Sudden Death
rulebook: sins
characters: [{ name: Pride, sin: true }, { name: Ash }, { name: Bex }, { name: Cid }, { name: Dax }]
books: [{ character: Pride, marks: { referee: {} } }]
steps:
  - { by: Envy, do: open-tournament, entrants: [Ash, Bex, Cid, Dax] }
  - { do: fight, type: first-round, referee: Pride, fighters: [Ash, Dax], steps: [{ by: Dax, do: forfeit }] }
  - { do: fight, type: first-round, referee: Pride, fighters: [Bex, Cid], steps: [{ by: Cid, do: forfeit }] }
  - { by: Dax, do: dispute, reason: miscounted }
  - { by: Envy, do: review, fighter: Dax, mistake: true }
  - { by: Dax, do: ask-rematch }
  - { do: fight, type: first-round, referee: Pride, fighters: [Dax, Ash], steps: [{ by: Ash, do: forfeit }] }
expect: { refused: { step: 7, code: wrong-round } }
---
title: A rematch waits for the round's other matches
rulebook: sins
characters: [{ name: Pride, sin: true }, { name: Ash }, { name: Bex }, { name: Cid }, { name: Dax }]
books: [{ character: Pride, marks: { referee: {} } }]
steps:
  - { by: Envy, do: open-tournament, entrants: [Ash, Bex, Cid, Dax] }
  - { do: fight, type: first-round, referee: Pride, fighters: [Ash, Dax], steps: [{ by: Dax, do: forfeit }] }
  - { by: Dax, do: dispute, reason: miscounted }
  - { by: Envy, do: review, fighter: Dax, mistake: true }
  - { by: Dax, do: ask-rematch }
  - { do: fight, type: sudden-death, referee: Pride, fighters: [Dax, Ash], steps: [{ by: Ash, do: forfeit }] }
expect: { refused: { step: 6, code: round-not-over } }
---
title: The next round waits for a rematch
rulebook: sins
characters: [{ name: Pride, sin: true }, { name: Ash }, { name: Bex }, { name: Cid }, { name: Dax }]
books: [{ character: Pride, marks: { referee: {} } }]
steps:
  - { by: Envy, do: open-tournament, entrants: [Ash, Bex, Cid, Dax] }
  - { do: fight, type: first-round, referee: Pride, fighters: [Ash, Dax], steps: [{ by: Dax, do: forfeit }] }
  - { do: fight, type: first-round, referee: Pride, fighters: [Bex, Cid], steps: [{ by: Cid, do: forfeit }] }
  - { by: Dax, do: dispute, reason: miscounted }
  - { by: Envy, do: review, fighter: Dax, mistake: true }
  - { by: Dax, do: ask-rematch }
  - { by: Envy, do: next-round }
expect: { refused: { step: 7, code: round-not-over } }
---
title: The loser may accept the result
rulebook: sins
characters: [{ name: Pride, sin: true }, { name: Ash }, { name: Bex }, { name: Cid }, { name: Dax }]
books: [{ character: Pride, marks: { referee: {} } }]
steps:
  - { by: Envy, do: open-tournament, entrants: [Ash, Bex, Cid, Dax] }
  - { do: fight, type: first-round, referee: Pride, fighters: [Ash, Dax], steps: [{ by: Dax, do: forfeit }] }
  - { do: fight, type: first-round, referee: Pride, fighters: [Bex, Cid], steps: [{ by: Cid, do: forfeit }] }
  - { by: Dax, do: dispute, reason: miscounted }
  - { by: Envy, do: review, fighter: Dax, mistake: true }
  - { by: Dax, do: accept-result }
  - { do: fight, type: final-round, referee: Pride, fighters: [Ash, Bex], steps: [{ by: Bex, do: forfeit }], expect: { winners: [Ash] } }
---
title: The winner cannot turn the rematch down
rulebook: sins
characters: [{ name: Pride, sin: true }, { name: Ash }, { name: Bex }, { name: Cid }, { name: Dax }]
books: [{ character: Pride, marks: { referee: {} } }]
steps:
  - { by: Envy, do: open-tournament, entrants: [Ash, Bex, Cid, Dax] }
  - { do: fight, type: first-round, referee: Pride, fighters: [Ash, Dax], steps: [{ by: Dax, do: forfeit }] }
  - { do: fight, type: first-round, referee: Pride, fighters: [Bex, Cid], steps: [{ by: Cid, do: forfeit }] }
  - { by: Dax, do: dispute, reason: miscounted }
  - { by: Envy, do: review, fighter: Dax, mistake: true }
  - { by: Ash, do: accept-result }
expect: { refused: { step: 6, code: not-the-loser } }
---
title: A rematch that nobody asks for lapses when staff begin the next round
rulebook: sins
characters: [{ name: Pride, sin: true }, { name: Ash }, { name: Bex }, { name: Cid }, { name: Dax }]
books: [{ character: Pride, marks: { referee: {} } }]
steps:
  - { by: Envy, do: open-tournament, entrants: [Ash, Bex, Cid, Dax] }
  - { do: fight, type: first-round, referee: Pride, fighters: [Ash, Dax], steps: [{ by: Dax, do: forfeit }] }
  - { do: fight, type: first-round, referee: Pride, fighters: [Bex, Cid], steps: [{ by: Cid, do: forfeit }] }
  - { by: Dax, do: dispute, reason: miscounted }
  - { by: Envy, do: review, fighter: Dax, mistake: true }
  - { by: Envy, do: next-round, expect: { pairings: [{ fighters: [Ash, Bex] }] } }
---
title: Only a disputed match is reviewed
rulebook: sins
characters: [{ name: Pride, sin: true }, { name: Ash }, { name: Bex }, { name: Cid }, { name: Dax }]
books: [{ character: Pride, marks: { referee: {} } }]
steps:
  - { by: Envy, do: open-tournament, entrants: [Ash, Bex, Cid, Dax] }
  - { do: fight, type: first-round, referee: Pride, fighters: [Ash, Dax], steps: [{ by: Dax, do: forfeit }] }
  - { do: fight, type: first-round, referee: Pride, fighters: [Bex, Cid], steps: [{ by: Cid, do: forfeit }] }
  - { by: Envy, do: review, fighter: Dax, mistake: true }
expect: { refused: { step: 4, code: no-dispute } }
---
title: Nobody reviews their own match
rulebook: sins
characters: [{ name: Pride, sin: true }, { name: Ash }, { name: Bex }, { name: Cid }, { name: Dax }]
books: [{ character: Pride, marks: { referee: {} } }]
steps:
  - { by: Envy, do: open-tournament, entrants: [Ash, Bex, Cid, Dax] }
  - { do: fight, type: first-round, referee: Pride, fighters: [Ash, Dax], steps: [{ by: Dax, do: forfeit }] }
  - { do: fight, type: first-round, referee: Pride, fighters: [Bex, Cid], steps: [{ by: Cid, do: forfeit }] }
  - { by: Dax, do: dispute, reason: miscounted }
  - { by: Ash, do: review, fighter: Dax, mistake: false }
expect: { refused: { step: 5, code: own-fight } }
---
title: A match that has not been fought is not disputed
rulebook: sins
characters: [{ name: Pride, sin: true }, { name: Ash }, { name: Bex }, { name: Cid }, { name: Dax }]
books: [{ character: Pride, marks: { referee: {} } }]
steps:
  - { by: Envy, do: open-tournament, entrants: [Ash, Bex, Cid, Dax] }
  - { by: Dax, do: dispute, reason: miscounted }
expect: { refused: { step: 2, code: nothing-to-dispute } }
