// One line a rulebook.
export { isles } from "./isles/index.ts";
export { proctor } from "./proctor/index.ts";
