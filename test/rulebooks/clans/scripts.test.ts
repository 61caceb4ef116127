import { clans } from "../../../src/rulebooks/clans/index.ts";
import { testScripts } from "../../support/scripts.ts";

testScripts(new URL("scripts/", import.meta.url), [clans]);
