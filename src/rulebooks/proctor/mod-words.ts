/** Mods as people write them: `+3 sword`, `chainmail +2`. */

type Kind = "offense" | "defense" | "perception" | "stealth";

const DEFENSE =
  /^(?:def|defen[cs](?:e|ive)|\w*(?:armou?r|shield|mail|plate)|buckler|leathers?|cuirass|hauberk|greaves|robes?|helm(?:et)?|cloak|bracers|hide|scales?|ward|protection)$/i;
const OFFENSE =
  /^(?:off|offen[cs](?:e|ive)|attack|damage|dmg|weapon|\w*(?:sword|blade|axe|staff|hammer|knife)s?|mace|daggers?|(?:long|short|cross)?bow|spear|club|whip|claws|talons|fangs|claymore|cutlass|halberd|glaive|pike|trident|scythe|maul|morningstar|dirk|gun|pistol|rifle|katana|flail|lance|rapier|sabre|saber|scimitar)$/i;
const OTHER = /^(?:perception|stealth)$/i;

export function kindOf(word = ""): Kind | undefined {
  if (OTHER.test(word)) return word.toLowerCase() as Kind;
  return DEFENSE.test(word) ? "defense" : OFFENSE.test(word) ? "offense" : undefined;
}

/** A roster's cell, such as `+3 sword, +2 ring (defense)`. Nothing, unless every item shows its bonus and its kind. */
export function parseMods(cell: string): { kind: Kind; bonus: number; name: string }[] | undefined {
  const items = cell.split(/[,;|]| (?:and|&) (?=[+-])/).filter((item) => item.trim() !== "");
  const mods = items.flatMap((item) => {
    const [bonus, another] = item.match(/\d+/g) ?? [];
    const words = item.match(/\p{L}[\p{L}'’]*/gu) ?? [];
    // The last word decides, as in "sword of protection" and "staff (defense)".
    const kind = words.map(kindOf).findLast((each) => each !== undefined);
    if (bonus === undefined || another !== undefined || kind === undefined) return [];
    const called = words.filter((word) => word.toLowerCase() !== kind).join(" ");
    return [{ kind, bonus: Number(bonus), name: called || kind }];
  });
  return mods.length === items.length ? mods : undefined;
}
