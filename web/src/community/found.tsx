import type { ReactNode } from "react";
import { useAccount } from "../api/account.ts";
import { api } from "../api/client.ts";
import { refresh, useApi } from "../api/hooks.ts";
import { navigate } from "../shell/location.ts";
import { Form, type Typed } from "../ui/asking.tsx";
import { Input } from "../ui/inputs.tsx";
import { Page } from "../ui/page.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import type { Community } from "./answers.ts";
import { Zone } from "./settings/zone.tsx";

interface Shelved {
  rulebooks: { id: string; name: string; summary: string }[];
}

async function found(typed: Typed): Promise<void> {
  const body = { name: typed("name"), rulebook: typed("rulebook"), timezone: typed("timezone") };
  const { id } = await api<Community>("POST", "/communities", { body });
  await refresh();
  navigate(`/communities/${id}`, { replace: true });
}

export default function Found(): ReactNode {
  const { account } = useAccount();
  const answer = useApi<Shelved>("/rulebooks");
  return (
    <Page
      title="Start a community"
      lead="It keeps your characters, their fights and their wounds under one rulebook."
      narrow
    >
      {account?.founder ? (
        <Loaded answer={answer}>
          {({ rulebooks }) => (
            <div className="card">
              <Form submit="Start the community" send={found}>
                <Input label="Name" name="name" required maxLength={100} />
                <fieldset>
                  <legend>Rulebook</legend>
                  {rulebooks.map(({ id, name, summary }) => (
                    <label key={id}>
                      <input type="radio" name="rulebook" value={id} required />
                      <span>
                        {name} <br />
                        <span className="hint">{summary}</span>
                      </span>
                    </label>
                  ))}
                  <p className="hint">You can add house rules later, but not change to another of these.</p>
                </fieldset>
                <Zone />
              </Form>
            </div>
          )}
        </Loaded>
      ) : (
        <Empty title="Only a founder may start a community here.">
          Ask whoever runs this server for a founder's link.
        </Empty>
      )}
    </Page>
  );
}
