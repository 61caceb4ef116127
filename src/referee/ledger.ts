import { isoTime } from "../basics/calendar.ts";
import { foldName } from "../basics/names.ts";
import { refuse } from "../basics/refusal.ts";
import { excerpt, suggestion } from "../basics/wording.ts";
import type { Books, Character, Effect, Mark, Subject } from "./books.ts";

export const SUBJECT_KEYS = ["character", "other", "group", "scene", "place", "period"] as const;

interface Account {
  on: Subject;
  counts: Map<string, number>;
  marks: Map<string, Mark>;
}

export interface StoredAccount {
  subject: Subject;
  counts: [string, number][];
  marks: [string, Mark][];
}

/** One subject's part of the books, for people and programs to read. Times are ISO. */
export interface LedgerPage extends Subject {
  counts: Record<string, number>;
  marks: Record<string, { until?: string; detail?: Mark["detail"] }>;
}

export function subjectKey(on: Subject): string {
  return JSON.stringify(SUBJECT_KEYS.map((key) => foldName(on[key] ?? "")));
}

/** Books kept in memory. */
export class Ledger implements Books {
  now: number;
  scene: string;
  readonly timezone: string;
  private readonly roster: Map<string, Character<object>>;
  private readonly aliases = new Map<string, string>();
  private readonly accounts = new Map<string, Account>();

  constructor(characters: readonly Character<object>[], setting: Pick<Books, "now" | "scene" | "timezone">) {
    this.roster = new Map(characters.map((character) => [foldName(character.name), character]));
    this.now = setting.now;
    this.scene = setting.scene;
    this.timezone = setting.timezone;
  }

  character(name: string): Character<object> {
    const character = this.roster.get(this.aliases.get(foldName(name)) ?? foldName(name));
    if (character !== undefined) return character;
    const names = this.characters().map((each) => each.name);
    return refuse("unknown-character", `There is no character "${excerpt(name)}"${suggestion(name, names)}`);
  }

  /** Another name by which `character` finds someone. */
  addAlias(alias: string, name: string): void {
    this.aliases.set(foldName(alias), foldName(name));
  }

  characters(): Character<object>[] {
    return [...this.roster.values()];
  }

  count(on: Subject, counter: string): number {
    return this.accounts.get(subjectKey(on))?.counts.get(counter) ?? 0;
  }

  mark(on: Subject, name: string): Mark | undefined {
    const mark = this.accounts.get(subjectKey(on))?.marks.get(name);
    return mark !== undefined && this.holds(mark) ? mark : undefined;
  }

  marked(name: string): (Mark & { on: Subject })[] {
    return [...this.accounts.values()].flatMap(({ on, marks }) => {
      const mark = marks.get(name);
      return mark !== undefined && this.holds(mark) ? [{ ...mark, on }] : [];
    });
  }

  enter(effects: readonly Effect[]): void {
    for (const effect of effects) {
      const key = subjectKey(effect.on);
      const account: Account = this.accounts.get(key) ?? { on: effect.on, counts: new Map(), marks: new Map() };
      this.accounts.set(key, account);
      if ("count" in effect) account.counts.set(effect.count, (account.counts.get(effect.count) ?? 0) + effect.by);
      else if ("clear" in effect) account.marks.delete(effect.clear);
      else account.marks.set(effect.mark, { since: this.now, until: effect.until, detail: effect.detail });
    }
  }

  /** A subject's account as it can be stored, with its lapsed marks too. */
  accountOf(on: Subject): StoredAccount {
    const account = this.accounts.get(subjectKey(on));
    return { subject: account?.on ?? on, counts: [...(account?.counts ?? [])], marks: [...(account?.marks ?? [])] };
  }

  reopen({ subject, counts, marks }: StoredAccount): void {
    this.accounts.set(subjectKey(subject), { on: subject, counts: new Map(counts), marks: new Map(marks) });
  }

  pages(): LedgerPage[] {
    return [...this.accounts.values()].map(({ on }) => this.pageOf(on));
  }

  pageOf(on: Subject): LedgerPage {
    const { subject, counts, marks } = this.accountOf(on);
    const shown = ({ until, detail }: Mark): LedgerPage["marks"][string] => ({
      ...(until !== undefined && { until: isoTime(until) }),
      ...(detail && { detail }),
    });
    const holding = marks.filter(([, mark]) => this.holds(mark)).map(([name, mark]) => [name, shown(mark)]);
    return { ...subject, counts: Object.fromEntries(counts), marks: Object.fromEntries(holding) };
  }

  private holds({ until }: Mark): boolean {
    return until === undefined || this.now < until;
  }
}
