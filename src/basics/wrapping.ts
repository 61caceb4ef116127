/**
 * Chats put a fence around code, and people put lines of // comments in JSON. Both become blank lines, so that the rest
 * keeps its line numbers.
 */
export function unwrapped(text: string): string {
  const unfenced = text.includes("```") ? text.replace(/^```\w* *$/gm, "") : text;
  const first = /^[ \t]*(?!\/\/)(\S)/m.exec(unfenced)?.[1];
  return first === "{" || first === "[" ? unfenced.replace(/^[ \t]*\/\/.*/gm, "") : unfenced;
}

/** The line at which `JSON.parse` gave up, if its error says. */
export function lineOfJsonFault(text: string, error: unknown): number | undefined {
  const position = /position (\d+)/.exec(String(error))?.[1];
  return position === undefined ? undefined : text.slice(0, Number(position)).split("\n").length;
}
