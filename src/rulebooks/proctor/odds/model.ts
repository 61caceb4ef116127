import type { OddsModel } from "../../../referee/chances.ts";
import type { ProctorKinds } from "../kinds.ts";
import { exact } from "./exact.ts";
import { policies } from "./policies.ts";

export const odds: OddsModel<ProctorKinds> = { policies, exact, opener: ({ order }) => order[0] };
