title: Exactly 100 words pass
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1], words: 100 }
expect: { status: unfinished, findings: [] }
---
title: 99 words default
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1], words: 99 }
expect: { outcome: default, winners: [Asha], findings: [short-post] }
---
title: A post that defaults and lists some of its dice must list them all
rulebook: pride
type: spar
fighters: [{ name: Asha, dice: 2-2-1 }, { name: Boro, dice: 2-2-1 }]
steps:
  - { by: Asha, do: post, words: 99, faces: [11, 12] }
expect: { refused: { step: 1, code: too-few-faces } }
---
title: A post that defaults need not list its dice
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, words: 99 }
expect: { outcome: default, winners: [Asha] }
---
title: The terms may set another minimum
rulebook: pride
type: dominance
terms: { minWords: 150 }
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1], words: 149 }
expect: { outcome: default, winners: [Boro] }
---
title: Round 0 is a fight post
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: challenge, words: 40 }
expect: { outcome: default, winners: [Boro], findings: [short-post] }
---
title: Round 0 starts the timer
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: challenge, at: 2026-03-01T00:00:00Z }
expect: { waitingFor: [Boro], deadline: 2026-03-04T00:00:00Z }
---
title: Round 0 is over for a lion that has rolled
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Asha, do: challenge }
expect: { refused: { step: 3, code: out-of-turn } }
---
title: Exactly 72 hours pass
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1], at: 2026-03-01T00:00:00Z }
  - { by: Boro, do: post, faces: [1, 1, 1], at: 2026-03-04T00:00:00Z }
expect: { findings: [], waitingFor: [Asha], deadline: 2026-03-07T00:00:00Z }
---
title: A minute more defaults
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1], at: 2026-03-01T00:00:00Z }
  - { by: Boro, do: post, faces: [11, 1, 1], at: 2026-03-04T00:01:00Z }
expect: { outcome: default, winners: [Asha], findings: [late-post] }
---
title: The terms may set another timer
rulebook: pride
type: dominance
terms: { deadlineHours: 24 }
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1], at: 2026-03-01T00:00:00Z }
  - { by: Boro, do: post, faces: [1, 1, 1], at: 2026-03-02T01:00:00Z }
expect: { outcome: default }
---
title: A post with no time is not late, nor is the one after it
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1], at: 2026-03-01T00:00:00Z }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Asha, do: post, faces: [1, 1, 1], at: 2026-03-20T00:00:00Z }
expect: { status: unfinished, findings: [] }
---
title: A post that never comes defaults
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1], at: 2026-03-01T00:00:00Z }
  - { by: Boro, do: time-out, at: 2026-03-05T00:00:00Z }
expect: { outcome: default, winners: [Asha], findings: [late-post] }
---
title: Posting again after the other lion ran out of time shows the default
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1], at: 2026-03-01T00:00:00Z }
  - { by: Asha, do: post, faces: [1, 1, 1], at: 2026-03-05T00:00:00Z }
expect: { outcome: default, winners: [Asha] }
---
title: Nobody times out early
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1], at: 2026-03-01T00:00:00Z }
  - { by: Boro, do: time-out, at: 2026-03-04T00:00:00Z }
expect: { refused: { step: 2, code: not-late } }
---
title: Only the awaited lion times out
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1], at: 2026-03-01T00:00:00Z }
  - { by: Asha, do: time-out, at: 2026-03-09T00:00:00Z }
expect: { refused: { step: 2, code: not-late } }
---
title: Both lions may waive the timer
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: waive }
  - { by: Boro, do: waive }
  - { by: Asha, do: post, faces: [1, 1, 1], at: 2026-03-01T00:00:00Z }
  - { by: Boro, do: post, faces: [11, 1, 1], at: 2026-03-04T00:01:00Z }
expect: { status: unfinished, findings: [], deadline: null }
---
title: One lion alone cannot waive it
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Boro, do: waive }
  - { by: Asha, do: post, faces: [1, 1, 1], at: 2026-03-01T00:00:00Z }
  - { by: Boro, do: post, faces: [11, 1, 1], at: 2026-03-04T00:01:00Z }
expect: { outcome: default, winners: [Asha] }
---
title: A waived timer cannot run out
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: waive }
  - { by: Boro, do: waive }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: time-out }
expect: { refused: { step: 4, code: not-late } }
---
title: A lion waives once
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: waive }
  - { by: Asha, do: waive }
expect: { refused: { step: 2, code: already-agreed } }
---
title: The timer cannot be waived in a pride challenge
rulebook: pride
type: pride-challenge
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: waive }
  - { by: Boro, do: waive }
expect: { refused: { step: 1, code: no-waiver } }
---
title: Nor can the terms of a pride challenge waive it
rulebook: pride
type: pride-challenge
terms: { deadlineHours: 0 }
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps: []
expect: { refused: { step: 0, code: no-waiver } }
---
title: Staff may stop the timer
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1], at: 2026-03-01T00:00:00Z }
  - { by: Mod, do: stop-clock }
  - { by: Boro, do: post, faces: [11, 1, 1], at: 2026-03-04T00:01:00Z }
expect: { status: unfinished, findings: [] }
---
title: All parties may ignore a default, and its post then counts
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1], at: 2026-03-01T00:00:00Z }
  - { by: Boro, do: post, faces: [11, 1, 1], at: 2026-03-04T00:01:00Z }
  - { by: Asha, do: go-on }
  - { by: Boro, do: go-on }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Boro, do: post, faces: [1, 1, 1] }
