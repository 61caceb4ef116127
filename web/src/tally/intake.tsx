import { type ClipboardEvent, type ReactNode, useRef } from "react";
import { FileButton } from "../ui/files.tsx";
import { Problem } from "../ui/states.tsx";
import { useAction } from "../ui/use-action.ts";
import { type Source, sourceOf } from "./ask.ts";
import { EXAMPLES } from "./examples.ts";

const PASTED = "What you pasted";
/** A text box that holds more than this makes the whole page slow. */
const MOST_IN_THE_BOX = 300_000;

interface Props {
  text: string;
  onText(text: string): void;
  onSources(sources: Source[]): void;
  onFiles(files: File[]): void;
  /** The other files that go with it, and what came of the last try. */
  papers: ReactNode;
  children: ReactNode;
}

export function Intake({ text, onText, onSources, onFiles, papers, children }: Props): ReactNode {
  const example = useAction(async ({ file, text }: (typeof EXAMPLES)[number]) => {
    onSources([sourceOf(file, await text())]);
  });
  const tally = (): void => onSources([sourceOf(PASTED, text)]);
  const box = useRef<HTMLTextAreaElement>(null);
  function clear(): void {
    onText("");
    box.current?.focus();
  }
  function paste(event: ClipboardEvent<HTMLTextAreaElement>): void {
    const pasted = event.clipboardData.getData("text/plain");
    const files = [...event.clipboardData.files];
    if (pasted.length <= MOST_IN_THE_BOX && (pasted !== "" || files.length === 0)) return;
    event.preventDefault();
    const { selectionStart: from, selectionEnd: to } = event.currentTarget;
    if (pasted === "") onFiles(files);
    else onSources([sourceOf(PASTED, text.slice(0, from) + pasted + text.slice(to))]);
  }
  return (
    <div className="intake stack">
      <title>Dicewarden: paste a fight, get the ruling</title>
      <header>
        <h1>Paste the fight. Get the ruling.</h1>
        <p className="muted">
          Dicewarden counts every die in a chat log, a Discord channel or a forum thread, names the winner, and shows
          its working.
        </p>
      </header>
      <div className="card stack">
        <label>
          The transcript
          <textarea
            ref={box}
            rows={8}
            value={text}
            spellCheck={false}
            placeholder="Paste the whole fight here, with each speaker's name, or drop its files on this page."
            onChange={({ target }) => onText(target.value)}
            onPaste={paste}
            onKeyDown={({ key, ctrlKey, metaKey }) => key === "Enter" && (ctrlKey || metaKey) && tally()}
          />
        </label>
        <div className="spread">
          <div className="row">
            <button type="button" className="primary" onClick={tally}>
              Tally the fight
            </button>
            <FileButton multiple onFiles={onFiles}>
              Choose files
            </FileButton>
            {text !== "" && (
              <button type="button" className="quiet" onClick={clear}>
                Clear
              </button>
            )}
          </div>
          <div className="row">{papers}</div>
        </div>
        {children}
        <p className="hint">
          It is read on this device, and sent nowhere. Several files are the pages of one thread. How to save{" "}
          <a href="#/help/transcripts">a chat log</a> or <a href="#/help/forums">a forum thread</a>.
        </p>
      </div>
      <h2>Or try an example</h2>
      <Problem error={example.error} />
      <div className="examples">
        {EXAMPLES.map((each) => (
          <button key={each.file} type="button" onClick={() => example.run(each)}>
            <strong>{each.title}</strong> <span className="hint">{each.about}</span>
          </button>
        ))}
      </div>
      <p className="onward muted">
        Not fought yet? <a href="#/fight">Fight here</a> with dice that anyone can check, or{" "}
        <a href="#/odds">see the odds</a>.
      </p>
    </div>
  );
}
