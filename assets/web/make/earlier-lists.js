// "Earlier lists": the drafts that were replaced, each a click away.

/** @import { Change } from "./draft.js" */
/** @import { Earlier } from "./history.js" */

import { button, fill, find, h, isolated } from "../common/dom.js";
import { counted } from "../common/words.js";
import { draft, upgraded } from "./draft.js";
import { earlierDrafts, forget, keepEarlier } from "./history.js";
import { wordsOf } from "./list-text.js";

const WORDS_SHOWN = 6;

const area = find("#earlier", HTMLDetailsElement);
const rows = find("#earlier ul", HTMLElement);
const unsaved = find("#unsaved", HTMLElement);
const times = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" });

/** @type {Change} */
let change;
/** @type {Earlier[]} */
let shown = [];

/** @param {Change} onChange */
export function connectEarlierLists(onChange) {
  change = onChange;
  addEventListener("storage", showEarlierLists);
}

export function showEarlierLists() {
  unsaved.hidden = draft.isKept;
  const latest = earlierDrafts();
  if (latest.length === shown.length && latest.every((each, at) => each === shown[at])) return;
  shown = latest;
  area.hidden = shown.length === 0;
  fill(rows, shown.map(row));
}

/** @param {Earlier} earlier */
function row(earlier) {
  const words = wordsOf(earlier.draft.list);
  const name = earlier.draft.title.trim() || words.slice(0, WORDS_SHOWN).join(", ") || "No words";
  const opener = button("", () => open(earlier));
  opener.append(
    h("b", {}, isolated(name)),
    h(
      "span",
      { class: "hint" },
      ` ${counted(words.length, "word")}, ${times.format(earlier.time)}`,
    ),
  );
  const remove = () => {
    forget(earlier);
    showEarlierLists();
  };
  return h("li", {}, opener, button("Forget", remove, { "aria-label": `Forget ${name}` }));
}

/** @param {Earlier} earlier */
function open({ draft: wanted }) {
  keepEarlier(draft.value, wanted);
  const cleared = Object.fromEntries(Object.keys(draft.value).map((name) => [name, undefined]));
  area.open = false;
  change({ ...cleared, ...upgraded(wanted) });
  find("#list", HTMLElement).focus();
}
