// One line a rulebook.
export { clans } from "./clans/index.ts";
export { isles } from "./isles/index.ts";
export { pride } from "./pride/index.ts";
export { proctor } from "./proctor/index.ts";
export { sins } from "./sins/index.ts";
