import type { ReactNode } from "react";
import { refuse } from "../../../src/basics/refusal.ts";
import { decode } from "../../../src/transcripts/decode.ts";
import { FileButton } from "../ui/files.tsx";
import { Problem } from "../ui/states.tsx";
import { useAction } from "../ui/use-action.ts";
import type { Paper } from "./ask.ts";

/** It leaves room for UTF-16. */
const MOST_BYTES = 4 * 1024 * 1024;

interface Props {
  /** "house rules" */
  what: string;
  paper: Paper | undefined;
  onChange(paper: Paper | undefined): void;
}

/** A file that goes with the transcript. */
export function PaperChoice({ what, paper, onChange }: Props): ReactNode {
  const { run, error } = useAction(async ([file]: File[]) => {
    if (file === undefined) return;
    if (file.size > MOST_BYTES) refuse("too-large", `${file.name} is too large to be ${what}.`);
    onChange({ name: file.name, text: decode(new Uint8Array(await file.arrayBuffer()), file.name) });
  });
  if (paper === undefined) {
    return (
      <>
        <FileButton className="quiet small" onFiles={run}>
          Add {what}
        </FileButton>
        <Problem error={error} />
      </>
    );
  }
  return (
    <span className="chip">
      <span>
        With {what}: <strong>{paper.name}</strong>
      </span>
      <button type="button" className="quiet small" aria-label={`Remove ${what}`} onClick={() => onChange(undefined)}>
        ✕
      </button>
    </span>
  );
}
