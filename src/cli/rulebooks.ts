import { findRulebook } from "../referee/setup.ts";
import { referenceOf } from "../reports/reference.ts";
import { referencePage, shelfPage } from "../reports/reference-pages.ts";
import { shelf } from "../rulebooks/shelf.ts";
import { type Format, fromFlag, printJson, printPages } from "./terminal.ts";

export function rulebooksCommand(id: string | undefined, { format }: { format: Format }): void {
  if (id === undefined) {
    const rulebooks = shelf.map(referenceOf);
    if (format === "json") printJson({ rulebooks });
    else printPages([shelfPage(rulebooks)], format);
    return;
  }
  const reference = referenceOf(fromFlag("rulebooks", () => findRulebook(shelf, id)));
  if (format === "json") printJson(reference);
  else printPages([referencePage(reference)], format);
}
