import { type ReactNode, useState } from "react";
import { counted, listOf } from "../../../src/basics/wording.ts";
import type { Fairness } from "../../../src/odds/fairness.ts";
import { useApi } from "../api/hooks.ts";
import { Leaf } from "../community/frame.tsx";
import { useHall } from "../community/hall.tsx";
import { Chart } from "../ui/chart.tsx";
import { Select } from "../ui/inputs.tsx";
import { Section } from "../ui/section.tsx";
import { Loaded } from "../ui/states.tsx";

/** A community's dice against what fair dice would show. */
export function DicePage(): ReactNode {
  const { at, cast } = useHall();
  const [character, setCharacter] = useState("");
  const answer = useApi<Fairness & { complete: boolean }>(`${at}/dice${character && `?character=${character}`}`);
  const whose = (
    <Select
      label="Whose dice"
      value={character}
      choices={[["", "Everyone’s"], ...cast.map(({ id, name }): [string, string] => [id, name])]}
      onChange={({ target }) => setCharacter(target.value)}
    />
  );
  return (
    <Leaf title="Are the dice fair?" actions={whose}>
      <Loaded answer={answer}>
        {({ verdict, complete, dice, rollers }) => (
          <>
            <p className={[...dice, ...rollers].some(({ odd }) => odd) ? "notice warn" : "notice"}>
              {verdict} {!complete && "Only the latest fights and scenes were read."}
            </p>
            <div className="columns">
              {rollers.length > 0 && (
                <Section title="Who rolled how">
                  <ul>
                    {rollers.map(({ name, words }) => (
                      <li key={name}>{words}</li>
                    ))}
                  </ul>
                </Section>
              )}
              {dice.filter(isJudged).map((die) => (
                <Faces key={die.sides} die={die} />
              ))}
            </div>
            <TooFew dice={dice.filter((die) => !isJudged(die))} open={!dice.some(isJudged)} />
          </>
        )}
      </Loaded>
    </Leaf>
  );
}

type Die = Fairness["dice"][number];

const isJudged = ({ p }: Die): boolean => p !== undefined;

/** Where each character has dice of their own size, most sizes have only a few rolls. */
function TooFew({ dice, open }: { dice: Die[]; open: boolean }): ReactNode {
  if (dice.length === 0) return null;
  return (
    <details open={open}>
      <summary>Too few rolls to judge: {listOf(dice.map(({ sides }) => `d${sides}`))}</summary>
      <div className="columns">
        {dice.map((die) => (
          <Faces key={die.sides} die={die} />
        ))}
      </div>
    </details>
  );
}

function Faces({ die: { sides, faces, expected, words } }: { die: Die }): ReactNode {
  const bars = faces.map((count, index) => ({ face: index + 1, count }));
  const each = Number(expected.toFixed(1));
  return (
    <Section title={`d${sides}`}>
      <p>{words}</p>
      {bars.length > 0 && (
        <>
          <Chart
            label={`How often each face of the d${sides} came up: from ${Math.min(...faces)} to ${Math.max(...faces)} times.`}
            height={160}
            draw={(plot) => ({
              x: { label: null, ticks: Math.min(sides, 10), tickFormat: (face) => (face % 1 ? "" : String(face)) },
              y: { label: null, ticks: 3, tickFormat: (count) => (count % 1 ? "" : String(count)) },
              marks: [
                plot.rectY(bars, {
                  x1: ({ face }) => face - 0.42,
                  x2: ({ face }) => face + 0.42,
                  y: "count",
                  fill: "var(--accent)",
                  tip: true,
                  title: ({ face, count }) => `${face} came up ${counted(count, "time")}`,
                }),
                plot.ruleY([expected], { stroke: "var(--series-2)", strokeWidth: 2, strokeDasharray: "5 3" }),
              ],
            })}
          />
          <p className="hint">The dashed line is at {each}: how often each face is expected.</p>
        </>
      )}
    </Section>
  );
}
