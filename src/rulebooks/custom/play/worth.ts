import type { Worth } from "../../../referee/worth.ts";
import { inWords } from "../compile/names.ts";
import { plainWord } from "./prompt.ts";
import type { CustomEvent } from "./state.ts";

/** What a lone die came to, once its bonus was added or its row looked up. */
export function worth(event: CustomEvent): Worth[] {
  if (event.kind !== "deed") return [];
  return event.notes.flatMap((note, at) => {
    const next = event.notes[at + 1];
    if (!("rolled" in note) || next === undefined || !("is" in next) || next.name !== inWords(note.rolled)) return [];
    const [face, another] = note.faces;
    const before = event.notes[at - 1];
    const alone =
      another === undefined && !(before !== undefined && "rolled" in before && before.rolled === note.rolled);
    if (face === undefined || !alone || face === next.is) return [];
    const whose = note.who === undefined ? "" : `${note.who}: `;
    const text = typeof next.is === "number" ? `= ${next.is}` : plainWord(next.is);
    return { face, text, pool: whose + note.rolled };
  });
}
