import type { ReactNode } from "react";
import type { Task } from "../answers.ts";
import { useHall } from "../hall.tsx";

const PATHS: Partial<Record<string, string>> = {
  scene: "scenes",
  character: "characters",
  challenge: "challenges",
  tournament: "tournaments",
  transcript: "fights/transcripts",
};

/** What an id stands for, as a link where it has a page. */
export function Topic({
  id,
  topic,
  query = "",
}: {
  id: string;
  topic: Task["topic"];
  query?: string | undefined;
}): ReactNode {
  const { at } = useHall();
  if (topic === undefined) return null;
  const { kind, name } = topic;
  if (kind === "fight") return <a href={`#/fights/${id}`}>{name}</a>;
  if (kind === "posting") return <a href={`#${at}/books`}>{name}</a>;
  return PATHS[kind] === undefined ? name : <a href={`#${at}/${PATHS[kind]}/${id}${query}`}>{name}</a>;
}
