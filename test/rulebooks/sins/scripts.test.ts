import { sins } from "../../../src/rulebooks/sins/index.ts";
import { testScripts } from "../../support/scripts.ts";

testScripts(new URL("./scripts/", import.meta.url), [sins]);
