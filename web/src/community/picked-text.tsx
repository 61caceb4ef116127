import type { ReactNode } from "react";
import { decode } from "../../../src/transcripts/decode.ts";
import { FileButton } from "../ui/files.tsx";
import { Lines } from "../ui/inputs.tsx";
import { Problem } from "../ui/states.tsx";
import { useAction } from "../ui/use-action.ts";

interface Props {
  label: string;
  hint: ReactNode;
  text: string;
  onChange(text: string): void;
}

/** Text that is pasted or read from a file, and can be mended in place. */
export function PickedText({ label, hint, text, onChange }: Props): ReactNode {
  const reading = useAction(async ([file]: File[]) => {
    if (file) onChange(decode(new Uint8Array(await file.arrayBuffer()), file.name));
  });
  return (
    <>
      <FileButton onFiles={reading.run}>Choose a file</FileButton>
      <Problem error={reading.error} />
      <Lines
        label={label}
        hint={hint}
        className="pasted"
        rows={8}
        wrap="off"
        spellCheck={false}
        required
        value={text}
        onChange={({ target }) => onChange(target.value)}
      />
    </>
  );
}
