import { lazy, type ReactNode, Suspense, useState } from "react";
import type { QuickFight } from "../../../src/community/fights/quick.ts";
import type { Rulebook } from "../../../src/referee/rulebook.ts";
import { shelf } from "../../../src/rulebooks/shelf.ts";
import { api, HOSTED } from "../api/client.ts";
import { useRulebookFile } from "../editor/use-rulebook.ts";
import { Group } from "../forms/field.tsx";
import { navigate, useQuery } from "../shell/location.ts";
import { Page } from "../ui/page.tsx";
import { Loading, Problem } from "../ui/states.tsx";
import { store, useStored } from "../ui/use-stored.ts";
import { HERE, useRulesHere } from "./here.tsx";
import type { Seat } from "./live/seats.ts";
import { beginSitting, sittingKey } from "./one-screen.tsx";
import { type Plan, SetupForm } from "./setup-form.tsx";
import "./fight.css";

const Picker = lazy(() => import("../editor/picker.tsx"));

const A_FILE = { id: "#file", name: "Other rules", summary: "A template, or a rulebook file of your own." };

async function startShared({ id: rulebook, source }: Rulebook, plan: Plan, withReferee: boolean): Promise<void> {
  const body = { ...(source === undefined ? { rulebook } : { rules: source }), ...plan, withReferee };
  const { id, seats, refereeSeat } = await api<QuickFight>("POST", "/fights", { body });
  const links: Seat[] = Object.entries(seats).map(([name, token]) => ({ fight: id, token, name }));
  store(`links ${id}`, refereeSeat ? [...links, { fight: id, token: refereeSeat }] : links);
  navigate(`/fights/${id}/links`);
}

export default function NewFight(): ReactNode {
  const [last, remember] = useStored("fight rulebook", "");
  const chosen = useQuery().get("rulebook") ?? last;
  function choose(id: string): void {
    remember(id);
    navigate("/fight", { replace: true });
  }
  const [withReferee, setWithReferee] = useState(false);
  const [underWay] = useStored<unknown>(sittingKey(HERE), null);
  const [, keepRules] = useRulesHere();
  const [source, keepSource] = useStored<string | undefined>("fight rulebook file", undefined);
  const file = useRulebookFile(chosen === A_FILE.id ? source : undefined);
  const rulebook = file.rulebook ?? shelf.find(({ id }) => id === chosen);
  function start(book: Rulebook, plan: Plan, how: string): unknown {
    if (how === "shared") return startShared(book, plan, withReferee);
    beginSitting(book, plan, HERE);
    keepRules({ rulebook: book.id, source: book.source });
    return navigate("/fight/here");
  }
  return (
    <Page title="Start a fight" lead="Pick the rules and name the fighters. Nobody needs an account.">
      {underWay !== null && (
        <p className="notice">
          <a href="#/fight/here">Go back to the fight at this screen.</a> Starting another here replaces it.
        </p>
      )}
      <Group label="Rulebook">
        <div className="shelf">
          {[...shelf, A_FILE].map(({ id, name, summary }) => (
            <label key={id} className="option">
              <input type="radio" name="rulebook" checked={id === chosen} onChange={() => choose(id)} />
              <span>
                {name} <span className="hint">{summary}</span>
              </span>
            </label>
          ))}
        </div>
        {chosen === A_FILE.id && (
          <Suspense fallback={<Loading />}>
            <Picker source={source} onChoose={keepSource} />
            <Problem error={file.error} />
          </Suspense>
        )}
      </Group>
      {rulebook && (
        <div className="card">
          <SetupForm key={rulebook.id} rulebook={rulebook} onStart={(plan, how) => start(rulebook, plan, how)}>
            {HOSTED && (
              <label>
                <input
                  type="checkbox"
                  checked={withReferee}
                  onChange={({ target }) => setWithReferee(target.checked)}
                />
                Add a referee’s link, for rulings and lost seats
              </label>
            )}
            <div className="row">
              {HOSTED && (
                <button type="submit" value="shared" className="primary">
                  Start, and get the links
                </button>
              )}
              <button type="submit" value="here" className={HOSTED ? undefined : "primary"}>
                Fight at this screen
              </button>
            </div>
          </SetupForm>
        </div>
      )}
    </Page>
  );
}
