import * as z from "zod";
import { recordOf } from "../../community/fights/records.ts";
import { listFights } from "../../community/fights/show.ts";
import {
  accept,
  amend,
  challenge,
  decline,
  listChallenges,
  shownChallenge,
} from "../../community/scenes/challenges.ts";
import { hideSceneText, listScenes, openScene, runProcedure } from "../../community/scenes/scenes.ts";
import { ruleOnChallenge } from "../../community/scenes/unanswered.ts";
import { whoIsAwaited } from "../../community/scenes/waiting.ts";
import { fetchOwn, mapPage } from "../../community/visit.ts";
import * as answers from "../answers.ts";
import * as asks from "../asks.ts";
import { forMember } from "../route.ts";

const entrant = z.union([asks.name.transform((name) => ({ name })), z.looseObject({ name: asks.name })]);
const proposal = z.strictObject({
  type: z.string(),
  fighters: z
    .array(entrant)
    .min(2)
    .max(100)
    .describe("The challenger first: names, or a name with what is chosen for this fight."),
  terms: asks.fields.optional(),
  official: asks.name.nullable().optional().describe("The character who proctors or referees."),
});

export const sceneRoutes = [
  forMember(
    "GET",
    "/scenes",
    { summary: "The scenes.", query: asks.paging, answer: answers.pageOf(answers.scene) },
    (visit, { query }) => listScenes(visit, query),
  ),
  forMember(
    "POST",
    "/scenes",
    {
      summary: "Opens a scene: a thread, a room or a channel.",
      creates: true,
      body: z.strictObject({ name: asks.name }),
      answer: answers.scene,
    },
    (visit, { body }) => openScene(visit, body.name),
  ),
  forMember("GET", "/scenes/:scene", { summary: "One scene.", answer: answers.scene }, async (visit, { params }) => {
    const { id, name, length } = await fetchOwn(visit, "scenes", params.scene, "scene");
    return { id, name, entries: length };
  }),
  forMember(
    "GET",
    "/scenes/:scene/record",
    { summary: "A scene's procedures, as a record to verify.", answer: answers.record },
    async (visit, { params }) => recordOf(visit.db, await fetchOwn(visit, "scenes", params.scene, "scene")),
  ),
  forMember(
    "POST",
    "/scenes/:scene/procedures",
    {
      summary: "Does something around a fight: a healing roll, a patrol, a raid. Staff give a `reason`.",
      body: asks.step,
      answer: answers.procedure,
      repeatable: true,
    },
    (visit, { params, body, idempotencyKey }) => runProcedure(visit, params.scene, body, idempotencyKey),
  ),
  forMember(
    "POST",
    "/scenes/:scene/hidden-texts",
    {
      summary: "Staff hide the text of one entry.",
      body: z.strictObject({ entry: z.int32().min(1), reason: asks.reason }),
    },
    (visit, { params, body }) => hideSceneText(visit, params.scene, body.entry, body.reason),
  ),
  forMember(
    "GET",
    "/fights",
    {
      summary: "The community's fights.",
      query: asks.paging.extend({
        status: z.enum(["unfinished", "finished"]).optional(),
        scene: asks.id.optional(),
        character: asks.id.optional(),
      }),
      answer: answers.pageOf(answers.listedFight),
    },
    (visit, { query }) => listFights(visit, query),
  ),
  forMember(
    "GET",
    "/challenges",
    {
      summary: "The challenges.",
      query: asks.paging.extend({ status: answers.challengeStatus.optional() }),
      answer: answers.pageOf(answers.awaitedChallenge),
    },
    async (visit, { query }) => mapPage(await listChallenges(visit, query), await whoIsAwaited(visit)),
  ),
  forMember(
    "POST",
    "/challenges",
    {
      summary: "Challenges with your character. One who may not fight is told why, and until when.",
      creates: true,
      body: proposal.extend({ scene: asks.id.optional().describe("Without it, a new scene.") }),
      answer: answers.challenge,
    },
    (visit, { body }) => challenge(visit, body),
  ),
  forMember(
    "GET",
    "/challenges/:challenge",
    { summary: "One challenge.", answer: answers.awaitedChallenge },
    async (visit, { params }) =>
      (await whoIsAwaited(visit))(shownChallenge(await fetchOwn(visit, "challenges", params.challenge, "challenge"))),
  ),
  forMember(
    "PATCH",
    "/challenges/:challenge",
    {
      summary: "Offers other terms, to which the others must agree.",
      body: proposal.partial(),
      answer: answers.challenge,
    },
    (visit, { params, body }) => amend(visit, params.challenge, body),
  ),
  forMember(
    "POST",
    "/challenges/:challenge/accept",
    {
      summary: "Agrees to the terms. The fight starts, with its sheets frozen, once everyone has.",
      body: z.strictObject({
        revision: z.int().default(1).describe("The terms that you agree to."),
        fighters: z.array(entrant).max(100).optional().describe("Your own fighters, with what you choose for them."),
      }),
      answer: answers.challenge,
    },
    (visit, { params, body }) => accept(visit, params.challenge, body),
  ),
  forMember(
    "POST",
    "/challenges/:challenge/decline",
    { summary: "Declines a challenge, or withdraws your own.", answer: answers.challenge },
    (visit, { params }) => decline(visit, params.challenge),
  ),
  forMember(
    "POST",
    "/challenges/:challenge/ruling",
    {
      summary: "Staff confirm the default of an unanswered challenge, or call one off.",
      body: z.strictObject({ ruling: z.enum(["default", "call-off"]), reason: asks.reason }),
      answer: answers.challenge,
    },
    (visit, { params, body }) => ruleOnChallenge(visit, params.challenge, body.ruling, body.reason),
  ),
];
