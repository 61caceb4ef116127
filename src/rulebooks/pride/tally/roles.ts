import { listOf } from "../../../basics/wording.ts";
import { otherSide, type Side } from "../state.ts";
import type { Bout, Move } from "./bouts.ts";
import type { PrideReading } from "./terms.ts";

export interface Role {
  /** What the thread's other fights know it by. */
  key: string;
  name: string;
  /** The challenger's side is 0. */
  side: Side;
  /** The first footer names it. */
  founder: boolean;
}

const OUTSIDER = "not in this fight";

/** Who is in the fight, the two who began it first, and its posts under their names. */
export function castRoles(bout: Bout, reading: PrideReading): { roles: Role[]; moves: Move[] } {
  const signed = signPosts(bout, reading);
  const names = nameLions(bout, reading);
  const opener = signed[0] as Move;
  const founders = signed.find(({ sides }) => sides !== undefined)?.sides?.flat() ?? [];
  const posters = signed.filter(({ fights }) => fights).map(({ lion }) => lion);
  const footerSide = (key: string): Side | undefined =>
    bout.lions.get(bout.lions.has(names.get(key) ?? "") ? (names.get(key) ?? key) : key);
  const flipped = footerSide(opener.lion) === 1;
  const roles: Role[] = [];
  // A lion that a later footer names, but that never posts, has not joined.
  for (const key of new Set([...posters, ...founders])) {
    const written = footerSide(key);
    const side = written === undefined ? askSide(key, roles, signed, reading) : flipped ? otherSide(written) : written;
    if (side !== undefined) roles.push({ key, name: names.get(key) ?? key, side, founder: founders.includes(key) });
  }
  const rank = (role: Role): number => (role.founder ? founders.indexOf(role.key) : founders.length);
  const leaders = [0, 1].flatMap(
    (side) => roles.filter((role) => role.side === side).sort((a, b) => rank(a) - rank(b))[0] ?? [],
  );
  const nameOf = new Map(roles.map(({ key, name }) => [key, name]));
  const moves = signed
    .filter(({ lion }) => nameOf.has(lion))
    .map((move) => ({ ...move, lion: nameOf.get(move.lion) as string }));
  return { roles: [...new Set([...leaders, ...roles])], moves };
}

function askSide(
  lion: string,
  known: readonly Role[],
  moves: readonly Move[],
  reading: PrideReading,
): Side | undefined {
  const leaders = [0, 1].map((side) => known.find((role) => role.side === side)?.name);
  if (leaders[0] === undefined) return 0;
  const named = moves.some(({ sides }) => sides !== undefined);
  if (leaders[1] === undefined && !named) return 1;
  const choices = [`with ${leaders[0]}`, `against ${leaders[0]}`, OUTSIDER];
  const { place } = moves.find((move) => move.lion === lion && move.fights) as Move;
  const answer = reading.choose({
    topic: "side",
    place,
    ask: `The other lions' footers do not name ${lion}. Where does ${lion} stand?`,
    choices,
  });
  return answer === OUTSIDER ? undefined : answer === choices[0] ? 0 : 1;
}

/** A text with no names on its posts: two lions post turn about, so only the first is in doubt. */
function signPosts({ moves, lions }: Bout, reading: PrideReading): Move[] {
  const names = [...lions.keys()];
  const signed: Move[] = [];
  let before: Move | undefined;
  let posts = 0;
  for (const move of moves.filter(({ lion, fights }) => lion !== "" || fights)) {
    const inStep = names.length === 2 && before !== undefined && move.round === Math.floor(posts / 2) + 1;
    const choices = inStep ? names.filter((name) => name !== before?.lion) : names;
    const lion =
      move.lion || reading.choose({ topic: "poster", place: move.place, ask: "Whose post is this?", choices });
    signed.push({ ...move, lion });
    if (!move.fights || move.round === 0) continue;
    before = signed.at(-1);
    posts++;
  }
  return signed;
}

/** Where accounts are named unlike their lions, the accounts' names do, unless sheets or sides hang on who is who. */
function nameLions({ lions, guessed, moves }: Bout, reading: PrideReading): Map<string, string> {
  const unsure = [...lions.keys()].filter((lion) => guessed.has(lion));
  const names = new Map<string, string>();
  if (unsure.length === 0) return names;
  const account = (lion: string): string => guessed.get(lion) ?? lion;
  if (lions.size === 2 && unsure.every((lion) => reading.sheet(lion) === undefined)) {
    const message = `The thread does not show who plays ${listOf(unsure, "or")}, so the fighters go by their accounts' names.`;
    reading.note({ code: "assumed", message });
    return new Map(unsure.map((lion) => [lion, account(lion)]));
  }
  const played = new Set(moves.map(({ lion }) => lion));
  let left = [...lions.keys()].filter((lion) => guessed.has(lion) || !played.has(lion));
  for (const lion of [...left]) {
    const place = moves.find((move) => move.lion === lion)?.place;
    const name =
      place && reading.choose({ topic: "lion", place, ask: `Which lion does ${account(lion)} play?`, choices: left });
    names.set(lion, name ?? left[0] ?? lion);
    left = left.filter((each) => each !== names.get(lion));
  }
  return names;
}
