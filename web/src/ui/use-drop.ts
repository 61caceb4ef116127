import { useEffect, useEffectEvent, useState } from "react";

/** Takes files that are dropped anywhere on the page. Gives whether some are being held over it. */
export function useDrop(onFiles: (files: File[]) => void): boolean {
  const [held, setHeld] = useState(false);
  const take = useEffectEvent(onFiles);
  useEffect(() => {
    const listening = new AbortController();
    function follow(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      // Otherwise the browser opens the file in place of the page.
      event.preventDefault();
      setHeld(event.type === "dragover");
      if (event.type === "drop") take([...event.dataTransfer.files]);
    }
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, follow, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return held;
}
