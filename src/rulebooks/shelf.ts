import type { Shelf } from "../referee/rulebook.ts";
import * as registry from "./registry.ts";

/** The rulebooks that ship. Each is typed for itself; from here on, the referee alone handles their states. */
export const shelf = Object.values(registry) as unknown as Shelf;
