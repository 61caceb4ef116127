import type { ReactNode } from "react";
import type { Subject } from "../../../../src/referee/books.ts";
import { isValues } from "../../forms/schema.ts";
import { labelOf } from "../../forms/wording.ts";
import { Time } from "../../ui/time.tsx";
import type { Character, LedgerPage, Mark } from "../answers.ts";
import { Facts, Worded } from "../facts.tsx";

export function MarkLine({ name, mark: { until, detail = {} } }: { name: string; mark: Mark }): ReactNode {
  const isItsEnd = (value: unknown): boolean =>
    until !== undefined && typeof value === "string" && Date.parse(value) === new Date(until).getTime();
  const details = Object.entries(detail).filter(([, value]) => value !== null && !isValues(value) && !isItsEnd(value));
  return (
    <>
      <strong>{labelOf(name)}</strong>
      {until !== undefined && (
        <>
          {" "}
          until <Time at={until} />
        </>
      )}
      {details.length > 0 && (
        <span className="details hint">
          {details.map(([key, value]) => (
            <span key={key}>
              {labelOf(key)}: <Worded value={value} />
            </span>
          ))}
        </span>
      )}
    </>
  );
}

export const marksOf = ({ marks }: Pick<LedgerPage, "marks">): [string, Mark][] =>
  Object.entries(marks as Record<string, Mark>);

export const isBare = (page: LedgerPage): boolean =>
  marksOf(page).length === 0 && !Object.values(page.counts).some(Boolean);

/** Whom an entry is about, leaving out what the page that shows it has said already. */
export function subjectOf({ character, other, group, place, period, scene }: Subject, known: Subject = {}): string {
  const who = [character !== known.character || other ? character : undefined, group, other]
    .filter(Boolean)
    .join(" and ");
  const where = [
    place && place !== known.place && `at ${place}`,
    period && `in ${period}`,
    scene !== known.scene && scene && "in that scene",
  ];
  return [who, ...where].filter(Boolean).join(" ");
}

/** A page of the books, without what it is about. */
export function Balance({ page }: { page: Pick<LedgerPage, "counts" | "marks"> }): ReactNode {
  return (
    <>
      <Facts of={Object.fromEntries(Object.entries(page.counts).filter(([, count]) => count !== 0))} />
      {marksOf(page).map(([name, mark]) => (
        <p key={name}>
          <MarkLine name={name} mark={mark} />
        </p>
      ))}
    </>
  );
}

export function Balances({
  pages,
  known,
  whole,
  none,
}: {
  pages: LedgerPage[];
  known?: Subject;
  whole: string;
  none: string;
}): ReactNode {
  const shown = pages.filter((page) => !isBare(page)).map((page) => [subjectOf(page, known) || whole, page] as const);
  if (shown.length === 0) return <p className="muted">{none}</p>;
  return (
    <ul className="entries">
      {shown
        .sort(([one], [other]) => one.localeCompare(other))
        .map(([title, page]) => (
          <li key={JSON.stringify(page)} className="close">
            <h3>{title.replace(/^(?:in|at) /, (word) => `${labelOf(word.trim())} `)}</h3>
            <Balance page={page} />
          </li>
        ))}
    </ul>
  );
}

export function Condition({ character }: { character: Character }): ReactNode {
  const { standing, sheet } = character;
  // A mark that is named for a key of the sheet is already in today's sheet, unless the key is only a yes or a no.
  const marks = marksOf(character).filter(([name]) => typeof sheet[name] !== "number");
  return (
    <span className="row">
      {standing !== "active" && (
        <span className="badge warn">{standing === "pending" ? "Waits for staff" : "Retired"}</span>
      )}
      {marks.map(([name, { until }]) => (
        <span key={name} className={until === undefined ? "badge" : "badge warn"}>
          {labelOf(name)}
        </span>
      ))}
    </span>
  );
}
