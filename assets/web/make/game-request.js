// Turns the draft into a request for a game.

/** @import { Entry, Reading } from "fairgrid-api" */

import { draft, EXAMPLE, takesList } from "./draft.js";
import { readEntries } from "./entries.js";
import { about } from "./games.js";
import { isEmpty, keyOf, wordsOf } from "./list-text.js";
import { chosenSettings } from "./settings.js";

/**
 * @typedef {object} Preparation What the page knows of a request, and the server will not say.
 * @property {boolean} [isExample]
 * @property {number} [poolSize] How many words the game's own were picked from.
 * @property {string[]} [unlisted] Wanted on every card, but not in the list.
 * @property {Reading} [reading] How the list was split, if it is sent as entries.
 */

/** @returns {Promise<Preparation & {request: object}>} */
export async function prepareRequest() {
  const { kind, list, listOptions, turn, seed, versions } = draft.value;
  const { title, instructions, author, copyright } = draft.value;
  const { pick, everyCard, ...settings } = chosenSettings();
  const request = {
    ...filledIn({ title, instructions, author, copyright }),
    settings,
    seed,
    version: versions[kind],
  };
  if (!takesList()) return { request };

  const isExample = isEmpty(list);
  const words = isExample ? EXAMPLE : list;
  // Picking needs an exact count of the entries, and text has no way to say `everyCard`.
  const split = pick === undefined && !everyCard ? undefined : await readEntries();
  const size = wordsOf(split?.list ?? words).length;
  const count = typeof pick === "number" && pick < size ? pick : undefined;
  const marked =
    split && Array.isArray(everyCard)
      ? markEveryCard(split.list, everyCard, settings.matchCase === true)
      : undefined;
  return {
    request: {
      ...request,
      settings: { ...about(kind).suit?.(count ?? size), ...settings },
      list: marked?.entries ?? (listOptions ? { ...listOptions, text: words } : words),
      pick: count === undefined ? undefined : { count, turn },
    },
    isExample,
    poolSize: count && size,
    unlisted: marked?.unlisted,
    reading: split?.reading,
  };
}

/** @param {Record<string, string | undefined>} texts */
const filledIn = (texts) =>
  Object.fromEntries(Object.entries(texts).filter(([, text]) => text?.trim()));

/**
 * @param {Entry[]} list
 * @param {string[]} wanted
 * @param {boolean} matchesCase
 */
function markEveryCard(list, wanted, matchesCase) {
  const key = matchesCase ? (/** @type {string} */ word) => word.normalize() : keyOf;
  const [wantedKeys, listedKeys] = [wanted, wordsOf(list)].map((words) => new Set(words.map(key)));
  return {
    entries: list.map((entry) => ({ ...entry, everyCard: wantedKeys.has(key(entry.text)) })),
    unlisted: wanted.filter((word) => !listedKeys.has(key(word))),
  };
}
