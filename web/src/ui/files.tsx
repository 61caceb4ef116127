import type { ReactNode } from "react";

export function download(name: string, content: BlobPart, type = "text/plain"): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Some browsers start to read it only after the click has been handled.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

interface Props {
  onFiles(files: File[]): void;
  accept?: string;
  multiple?: boolean;
  className?: string;
  children: ReactNode;
}

export function FileButton({ onFiles, accept, multiple, className = "", children }: Props): ReactNode {
  return (
    <label className={`button ${className}`}>
      {children}
      <input
        className="unseen"
        type="file"
        accept={accept}
        multiple={multiple}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // So that the same file, once mended, can be picked again.
          target.value = "";
          if (files.length > 0) onFiles(files);
        }}
      />
    </label>
  );
}
