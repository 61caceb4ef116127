import type { Books } from "../../referee/books.ts";
import type { Hall } from "../visit.ts";
import { addTask } from "./queue.ts";

/** Keeps the queue in step with what the books say that staff have yet to do. */
export async function queueWhatIsOwed(hall: Hall, books: Books): Promise<void> {
  const { db, community, rulebook } = hall;
  const owed = rulebook.upkeep?.owed?.(books);
  if (owed === undefined) return;
  const characters =
    owed.length === 0 ? [] : await db.list("characters", { community: community.id }, { only: ["id", "name"] });
  const idOf = new Map(characters.map(({ id, name }) => [name, id]));
  const wanted = new Map(
    owed.map(({ on, text }) => {
      const about = on.scene ?? idOf.get(on.character ?? "") ?? community.id;
      return [about + text, { about, text }];
    }),
  );
  for (const { id, about, text } of await db.list("tasks", { community: community.id, kind: "owed", open: true })) {
    if (!wanted.delete(about + text)) await db.update("tasks", { id }, { open: false });
  }
  for (const { about, text } of wanted.values()) await addTask(hall, "owed", about, text);
}
