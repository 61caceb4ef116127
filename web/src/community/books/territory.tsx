import type { ReactNode } from "react";
import { foldName, sameName } from "../../../../src/basics/names.ts";
import { labelOf } from "../../forms/wording.ts";
import { Section } from "../../ui/section.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import type { LedgerPage } from "../answers.ts";
import { useShared } from "../filled.tsx";
import { Leaf } from "../frame.tsx";
import { useHall } from "../hall.tsx";
import { Adjust } from "./adjust.tsx";
import { MarkLine, marksOf, subjectOf } from "./marks.tsx";

function Place({ place, pages }: { place: string; pages: LedgerPage[] }): ReactNode {
  const shares = pages
    .filter(({ period }) => period === undefined)
    .flatMap(({ group, counts }) => Object.entries(counts).map(([what, count]) => ({ group, what, count })))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
  const whole = Math.max(100, ...shares.map(({ count }) => count));
  return (
    <Section title={place}>
      {shares.length === 0 && <p className="muted">No group has a share of it now.</p>}
      {shares.map(({ group, what, count }) => (
        <label key={`${group} ${what}`}>
          <span className="spread">
            {group ?? place}{" "}
            <span className="hint">
              {labelOf(what)}: {count} of {whole}
            </span>
          </span>
          <progress max={whole} value={count} />
        </label>
      ))}
      {pages.flatMap((page) =>
        marksOf(page).map(([name, mark]) => (
          <p key={`${subjectOf(page)} ${name}`}>
            {subjectOf(page, { place }).replace(/.$/, "$&: ")}
            <MarkLine name={name} mark={mark} />
          </p>
        )),
      )}
    </Section>
  );
}

export function Territory(): ReactNode {
  const { at } = useHall();
  const answer = useShared();
  const placed = answer.data?.filter(({ place }) => place !== undefined) ?? [];
  const places = [...new Map(placed.map(({ place = "" }) => [foldName(place), place])).values()].sort();
  return (
    <Leaf title="Territory" lead="Who holds what, by the books." actions={<Adjust pages={placed} />}>
      <Loaded answer={answer}>
        {() =>
          places.length === 0 ? (
            <Empty title="Nobody has gained any ground yet.">
              A territory appears here once something that is done in <a href={`#${at}/scenes`}>a scene</a> changes its
              control.
            </Empty>
          ) : (
            <div className="grid">
              {places.map((place) => (
                <Place key={place} place={place} pages={placed.filter((page) => sameName(page.place ?? "", place))} />
              ))}
            </div>
          )
        }
      </Loaded>
    </Leaf>
  );
}
