import { attempt, Refusal } from "../../basics/refusal.ts";
import type { Dice } from "../../dice/source.ts";
import { pick } from "../../referee/chances.ts";
import { Fight } from "../../referee/fight.ts";
import type { Rulebook } from "../../referee/rulebook.ts";
import type { Fields } from "../../referee/schema.ts";
import { parseOptions, parseSetup, type RawSetup } from "../../referee/setup.ts";
import type { Key, RulebookFile } from "../../rulebooks/files.ts";

const NAMES = ["Ash", "Bex", "Cid", "Dee", "Eli", "Fen"];
const TRIES = 60;

export function begin(rulebook: Rulebook, setup: RawSetup): Fight | Refusal {
  return attempt(() => new Fight(rulebook, parseSetup(rulebook, setup, parseOptions(rulebook, {}))));
}

const nameAt = (at: number): string => NAMES[at] ?? `Fighter ${at + 1}`;
const firstType = ({ rulebook }: RulebookFile): string => Object.keys(rulebook.types)[0] as string;

/** The set-ups of the file's own scripts, which its author meant to be playable. */
export function scriptedSetups(file: RulebookFile): RawSetup[] {
  const setups = file.tests.flatMap(({ value }) => {
    const { type = firstType(file), terms, fighters } = value as Partial<RawSetup>;
    return Array.isArray(fighters) ? [{ type, terms, fighters }] : [];
  });
  return setups.filter((setup) => !(begin(file.rulebook, setup) instanceof Refusal));
}

/** As few fighters as the rules allow, all with one sheet: the defaults, or else a script's, or else any that will do. */
export function evenSetup(file: RulebookFile, dice: Dice): RawSetup | Refusal {
  const alike = (sheet: unknown, terms: unknown): RawSetup => ({
    type: firstType(file),
    terms,
    fighters: Array.from({ length: file.fighters.min }, (_, at) => {
      const { side: _side, ...rest } = sheet as Fields;
      return { ...rest, name: nameAt(at) };
    }),
  });
  const usual = alike({}, {});
  const fault = begin(file.rulebook, usual);
  if (!(fault instanceof Refusal)) return usual;
  const scripted = scriptedSetups(file).map(({ fighters, terms }) => alike(fighters[0], terms));
  const drawn = Array.from({ length: TRIES * 5 }, () => alike(draw(file.sheet, dice), draw(file.terms, dice)));
  return [...scripted, ...drawn].find((setup) => !(begin(file.rulebook, setup) instanceof Refusal)) ?? fault;
}

/** Sheets, terms and sides at random, so that what only some fighters can do is tried too. */
export function randomSetup(file: RulebookFile, even: RawSetup, dice: Dice): RawSetup {
  const {
    rulebook,
    fighters: { min, max },
  } = file;
  const count = pick([min, min, Math.min(max, min + 1), Math.min(max, min + 2)], dice) as number;
  const allowed = (setup: RawSetup): boolean => !(begin(rulebook, setup) instanceof Refusal);
  const firstOf = <T>(make: () => T, fits: (made: T) => boolean, otherwise: T): T => {
    for (let tries = 0; tries < TRIES; tries++) {
      const made = make();
      if (fits(made)) return made;
    }
    return otherwise;
  };
  const [model, ...rest] = even.fighters as Fields[];
  const sheets = Array.from({ length: count }, () =>
    firstOf(
      () => draw(file.sheet, dice),
      (sheet) => allowed({ ...even, fighters: [{ ...sheet, name: nameAt(0) }, ...rest] }),
      model as Fields,
    ),
  );
  const vary = (): RawSetup => {
    const inTeams = count > 2 && pick([true, false], dice);
    return {
      type: pick(Object.keys(rulebook.types), dice) as string,
      terms: pick([even.terms, draw(file.terms, dice)], dice),
      fighters: sheets.map((sheet, at) => ({
        ...sheet,
        name: nameAt(at),
        ...(inTeams && { side: at % 2 === 0 ? "Red" : "Blue" }),
      })),
    };
  };
  return firstOf(vary, allowed, even);
}

function draw(keys: readonly Key[], dice: Dice): Fields {
  const drawn = ({ values, usual, numeric, several }: Key): unknown => {
    if (several !== undefined) return several.filter(() => pick([true, false], dice));
    return values === undefined ? (usual ?? (numeric ? dice.roll("", 1, 20)[0] : undefined)) : pick(values, dice);
  };
  return Object.fromEntries(keys.map((key) => [key.name, drawn(key)]));
}
