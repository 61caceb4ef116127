import type { Worth } from "../../../referee/worth.ts";
import type { Check, Event } from "../kinds.ts";

export function worth(event: Event): Worth[] {
  if (event.kind === "attack") {
    const { check, damage } = event;
    const hurt = damage?.faces.map((face): Worth => ({ face, pool: "damage", text: `+${face}`, tone: "good" }));
    return [...ofCheck(check, damage !== undefined, damage ? "hit" : "miss"), ...(hurt ?? [])];
  }
  if (event.kind !== "dodge" && event.kind !== "counter") return [];
  const held = event.answers.filter(({ result }) => result !== "landed" && result !== "failed").length;
  return ofCheck(event.check, held > 0, held === 0 ? "fails" : held < event.answers.length ? "partly" : "works");
}

/** With advantage or disadvantage, the other die is set aside. */
function ofCheck({ faces, face, critical, fumble }: Check, made: boolean, result: string): Worth[] {
  const text = critical && made ? "critical" : fumble && !made ? "fumble" : result;
  const others = faces.toSpliced(faces.indexOf(face), 1);
  return [
    { face, text, tone: made ? "good" : "bad" },
    ...others.map((other): Worth => ({ face: other, text: "unused", tone: "dropped" })),
  ];
}
