import type { ReactNode } from "react";
import { rulebookFileFrom } from "../../../src/rulebooks/files.ts";
import { navigate } from "../shell/location.ts";
import { download } from "../ui/files.tsx";
import { useStored } from "../ui/use-stored.ts";
import { DRAFT, REPLACED } from "./draft.ts";
import { Guide } from "./guide.tsx";

interface Props {
  source: string;
  hash: string | null;
  community: string;
  mayChange: boolean;
}

/** A community's own rulebook, for its members. */
export default function OwnRules({ source, hash, community, mayChange }: Props): ReactNode {
  const file = rulebookFileFrom(source);
  const [draft, setDraft] = useStored<string | null>(DRAFT, null);
  const [, keepReplaced] = useStored<string | null>(REPLACED, null);
  function edit(): void {
    if (draft !== null && draft !== source) keepReplaced(draft);
    setDraft(source);
    navigate(`/editor?community=${community}`);
  }
  return (
    <>
      <div className="row">
        <button type="button" onClick={edit}>
          {mayChange ? "Change them in the editor" : "Try them in the editor"}
        </button>
        <button type="button" onClick={() => download(`${file.rulebook.id}.yaml`, source, "application/yaml")}>
          Save as a file
        </button>
      </div>
      <div className="card stack">
        <Guide file={file} />
      </div>
      <p className="hint">
        The record of each fight by these rules carries them, with this hash: <code className="typed">{hash}</code>
      </p>
    </>
  );
}
