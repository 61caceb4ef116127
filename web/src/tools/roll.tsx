import { type FormEvent, type ReactNode, useState } from "react";
import { attempt, Refusal } from "../../../src/basics/refusal.ts";
import { makeRoll, parseRoll } from "../../../src/dice/notation.ts";
import { systemDice } from "../../../src/dice/random.ts";
import { type RollResult, roll } from "../../../src/dice/roll.ts";
import { Histogram } from "../odds/histogram.tsx";
import { CopyButton } from "../ui/copy.tsx";
import { Die } from "../ui/die.tsx";
import { Page } from "../ui/page.tsx";
import { Problem } from "../ui/states.tsx";
import { useKept } from "../ui/use-kept.ts";
import "./tools.css";

const EXAMPLES = ["2d6+3", "4d6kh3", "1d20+5>=15", "5d20>=11", "4d90"];
const MOST_KEPT = 20;
const MOST_DICE = 100;

interface Rolled {
  serial: number;
  read: string;
  results: RollResult[];
}

const dice = systemDice();

export default function RollPage(): ReactNode {
  const [typed, setTyped] = useKept("roll typed", "");
  const [rolls, setRolls] = useKept<Rolled[]>("rolls", []);
  const [refusal, setRefusal] = useState<Refusal>();
  const [latest, ...earlier] = rolls;
  function cast(text: string): void {
    setTyped(text);
    const rolled = attempt(() => {
      const parsed = parseRoll(text);
      return { serial: (latest?.serial ?? 0) + 1, read: makeRoll(parsed), results: roll(parsed, dice) };
    });
    setRefusal(rolled instanceof Refusal ? rolled : undefined);
    if (!(rolled instanceof Refusal)) setRolls([rolled, ...rolls].slice(0, MOST_KEPT));
  }
  function submit(event: FormEvent): void {
    event.preventDefault();
    cast(typed);
  }
  return (
    <Page title="Roll dice" lead="Write a roll as you would for your dice bot." narrow>
      <form className="card stack" onSubmit={submit}>
        <div className="copyable row">
          <label>
            Dice
            <input
              value={typed}
              placeholder="2d6+3"
              spellCheck={false}
              autoCapitalize="off"
              aria-invalid={refusal && true}
              onChange={({ target }) => setTyped(target.value)}
            />
          </label>
          <button type="submit" className="primary">
            Roll
          </button>
        </div>
        <Problem error={refusal} />
        <div className="row">
          {EXAMPLES.map((example) => (
            <button key={example} type="button" className="small" onClick={() => cast(example)}>
              {example}
            </button>
          ))}
          <a href="#/help/dice">All the notation</a>
        </div>
      </form>
      <div role="status">{latest && <Cast key={latest.serial} rolled={latest} />}</div>
      {latest && <Histogram roll={latest.read} total={latest.results[0]?.total ?? 0} />}
      {earlier.length > 0 && (
        <section className="stack">
          <h2>Earlier rolls</h2>
          <ul className="muted plain">
            {earlier.map(({ serial, results }) => (
              <li key={serial}>{results.map(({ working }) => working).join("; ")}</li>
            ))}
          </ul>
        </section>
      )}
      <p className="hint">
        These dice are rolled on your own device. For dice that others can check, <a href="#/fight">start a fight</a>.
      </p>
    </Page>
  );
}

function Cast({ rolled: { read, results } }: { rolled: Rolled }): ReactNode {
  return (
    <div className="cast card stack">
      {results.map(({ total, faces, success, working }, repeat) => (
        <div key={repeat} className="stack">
          <div className="row">
            <strong className="total">{total}</strong>
            {success !== undefined && (
              <span className={success ? "badge good" : "badge bad"}>{success ? "success" : "failure"}</span>
            )}
            <span className="row" aria-hidden="true">
              {faces.slice(0, MOST_DICE).map((face, index) => (
                <Die key={index} face={face} />
              ))}
            </span>
          </div>
          <p>{working}</p>
        </div>
      ))}
      <div className="spread">
        <p className="hint">Read as: {read}</p>
        <CopyButton className="small" text={results.map(({ working }) => working).join("\n")} />
      </div>
    </div>
  );
}
