// Puts a list that comes from elsewhere into the box, with a way back, and never over fresh typing.

/** @import { Entry } from "fairgrid-api" */
/** @import { Change, Draft } from "./draft.js" */

import { button, fill, find, h } from "../common/dom.js";
import { messageOf } from "../common/words.js";
import { draft, storedSettings, withList, withSettings, withSuggestion } from "./draft.js";
import { plainEntries, readEntries } from "./entries.js";
import { about } from "./games.js";
import { keepEarlier } from "./history.js";
import { isEmpty, keyOf, wordsOf } from "./list-text.js";

/**
 * @typedef {object} Offer
 * @property {Entry[]} list
 * @property {string} note
 * @property {string} [title]
 * @property {Partial<Draft>} [changes] What else changes with the list.
 * @property {boolean} [isAmendment] It is the user's list with something added.
 * @property {HTMLElement} [choice] Other ways to read its source.
 */

/** A theme is long enough for bingo, which is too long for a child's first word search. */
export const HANDFUL = 15;

const status = find("#source-status", HTMLElement);

/** @type {Change} */
let change;
/** @type {Promise<unknown> | undefined} */
let latest;
/** @type {{offer: Offer, before: Draft, trim: HTMLElement} | undefined} Until the list is edited. */
let taken;
/** @type {{notice: HTMLElement, list: Draft["list"]} | undefined} */
let complaint;

/** @param {Change} onChange */
export function connectOffers(onChange) {
  change = onChange;
}

/**
 * "Undo" and the other readings replace the list, so they go as soon as it is edited. So does the
 * news that no list came.
 */
export function withdrawStaleOffers() {
  if (complaint?.list !== draft.value.list) complaint?.notice.remove();
  if (!taken) return;
  const { list, kind } = draft.value;
  // Cards need all the words that they can get.
  taken.trim.hidden = list.length <= HANDFUL || about(kind).hasCards || "pick" in storedSettings();
  if (list === taken.offer.list) return;
  if (status.contains(taken.trim)) fill(status);
  taken = undefined;
}

/**
 * Says what is under way, and hands on the result unless something else was asked for since.
 * @template Result
 * @param {string} waiting
 * @param {Promise<Result>} task
 * @param {(result: Result, wasEdited: boolean) => unknown} finish
 * @param {(error: unknown) => void} [fail]
 */
export async function awaitLatest(waiting, task, finish, fail = complain) {
  const { list } = draft.value;
  latest = task;
  say(waiting);
  try {
    const result = await task;
    if (latest === task) await finish(result, draft.value.list !== list);
  } catch (error) {
    if (latest === task) fail(error);
  }
}

/**
 * Replaces the list, or asks first if the user has typed in it while waiting.
 * @param {Offer} offer
 * @param {boolean} wasEdited
 */
export function propose(offer, wasEdited) {
  if (!wasEdited) return take(offer);
  say(`${offer.note} You have changed your list since asking, so it was left as it is.`, [
    button("Add to my list", () =>
      awaitLatest("Adding…", withAdded(offer.list), (list, wasEditedAgain) =>
        propose({ list, note: offer.note, isAmendment: true }, wasEditedAgain),
      ),
    ),
    button("Replace my list", () => take(offer)),
  ]);
}

/**
 * The user's entries, and after them those of `more` that are new.
 * @param {Entry[]} more
 */
export async function withAdded(more) {
  const own = isEmpty(draft.value.list) ? [] : (await readEntries()).list;
  const listed = new Set(wordsOf(own).map(keyOf));
  return [...own, ...more.filter(({ text }) => !listed.has(keyOf(text)))];
}

/** @param {Offer} offer */
export function take({ list: entries, ...rest }) {
  const { note, title, changes, isAmendment, choice } = rest;
  const list = plainEntries(entries);
  const words = wordsOf(list);
  const keys = new Set(words.map(keyOf));
  const all = {
    ...withList(list),
    ...(title && withSuggestion(title, words)),
    ...(!isAmendment && {
      pictures: draft.value.pictures?.filter(({ name }) => keys.has(keyOf(name))),
    }),
    ...changes,
  };
  // After several lists in a row, the one to go back to is the user's own.
  const follows = taken && !taken.offer.isAmendment && !isAmendment;
  const before = (follows && taken?.before) || draft.value;
  const trim = button(`Use ${HANDFUL} at random`, () => change(withSettings({ pick: HANDFUL })));
  taken = { offer: { list, ...rest }, before, trim };
  keepEarlier(draft.value, { ...draft.value, ...all });
  change(all);
  say(note, [trim, button("Undo", () => undo(before)), choice]);
}

/** @param {Draft} before */
function undo(before) {
  const { list, listOptions, isTheme, turn, pictures, suggestedTitle, suggestedWords } = before;
  const suggestion = withSuggestion(suggestedTitle, suggestedWords);
  change({ list, listOptions, isTheme, turn, pictures, ...suggestion });
  fill(status);
}

/**
 * @param {string} message
 * @param {(HTMLElement | undefined)[]} [actions]
 */
export function say(message, actions = []) {
  fill(status, h("div", { class: "notice good row" }, h("span", {}, message), actions));
}

/** @param {HTMLElement} question */
export function ask(question) {
  fill(status, h("div", { class: "notice" }, question));
}

/** @param {unknown} error */
export function complain(error) {
  const notice = h("p", { class: "notice bad" }, messageOf(error));
  // For someone who is typing, the next letter would remove it before it was read.
  const isTyping = document.activeElement === find("#list", HTMLElement);
  complaint = isTyping ? undefined : { notice, list: draft.value.list };
  fill(status, notice);
}
