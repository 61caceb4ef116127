import type { Fields } from "../../referee/schema.ts";
import type { News } from "./news.ts";

export type Platform = "discord" | "discourse";

/** Where a community plays besides the web app: a Discord server, or a forum. */
export interface Place {
  id: string;
  community: string;
  platform: Platform;
  /** A server's id, or a forum's URL. */
  address: string;
  /** Whoever holds this role there is staff here. */
  staffRole: string | null;
  /** Where staff are told of a message that cannot be delivered. */
  staffChannel: string | null;
  /** What lets us in. It is never shown or exported. */
  keys: { username: string; apiKey: string; secret: string } | null;
}

/** Who an account is on a platform. */
export interface Identity {
  id: string;
  /** "discord", or a forum's place: each forum numbers its own users, and vouches for nobody else's. */
  realm: string;
  user: string;
  name: string;
  account: string;
}

/** A scene is told in a channel or a topic. */
export interface Channel {
  id: string;
  community: string;
  place: string;
  channel: string;
  scene: string;
}

/** Something small that a door must remember. */
export interface Memo {
  id: string;
  community: string | null;
  account: string | null;
  value: { kept?: unknown };
  expiresAt: number | null;
}

/** An email, or a message for a channel, that is still to be sent. */
export interface Letter<Body = Fields> {
  id: string;
  by: Platform | "mail";
  /** A line's letters go out one at a time, in order. An email is a line of its own. */
  line: string;
  position: number;
  community: string | null;
  account: string | null;
  body: Body;
  writtenAt: number;
  tries: number;
  /** Null behind another letter, and once it is given up. */
  sendAt: number | null;
  /** Why the last try failed. */
  failure: string | null;
  givenUp: boolean;
}

export type Message = {
  place: string;
  channel: string;
  scene?: string | undefined;
  news: News;
  /** The characters whose players are called. */
  awaited: string[];
  /** What caused it, if that was said in this same place. */
  ref?: string | undefined;
};
