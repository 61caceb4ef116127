import type { ReactNode } from "react";
import { attempt, Refusal } from "../../../src/basics/refusal.ts";
import { rulebookFrom, TEMPLATES } from "../../../src/rulebooks/files.ts";
import { FileButton } from "../ui/files.tsx";
import { Problem } from "../ui/states.tsx";
import { useAction } from "../ui/use-action.ts";
import { useStored } from "../ui/use-stored.ts";
import { DRAFT, FILE_TYPES, textOf } from "./draft.ts";

interface Props {
  source: string | undefined;
  /** It is given only a text that loads. */
  onChoose(source: string): void;
}

/** A rulebook file: a template, the editor's draft, or one from this device. */
export default function RulebookFilePicker({ source, onChoose }: Props): ReactNode {
  const [draft] = useStored<string | null>(DRAFT, null);
  const known = [
    ...(draft === null || TEMPLATES.some(({ text }) => text === draft)
      ? []
      : [{ name: "My draft in the editor", text: draft }]),
    ...TEMPLATES,
  ];
  const { run, error } = useAction(async (given: string | File) => {
    const text = typeof given === "string" ? given : await textOf(given);
    rulebookFrom(text);
    onChoose(text);
  });
  const at = known.findIndex(({ text }) => text === source);
  const opened = source === undefined || at >= 0 ? undefined : attempt(() => rulebookFrom(source));
  return (
    <div className="stack">
      <div className="copyable row">
        <label>
          Rulebook file
          <select value={at} onChange={({ target }) => void run(known[Number(target.value)]?.text ?? source ?? "")}>
            {at < 0 && (
              <option value={-1}>
                {opened === undefined || opened instanceof Refusal ? "Choose one" : opened.name}
              </option>
            )}
            {known.map(({ name }, index) => (
              <option key={name} value={index}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <FileButton accept={FILE_TYPES} onFiles={([file]) => file && void run(file)}>
          Open a file
        </FileButton>
      </div>
      <Problem error={error} />
      <p className="hint">
        Write your own in the <a href="#/editor">editor</a>.
      </p>
    </div>
  );
}
