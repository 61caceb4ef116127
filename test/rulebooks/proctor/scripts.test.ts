import { proctor } from "../../../src/rulebooks/proctor/index.ts";
import { testScripts } from "../../support/scripts.ts";

testScripts(new URL("scripts/", import.meta.url), [proctor]);
