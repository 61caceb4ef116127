import { isoTime } from "../basics/calendar.ts";
import type { Papers } from "./desk.ts";
import type { Entry, Fight } from "./fight.ts";
import type { Options, Rulebook } from "./rulebook.ts";
import { type Json, schemaOf } from "./schema.ts";
import { describeStaff, isStaffAction } from "./staff.ts";
import type { Assumption, Remark, Verdict, Working } from "./verdict.ts";

/** The verdict on a fight as it stands. `more` are the remarks of whoever read it from a transcript. */
export function judge(fight: Fight, ...more: Papers[]): Verdict {
  const { rulebook, setup, state, ending } = fight;
  const { title, fighters, official, prize } = rulebook.view(state, ending);
  const papers = [...more, fight.papers, ...fight.entries.filter((entry) => !fight.retracted.has(entry))];
  const awaited = ending === undefined ? rulebook.prompt(state).filter((offer) => !offer.optional) : [];
  const due = ending === undefined ? rulebook.due(state) : undefined;
  return {
    rulebook: rulebook.id,
    type: setup.type,
    title,
    terms: { ...setup.terms },
    status: ending === undefined ? "unfinished" : "finished",
    ...(ending ?? { winners: [] }),
    fighters,
    ...(rulebook.official !== undefined && official !== undefined && { [rulebook.official]: official }),
    waitingFor: [...new Set(awaited.flatMap((offer) => offer.by ?? []))],
    ...(due !== undefined && { deadline: isoTime(due.at) }),
    findings: once(
      papers.flatMap((each) => each.findings),
      (each) => `${each.file} ${each.post} ${each.line}`,
    ),
    notes: once([
      ...(prize === undefined ? [] : [{ code: "xp", message: prize }]),
      ...papers.flatMap((each) => each.notes),
    ]),
    questions: [],
    assumptions: assumptionsOf(rulebook, { ...setup.options }, papers),
    working: fight.entries.flatMap((entry) => workingOf(fight, entry)),
  };
}

export function assumptionsOf(rulebook: Rulebook, options: Options, papers: readonly Papers[]): Assumption[] {
  return [...new Set(papers.flatMap((each) => each.assumed))].map((option) => ({
    option,
    value: (options[option] ?? null) as Json,
    meaning: (schemaOf(rulebook.options).shape[option] as { description?: string } | undefined)?.description ?? "",
  }));
}

function once(remarks: readonly Remark[], place: (remark: Remark) => string = () => ""): Remark[] {
  const seen = new Set<string>();
  return remarks.filter((remark) => {
    const key = `${place(remark)} ${remark.code} ${remark.message}`;
    return !seen.has(key) && seen.add(key);
  });
}

export function workingOf(fight: Fight, entry: Entry): Working[] {
  const struck = fight.retracted.has(entry) ? " (taken back)" : "";
  const lines: Working[] = isStaffAction(entry.action) ? [{ text: describeStaff(entry.action) }] : [];
  for (const event of entry.events) {
    const text = fight.rulebook.describe(event);
    if (text !== undefined) lines.push({ round: event.round, text, rule: event.rule });
  }
  return lines.map((line) => ({ ...line, text: line.text + struck, ...entry.place }));
}
