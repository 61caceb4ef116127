import { type ReactNode, useState } from "react";
import { useApi } from "../../api/hooks.ts";
import { labelOf } from "../../forms/wording.ts";
import { Select } from "../../ui/inputs.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { Table } from "../../ui/table.tsx";
import type { Leaders } from "../answers.ts";
import { Leaf } from "../frame.tsx";
import { Name, useHall } from "../hall.tsx";

type Showing = Leaders["characters"][number];
type Measure = [label: string, of: (showing: Showing) => number];

const RESULTS: Measure[] = [
  ["Fights won", ({ won }) => won],
  ["Fights fought", ({ fights }) => fights],
];

function Ranking({ characters }: Leaders): ReactNode {
  const [picked, setPicked] = useState("Fights won");
  const counts = [...new Set(characters.flatMap(({ counts }) => Object.keys(counts)))].sort();
  const measures = [...RESULTS, ...counts.map((key): Measure => [labelOf(key), ({ counts }) => counts[key] ?? 0])];
  const scored = measures.filter(([, of]) => characters.some((each) => of(each) !== 0));
  const measure = scored.find(([label]) => label === picked) ?? scored[0];
  if (measure === undefined)
    return <Empty title="Nobody is ranked yet.">Finished fights and XP count here by themselves.</Empty>;
  const [label, of] = measure;
  const ranked = characters
    .filter((each) => of(each) !== 0 || each.fights > 0)
    .sort((a, b) => of(b) - of(a) || a.name.localeCompare(b.name));
  const scores = ranked.map(of);
  return (
    <div className="card stack">
      <Select
        label="Ranked by"
        choices={scored.map(([label]) => label)}
        value={label}
        onChange={({ target }) => setPicked(target.value)}
      />
      <Table label="The ranking">
        <thead>
          <tr>
            <th>Place</th>
            <th>Character</th>
            <th>{label}</th>
            <th>Won, lost, neither</th>
          </tr>
        </thead>
        <tbody>
          {ranked.map((each) => (
            <tr key={each.id}>
              <td>{scores.indexOf(of(each)) + 1}</td>
              <th scope="row" className="name">
                <Name name={each.name} />
              </th>
              <td>
                <strong>{of(each).toLocaleString()}</strong>
              </td>
              <td>{`${each.won}–${each.lost}–${each.fights - each.won - each.lost}`}</td>
            </tr>
          ))}
        </tbody>
      </Table>
    </div>
  );
}

export function Leaderboard(): ReactNode {
  const { at } = useHall();
  const answer = useApi<Leaders>(`${at}/leaderboard`);
  return (
    <Leaf title="Leaderboard" lead="Results as they stand after any overruling, and every number in the books.">
      <Loaded answer={answer}>{(leaders) => <Ranking {...leaders} />}</Loaded>
    </Leaf>
  );
}
