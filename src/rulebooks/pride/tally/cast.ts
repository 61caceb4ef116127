import { foldName, sameName, whoCouldBe } from "../../../basics/names.ts";
import { nearest } from "../../../basics/wording.ts";
import { type Entry, hasFooter, rollsToFight } from "./entries.ts";
import type { Sides } from "./versus.ts";

type SheetOf = (lion: string) => { name: string; player?: string | undefined } | undefined;

const SHORTEST_PART = 3;

/** The names that are the same as this one, or else hold it or are held by it. */
function alike(name: string, others: readonly string[]): string[] {
  const folded = foldName(name);
  const holding =
    folded.length < SHORTEST_PART ? others.filter((other) => sameName(other, name)) : whoCouldBe(name, others);
  if (holding.length > 0) return holding;
  return others.filter((other) => foldName(other).length >= SHORTEST_PART && folded.includes(foldName(other)));
}

/** Which account posts as which lion. A lion goes by its account's name if the footers call it something like that. */
export class Cast {
  /** The lions that were given to an account only by the order of the posts. */
  readonly guessed = new Map<string, string>();
  private readonly lions = new Map<string, string>();
  private readonly players = new Map<string, string>();
  private readonly latest = new Map<string, string>();
  private readonly accounts: string[];
  private readonly sheetOf: SheetOf;
  /** For each name, folded, all those that stand in a footer with it or have written one that has it. */
  private readonly company = new Map<string, Set<string>>();

  constructor(entries: readonly Entry[], sheetOf: SheetOf) {
    this.sheetOf = sheetOf;
    const posts = entries.filter((entry) => entry.author !== "" && (rollsToFight(entry) || hasFooter(entry)));
    this.accounts = [...new Set(posts.map(({ author }) => author))];
    for (const account of this.accounts) this.lions.set(foldName(account), account);
    const named = posts.filter(({ sides }) => sides !== undefined);
    for (const entry of named) this.meet(entry);
    for (const entry of named) this.matchOwnName(entry);
    for (const account of this.accounts) this.players.set(account, account);
    // Staff copy footers too, so one with no dice speaks for its author only at a fight's start.
    const strangers = [
      ...named.filter(rollsToFight),
      ...named.filter((entry) => !rollsToFight(entry) && entry.round === 0),
    ].filter((entry) => this.ownIn(entry) === undefined);
    for (const entry of strangers) this.give(entry, (lion) => sameName(sheetOf(lion)?.player ?? "", entry.author));
    this.castByElimination(strangers);
  }

  sidesOf({ sides }: Entry): Sides | undefined {
    return sides?.map((names) => {
      const whole = this.lions.get(foldName(names.join(" and "))) ?? this.lions.get(foldName(names.join("")));
      return whole === undefined ? names.map((name) => this.lionCalled(name)) : [whole];
    }) as Sides | undefined;
  }

  /** Entries must be asked about in their order: a post with no names is by its account's latest lion. */
  lionOf(entry: Entry): string {
    const lion = this.ownIn(entry) ?? this.latest.get(entry.author) ?? entry.author;
    this.latest.set(entry.author, lion);
    return lion;
  }

  private lionCalled(name: string): string {
    const known = this.lions.get(foldName(name));
    if (known !== undefined) return known;
    const accounts = this.accounts.filter((account) => this.couldBeOne(name, account));
    const [only, another] = alike(name, accounts);
    const misspelt = name.length > 4 ? nearest(name, accounts) : undefined;
    const lion = (another === undefined ? only : undefined) ?? misspelt ?? name;
    this.lions.set(foldName(name), lion);
    return lion;
  }

  private meet({ author, sides = [[], []] }: Entry): void {
    const names = [author, ...sides.flat()].map(foldName);
    for (const name of names) {
      const met = this.company.get(name) ?? new Set<string>();
      for (const other of names) met.add(other);
      this.company.set(name, met);
    }
  }

  /** Kiera, who has not posted yet, is no misspelling of Kiara, who only fights other lions or has another sheet. */
  private couldBeOne(name: string, account: string): boolean {
    const [own, other] = [name, account].map((each) => this.sheetOf(each)?.name);
    if (own !== undefined && other !== undefined && own !== other) return false;
    const [ours, theirs] = [name, account].map((each) => this.company.get(foldName(each)));
    return ours === undefined || theirs === undefined || [...ours].some((met) => theirs.has(met));
  }

  private matchOwnName({ author, sides = [[], []] }: Entry): void {
    const names = sides.flat();
    const free = names.filter((name) => (this.lions.get(foldName(name)) ?? author) === author);
    const [own, another] = alike(author, free);
    if (own === undefined || another !== undefined) return;
    this.lions.set(foldName(own), author);
    // Whoever stands beside this account in its own footer is someone else, however alike the names.
    for (const name of free.filter((each) => each !== own && alike(each, [author]).length > 0))
      this.lions.set(foldName(name), name);
  }

  private namesIn(entry: Entry): string[] {
    return this.sidesOf(entry)?.flat() ?? [];
  }

  private ownIn(entry: Entry): string | undefined {
    return this.namesIn(entry).find((lion) => this.players.get(lion) === entry.author);
  }

  private unplayed(entry: Entry): string[] {
    return this.ownIn(entry) === undefined ? this.namesIn(entry).filter((lion) => !this.players.has(lion)) : [];
  }

  private give(entry: Entry, fits: (lion: string) => boolean): void {
    const [lion, another] = this.unplayed(entry).filter(fits);
    if (lion !== undefined && another === undefined) this.players.set(lion, entry.author);
  }

  private castByElimination(entries: readonly Entry[]): void {
    const inEvery = new Map<string, string[]>();
    const namedFirst = new Map<string, Set<string>>();
    for (const entry of entries) {
      const names = this.namesIn(entry);
      inEvery.set(
        entry.author,
        (inEvery.get(entry.author) ?? names).filter((lion) => names.includes(lion)),
      );
      namedFirst.set(names[0] ?? "", (namedFirst.get(names[0] ?? "") ?? new Set<string>()).add(entry.author));
    }
    for (const entry of entries) this.give(entry, (lion) => inEvery.get(entry.author)?.includes(lion) === true);
    for (const entry of entries) this.give(entry, () => true);
    for (const entry of entries) {
      const [first, second] = this.unplayed(entry);
      if (first === undefined) continue;
      this.players.set(first, entry.author);
      // Two players who each put another name first are each naming their own lion first.
      const selfFirst = namedFirst.get(first)?.size === 1 && namedFirst.has(second ?? first);
      const followsAGuess = second === undefined && this.namesIn(entry).some((lion) => this.guessed.has(lion));
      if (followsAGuess || (second !== undefined && !selfFirst)) this.guessed.set(first, entry.author);
    }
  }
}
