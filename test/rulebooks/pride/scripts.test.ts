import { pride } from "../../../src/rulebooks/pride/index.ts";
import { testScripts } from "../../support/scripts.ts";

testScripts(new URL("scripts/", import.meta.url), [pride]);
