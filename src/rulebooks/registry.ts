// One line a rulebook.
export { isles } from "./isles/index.ts";
