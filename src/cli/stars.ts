import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";

/** Windows' shells hand `*.yaml` over as it was typed. A name that matches nothing stays, to be refused as missing. */
export function expandStars(paths: readonly string[]): string[] {
  return paths.flatMap((path) => {
    const [folder, [start = "", end, ...more]] = [dirname(path), basename(path).toLowerCase().split("*")];
    if (end === undefined || more.length > 0 || existsSync(path)) return path;
    if (!existsSync(folder) || !statSync(folder).isDirectory()) return path;
    const fits = (name: string): boolean => name.startsWith(start) && name.slice(start.length).endsWith(end);
    const names = readdirSync(folder).filter((name) => fits(name.toLowerCase()));
    // Page 10 comes after page 9.
    names.sort(new Intl.Collator("en", { numeric: true }).compare);
    return names.length === 0 ? path : names.map((name) => join(folder, name));
  });
}
