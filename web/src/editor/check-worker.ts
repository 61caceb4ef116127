import { type Inspection, inspect } from "../../../src/odds/inspection/inspect.ts";
import { serveJob } from "../ui/job.ts";

serveJob<string, { text: string; inspection: Inspection }>((text, report) => {
  report({ doing: "Playing random fights" });
  return { text, inspection: inspect(text) };
});
