import { existsSync } from "node:fs";
import { join } from "node:path";
import { refuse } from "../basics/refusal.ts";

/** The build puts the web app beside the command. */
export function webFolder(): string {
  const folder = join(__dirname, "web");
  if (!existsSync(join(folder, "index.html")))
    refuse("not-built", `The web app is not in ${folder}; run "npm run build", or install Dicewarden again.`);
  return folder;
}
