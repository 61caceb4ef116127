/** The mods that fighters state: `+3 sword`, `(+2 armor)`, `Ash: sword +3`. */
import type { Reading } from "../../../referee/reading.ts";
import { type Post, placeOf } from "../../../transcripts/post.ts";
import { whoIsLabelled } from "../../common/chat-room/nicknames.ts";
import type { ProctorKinds } from "../kinds.ts";
import { kindOf } from "../mod-words.ts";
import type { Mod } from "../sheet.ts";
import type { Item } from "../state.ts";
import type { MatchSighting } from "./detect.ts";

const MOST_ITEMS = 2;
const MOST_BONUS = 3;

/** A sign and one digit, with the words on either side of it. */
const BONUS = /(?:(?<!\p{L})(\p{L}+) )?(?<![\p{L}\p{N}])\(?([+-])(\d)(?![\p{L}\p{N}/])\)?((?: \p{L}+){0,3})/gu;

/** A mod as it is stated. Its kind is absent where the words leave it open, as with a ring. */
interface Stated {
  bonus: number;
  kind: Mod["kind"] | undefined;
  name: string | undefined;
  at: number;
}

function statedIn(text: string): Stated[] {
  if (!/[+-]\d/.test(text)) return [];
  return [...text.slice(0, 2000).matchAll(BONUS)].flatMap(
    ({ 1: before = "", 2: sign, 3: bonus, 4: after = "", index }) => {
      const following =
        after
          .trim()
          .split(/ (?:and|at|on|to|into|with) |^(?:and|at|on|to|into|with)\b/)[0]
          ?.split(" ") ?? [];
      const name = [...following, before].find((word) => kindOf(word) !== undefined);
      if (sign === "-" && kindOf(name) !== "defense") return [];
      return [
        {
          bonus: Number(bonus),
          kind: kindOf(name),
          name: (name ?? following[0])?.toLowerCase() || undefined,
          at: index + before.length,
        },
      ];
    },
  );
}

/** The numbers of a fighter's items that these words state. */
export function itemsStated(text: string, items: readonly Item[]): number[] {
  const left = [...items];
  const take = (fits: (item: Item) => boolean): number[] => {
    const at = left.findIndex(fits);
    return at < 0 ? [] : left.splice(at, 1).map(({ number }) => number);
  };
  return statedIn(text).flatMap(({ bonus, kind, name }) => {
    const named = take((item) => item.name === name && name !== undefined);
    if (named.length > 0) return named;
    const alike = take((item) => item.bonus === bonus && item.kind === (kind ?? "offense"));
    return alike.length > 0 || bonus <= MOST_BONUS ? alike : [...take(() => true), ...take(() => true)];
  });
}

export function statesMods(text: string): boolean {
  return statedIn(text).length > 0;
}

/** Those declared before the match, or else those on the sheet, or else those stated as it goes. */
export function modsOf(name: string, { bout, agreement }: MatchSighting, reading: Reading<ProctorKinds>): Mod[] {
  const own = (posts: readonly Post[]): (Stated & { post: Post })[] =>
    posts.flatMap((post) => {
      const mine = statedIn(post.text).filter(({ at }) => ownerOf(post, at, bout.fighters) === name);
      return mine.map((stated) => ({ ...stated, post }));
    });
  const declared = own(agreement.preamble.filter(({ text }) => !text.includes("::")));
  const onSheet = reading.sheet(name)?.mods ?? [];
  if (declared.length === 0 && onSheet.length > 0) return onSheet;
  const stated = declared.length > 0 ? declared : own(bout.posts.filter(({ author }) => author === name));
  const distinct = stated.filter((each) => {
    const twin = stated.find(
      (other) => other.bonus === each.bonus && (other.kind ?? "offense") === (each.kind ?? "offense"),
    );
    return twin?.post === each.post;
  });
  const mods: Mod[] = [];
  for (const { bonus, kind, name: called, post, at } of distinct) {
    const place = placeOf(post);
    if (bonus < 1 || bonus > MOST_BONUS || (mods.length >= MOST_ITEMS && kind !== "perception" && kind !== "stealth")) {
      const message = `${name}'s +${bonus} ${called ?? "mod"} is over the limit of two items of +3 each. It does not count.`;
      reading.finding({ code: "illegal-mods", fighter: name, message, ...place });
      continue;
    }
    const known = kind ?? onSheet.find((mod) => mod.name?.toLowerCase() === called)?.kind;
    const ask = `Is ${name}'s +${bonus} ${called} for offense or defense?`;
    const choices = ["offense", "defense"] as const;
    const chosen =
      known ?? (called === undefined ? "offense" : reading.choose({ topic: `mod-${at}`, place, ask, choices }));
    mods.push({ kind: chosen, bonus, ...(called !== undefined && { name: called }) });
  }
  return mods;
}

/** A fighter states their own. Anyone else states those of the last fighter named. */
function ownerOf({ author, text }: Post, at: number, fighters: readonly string[]): string | undefined {
  if (fighters.includes(author)) return author;
  const labels = text.slice(0, at).match(/\p{Lu}[\p{L}\p{N}]+/gu) ?? [];
  return labels.flatMap((label) => whoIsLabelled(label, fighters)).at(-1);
}
