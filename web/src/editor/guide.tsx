import { type ReactNode, useMemo } from "react";
import type { Article, Point, RulebookFile } from "../../../src/rulebooks/files.ts";
import { Table } from "../ui/table.tsx";
import "./guide.css";

function Points({ points }: { points: readonly Point[] }): ReactNode {
  if (points.length === 0) return null;
  return (
    <ul>
      {points.map(({ text, under = [] }, at) => (
        <li key={at}>
          {text}
          <Points points={under} />
        </li>
      ))}
    </ul>
  );
}

function Entry({ article: { name, about, points, table: [headings, ...rows] = [] } }: { article: Article }): ReactNode {
  return (
    <div>
      {name && <h3>{name}</h3>}
      {about && <p>{about}</p>}
      <Points points={points} />
      {headings && (
        <Table label={`The table ${name}`}>
          <thead>
            <tr>
              {headings.map((heading, at) => (
                <th key={at} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(([key, ...cells]) => (
              <tr key={key}>
                <th scope="row">{key}</th>
                {cells.map((cell, at) => (
                  <td key={at}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </Table>
      )}
    </div>
  );
}

/** A rulebook file as its players read it. */
export function Guide({ file }: { file: RulebookFile }): ReactNode {
  const chapters = useMemo(() => file.guide(), [file]);
  return (
    <div className="guide">
      {chapters.map(({ heading, articles }) => (
        <div key={heading} className="stack">
          <h2>{heading}</h2>
          {articles.map((article, at) => (
            <Entry key={at} article={article} />
          ))}
        </div>
      ))}
    </div>
  );
}
