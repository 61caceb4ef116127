import { attempt, Refusal, refuse } from "../../../src/basics/refusal.ts";
import { parseAxis } from "../../../src/odds/axes.ts";
import { balance } from "../../../src/odds/balance.ts";
import { oddsOf } from "../../../src/odds/odds.ts";
import { scriptFight } from "../../../src/odds/script.ts";
import { swingsOf } from "../../../src/odds/swings.ts";
import { parseDocument } from "../../../src/referee/document.ts";
import type { Rulebook } from "../../../src/referee/rulebook.ts";
import { findRulebook } from "../../../src/referee/setup.ts";
import { shelf } from "../../../src/rulebooks/shelf.ts";
import { serveJob } from "../ui/job.ts";
import type { Question } from "./questions.ts";

function answer(question: Question, rulebook: Rulebook, watch: (part?: number) => void): unknown {
  if (question.kind === "swings") return swingsOf({ ...question, rulebook }, { watch });
  const script = { ...question.script, rulebook: rulebook.id };
  const settings = { ...question.settings, watch };
  if (question.kind === "balance")
    return balance(script, question.axes.map(parseAxis), [rulebook], undefined, settings);
  return oddsOf(scriptFight(parseDocument(JSON.stringify(script)), [rulebook]), settings);
}

serveJob<Question, unknown>(async (question, report) => {
  const watch = (part?: number): void => report({ doing: "Working out the odds", part });
  watch();
  const { id, source } = question.rules;
  const rulebook =
    source === undefined
      ? findRulebook(shelf, id)
      : (await import("../../../src/rulebooks/files.ts")).rulebookFrom(source);
  const result = attempt(() => answer(question, rulebook, watch));
  // The script was filled in on a form, so its lines would mean nothing.
  return result instanceof Refusal ? refuse(result.code, result.message) : result;
});
