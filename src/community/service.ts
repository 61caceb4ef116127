import type { Shelf } from "../referee/rulebook.ts";
import type { OddsJob, OddsResult } from "./odds/job.ts";
import type { DiscordLogIn } from "./outside/log-in.ts";
import type { Storage } from "./storage.ts";
import type { TallyJob, TallyResult } from "./tally-job.ts";

/** All that the use cases need from the world. */
export interface Service {
  storage: Storage;
  shelf: Shelf;
  now(): number;
  /** The address that links begin with. */
  publicUrl(): string;
  /** How long after an outage a deadline that passed during it falls, in milliseconds. */
  grace: number;
  /** Absent where no email can be sent. */
  sendMail?: ((mail: Mail) => Promise<void>) | undefined;
  discordLogIn?: DiscordLogIn | undefined;
  /** The forums that the host lets any community's owner connect. */
  forums?: readonly string[];
  /** Runs a tally where it cannot hold up a live fight. */
  tally(job: TallyJob): Promise<TallyResult>;
  /** The same for work on chances. */
  odds<Job extends OddsJob>(job: Job): Promise<OddsResult<Job>>;
}

export interface Mail {
  /** The same on every try, so that a mailbox can drop a repeat. */
  id: string;
  to: string;
  subject: string;
  text: string;
}

/** A page of the web app. Its path is in the fragment, so a secret in it reaches no log. */
export function linkTo(service: Pick<Service, "publicUrl">, path: string): string {
  return `${service.publicUrl()}/#${path}`;
}

export function apiLinkTo(service: Pick<Service, "publicUrl">, path: string): string {
  return `${service.publicUrl()}/api/v1${path}`;
}
