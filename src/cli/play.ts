import { attempt, makePlace, Refusal } from "../basics/refusal.ts";
import { parseDocument, parseDocuments } from "../referee/document.ts";
import type { HouseRules } from "../referee/house-rules.ts";
import { type Checked, check } from "../referee/scripts/check.ts";
import { play } from "../referee/scripts/play.ts";
import { printable } from "../reports/page.ts";
import { shelf } from "../rulebooks/shelf.ts";
import { readDocument } from "./files.ts";
import { printRuling, readHouseRules } from "./rulings.ts";
import { complain, type Format, paint, print, printJson, WrongCall } from "./terminal.ts";

interface Flags {
  format: Format;
  check?: boolean;
  rules?: string;
}

export async function playCommand(paths: string[], flags: Flags): Promise<void> {
  if (!flags.check && paths.length > 1) throw new WrongCall("many-scripts", "Only --check takes more than one script.");
  if (flags.check && flags.format !== "text" && flags.format !== "json") {
    throw new WrongCall("wrong-format", "--check prints text or json.");
  }
  const house = await readHouseRules(flags.rules);
  if (flags.check) checkScripts(paths, flags.format, house);
  else playScript(paths[0] as string, flags.format, house);
}

function playScript(file: string, format: Format, house: HouseRules | undefined): void {
  const document = attempt(() => readDocument(file, parseDocument));
  if (document instanceof Refusal) {
    const { code, message, place } = document;
    if (format === "json") printJson({ refused: { step: 0, code, message, line: place?.line } });
    throw document;
  }
  const played = play(document, shelf, house);
  if (!("refused" in played)) {
    printRuling(played, format);
    return;
  }
  const { step, message, line } = played.refused;
  if (format === "json") printJson(played);
  complain(`${step === 0 ? "The set-up" : `Step ${step}`} is refused. ${message}`, { file, line });
  process.exitCode = 1;
}

function checkScripts(paths: readonly string[], format: Format, house: HouseRules | undefined): void {
  const scripts = paths.flatMap((file) => checkFile(file, house).map((checked) => ({ file, ...checked })));
  const failed = scripts.filter(({ problems }) => problems.length > 0).length;
  const passed = scripts.length - failed;
  if (failed > 0) process.exitCode = 1;
  if (format === "json") {
    printJson({ passed, failed, scripts });
    return;
  }
  const { green, red, dim } = paint();
  const lines = scripts.flatMap(({ title, problems, ...place }) => [
    `${problems.length === 0 ? green("ok  ") : red("FAIL")} ${printable(title ?? "Untitled")} ${dim(printable(`(${makePlace(place)})`))}`,
    ...problems.map((problem) => `       ${printable(problem)}`),
  ]);
  print(`${lines.join("\n")}\n${passed} passed, ${failed} failed\n`);
}

/** A file that cannot be read fails, and the others are still checked. */
function checkFile(file: string, house: HouseRules | undefined): Checked[] {
  const documents = attempt(() => readDocument(file, parseDocuments));
  if (!(documents instanceof Refusal)) return documents.map((document) => check(document, shelf, house));
  return [{ title: undefined, line: documents.place?.line ?? 1, problems: [documents.message] }];
}
