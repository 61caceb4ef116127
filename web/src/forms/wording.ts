import { isValues, type Schema } from "./schema.ts";

/** "deadlineHours" and "extra-round" as "Deadline hours" and "Extra round". */
export function labelOf(key: string): string {
  const words = key
    .replace(/([a-z\d])([A-Z])/g, (_, before, capital) => `${before} ${capital.toLowerCase()}`)
    .replace(/(?<=[a-z])[-_](?=[a-z])/g, " ")
    .replace(/\b(?:xp|hp|mp)\b/g, (initials) => initials.toUpperCase());
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function inWords(value: unknown): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value)) return value.map(inWords).join(", ") || "none";
  if (isValues(value)) return inWords(Object.entries(value).map(([key, each]) => `${key} ${inWords(each)}`));
  return String(value ?? "none");
}

/** A wide range is only a guard against nonsense, and a description may already give the range. */
export function rangeOf({ minimum = -Infinity, maximum = Infinity, description = "" }: Schema): string | undefined {
  const range = `${minimum} to ${maximum}`;
  return maximum - minimum >= 90 || description.includes(range) ? undefined : `From ${range}.`;
}

/** For the list in which one form of a value is picked. */
export function branchLabel(branch: Schema): string {
  if ("const" in branch) return labelOf(inWords(branch.const));
  if (branch.title) return branch.title;
  const keys = Object.keys(branch.properties ?? {});
  if (keys.length === 1) return `${labelOf(keys[0] as string)}…`;
  const kinds: Partial<Record<string, string>> = { array: "A list", object: "In detail", string: "Text" };
  return `${branch.type === "boolean" ? "Yes or no" : (kinds[String(branch.type)] ?? "A number")}…`;
}
