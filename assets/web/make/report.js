// Shows what the server said about a game: its counts, its problems by line, and their fixes.

/** @import { Check, FieldError, Fix, Game, Reading } from "fairgrid-api" */

import { ApiError } from "../common/api.js";
import { button, fill, find, h } from "../common/dom.js";
import { counted, inPageTerms, messageOf } from "../common/words.js";
import { selectLine } from "./list-box.js";
import { settingLabel } from "./settings.js";

const verdict = find("#verdict", HTMLElement);
const problems = find("#problems", HTMLElement);
const checks = find("#checks", HTMLElement);
const readingNotes = find("#reading", HTMLElement);

/**
 * @param {Game} game
 * @param {(fix: Fix) => void} applyFix
 */
export function showReport({ request, report, reading }, applyFix) {
  const { complete, unused, warnings, fixes } = report;
  const total = request.list.length;
  const passed = report.checks.filter(({ ok }) => ok).length;
  announce(complete ? "good" : "", complete ? "Ready to play." : "Playable, but not complete.", [
    total > 0 ? `${total - unused.length} of ${counted(total, "word")} used.` : "",
    `${passed} of ${counted(report.checks.length, "check")} passed.`,
  ]);

  const offers = fixes.map((fix) => button(fix.message, () => applyFix(fix), { class: "primary" }));
  fill(problems, [
    readingNotice(reading),
    offers.length > 0 && h("li", { class: "row" }, h("b", {}, "Fix it:"), offers),
    ...unused.map(({ line, message }) => problem([line], message)),
    ...warnings.map(({ entries, message }) => {
      const lines = entries.map((entry) => request.list[entry].line);
      return problem(lines, message);
    }),
  ]);
  fill(checks, report.checks.map(checkRow));
  showReading(reading);
}

/**
 * @param {unknown} error
 * @param {() => void} retry
 */
export function showFailure(error, retry) {
  const refusal = error instanceof ApiError ? error.problem : undefined;
  const errors = refusal?.errors ?? [];
  const detail = errors.length > 0 ? [] : [messageOf(error)];
  announce("bad", errors.length > 0 ? "Something needs changing." : "No game was made.", detail);
  // Only a 422 is about what the form holds. Anything else may pass.
  const again = refusal?.status !== 422 && h("li", {}, button("Try again", retry));
  fill(problems, readingNotice(refusal?.reading), errors.map(fieldProblem), again);
  showReading(refusal?.reading);
}

/**
 * Every typed list has a note on its layout, and another if its lines have a separator. Any more
 * may mean that it was misread.
 * @param {Reading} [reading]
 */
function needsALook(reading) {
  if (!reading) return false;
  const hasSplitLines = reading.layout !== "inline" && reading.separator !== "none";
  return reading.notes.length > (hasSplitLines ? 2 : 1);
}

/** @param {Reading} [reading] */
const notesOf = (reading) => inPageTerms(reading?.notes.join(" ") ?? "");

/**
 * Under the list, which on a phone is far from the game.
 * @param {Reading} [reading]
 */
function showReading(reading) {
  fill(readingNotes, notesOf(reading));
  readingNotes.classList.toggle("notice", needsALook(reading));
}

/** @param {Reading} [reading] */
function readingNotice(reading) {
  const words = h("span", {}, h("b", {}, "Check how your list was read."), " ", notesOf(reading));
  return needsALook(reading) && h("li", { class: "notice" }, words);
}

/**
 * @param {string} tone
 * @param {string} headline
 * @param {string[]} sentences
 */
function announce(tone, headline, sentences) {
  verdict.className = `notice ${tone}`;
  fill(verdict, h("b", {}, headline), " ", sentences.join(" "));
}

/** @param {FieldError} error */
function fieldProblem({ pointer, message }) {
  const [, field, key] = pointer.split("/");
  if (field === "list" && key) return problem([Number(key) + 1], message);
  if (field === "settings" && key) return problem([], `${settingLabel(key)}: ${message}`);
  return problem([], field ? `The ${field}: ${message}` : message);
}

/**
 * @param {number[]} lines The message names every entry, so a way to the first is enough.
 * @param {string} message
 */
function problem([line], message) {
  const link = line !== undefined && button(`Line ${line}`, () => selectLine(line));
  return h("li", {}, link, h("span", {}, inPageTerms(message)));
}

/** @param {Check} check */
function checkRow({ name, expected, actual }) {
  return h("tr", {}, [
    h("th", { scope: "row" }, name.replaceAll("-", " ")),
    h("td", {}, String(expected ?? "any")),
    h("td", {}, String(actual)),
  ]);
}
