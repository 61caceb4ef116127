import { DAY } from "../../basics/calendar.ts";
import { makePlace, Refusal, refuse } from "../../basics/refusal.ts";
import { accountOf } from "../../community/outside/identities.ts";
import { keepMemo, readMemo } from "../../community/outside/memos.ts";
import { findPlace } from "../../community/outside/people.ts";
import { newId } from "../../community/secrets.ts";
import type { TallyJob } from "../../community/tally-job.ts";
import { openHall } from "../../community/visit.ts";
import type { Question, Ruling } from "../../referee/verdict.ts";
import { pagesOf } from "../../reports/pages.ts";
import { download } from "../attachments.ts";
import { addressOf, button, type Message, MOST, menusOf, modal, type Row, rowsOf } from "../message.ts";
import { matching, option } from "../options.ts";
import type { Command, Handler, Press, Reply } from "../press.ts";
import { reportOf } from "../report.ts";
import { bold, clip, plain } from "../text.ts";
import { parseKeys } from "../typed-keys.ts";

const QUESTIONS_LAST = 7 * DAY;
const KEPT_FOR_EACH = 10;
const PASTE = ["log-1", "log-2", "log-3", "log-4", "log-5"];

/** A tally that has questions, as it is kept until they are answered. */
interface Open {
  job: TallyJob;
  asker: string;
  question: Question;
}

export const tallyCommand: Command = {
  name: "tally",
  description: "Rule on a finished fight. With no file, a form opens to paste it into",
  public: true,
  anywhere: true,
  options: [
    option("file", "A log, a saved page or an export", { kind: "file" }),
    option("text", "A short log. Discord drops its line breaks here, so the form is better"),
    option("rulebook", "If it is taken for another", { suggested: true }),
    option("type", "The type of fight, if it is taken for another"),
    option("terms", "Keys and values, with commas between"),
    option("sheets", "A file of the fighters' sheets", { kind: "file" }),
  ],
  async run(press) {
    const [file, sheets] = [press.file("file"), press.file("sheets")];
    const text = file === undefined ? press.text("text") : await download(press.settings, file);
    const hints = {
      rulebook: press.text("rulebook"),
      type: press.text("type"),
      terms: parseKeys(press.text("terms")),
      sheets: sheets && (await download(press.settings, sheets)),
    };
    return text === undefined ? pasteForm(press, hints) : { say: await firstRuling(press, { ...hints, text }) };
  },
  suggest: async ({ service }, _, typed) =>
    matching(
      service.shelf.map(({ id }) => id),
      typed,
    ),
};