expect: { outcome: win, winners: [Boro], fighters: [{ name: Boro, score: 1 }], findings: [late-post] }
---
title: Whoever is being claimed must agree too
rulebook: pride
type: claim
terms: { over: Kito }
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1], at: 2026-03-01T00:00:00Z }
  - { by: Boro, do: post, faces: [11, 1, 1], at: 2026-03-04T00:01:00Z }
  - { by: Asha, do: go-on }
  - { by: Boro, do: go-on }
expect: { outcome: default }
---
title: With that agreement the claim goes on
rulebook: pride
type: claim
terms: { over: Kito }
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1], at: 2026-03-01T00:00:00Z }
  - { by: Boro, do: post, faces: [11, 1, 1], at: 2026-03-04T00:01:00Z }
  - { by: Asha, do: go-on }
  - { by: Boro, do: go-on }
  - { by: Kito, do: go-on }
expect: { status: unfinished, waitingFor: [Asha] }
---
title: A bystander has no say in going on
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1], at: 2026-03-01T00:00:00Z }
  - { by: Boro, do: post, faces: [11, 1, 1], at: 2026-03-04T00:01:00Z }
  - { by: Kito, do: go-on }
expect: { refused: { step: 3, code: not-a-party } }
---
title: Only a default can be ignored
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Asha, do: go-on }
expect: { refused: { step: 2, code: no-default } }
---
title: Staff default a lion (changed the dice after they rolled)
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Mod, do: rule, ruling: disqualify, fighter: Asha, reason: changed the dice after they rolled }
expect: { outcome: default, winners: [Boro] }
---
title: Staff default a lion (took no damage)
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Mod, do: rule, ruling: disqualify, fighter: Asha, reason: took no damage }
expect: { outcome: default, winners: [Boro] }
---
title: Staff default a lion (major powerplay)
rulebook: pride
type: dominance
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: post, faces: [1, 1, 1] }
  - { by: Mod, do: rule, ruling: disqualify, fighter: Asha, reason: major powerplay }
expect: { outcome: default, winners: [Boro] }
---
title: An unanswered summons to a claim is a loss
rulebook: pride
type: claim
terms: { summons: true }
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: challenge, at: 2026-03-01T00:00:00Z }
  - { by: Boro, do: time-out, at: 2026-03-05T00:00:00Z }
expect: { outcome: default, winners: [Asha] }
---
title: An unanswered summons to a theft is a loss
rulebook: pride
type: theft
terms: { summons: true }
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: challenge, at: 2026-03-01T00:00:00Z }
  - { by: Boro, do: time-out, at: 2026-03-05T00:00:00Z }
expect: { outcome: default, winners: [Asha] }
---
title: An unanswered summons to a rank is a loss
rulebook: pride
type: rank
terms: { summons: true }
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: challenge, at: 2026-03-01T00:00:00Z }
  - { by: Boro, do: time-out, at: 2026-03-05T00:00:00Z }
expect: { outcome: default, winners: [Asha] }
---
title: An unanswered summons to a pride-challenge is a loss
rulebook: pride
type: pride-challenge
terms: { summons: true }
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: challenge, at: 2026-03-01T00:00:00Z }
  - { by: Boro, do: time-out, at: 2026-03-05T00:00:00Z }
expect: { outcome: default, winners: [Asha] }
---
title: A summons for dominance can be ignored
rulebook: pride
type: dominance
terms: { summons: true }
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: challenge, at: 2026-03-01T00:00:00Z }
  - { by: Boro, do: time-out, at: 2026-03-05T00:00:00Z }
expect: { outcome: void, findings: [] }
---
title: A summons for minor-maim can be ignored
rulebook: pride
type: minor-maim
terms: { summons: true }
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: challenge, at: 2026-03-01T00:00:00Z }
  - { by: Boro, do: time-out, at: 2026-03-05T00:00:00Z }
expect: { outcome: void, findings: [] }
---
title: A summons for major-maim can be ignored
rulebook: pride
type: major-maim
terms: { summons: true }
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: challenge, at: 2026-03-01T00:00:00Z }
  - { by: Boro, do: time-out, at: 2026-03-05T00:00:00Z }
expect: { outcome: void, findings: [] }
---
title: A summons for death-match can be ignored
rulebook: pride
type: death-match
terms: { summons: true }
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: challenge, at: 2026-03-01T00:00:00Z }
  - { by: Boro, do: time-out, at: 2026-03-05T00:00:00Z }
expect: { outcome: void, findings: [] }
---
title: A lion that is already in the thread must answer
rulebook: pride
type: death-match
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: challenge, at: 2026-03-01T00:00:00Z }
  - { by: Boro, do: time-out, at: 2026-03-05T00:00:00Z }
expect: { outcome: default, winners: [Asha] }
---
title: A summons that can be ignored can be answered late
rulebook: pride
type: dominance
terms: { summons: true }
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: challenge, at: 2026-03-01T00:00:00Z }
  - { by: Boro, do: post, faces: [1, 1, 1], at: 2026-03-09T00:00:00Z }
expect: { status: unfinished, findings: [] }
---
title: A summons to a spar can be ignored
rulebook: pride
type: spar
terms: { summons: true }
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: challenge, at: 2026-03-01T00:00:00Z }
  - { by: Boro, do: time-out, at: 2026-03-05T00:00:00Z }
expect: { outcome: void, assumptions: [otherSummons] }
---
title: A house may make every other summons binding
rulebook: pride
options: { otherSummons: binding }
type: spar
terms: { summons: true }
fighters:
  - { name: Asha, dice: 1-1-1 }
  - { name: Boro, dice: 1-1-1 }
steps:
  - { by: Asha, do: challenge, at: 2026-03-01T00:00:00Z }
  - { by: Boro, do: time-out, at: 2026-03-05T00:00:00Z }
expect: { outcome: default }
