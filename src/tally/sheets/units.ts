import { refuse } from "../../basics/refusal.ts";

/** A key that people write with its unit, such as an age. It is given as the metadata `measure` of the key's schema. */
export interface Measure {
  /** What each unit is worth in the key's own, which comes first. Their initials differ. */
  units: Record<string, number>;
  /** Up to this, a number with no unit could be in any of them. */
  unclearUpTo?: number;
}

const LONGEST = 40;
const AMOUNT = /(\d+(?:\.\d+)?) ?([a-z]+)\.?(?:,| and| &)? ?/g;

/** "y", "yrs" and "years" are all a year: a unit's letters in their order, from the first. */
function unitOf(word: string, units: readonly string[]): string | undefined {
  const letters = new RegExp(`^${[...word].join(".*")}`);
  return units.find((unit) => letters.test(`${unit}s`));
}

/** "3y 4m", or "3" under "Age (years)", in the key's own unit. Anything else is left for the schema to judge. */
export function measured(cell: string, heading: string, { units, unclearUpTo = 0 }: Measure): string {
  const names = Object.keys(units);
  const text = cell
    .trim()
    .toLowerCase()
    .replace(/ old$/, "")
    .replace(/^([a-z]+)\.? ?(\d+)$/, "$2 $1");
  if (text.length > LONGEST) return cell;
  const worth = (amount: string, unit: string | undefined): number =>
    Number(amount) * (units[unit ?? ""] ?? Number.NaN);
  if (/^\d+(?:\.\d+)?$/.test(text)) {
    const words = heading.split(/[^A-Za-z]+|(?<=[a-z])(?=[A-Z])/).filter(Boolean);
    const unit = names.find(
      (name) => words.some((word) => unitOf(word.toLowerCase(), [name])) || heading.toLowerCase().includes(name),
    );
    if (unit !== undefined && unit !== names[0]) return String(Math.floor(worth(text, unit)));
    if (unit !== undefined || Number(text) > unclearUpTo || unclearUpTo === 0) return cell;
    const ways = names.map((name) => `${name}s`).join(" or ");
    refuse(
      "no-unit",
      `${heading} ${text} could be ${ways}. Say which in the cell, or in the heading: "${heading} (${names[0]}s)".`,
    );
  }
  if (text.replace(AMOUNT, "") !== "") return cell;
  const parts = [...text.matchAll(AMOUNT)].map(([, amount = "", word = ""]) => worth(amount, unitOf(word, names)));
  const total = parts.reduce((sum, part) => sum + part, 0);
  return Number.isNaN(total) ? cell : String(Math.floor(total));
}
