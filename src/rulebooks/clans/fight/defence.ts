import { refuse } from "../../../basics/refusal.ts";
import type { Answer, Blow, Cat, Check, ClansDesk, Event, Harm, PostAction, State } from "../kinds.ts";
import { catNamed, fallAt, harmOf, isStanding } from "./cats.ts";
import { rollCheck } from "./check.ts";

export function dodge(state: State, cat: Cat, action: PostAction, desk: ClansDesk): Event[] {
  if (cat.blows.length === 0) refuse("nothing-hanging", `No blow hangs over ${cat.name}, so there is none to dodge.`);
  const check = rollCheck(cat, "dex", action, desk);
  const answers = answerBlows(cat, cat.blows, desk, (blow) => {
    const dodged = check.total === blow.total ? desk.assume("dodgeTie") === "defender" : check.total > blow.total;
    return dodged ? { blow, result: "dodged", takes: 0 } : landed(blow);
  });
  const harm = harmFrom(cat, answers);
  return [{ kind: "dodge", by: cat.name, check, answers, ...harm }, ...fallAt(harm.health, cat, state)];
}

export function counterable({ blows }: Cat): Blow[] {
  return blows.filter(({ returned }) => !returned);
}

export function counter(state: State, cat: Cat, action: PostAction, desk: ClansDesk): Event[] {
  if (cat.blows.length === 0) refuse("nothing-hanging", `No blow hangs over ${cat.name}, so there is none to counter.`);
  if (counterable(cat).length === 0) {
    refuse("counter-of-counter", `A counter cannot be countered: ${cat.name} must dodge it or take it.`);
  }
  const check = rollCheck(cat, "str", action, desk);
  const tried = answerBlows(cat, counterable(cat), desk, (blow) => counterOne(cat, blow, check, desk));
  const harm = harmFrom(cat, tried);
  const answers = tried.map(({ returns, ...answer }): Answer => {
    if (returns === undefined || !isStanding(catNamed(state, answer.blow.from))) return answer;
    if (harm.health !== 0) return { ...answer, returns };
    return desk.assume("fallenCounter") === "returns" ? { ...answer, returns: { ...returns, parting: true } } : answer;
  });
  return [{ kind: "counter", by: cat.name, check, answers, ...harm }, ...fallAt(harm.health, cat, state)];
}

function counterOne(cat: Cat, blow: Blow, check: Check, desk: ClansDesk): Answer {
  const returning = (damage: number): Blow => ({ from: cat.name, total: check.total, damage, returned: true });
  if (check.critical) return { blow, result: "critical", takes: 0, returns: returning(blow.damage * 2) };
  if (check.fumble || check.total <= blow.total) return { blow, result: "failed", takes: blow.damage * 2 };
  const roundsUp = blow.damage % 2 === 1 && desk.assume("halfDamage") === "up";
  const takes = roundsUp ? Math.ceil(blow.damage / 2) : Math.floor(blow.damage / 2);
  return { blow, result: "countered", takes, returns: returning(blow.damage) };
}

/** A post has one roll, however many blows hang. Those that it is not set against land. */
function answerBlows(cat: Cat, open: readonly Blow[], desk: ClansDesk, answer: (blow: Blow) => Answer): Answer[] {
  const met = open.length > 1 && desk.assume("severalBlows") === "first" ? open.slice(0, 1) : open;
  return cat.blows.map((blow) => (met.includes(blow) ? answer(blow) : landed(blow)));
}

function landed(blow: Blow): Answer {
  return { blow, result: "landed", takes: blow.damage };
}

function harmFrom(cat: Cat, answers: readonly Answer[]): Harm {
  const hits = answers.map(({ blow, takes }) => ({ from: blow.from, damage: takes }));
  return harmOf(cat, hits);
}
