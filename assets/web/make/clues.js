// "Write missing clues".

/** @import { Entry } from "fairgrid-api" */

import { writeClues } from "../common/api.js";
import { button, find } from "../common/dom.js";
import { counted, messageOf } from "../common/words.js";
import { draft } from "./draft.js";
import { plainEntries, readEntries } from "./entries.js";
import { limits } from "./games.js";
import { awaitLatest, say, take } from "./offers.js";
import { chosenLanguage, originOf } from "./suggestions.js";

/** @typedef {{clues: Map<string, Entry["clue"]>, notes: string[]}} Written By each entry's text. */

const cluesButton = find("#clues", HTMLElement);

export function connectClues() {
  cluesButton.addEventListener("click", writeMissingClues);
}

/** @param {Entry[]} entries Those of the game on show. */
export function offerClues(entries) {
  cluesButton.hidden = withoutClues(entries).length === 0;
}

export function writeMissingClues() {
  awaitLatest("Writing clues…", fetchClues(), addUnlessEdited);
  cluesButton.focus();
}

/** @param {Entry[]} entries */
const withoutClues = (entries) => entries.filter(({ clue }) => !clue);

/**
 * If a part fails, the clues before it are kept.
 * @returns {Promise<Written>}
 */
async function fetchClues() {
  const { suggestedTitle, title } = draft.value;
  const about = { theme: suggestedTitle ?? (title.trim() || undefined), ...chosenLanguage() };
  /** @type {Written} */
  const { clues, notes } = { clues: new Map(), notes: [] };
  for (const part of inParts(plainEntries((await readEntries()).list))) {
    try {
      const written = await writeClues({ list: part, ...about });
      for (const { text, clue } of written.list) clues.set(text, clue ?? clues.get(text));
      notes[0] = `The new clues are ${originOf(written)}`;
    } catch (error) {
      if (notes.length === 0) throw error;
      notes.push(messageOf(error));
      break;
    }
  }
  return { clues, notes };
}

/** @param {Entry[]} entries */
function inParts(entries) {
  const waiting = withoutClues(entries);
  const count = Math.ceil(waiting.length / limits.clues);
  if (count <= 1) return [entries];
  // The parts are even, since a last part of one word would fail for a single bad clue.
  const size = Math.ceil(waiting.length / count);
  return Array.from({ length: count }, () => waiting.splice(0, size));
}

/**
 * Adding clues rewrites the box, which must not happen under the hands of someone who is typing.
 * @param {Written} written
 * @param {boolean} wasEdited
 */
function addUnlessEdited(written, wasEdited) {
  if (!wasEdited) return add(written);
  const note =
    "The clues are ready. You have changed your list since asking, so it was left as it is.";
  return say(note, [button("Add the clues", () => add(written))]);
}

/** @param {Written} written */
function add(written) {
  awaitLatest("Adding the clues…", readEntries(), (read, wasEdited) => {
    if (wasEdited) return addUnlessEdited(written, true);
    const list = read.list.map(({ text, clue, answer }) => ({
      text,
      answer,
      clue: clue ?? written.clues.get(text),
    }));
    const missing = withoutClues(list).length;
    const rest = missing > 0 ? [`There is still no clue for ${counted(missing, "word")}.`] : [];
    return take({ list, note: [...written.notes, ...rest].join(" "), isAmendment: true });
  });
}
