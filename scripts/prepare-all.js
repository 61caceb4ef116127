import { getReady } from "./ready.js";

getReady({ withStore: true });
