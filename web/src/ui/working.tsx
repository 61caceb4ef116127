import { type ReactNode, useEffect, useState } from "react";
import type { Job } from "./use-job.ts";

/** Work that ends sooner than this shows no bar, which would only flicker. */
const A_MOMENT = 250;

/** How far a job has got, and a way to stop it. */
export function Working({ job: { busy, progress, cancel } }: { job: Job<unknown> }): ReactNode {
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    setSlow(false);
    const timer = busy ? setTimeout(() => setSlow(true), A_MOMENT) : undefined;
    return () => clearTimeout(timer);
  }, [busy]);
  if (!busy || !slow) return null;
  return (
    <div className="copyable notice row">
      <label>
        {progress?.doing ?? "Getting ready"}…
        <progress value={progress?.part} />
      </label>
      <button type="button" onClick={cancel}>
        Cancel
      </button>
    </div>
  );
}
