// What the form holds. It is kept in the browser, and since the same request always gives the same
// game, that is enough for the last game to be there on return.

/** @import { Fix, Kind } from "fairgrid-api" */
/** @import { ListOptions } from "./alternatives.js" */
/** @import { List } from "./list-text.js" */

import { stored } from "../common/storage.js";
import { about, games } from "./games.js";
import { guest } from "./guest.js";
import { keepEarlier, keepGuestDraft, keepWhatEditingRemoves } from "./history.js";
import { keyOf, wordsOf } from "./list-text.js";

/** @typedef {Record<string, unknown>} Settings The API's, and also `pick` and `everyCard`. */
/** @typedef {{id: string, name: string}} Picture `name` is the word that it shows. */
/**
 * @typedef {object} Draft
 * @property {Kind} kind
 * @property {List} list While it is empty, the game is made from the example.
 * @property {ListOptions} [listOptions] The reading chosen for typed text, until it is edited.
 * @property {boolean} [isTheme] The list is a built-in theme that has not been edited.
 * @property {string} title
 * @property {string} [suggestedTitle] The list's theme or topic. Any other title is the user's own.
 * @property {string[]} [suggestedWords] The words that came with `suggestedTitle`.
 * @property {string} [instructions]
 * @property {string} [author]
 * @property {string} [copyright]
 * @property {Partial<Record<Kind, Settings>>} settings
 * @property {Picture[]} [pictures]
 * @property {boolean} [hidesCaptions]
 * @property {number} [turn] Which handful of the list is picked.
 * @property {number} [seed] Held until Shuffle, so that only the user's changes change the game.
 * @property {Partial<Record<Kind, number>>} versions The rules that its games were made by.
 */
/** @typedef {(changes: Partial<Draft>, delay?: number) => void} Change `delay` is in milliseconds. */

export const TYPING_PAUSE_MS = 400;

export const EXAMPLE = `otter: Playful, furry swimmer
heron: Tall grey bird that fishes
frog: It croaks and hops
duck: It quacks
swan: White, long-necked bird
newt: It looks like a wet lizard
snail: It carries its home
reed: Tall grass by the water
lily: Flower that floats
beaver: Builder of dams
turtle: Reptile with a shell
tadpole: Baby frog
willow: Tree that weeps
ripple: Tiny wave
pebble: Small smooth stone
minnow: Very small fish`;

/** @type {Draft} */
const FIRST_DRAFT = { kind: games[0].kind, list: "", title: "", settings: {}, versions: {} };

/** The last draft of any tab, which a new tab starts from. */
const shared = stored("draft", FIRST_DRAFT);
/** This tab's draft, once the user has changed it. */
const own = stored(
  guest ? `draft:${guest}` : "draft",
  /** @type {Draft | null} */ (null),
  "sessionStorage",
);

let current = upgraded(own.value ?? (guest ? FIRST_DRAFT : shared.value));
let lastShared = own.value ?? shared.value;

export const draft = {
  get value() {
    return current;
  },

  /** False where the browser's storage is full or forbidden. */
  get isKept() {
    return (guest ? own : shared).isKept;
  },

  /**
   * Records what the user has changed.
   * @param {Partial<Draft>} changes
   */
  edit(changes) {
    // A changed game gets the newest rules. But a set that gains cards or names must keep its
    // id, which printed cards and players' marks go by, so it keeps its rules as long as its seed.
    const keepsSeed = { ...current, ...changes }.seed === current.seed;
    const sets = Object.entries(current.versions).filter(([kind]) => about(kind).hasCards);
    const versions = keepsSeed ? Object.fromEntries(sets) : {};
    const next = { ...current, versions, ...changes };
    keepWhatEditingRemoves(current, next);
    own.value = next;
    share(next);
  },

  /**
   * Records what gives the game on show again.
   * @param {{seed: number, version: number}} request
   */
  pin({ seed, version }) {
    const next = { ...current, seed, versions: { ...current.versions, [current.kind]: version } };
    own.value &&= next;
    share(next);
  },
};

/** @param {Draft} next */
function share(next) {
  if (guest) {
    current = own.value = next;
    keepGuestDraft(next, FIRST_DRAFT);
    return;
  }
  shared.reread();
  if (shared.value !== lastShared) keepEarlier(upgraded(shared.value), next);
  current = lastShared = shared.value = next;
}

/**
 * A stored draft in today's form. Release 0.1.0 stored the example as if it had been typed, and no
 * `suggestedWords`. It and 0.2.0 stored one `version` at most, and otherwise made bingo by version 1
 * and the other games by version 2.
 * @param {Omit<Draft, "versions"> & Partial<Draft> & {version?: number}} kept
 * @returns {Draft}
 */
export function upgraded({ version, ...old }) {
  const list = old.list === EXAMPLE ? "" : old.list;
  const then = { bingo: 1, [old.kind]: version ?? (old.kind === "bingo" ? 1 : 2) };
  const versions = old.seed === undefined ? {} : then;
  const suggestion = old.suggestedTitle && { suggestedWords: wordsOf(list) };
  return { ...FIRST_DRAFT, ...suggestion, versions, ...old, list, kind: about(old.kind).kind };
}

/** The pictures of this tab's draft, and of the last one that any tab stored. */
export function picturesInDrafts() {
  return [current, shared.value].flatMap(({ pictures = [] }) => pictures);
}

/**
 * The change to this list. A suggested title stays only while the list is mostly the one that it
 * came with, or a part of that.
 * @param {List} list
 * @returns {Partial<Draft>}
 */
export function withList(list) {
  const words = new Set(wordsOf(list).map(keyOf));
  const { suggestedWords = [] } = current;
  const common = suggestedWords.filter((word) => words.has(keyOf(word))).length;
  const isSameList = 2 * common > Math.min(words.size, suggestedWords.length);
  const reset = { listOptions: undefined, isTheme: undefined, turn: undefined };
  return { list, ...reset, ...(!isSameList && withSuggestion()) };
}

/**
 * The change to another suggested title, or to none. A title that the user typed stays.
 * @param {string} [suggestedTitle]
 * @param {string[]} [suggestedWords]
 * @returns {Partial<Draft>}
 */
export function withSuggestion(suggestedTitle, suggestedWords) {
  const isTyped = current.title.trim() !== "" && current.title !== current.suggestedTitle;
  return {
    suggestedTitle,
    suggestedWords,
    title: isTyped ? current.title : (suggestedTitle ?? ""),
  };
}

/**
 * The change that patches a game's settings, as a JSON merge patch: `null` removes one. No setting
 * is an object, so there is nothing deeper to merge.
 * @param {Settings} patch
 * @returns {Partial<Draft>}
 */
export function withSettings(patch, kind = current.kind) {
  const merged = Object.entries({ ...current.settings[kind], ...patch });
  const kept = Object.fromEntries(merged.filter(([, value]) => value !== null));
  return { settings: { ...current.settings, [kind]: kept } };
}

/**
 * @param {Fix} fix
 * @returns {Partial<Draft>}
 */
export const withFix = ({ settings = {}, seed = current.seed, pick }) => ({
  ...withSettings(pick ? { ...settings, pick: pick.count } : settings),
  seed,
});

/** All that is set for the current game, even where its field does not apply. */
export const storedSettings = () => current.settings[current.kind] ?? {};

/** The same, over the game's defaults. */
export const fullSettings = () => ({ ...about(current.kind).defaults, ...storedSettings() });

export const takesList = () => about(current.kind).takesList?.(fullSettings()) ?? true;

export const takesPictures = () => about(current.kind).showsImages && takesList();
