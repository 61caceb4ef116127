import { counted, listOf } from "../../../basics/wording.ts";
import { makeDice } from "../../../dice/source.ts";
import { inWords } from "../compile/names.ts";
import { plainWord } from "./prompt.ts";
import type { CustomEvent, Deed, Note } from "./state.ts";

export function describe(event: CustomEvent): string | undefined {
  if (event.kind === "said") return event.text;
  if (event.kind === "sealed") return `${event.by} has chosen a move in secret.`;
  return event.kind === "deed" ? describeDeed(event) : undefined;
}

/** "Ash: Attack on Bex. hit 1d20 [14] = 16; Bex's health 20 → 15." */
function describeDeed({ by, what, targets, choices = {}, notes }: Deed): string {
  const chosen = Object.entries(choices).map(([name, value]) =>
    value === true ? inWords(name) : `${inWords(name)}: ${plainWord(value)}`,
  );
  const title = `${by === undefined ? "" : `${by}: `}${what}${chosen.length > 0 ? ` (${chosen.join(", ")})` : ""}`;
  const parts: string[] = [];
  for (const [index, note] of notes.entries()) {
    const before = notes[index - 1];
    const isTotal = "is" in note && before !== undefined && "rolled" in before && inWords(before.rolled) === note.name;
    if (!isTotal) parts.push(describeNote(note));
    else if (before.faces.length > 1 || before.faces[0] !== note.is)
      parts.push(`${parts.pop()} gives ${plainWord(note.is)}`);
  }
  const working = parts.join("; ");
  return `${title}${targets ? ` on ${listOf(targets)}` : ""}${working && ` — ${working}`}${/[.!?]$/.test(working) ? "" : "."}`;
}

function describeNote(note: Note): string {
  if ("says" in note) return note.says;
  const whose = note.who === undefined ? "" : `${note.who}'s `;
  if ("rolled" in note)
    return `${whose}${inWords(note.rolled)} ${makeDice(note.faces.length, note.sides)} [${note.faces.join(", ")}]`;
  if ("is" in note) return `${whose}${note.name}${typeof note.is === "number" ? "" : ":"} ${plainWord(note.is)}`;
  if ("gauge" in note) return `${whose}${note.gauge} ${plainWord(note.from)} → ${plainWord(note.to)}`;
  if (note.stacks === 0) return `${note.who} loses ${note.effect}`;
  return `${note.who} has ${note.effect}${note.stacks > 1 ? ` ×${note.stacks}` : ""}${note.turns ? ` for ${counted(note.turns, "turn")}` : ""}`;
}
