// npm runs this to build a package from a checkout or a git address.
import { getReady } from "./ready.js";

getReady({ withStore: false, installed: true });
await import("./build-library.js");
