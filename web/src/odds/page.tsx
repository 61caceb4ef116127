import { lazy, type ReactNode, Suspense } from "react";
import { shelf } from "../../../src/rulebooks/shelf.ts";
import { useRulebookFile } from "../editor/use-rulebook.ts";
import { navigate, useQuery } from "../shell/location.ts";
import { Select } from "../ui/inputs.tsx";
import { Page } from "../ui/page.tsx";
import { Loading, Problem } from "../ui/states.tsx";
import { useStored } from "../ui/use-stored.ts";
import { Lab } from "./lab.tsx";

const Picker = lazy(() => import("../editor/picker.tsx"));
const OWN = "own";

export default function LabPage(): ReactNode {
  const [last, setLast] = useStored("lab rulebook", "");
  const [source, setSource] = useStored<string | undefined>("lab source", undefined);
  const chosen = useQuery().get("rulebook") ?? last;
  const own = useRulebookFile(chosen === OWN ? source : undefined);
  const rulebook = chosen === OWN ? own.rulebook : (shelf.find(({ id }) => id === chosen) ?? shelf[0]);
  function choose(id: string): void {
    setLast(id);
    navigate(`/odds?rulebook=${id}`, { replace: true });
  }
  return (
    <Page
      title="The balance lab"
      lead="Who would win? Set up a fight and get its odds. Vary one or two things to see what a size, a die or a house rule is worth."
      actions={
        <Select
          label="Rulebook"
          value={chosen === OWN ? OWN : rulebook?.id}
          choices={[...shelf.map(({ id, name }): [string, string] => [id, name]), [OWN, "Your own…"]]}
          onChange={({ target }) => choose(target.value)}
        />
      }
    >
      {chosen === OWN && (
        <Suspense fallback={<Loading />}>
          <Picker source={source} onChoose={setSource} />
        </Suspense>
      )}
      <Problem error={own.error} />
      {rulebook && <Lab key={rulebook.source ?? rulebook.id} rulebook={rulebook} />}
    </Page>
  );
}
