import { consent, decline } from "./consent.ts";
import { clericHeal, convict, recordDeath, resurrect } from "./death.ts";
import { askToLeave, claimRoom, declareAggress, reportAttack } from "./home-defence.ts";
import { cheating, teamTactics } from "./penalties.ts";
import { certify, checkLog, registerAssassin, watch } from "./registers.ts";
import { acceptTransfer, free, transfer } from "./service.ts";

export const procedures = {
  consent,
  decline,
  watch,
  free,
  transfer,
  "accept-transfer": acceptTransfer,
  "ask-to-leave": askToLeave,
  "declare-aggress": declareAggress,
  "report-attack": reportAttack,
  "check-log": checkLog,
  certify,
  "register-assassin": registerAssassin,
  "claim-room": claimRoom,
  "cleric-heal": clericHeal,
  resurrect,
  "record-death": recordDeath,
  convict,
  cheating,
  "team-tactics": teamTactics,
};
