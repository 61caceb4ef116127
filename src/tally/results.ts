import type { Question, Standing, Verdict } from "../referee/verdict.ts";

export function sameWinner(a: Verdict, b: Verdict): boolean {
  const key = ({ status, outcome, winners }: Verdict): string => JSON.stringify([status, outcome, winners.toSorted()]);
  return key(a) === key(b);
}

export function sameResult(a: Verdict, b: Verdict): boolean {
  const key = ({ fighters }: Verdict): string =>
    fighters
      .map(({ name, score, health, mana, xp }) => JSON.stringify([name, score, health, mana, xp]))
      .sort()
      .join();
  return sameWinner(a, b) && key(a) === key(b);
}

/** A verdict that waits for answers. It keeps only what every reading agrees on, and names no winner. */
export function undecided(first: Verdict, others: readonly Verdict[], questions: Question[]): Verdict {
  const { rulebook, type, title, terms, start, assumptions } = first;
  const everywhere = <T>(list: (verdict: Verdict) => T[]): T[] => {
    const sets = others.map((other) => new Set(list(other).map((item) => JSON.stringify(item))));
    return list(first).filter((item) => sets.every((set) => set.has(JSON.stringify(item))));
  };
  const parting = first.working.findIndex((line, at) => others.some(({ working }) => working[at]?.text !== line.text));
  return {
    rulebook,
    type,
    title,
    terms,
    status: "needs-answer",
    winners: [],
    fighters: first.fighters.map((fighter) => agreedStanding(fighter, others)),
    waitingFor: [],
    findings: everywhere(({ findings }) => findings),
    notes: everywhere(({ notes }) => notes),
    questions,
    assumptions,
    working: parting < 0 ? first.working : first.working.slice(0, parting),
    start,
  };
}

function agreedStanding({ name, xp: _, ...figures }: Standing, others: readonly Verdict[]): Standing {
  const rivals = others.map(({ fighters }) => fighters.find((fighter) => fighter.name === name));
  const agreed = Object.entries(figures).filter(([key, value]) =>
    rivals.every((rival) => rival?.[key as keyof Standing] === value),
  );
  return { name, ...Object.fromEntries(agreed) };
}
