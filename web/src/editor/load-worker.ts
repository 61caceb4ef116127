import type { Fault } from "../../../src/odds/inspection/inspect.ts";
import { openRulebookFile } from "../../../src/rulebooks/files.ts";
import { serveJob } from "../ui/job.ts";

export interface Loading {
  text: string;
  problems: Fault[];
}

serveJob<string, Loading>((text) => {
  const file = openRulebookFile(text);
  return { text, problems: "problems" in file ? file.problems : [] };
});
