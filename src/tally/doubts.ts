import { foldName, whoCouldBe } from "../basics/names.ts";
import { type Place, refuse } from "../basics/refusal.ts";
import { excerpt, listOf } from "../basics/wording.ts";
import type { Doubt } from "../referee/reading.ts";
import type { Question } from "../referee/verdict.ts";
import { WrongRequest } from "./request.ts";

export type OpenDoubt = Doubt & { id: string };

/** The user's answers, and which of them a question has asked for. */
export class Answers {
  private readonly given: ReadonlyMap<string, string>;
  private readonly files: readonly (string | undefined)[];
  private readonly used = new Set<string>();

  constructor(given: ReadonlyMap<string, string>, files: readonly (string | undefined)[]) {
    this.given = given;
    this.files = files;
  }

  /** Made from the place alone, so that answering one question never renames another. */
  idOf(topic: string, { file, post, line }: Place): string {
    const page = file === undefined ? "" : `${this.files.indexOf(file) + 1}.`;
    // A page saved on one line has every post on line 1.
    const id = `${topic}-${page}${line}${post === undefined ? "" : `-post${post}`}`;
    return id.replace(/[^\p{L}\p{N}.]+/gu, "-").toLowerCase();
  }

  /** `mayBeStale`: the choices hang on earlier doubts, so an answer that no longer fits is asked again, not refused. */
  to({ id, choices, place }: OpenDoubt, mayBeStale = false): string | undefined {
    const answer = this.given.get(id);
    if (answer === undefined) return undefined;
    const choice = pickChoice(answer, choices);
    if (choice !== undefined) this.used.add(id);
    if (choice !== undefined || mayBeStale) return choice;
    const quoted = choices.map((each) => `"${each}"`);
    throw new WrongRequest(
      "wrong-answer",
      `"${excerpt(answer)}" does not answer ${id}; choose ${listOf(quoted, "or")}.`,
      place,
    );
  }

  unused(): string[] {
    return [...this.given.keys()].filter((id) => !this.used.has(id));
  }
}

/** The one choice that a typed answer means. A number must be typed whole. */
export function pickChoice(typed: string, choices: readonly string[]): string | undefined {
  if (choices.includes(typed)) return typed;
  const whole = choices.filter((choice) => choice.toLowerCase() === typed.trim().toLowerCase());
  const could = whole.length > 0 || /^\d*$/.test(foldName(typed)) ? whole : whoCouldBe(typed, choices);
  return could.length === 1 ? could[0] : undefined;
}

export function questionOf({ id, place, ask, choices }: OpenDoubt): Question {
  return { id, ...place, ask, choices: [...choices] };
}

/** Makes one reading's choices: the user's answer, else the pick that is being tried, else the likeliest. */
export class Chooser {
  /** The doubts that no answer settles, in the order met. */
  readonly open: OpenDoubt[] = [];
  private readonly met = new Set<string>();
  private readonly answers: Answers;
  private readonly picks: ReadonlyMap<string, string>;

  constructor(answers: Answers, picks: ReadonlyMap<string, string>) {
    this.answers = answers;
    this.picks = picks;
  }

  choose<Choice extends string>(doubt: Doubt<Choice>): Choice {
    const choices = [...new Set(doubt.choices)];
    const likeliest = choices[0] ?? refuse("no-reading", `Nothing can answer this: ${doubt.ask}`, doubt.place);
    if (choices.length === 1) return likeliest;
    const open = { ...doubt, choices, id: this.answers.idOf(doubt.topic, doubt.place) };
    const answer = this.answers.to(open, this.met.size > 0);
    if (answer === undefined && !this.met.has(open.id)) this.open.push(open);
    this.met.add(open.id);
    if (answer !== undefined) return answer as Choice;
    return (this.picks.get(open.id) as Choice | undefined) ?? likeliest;
  }
}
