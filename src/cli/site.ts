import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Refusal, refuse } from "../basics/refusal.ts";
import { print } from "./terminal.ts";
import { webFolder } from "./web-folder.ts";

const CAUSES: Partial<Record<string, string>> = {
  ENOTDIR: "it is a file, not a folder",
  EACCES: "you do not have permission to write there",
  EPERM: "you do not have permission to write there",
  EROFS: "you do not have permission to write there",
  ENOSPC: "the disk is full",
};

export function siteCommand(folder: string): void {
  const web = webFolder();
  try {
    clear(folder);
    // The compressed copies are for our own server.
    cpSync(web, folder, { recursive: true, filter: (path) => !path.endsWith(".gz") });
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const { code = "" } = error as NodeJS.ErrnoException;
    refuse("unwritable-folder", `${folder} cannot be written: ${CAUSES[code] ?? code}.`);
  }
  print(
    `The site is in ${folder}. Upload all that is in it to any web space, in any folder there, and open its address.\n` +
      "It does not start from a file on your own computer. Over HTTPS, it works offline after the first visit.\n",
  );
}

/** Removes what an earlier site left, and nothing else. */
function clear(folder: string): void {
  if (!existsSync(folder) || readdirSync(folder).every((name) => name.startsWith("."))) return;
  const worker = join(folder, "offline.js");
  const build = existsSync(worker) ? /^const BUILD = (.*);/.exec(readFileSync(worker, "utf8"))?.[1] : undefined;
  if (build === undefined) refuse("folder-in-use", `${folder} holds other files; name a new or empty folder.`);
  for (const [asset] of build.matchAll(/assets\/[\w.-]+/g)) rmSync(join(folder, asset), { force: true });
}
