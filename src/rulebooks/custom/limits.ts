/** A rulebook comes from a stranger. docs/rulebook-reference.md states each of these. */
export const LIMITS = {
  characters: 100_000,
  aliases: 100,
  /** Of the whole file, once its aliases are written out. */
  values: 50_000,
  nesting: 30,
  /** Of one kind: sheet keys, gauges, actions. */
  names: 100,
  formulaCharacters: 1_000,
  formulaNesting: 30,
  routineNesting: 5,
  /** Of every formula together, once routines are written out. */
  formulaParts: 50_000,
  /** For one action, with all that follows from it. */
  steps: 200_000,
  dice: 1_000,
  workingNotes: 2_000,
  sides: 1_000_000,
  listLength: 1_000,
  tableRows: 1_000,
  textLength: 500,
  number: 1e12,
  /** Where the file gives no bound of its own. */
  sheetNumber: 1_000_000,
  /** The ways to fill in an action whose conditions depend on its choices. */
  fillings: 2_000,
  /** Rounds in a row in which nobody can act. */
  idleRounds: 50,
};
