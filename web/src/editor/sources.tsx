import type { ReactNode } from "react";
import { TEMPLATES } from "../../../src/rulebooks/files.ts";
import { download, FileButton } from "../ui/files.tsx";
import { Problem } from "../ui/states.tsx";
import { useAction } from "../ui/use-action.ts";
import { useDrop } from "../ui/use-drop.ts";
import { useStored } from "../ui/use-stored.ts";
import { FILE_TYPES, REPLACED, textOf } from "./draft.ts";

interface Props {
  text: string;
  onText(text: string): void;
  /** The file's name, without its ending. */
  name: string;
}

/** Templates, opening and saving. Whatever takes the place of someone's own work can be undone. */
export function Sources({ text, onText, name }: Props): ReactNode {
  const [replaced, keepReplaced] = useStored<string | null>(REPLACED, null);
  const template = TEMPLATES.find((each) => each.text === text);
  function replace(next: string): void {
    if (template === undefined && text.trim() !== "" && text !== next) keepReplaced(text);
    else if (next === replaced) keepReplaced(undefined);
    onText(next);
  }
  const opening = useAction(async ([file]: File[]) => file && replace(await textOf(file)));
  useDrop(opening.run);
  return (
    <>
      <div className="row sources">
        <label>
          Template
          <select
            value={template?.id ?? ""}
            onChange={({ target }) => replace(TEMPLATES.find(({ id }) => id === target.value)?.text ?? text)}
          >
            {template === undefined && <option value="">Your own rules</option>}
            {TEMPLATES.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <FileButton accept={FILE_TYPES} onFiles={opening.run}>
          Open a file
        </FileButton>
        <button type="button" onClick={() => download(`${name}.yaml`, text, "application/yaml")}>
          Save as a file
        </button>
        {replaced !== null && replaced !== text && (
          <button type="button" className="quiet" onClick={() => replace(replaced)}>
            Bring back my earlier draft
          </button>
        )}
      </div>
      <Problem error={opening.error} />
    </>
  );
}
