export { detect } from "./detect.ts";
export { interpret } from "./interpret.ts";
