import { type KeyboardEvent, memo, type ReactNode, type Ref } from "react";

/** A line's indent and dash, its key, its value and its comment. */
const PARTS = /^(\s*(?:- )?)([\w-]+(?=:(?: |$)))?(.*?)((?:^|(?<=\s))#.*)?$/s;
const DICE = /(\b\d*d\d+(?:k[hl]\d+)?\b!?)/;

const Line = memo(function Line({ text, faulty }: { text: string; faulty: boolean }): ReactNode {
  const [, indent, key, value = text, comment] = (text.length < 500 && PARTS.exec(text)) || [];
  return (
    <div className={faulty ? "faulty" : undefined}>
      {indent}
      <span className="key">{key}</span>
      {value.split(DICE).map((part, at) =>
        at % 2 === 0 ? (
          part
        ) : (
          <span key={at} className="dice">
            {part}
          </span>
        ),
      )}
      <span className="comment">{comment}</span>
    </div>
  );
});

/** A phone's keyboard makes indenting a chore, so a new line starts under the last. */
function keepIndent(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
  const { value, selectionStart } = event.currentTarget;
  const line = value.slice(value.slice(0, selectionStart).lastIndexOf("\n") + 1, selectionStart);
  const [, spaces = "", dash] = /^( *)(- \w+:)?/.exec(line) ?? [];
  const indent = spaces + (dash === undefined ? "" : "  ") + (line.endsWith(":") ? "  " : "");
  // Nothing else inserts text that the browser's own undo can take back.
  if (document.execCommand("insertText", false, `\n${indent}`)) event.preventDefault();
}

/** Puts the cursor at a place in the text, and brings it into sight. */
export function goTo(area: HTMLTextAreaElement, line: number, column?: number): void {
  const lines = area.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((length, each) => length + each.length + 1, 0);
  const at = start + (column === undefined ? Math.max(0, (lines[line - 1] ?? "").search(/\S/)) : column - 1);
  area.focus({ preventScroll: true });
  area.setSelectionRange(at, at + (/^\w*/.exec(area.value.slice(at, at + 100))?.[0].length ?? 0));
  area.previousElementSibling?.children[line - 1]?.scrollIntoView({ block: "center" });
}

interface Props {
  text: string;
  faulty: ReadonlySet<number>;
  describedBy: string;
  onChange(text: string): void;
  ref: Ref<HTMLTextAreaElement>;
}

/** A plain text field, which every keyboard and screen reader knows, lying over a coloured and numbered copy of its text. */
export function RulebookText({ text, faulty, describedBy, onChange, ref }: Props): ReactNode {
  return (
    <div className="rulebook-text">
      <div>
        <div className="painted" aria-hidden>
          {text.split("\n").map((line, at) => (
            <Line key={at} text={line} faulty={faulty.has(at + 1)} />
          ))}
        </div>
        <textarea
          ref={ref}
          aria-label="Rulebook file"
          aria-describedby={describedBy}
          aria-invalid={faulty.size > 0}
          value={text}
          spellCheck={false}
          autoCapitalize="off"
          autoCorrect="off"
          autoComplete="off"
          onChange={({ target }) => onChange(target.value)}
          onKeyDown={keepIndent}
        />
      </div>
    </div>
  );
}
