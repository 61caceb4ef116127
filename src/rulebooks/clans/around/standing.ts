import { refuse } from "../../../basics/refusal.ts";
import type { Books, Character, Effect, Subject } from "../../../referee/books.ts";
import { procedureOf } from "../../../referee/rulebook.ts";
import { ageAt, PLAIN_LEVEL, SKILL_NAMES, SKILLS, type Skill, THREAD_XP } from "../figures.ts";
import type { ClansDesk, ClansKinds, ClansMargin } from "../kinds.ts";
import type { Sheet } from "../sheet.ts";
import { rollSkill } from "../skills.ts";

export type ClansBooks = Books<Sheet>;
export type Member = Character<Sheet>;

export const procedure = procedureOf<ClansKinds>();

type Figure = Skill | "moons" | "spreadFrom";

/** A figure that play has changed. It remembers what the sheet said, so that an edit to the sheet takes over again. */
export function grown(books: ClansBooks, name: string, figure: Figure, value: number): Effect {
  return { on: { character: name }, mark: figure, detail: { value, sheet: books.character(name)[figure] ?? null } };
}

/** A sheet with the levels and the age that its cat has reached. */
export function standingOf(books: ClansBooks, sheet: Member): Member {
  const cat = { ...sheet };
  for (const figure of [...SKILLS, "moons", "spreadFrom"] as const) {
    const detail = books.mark({ character: sheet.name }, figure)?.detail;
    if (typeof detail?.value === "number" && detail.sheet === (sheet[figure] ?? null)) cat[figure] = detail.value;
  }
  return cat;
}

/** A cat that the calendar has brought to a new age, and whose player has yet to place that age's spread. */
export function owesSpread({ moons = 0, spreadFrom = moons }: Member): boolean {
  return ageAt(spreadFrom) !== ageAt(moons);
}

export function checkAlive(books: ClansBooks, name: string): void {
  if (books.mark({ character: name }, "dead")) refuse("dead", `${name} is dead.`);
}

export function livingCat(books: ClansBooks, name: string): Member {
  const cat = standingOf(books, books.character(name));
  if (cat.rank === "predator") refuse("not-a-cat", `${cat.name} is a predator, and this is for cats.`);
  checkAlive(books, cat.name);
  return cat;
}

export function checkAwake(books: ClansBooks, name: string): void {
  if (books.mark({ character: name }, "deaths-door")) {
    refuse("dying", `${name} is at death's door until its death saves are settled.`);
  }
}

/** A cat that can act: alive, and not at death's door. */
export function ableCat(books: ClansBooks, name: string): Member {
  const cat = livingCat(books, name);
  checkAwake(books, cat.name);
  return cat;
}

/** Where a cat's lost HP is counted. */
export function woundsOf(books: ClansBooks, name: string, margin: ClansMargin): Subject {
  return margin.assume("wounds") === "until-healed" ? { character: name } : { character: name, scene: books.scene };
}

/** 1 XP for each use of a skill, as far as the thread's limit allows. */
export function earn(
  books: ClansBooks,
  character: string,
  uses: Partial<Record<Skill, number>>,
  margin: ClansMargin,
): { xp: number; effects: Effect[] } {
  const here = { character, scene: books.scene };
  const effects: Effect[] = [];
  let xp = 0;
  for (const skill of SKILLS) {
    const used = uses[skill] ?? 0;
    const inAll = books.count(here, "xp") + xp;
    const eachSkill = used > 0 && inAll + used > THREAD_XP && margin.assume("threadXp") === "each-skill";
    const by = Math.min(used, THREAD_XP - (eachSkill ? books.count(here, `xp-${skill}`) : inAll));
    if (by <= 0) continue;
    xp += by;
    for (const on of [{ character }, here]) effects.push({ on, count: "xp", by }, { on, count: `xp-${skill}`, by });
  }
  return { xp, effects };
}

export function levelIn(cat: Member, skill: Skill): number {
  return cat[skill] ?? PLAIN_LEVEL;
}

export interface Tried {
  success: boolean;
  total: number;
  working: string;
}

export function trySkill(name: string, skill: Skill, level: number, desk: ClansDesk): Tried {
  const { success, total, working } = rollSkill(SKILL_NAMES[skill].toLowerCase(), level, desk);
  const rolled = `${name} rolls ${SKILL_NAMES[skill]}: ${working}`;
  return { success, total, working: `${rolled}, ${success ? "a success" : "a failure"}.` };
}

/** One skill roll by a cat, with its XP. */
export function useSkill(books: ClansBooks, cat: Member, skill: Skill, desk: ClansDesk): Tried & { effects: Effect[] } {
  const { effects } = earn(books, cat.name, { [skill]: 1 }, desk);
  return { ...trySkill(cat.name, skill, levelIn(cat, skill), desk), effects };
}
