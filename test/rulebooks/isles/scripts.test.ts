import { isles } from "../../../src/rulebooks/isles/index.ts";
import { testScripts } from "../../support/scripts.ts";

testScripts(new URL("scripts/", import.meta.url), [isles]);
