/**
 * Chats put a fence around code, and people put lines of // comments in JSON. Both become blank lines, so that the rest
 * keeps its line numbers.
 */
export function unwrapped(text: string): string {
  const unfenced = text.includes("```") ? text.replace(/^```\w* *$/gm, "") : text;
  const first = /^[ \t]*(?!\/\/)(\S)/m.exec(unfenced)?.[1];
  return first === "{" || first === "[" ? unfenced.replace(/^[ \t]*\/\/.*/gm, "") : unfenced;
}
