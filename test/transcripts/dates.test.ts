import { expect, test } from "vitest";
import { datePosts, readDates } from "../../src/transcripts/dates.ts";

const utc = (time) => Date.parse(`${time}Z`);

test.each([
  ["03-22-2024, 04:12 PM", "2024-03-22T16:12"],
  ["03-22-24, 12:05 AM", "2024-03-22T00:05"],
  ["03-22-2024, 12:05 PM", "2024-03-22T12:05"],
  ["Mon Jan 01, 2007 1:37 pm", "2007-01-01T13:37"],
  ["01 Jan 2007, 13:37", "2007-01-01T13:37"],
  ["Jan 1st, '07, 13:37", "2007-01-01T13:37"],
  ["22nd March, 2024, 4:12 p.m.", "2024-03-22T16:12"],
  ["March 22, 2024, 04:12:09 PM", "2024-03-22T16:12:09"],
  ["Sept 2, 2024 at 4:12pm", "2024-09-02T16:12"],
  ["Mar 22, 2024 16:12:00 GMT -5", "2024-03-22T21:12"],
  ["Mar 22, 2024 16:12:00 GMT 2", "2024-03-22T14:12"],
  ["3/14/2026 4:12\u202fPM", "2026-03-14T16:12"],
  ["14/03/2026 16:12", "2026-03-14T16:12"],
  ["14.03.2026 16:12", "2026-03-14T16:12"],
  ["14-Mar-26 04:12 PM", "2026-03-14T16:12"],
  ["Saturday, March 14, 2026 4:12 PM", "2026-03-14T16:12"],
  ["2026-03-14T16:12:00.25+05:30", "2026-03-14T10:42:00.250"],
  ["2024-03-22T16:12:00-0500", "2024-03-22T21:12"],
  ["Sat Mar 14 21:00:00 2026", "2026-03-14T21:00"],
  ["10:25 PM - 13 April, 2025", "2025-04-13T22:25"],
])("%s", (printed, time) => {
  expect(readDates([printed])).toEqual({ times: [utc(time)] });
});

test.each([
  "Jan 1st, '07",
  "14.03.2026",
  "Yesterday, 04:12 PM",
  "3 hours ago",
  "02-30-2024, 04:12 PM",
  "03-22-2024, 25:00",
  "",
])("%j has no usable time", (printed) => expect(readDates([printed]).times).toEqual([undefined]));

test("one impossible month settles the order for all", () => {
  expect(readDates(["04/03/2026 10:00", "13/03/2026 10:00"])).toEqual({
    times: [utc("2026-03-04T10:00"), utc("2026-03-13T10:00")],
  });
});

test("the order of the posts settles it next", () => {
  expect(readDates(["12/03/2026 10:00", "01/04/2026 10:00"])).toEqual({
    times: [utc("2026-03-12T10:00"), utc("2026-04-01T10:00")],
  });
});

test("both readings are given while it stays open", () => {
  expect(readDates(["03/04/2026 10:00", "03/05/2026 10:00"])).toEqual({
    times: [utc("2026-03-04T10:00"), utc("2026-03-05T10:00")],
    dayFirst: [utc("2026-04-03T10:00"), utc("2026-05-03T10:00")],
  });
});

test("among dates in both orders, one that reads either way has no time", () => {
  expect(readDates(["03/14/2026 10:00", "15/03/2026 10:00", "03/04/2026 10:00"]).times).toEqual([
    utc("2026-03-14T10:00"),
    utc("2026-03-15T10:00"),
    undefined,
  ]);
});

test("a zone applies across its clock change, but not to a date with its own", () => {
  const printed = ["Mar 8, 2025 12:00", "Mar 9, 2025 12:00", "2025-03-10T12:00:00Z"];
  expect(readDates(printed, "America/New_York").times).toEqual(
    ["2025-03-08T17:00", "2025-03-09T16:00", "2025-03-10T12:00"].map(utc),
  );
});

test.each([
  ["Yesterday, 04:12 PM", "2025-02-28T16:12"],
  ["Today, 01:00 AM", "2025-03-01T01:00"],
  ["20 minutes ago", "2025-03-01T09:40"],
  ["3 hours ago", "2025-03-01T06:01"],
  ["2 days ago", undefined],
])("the page's own time dates %s", (date, time) => {
  const post = { line: 1, author: "Ash", text: "", rolls: [] };
  datePosts([{ post, date, now: "March 1, 2025, 10:00 AM" }]);
  expect(post.at).toBe(time && utc(time));
});