export const tallyMessageCommand: Command = {
  name: "Tally this",
  public: true,
  anywhere: true,
  async run(press) {
    const message = press.data.resolved?.messages?.[press.data.target_id ?? ""];
    const file = message?.attachments?.find(({ content_type: type = "" }) => !/^(?:image|video|audio)\//.test(type));
    const text =
      file === undefined ? message?.content.replace(/^```\w*\n|\n?```$/g, "") : await download(press.settings, file);
    return { say: await firstRuling(press, { text: text || refuse("empty", "That message has no text and no log.") }) };
  },
};

const memoOf = (id: string): string => `discord tally ${id}`;

/** Only a user's latest are kept, since each may be as large as a file. They go when the account is erased. */
async function keep(press: Press, id: string, kept: Open | Omit<TallyJob, "text">): Promise<void> {
  const { service, user, username: name } = press;
  const account = await accountOf(service, { realm: "discord", user, name });
  const [index, owners] = [memoOf(`by ${user}`), { account: account.id, expiresAt: service.now() + QUESTIONS_LAST }];
  await service.storage.write(async (db) => {
    await db.lock(index);
    const ids = [id, ...((await readMemo<string[]>(db, index)) ?? [])];
    for (const old of ids.splice(KEPT_FOR_EACH)) await db.remove("memos", { id: memoOf(old) });
    await keepMemo(db, index, ids, owners);
    await keepMemo(db, memoOf(id), kept, owners);
  });
}

async function pasteForm(press: Press, hints: Omit<TallyJob, "text">): Promise<Reply> {
  const id = newId();
  await keep(press, id, hints);
  const inputs = PASTE.map((name, at) => ({
    name,
    label: at === 0 ? "Paste the log" : "More of it, if it did not fit above",
    long: true,
    optional: at > 0,
  }));
  return { modal: modal("Tally a fight", addressOf("paste", id), inputs) };
}

/** The server's own house rules come first. A log that they find no fight in is tried under every rulebook. */
async function firstRuling(press: Press, plainJob: TallyJob): Promise<Message> {
  const { service } = press;
  const place = await findPlace(service.storage, "discord", press.raw.guild_id ?? "");
  const community = place && (await service.storage.find("communities", { id: place.community }));
  if (community === undefined || (plainJob.rulebook ?? community.rulebook) !== community.rulebook)
    return rule(press, plainJob);
  const { rulebook, options, transcripts, timezone } = community;
  const job = { ...plainJob, timezone };
  const rules = { extends: rulebook, options, transcripts };
  if (community.rulebookHash !== null) {
    const { source } = (await openHall(service, service.storage, community.id)).rulebook;
    return rule(press, { ...job, rules, source });
  }
  const found = await service.tally(job).catch((error: unknown) => {
    if (error instanceof Refusal) return undefined;
    throw error;
  });
  const others = found?.ruling.fights.every((fight) => fight.rulebook !== rulebook);
  if (found !== undefined && others) return shown(press, job, found.ruling);
  return rule(press, { ...job, rules });
}

async function rule(press: Press, job: TallyJob): Promise<Message> {
  return shown(press, job, (await press.service.tally(job)).ruling);
}

/** One question is asked at a time, since an answer often settles those after it. */
async function shown(press: Press, job: TallyJob, ruling: Ruling): Promise<Message> {
  const [question] = ruling.fights.flatMap(({ questions }) => questions);
  const pages = pagesOf(ruling, job.timezone).map((page) => ({
    ...page,
    sections: page.sections.filter(({ heading }) => heading !== "Questions"),
  }));
  const answers = Object.values(job.answers ?? {});
  const answered = answers.length === 0 ? [] : [`-# Answers given: ${clip(plain(answers.join("; ")), 600)}`];
  if (question === undefined) return { ...reportOf(pages), content: answered.join("") };
  const turn = newId();
  await keep(press, turn, { job, asker: press.user, question });
  const ask = `${bold(makePlace(question))}: ${clip(plain(question.ask), 1200)}`;
  return { ...reportOf(pages), content: [...answered, ask].join("\n"), rows: choicesOf(question, turn) };
}

function choicesOf({ choices }: Question, turn: string): Row[] {
  const address = addressOf("answer", turn);
  if (choices.length <= 10) return rowsOf(choices.map((choice, at) => button(choice, addressOf(address, at))));
  if (choices.length > MOST.rows * MOST.choices) return rowsOf([button("Answer", addressOf(address, "typed"))]);
  return menusOf(
    "Your answer",
    address,
    choices.map((label, at) => ({ label, value: String(at) })),
  );
}

export const tallyHandlers: Record<string, Handler> = {
  async paste(press) {
    const hints = await readMemo<Omit<TallyJob, "text">>(press.service.storage, memoOf(press.address[0] ?? ""));
    const text = PASTE.flatMap((name) => press.text(name) ?? []).join("\n");
    return { say: await firstRuling(press, { ...hints, text }) };
  },
  async answer(press) {
    const [turn = "", pressed] = press.address;
    const { job, asker, question } = (await readMemo<Open>(press.service.storage, memoOf(turn))) ?? {};
    if (job === undefined || question === undefined) refuse("not-found", "This log is no longer kept. Tally it again.");
    if (asker !== press.user && !press.managesServer)
      refuse("forbidden", "Only whoever asked for this tally can answer. To answer otherwise, tally the log yourself.");
    const choice = press.text("choice") ?? question.choices[Number(press.data.values?.[0] ?? pressed)];
    if (choice === undefined) {
      const hint = `${question.choices[0]} … ${question.choices.at(-1)}`;
      return {
        modal: modal("Your answer", press.data.custom_id ?? "", [{ name: "choice", label: question.ask, hint }]),
      };
    }
    const answers = { ...job.answers, [question.id]: choice };
    return { update: await rule(press, { ...job, answers }) };
  },
};
