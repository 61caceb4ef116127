import { makeTime } from "../basics/calendar.ts";
import { makePlace } from "../basics/refusal.ts";
import { counted, listOf } from "../basics/wording.ts";
import type { SceneRuling } from "../referee/scripts/scene-script.ts";
import type { Assumption, Question, Remark, Ruling, Standing, Verdict } from "../referee/verdict.ts";
import type { Page, Row, Section } from "./page.ts";

/** A page for each fight, and one for what belongs to none. */
export function pagesOf(ruling: Ruling | SceneRuling, timezone?: string): Page[] {
  const { fights, thread, notes = [] } = ruling;
  const pages = fights.map((verdict, index) => {
    const page = fightPage(verdict, ruling.format, timezone);
    return fights.length > 1 ? { ...page, headline: `Fight ${index + 1} of ${fights.length}: ${page.headline}` } : page;
  });
  if ("steps" in ruling) return [scenePage(ruling), ...pages];
  if (thread === undefined && notes.length === 0) return pages;
  const sections = filled([{ heading: "Notes", rows: notes.map(remarkRow) }]);
  return [
    ...pages,
    { headline: "The transcript as a whole", tone: "plain", summary: thread ? [thread.message] : [], sections },
  ];
}

function fightPage(verdict: Verdict, format: string | undefined, timezone: string | undefined): Page {
  const { status, findings, start } = verdict;
  const source = format === undefined ? "" : ` Read from: ${format}${start ? `, ${makePlace(start)}` : ""}.`;
  return {
    headline: headlineOf(verdict),
    tone: status === "finished" ? "good" : "open",
    summary: [
      verdict.reason,
      verdict.rule && `Rule: ${verdict.rule}`,
      nextOf(verdict, timezone),
      `${verdict.title} (${verdict.rulebook} rulebook).${source}`,
      findings.length === 0 && format !== undefined ? "No findings." : undefined,
    ].flatMap((line) => line || []),
    sections: filled([
      { heading: "Questions", tone: "open", rows: verdict.questions.map(questionRow) },
      { heading: "Standings", rows: [...verdict.fighters.map(standingRow), ...officialRows(verdict)] },
      { heading: "Working", rows: workingRows(verdict) },
      { heading: "Findings", tone: "bad", rows: findings.map(remarkRow) },
      { heading: "Notes", rows: verdict.notes.map(remarkRow) },
      { heading: "Assumed (house rules can change these)", rows: verdict.assumptions.map(assumptionRow) },
    ]),
  };
}

const filled = (sections: Section[]): Section[] => sections.filter(({ rows }) => rows.length > 0);

export function headlineOf({
  status,
  outcome,
  winners,
  questions,
}: Pick<Verdict, "status" | "outcome" | "winners" | "questions">): string {
  if (status === "needs-answer") return `No ruling yet: ${counted(questions.length, "question")} to answer`;
  if (outcome === undefined) return "Unfinished: no winner yet";
  if (winners.length === 0) {
    const headlines: Partial<Record<string, string>> = {
      tie: "A tie",
      escape: "An escape: no winner",
      void: "Void: no winner",
    };
    return headlines[outcome] ?? `No winner (${outcome})`;
  }
  return `${listOf(winners)} ${winners.length === 1 ? "wins" : "win"}${outcome === "win" ? "" : ` by ${outcome}`}`;
}

function nextOf({ waitingFor, deadline }: Verdict, timezone: string | undefined): string | undefined {
  if (waitingFor.length === 0) return undefined;
  return `Next: ${listOf(waitingFor)}${deadline === undefined ? "" : `, by ${makeTime(Date.parse(deadline), timezone)}`}.`;
}

export function standingRow({
  name,
  side,
  score,
  health,
  maxHealth,
  mana,
  maxMana,
  xp,
  dice,
  condition,
}: Standing): Row {
  const gauge = (word: string, left?: number, full?: number): string | undefined =>
    left === undefined ? undefined : `${word} ${left}${full === undefined ? "" : `/${full}`}`;
  const figures = [
    gauge("health", health, maxHealth),
    gauge("mana", mana, maxMana),
    gauge(health === undefined ? "score" : "dealt", score),
    xp !== undefined && `${xp} XP`,
    dice && `dice ${dice}`,
    side && side !== name && `side ${side}`,
    condition,
  ];
  return { lead: name, lines: [figures.filter(Boolean).join(", ") || "depends on the answers"] };
}

/** The verdict keeps its official under the rulebook's own word, the one key that holds a name. */
export function officialRows(verdict: Verdict): Row[] {
  return Object.entries(verdict).flatMap(([word, value]) => {
    if (word === "terms" || typeof value !== "object" || value === null || !("name" in value)) return [];
    return [
      { lead: String(value.name), lines: ["xp" in value && value.xp !== undefined ? `${word}, ${value.xp} XP` : word] },
    ];
  });
}

function workingRows({ working, rule: deciding }: Verdict): Row[] {
  const rows: Row[] = [];
  for (const { round, text, rule } of working) {
    const last = rows.at(-1);
    const lead = round === undefined ? last?.lead : `Round ${round}`;
    const line = rule === undefined || rule === deciding ? text : `${text} (Rule: ${rule})`;
    if (last !== undefined && last.lead === lead) last.lines.push(line);
    else rows.push({ lead, lines: [line] });
  }
  return rows;
}

function remarkRow(remark: Remark): Row {
  return {
    lead: makePlace(remark) || undefined,
    lines: [remark.message],
    aside: remark.rule && `Rule: ${remark.rule}`,
  };
}

function questionRow({ id, ask, choices, ...place }: Question): Row {
  const shown = choices.length > 24 ? [...choices.slice(0, 20), "…", ...choices.slice(-1)] : choices;
  return {
    lead: makePlace(place),
    lines: [ask, `Choices: ${shown.join(" | ")}`],
    aside: `Answer with --answer ${id}=CHOICE`,
  };
}

function assumptionRow({ option, value, meaning }: Assumption): Row {
  return { lines: [`${option} = ${plainValue(value)}. ${meaning}`] };
}

export function plainValue(value: unknown): string {
  if (value === undefined || value === null) return "none";
  if (typeof value !== "object") return String(value);
  if (Array.isArray(value)) return `[${value.map(plainValue).join(", ")}]`;
  return `{${Object.entries(value)
    .map(([key, inner]) => `${key}: ${plainValue(inner)}`)
    .join(", ")}}`;
}

function scenePage({ steps, books, findings, notes = [], assumptions }: SceneRuling): Page {
  const entries = books.flatMap(({ counts, marks, ...on }): Row[] => {
    const lines = [
      ...Object.entries(counts).map(([counter, count]) => `${counter}: ${count}`),
      ...Object.entries(marks).map(([mark, { until }]) =>
        until ? `${mark} until ${makeTime(Date.parse(until))}` : mark,
      ),
    ];
    return lines.length === 0 ? [] : [{ lead: Object.values(on).join(", ") || "Everyone", lines }];
  });
  return {
    headline: `A scene of ${counted(steps.length, "step")}`,
    tone: "plain",
    summary: [],
    sections: filled([
      {
        heading: "Steps",
        rows: steps.map(({ step, working, fight }) => ({
          lead: `Step ${step}`,
          lines: [working ?? `Fight ${fight}, below.`],
        })),
      },
      { heading: "The books", rows: entries },
      { heading: "Findings", tone: "bad", rows: findings.map(remarkRow) },
      { heading: "Notes", rows: notes.map(remarkRow) },
      { heading: "Assumed (house rules can change these)", rows: assumptions.map(assumptionRow) },
    ]),
  };
}
