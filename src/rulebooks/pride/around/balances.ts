import * as z from "zod";
import { later } from "../../../basics/calendar.ts";
import { parseDate } from "../../../basics/dates.ts";
import { refuse } from "../../../basics/refusal.ts";
import { countColumn, dateCell, dateColumn } from "../../../referee/balances.ts";
import type { Effect } from "../../../referee/books.ts";
import { nameSchema, type Parsed } from "../../../referee/schema.ts";
import type { Balance } from "../../../referee/upkeep.ts";
import type { PrideKinds } from "../state.ts";
import { type PrideBooks, textIn } from "./marks.ts";
import { logged, type Severity, WOUNDS, type Wound, woundIn } from "./wounds.ts";

const severities = () => z.enum(["minor", "major"]);

const woundColumns = () => ({
  wounded: z
    .union([z.boolean(), severities()])
    .optional()
    .meta({ headings: ["wound", "wounds", "injured", "injury"] }),
  severity: severities()
    .optional()
    .meta({ headings: ["wound severity", "wound type"] }),
  woundedOn: dateColumn("wounded since", "injured on", "date wounded", "date injured"),
  woundedUntil: dateColumn("injured until", "wound ends", "heals", "heals on", "healed on", "healed by"),
  treated: z.boolean().optional(),
});

type WoundCells = Parsed<typeof woundColumns>;

/** What a row leaves out follows from the rest: a wound is minor unless it has too long to run, and dates from today. */
function woundFrom(cells: WoundCells, { now, timezone }: PrideBooks): Wound {
  const dated = (text: string | undefined, what: string): number | undefined =>
    text === undefined ? undefined : parseDate(text, timezone, what);
  const [from, until] = [dated(cells.woundedOn, "Wounded on"), dated(cells.woundedUntil, "Wounded until")];
  if (from !== undefined && from > Math.min(now, until ?? now)) {
    refuse("invalid-date", "A wound cannot begin after today, or after it ends.");
  }
  const outlastsMinor = until !== undefined && until > later(from ?? now, { weeks: WOUNDS.minor.weeks }, timezone);
  const named = typeof cells.wounded === "string" ? cells.wounded : cells.severity;
  const severity: Severity = named ?? (outlastsMinor ? "major" : "minor");
  const { weeks } = WOUNDS[severity];
  const injuredAt = from ?? (until === undefined ? now : Math.min(now, later(until, { weeks: -weeks }, timezone)));
  const healsAt = until ?? later(injuredAt, { weeks }, timezone);
  return { severity, injuredAt, healsAt, treated: cells.treated === true };
}

const wound: Balance<PrideKinds> = {
  columns: woundColumns,
  open({ name }, values, books, margin) {
    const cells = values as WoundCells;
    const dated = (cells.woundedUntil ?? cells.woundedOn) !== undefined;
    if (!dated && !(cells.wounded ?? cells.severity)) return { effects: [] };
    const read = woundFrom(cells, books);
    const healed = read.healsAt <= books.now;
    if (cells.wounded === false && cells.woundedUntil !== undefined && !healed) {
      refuse(
        "invalid-value",
        `${name} is not wounded, but is wounded until ${cells.woundedUntil}: change one of them.`,
      );
    }
    if (!dated) {
      const message = `${name}'s wound has no date, so it runs for ${WOUNDS[read.severity].weeks} weeks from today.`;
      margin.note({ code: "assumed", message });
    }
    const over = cells.wounded === false || (healed && !cells.wounded);
    return { effects: over ? [] : [logged(name, read, margin)] };
  },
  read({ name }, books) {
    const mark = books.mark({ character: name }, "wounded");
    if (mark === undefined) return { wounded: false };
    const { severity, injuredAt, healsAt, treated } = woundIn(mark);
    return { wounded: true, severity, woundedOn: dateCell(injuredAt), woundedUntil: dateCell(healsAt), treated };
  },
};

const captivityColumns = () => ({ prisonerOf: nameSchema().optional(), cooldownUntil: dateColumn("cooldown") });

const captivity: Balance<PrideKinds> = {
  columns: captivityColumns,
  open({ name }, values, { timezone }) {
    const { prisonerOf: pride, cooldownUntil } = values as Parsed<typeof captivityColumns>;
    const on = { character: name };
    const effects: Effect[] = pride === undefined ? [] : [{ on, mark: "prisoner", detail: { pride } }];
    if (cooldownUntil === undefined) return { effects };
    return { effects: [...effects, { on, mark: "cooldown", until: parseDate(cooldownUntil, timezone, "Cooldown") }] };
  },
  read: ({ name: character }, books) => ({
    prisonerOf: textIn(books.mark({ character }, "prisoner"), "pride"),
    cooldownUntil: dateCell(books.mark({ character }, "cooldown")?.until),
  }),
};

export const balances: Balance<PrideKinds>[] = [wound, captivity, countColumn("wins", "wins")];
