import { sum } from "../../../dice/source.ts";
import { faultsOf } from "../limits.ts";
import { isItem, isSpell, itemOf, type Kind, type Move, makeMove, NAMES } from "../moves.ts";
import { sidesOf } from "../state.ts";
import type { Slot } from "./declared.ts";
import type { SinsReading } from "./match.ts";
import { upTo } from "./pricing.ts";
import type { Puzzle } from "./puzzle.ts";

const ORDINALS = ["first", "second", "third", "fourth"];

/** Settles each action in turn: among the candidates if there are any, or else among all that its slot allows. */
export function ask(puzzle: Puzzle, reading: SinsReading, slots: readonly Slot[], candidates?: Move[][]): Move[] {
  const { by, faces, place, topic } = puzzle;
  const moves: Move[] = [];
  let left = candidates;
  for (const [index, slot] of slots.entries()) {
    const options = left?.flatMap((each) => each[index] ?? []);
    const kinds = options?.map(({ kind }) => kind) ?? kindsOf(puzzle, moves, slot);
    const which = `${by}'s ${slots.length > 1 ? `${ORDINALS[index] ?? "next"} ` : ""}action${faces[index] ? ` (the ${faces[index]})` : ""}`;
    const names = kinds.map((kind) => NAMES[kind]);
    const name = reading.choose({
      topic: `${topic}action${index + 1}`,
      place,
      ask: `What was ${which}?`,
      choices: names,
    });
    const kind = kinds[names.indexOf(name)] as Kind;
    const amounts =
      options?.flatMap((each) => (each.kind === kind ? each.mp : [])) ?? amountsOf(puzzle, moves, kind, slot);
    const choices = amounts.map(String);
    const mp = reading.choose({
      topic: `${topic}mp${index + 1}`,
      place,
      ask: `How many MP went into ${which}?`,
      choices,
    });
    const move = { kind, mp: Number(mp) };
    moves.push(move);
    left = left?.filter((each) => each[index] !== undefined && makeMove(each[index]) === makeMove(move));
  }
  return moves;
}

/** What the sheet rules out is left out. What may have run out only gives up first place, as that hangs on earlier answers. */
function kindsOf({ state, by, table }: Puzzle, sofar: readonly Move[], slot: Slot): Kind[] {
  const [{ items }] = sidesOf(state, by);
  const carried = slot.kinds.filter((kind) => items === null || !isItem(kind) || items[itemOf(kind)]);
  if (carried.length <= 1) return [...carried, ...slot.kinds].slice(0, 1);
  const likeliest = carried.find((kind) => {
    const move = { kind, mp: isSpell(kind) ? (slot.mp ?? 1) : 0 };
    return faultsOf(state, by, [...sofar, move], table, true).at(-1) === undefined;
  });
  return likeliest === undefined ? carried : [likeliest, ...carried.filter((kind) => kind !== likeliest)];
}

function amountsOf({ state, by, table }: Puzzle, sofar: readonly Move[], kind: Kind, slot: Slot): number[] {
  if (!isSpell(kind)) return [0];
  if (slot.mp !== undefined) return [slot.mp];
  const { spellCap } = table.round;
  const inHand = Math.min(spellCap, sidesOf(state, by)[0].mana - sum(sofar.map(({ mp }) => mp)));
  return [...new Set([...upTo(inHand), ...upTo(spellCap)])];
}
