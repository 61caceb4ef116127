import { type ReactNode, useEffect, useState } from "react";

/** A page served over plain HTTP has no `navigator.clipboard`, but may still answer a copy command. */
function copyByCommand(text: string): boolean {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return copied;
}

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyByCommand(text);
  }
}

interface Props {
  text: string | (() => string);
  className?: string;
  /** For a screen reader, where several buttons say the same. */
  label?: string;
  children?: ReactNode;
}

export function CopyButton({ text, className, label, children = "Copy" }: Props): ReactNode {
  const [copied, setCopied] = useState(false);
  const [refused, setRefused] = useState<string>();
  useEffect(() => {
    const timer = copied ? setTimeout(() => setCopied(false), 2500) : undefined;
    return () => clearTimeout(timer);
  }, [copied]);
  async function press(): Promise<void> {
    const whole = typeof text === "string" ? text : text();
    const done = await copy(whole);
    setCopied(done);
    setRefused(done ? undefined : whole);
  }
  return (
    <>
      <button type="button" className={className} aria-label={label} onClick={press}>
        {children}
        {copied && <span aria-hidden="true">✓</span>}
      </button>
      <span className="unseen" aria-live="polite">
        {copied && "Copied."}
      </span>
      {refused !== undefined && (
        <label>
          Your browser would not copy it. Copy it from here:
          <textarea readOnly value={refused} onFocus={({ target }) => target.select()} />
        </label>
      )}
    </>
  );
}

/** A link or a code to pass on. */
export function Copyable({ label, text }: { label: string; text: string }): ReactNode {
  return (
    <div className="copyable row">
      <label>
        {label}
        <input readOnly value={text} onFocus={({ target }) => target.select()} />
      </label>
      <CopyButton text={text} />
    </div>
  );
}
