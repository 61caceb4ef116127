import { makePlace } from "../basics/refusal.ts";
import type { Question, Ruling } from "../referee/verdict.ts";
import { printable } from "../reports/page.ts";
import { pickChoice } from "../tally/doubts.ts";
import { readChunk } from "./files.ts";
import { isTerminal } from "./terminal.ts";

export function atTerminal(): boolean {
  return isTerminal(2) && isTerminal(0);
}

/** Asks one question at a time and rules again, since an answer often settles the questions after it. */
export function askUntilRuled(rule: () => Ruling, answers: Map<string, string>): Ruling {
  const passed = new Set<string>();
  for (let ruling = rule(); ; ) {
    const question = ruling.fights.flatMap(({ questions }) => questions).find(({ id }) => !passed.has(id));
    if (question === undefined) return ruling;
    passed.add(question.id);
    const answer = ask(question);
    if (answer === "stop") return ruling;
    if (answer === "skip") continue;
    answers.set(question.id, answer.choice);
    ruling = rule();
  }
}

function ask({ ask: question, choices, ...place }: Question): { choice: string } | "skip" | "stop" {
  // Numbering choices that are themselves numbers would make "2" mean two things.
  const numbered = !choices.some((choice) => /^\d+$/.test(choice));
  const menu = numbered ? choices.map((choice, index) => `  ${index + 1}) ${choice}`) : [`  ${choices.join(" | ")}`];
  process.stderr.write(`\n${[`${makePlace(place)}: ${question}`, ...menu].map(printable).join("\n")}\n`);
  for (;;) {
    process.stderr.write("Your answer (Enter to leave it open): ");
    const line = readChunk(0, 1024).toString();
    if (line === "") return "stop";
    const typed = line.trim();
    if (typed === "") return "skip";
    const choice = numbered && /^\d+$/.test(typed) ? choices[Number(typed) - 1] : pickChoice(typed, choices);
    if (choice !== undefined) return { choice };
    process.stderr.write("That is not one of the choices.\n");
  }
}
