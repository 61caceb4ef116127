import { lazy, type ReactNode, Suspense, useState } from "react";
import { useAccount } from "../api/account.ts";
import { api } from "../api/client.ts";
import { refresh, useApi } from "../api/hooks.ts";
import { navigate } from "../shell/location.ts";
import { Form, type Typed } from "../ui/asking.tsx";
import { Input } from "../ui/inputs.tsx";
import { Page } from "../ui/page.tsx";
import { Empty, Loaded, Loading } from "../ui/states.tsx";
import type { Community } from "./answers.ts";
import { Zone } from "./settings/zone.tsx";

interface Shelved {
  rulebooks: { id: string; name: string; summary: string }[];
}

const FilePicker = lazy(() => import("../editor/picker.tsx"));
const OWN = {
  id: "",
  name: "Rules of our own",
  summary: "A rulebook file: start from a template, and change it later.",
};

function RulebookChoice({ rulebooks }: Shelved): ReactNode {
  const [own, setOwn] = useState(false);
  const [source, setSource] = useState<string>();
  return (
    <fieldset>
      <legend>Rulebook</legend>
      {[...rulebooks, OWN].map(({ id, name, summary }) => (
        <label key={id}>
          <input type="radio" name="rulebook" value={id} required onChange={() => setOwn(id === OWN.id)} />
          <span>
            {name} <br />
            <span className="hint">{summary}</span>
          </span>
        </label>
      ))}
      {own ? (
        <Suspense fallback={<Loading />}>
          <FilePicker source={source} onChoose={setSource} />
          <input type="hidden" name="rules" value={source ?? ""} />
        </Suspense>
      ) : (
        <p className="hint">You can add house rules later.</p>
      )}
    </fieldset>
  );
}

async function found(typed: Typed): Promise<void> {
  const [rulebook, rules] = [typed("rulebook") || undefined, typed("rules") || undefined];
  if ((rulebook ?? rules) === undefined) throw new Error("Choose a rulebook file.");
  const body = { name: typed("name"), rulebook, rules, timezone: typed("timezone") };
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
                <RulebookChoice rulebooks={rulebooks} />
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
