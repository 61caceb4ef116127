import { printable } from "./page.ts";

export interface Appointment {
  id: string;
  at: number;
  title: string;
  link?: string;
}

/** A calendar must hold something, even when nothing is due. */
const UTC = [
  "BEGIN:VTIMEZONE",
  "TZID:UTC",
  "BEGIN:STANDARD",
  "DTSTART:19700101T000000",
  "TZOFFSETFROM:+0000",
  "TZOFFSETTO:+0000",
  "END:STANDARD",
  "END:VTIMEZONE",
];

/** An iCalendar feed (RFC 5545). Its times are UTC, which each calendar shows in its own zone. */
export function makeCalendar(appointments: readonly Appointment[], now: number): string {
  const events = appointments.flatMap(({ id, at, title, link }) => [
    "BEGIN:VEVENT",
    `UID:${id}`,
    `DTSTAMP:${makeStamp(now)}`,
    `DTSTART:${makeStamp(at)}`,
    `SUMMARY:${escaped(title)}`,
    ...(link === undefined ? [] : [`URL:${link}`]),
    ...["BEGIN:VALARM", "ACTION:DISPLAY", `DESCRIPTION:${escaped(title)}`, "TRIGGER:-PT12H", "END:VALARM"],
    "END:VEVENT",
  ]);
  const lines = [
    "BEGIN:VCALENDAR",
    "VERSION:2.0",
    "PRODID:-//Dicewarden//EN",
    "X-WR-CALNAME:Dicewarden",
    ...UTC,
    ...events,
    "END:VCALENDAR",
  ];
  return lines.map((line) => `${folded(line)}\r\n`).join("");
}

const makeStamp = (at: number): string => new Date(at).toISOString().replace(/[-:]|\.\d+/g, "");
const escaped = (text: string): string => printable(text).replace(/[\\;,]/g, "\\$&");

/** A line is at most 75 bytes, and goes on after a space. */
function folded(line: string): string {
  const encoder = new TextEncoder();
  let [text, bytes] = ["", 0];
  for (const character of line) {
    const size = encoder.encode(character).length;
    if (bytes + size > 75) [text, bytes] = [`${text}\r\n `, 1];
    text += character;
    bytes += size;
  }
  return text;
}
