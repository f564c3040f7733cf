// Fills the list from a built-in theme, or with a language model's ideas on a topic.

/** @import { Suggestions } from "fairgrid-api" */

import { getTheme, listThemes, suggestIdeas } from "../common/api.js";
import { find, onSubmit } from "../common/dom.js";
import { counted, warningWording } from "../common/words.js";
import { draft, storedSettings } from "./draft.js";
import { awaitLatest, complain, propose } from "./offers.js";

const themes = find("#theme", HTMLSelectElement);
const topic = find("[form=ideas][name=theme]", HTMLInputElement);

/** @type {string | undefined} The theme or topic of the list in the box. */
let subject;

export function connectSuggestions() {
  themes.addEventListener("change", () => {
    if (themes.value) awaitLatest("Fetching the theme…", fromTheme(themes.value), propose);
  });
  // The list may change from here on, and the same theme must be there to pick again.
  themes.addEventListener("blur", () => (themes.value = ""));
  onSubmit(find("#ideas", HTMLFormElement), () =>
    awaitLatest("Thinking of ideas…", fromIdeas(topic.value), propose),
  );
  offerThemes().catch(complain);
}

/** A topic leaves its box with the list that it gave. */
export function withdrawStaleTopic() {
  const { suggestedTitle } = draft.value;
  if (suggestedTitle !== subject && topic.value === subject) topic.value = "";
  subject = suggestedTitle;
}

async function offerThemes() {
  const listed = await listThemes();
  themes.append(...listed.themes.map(({ slug, title }) => new Option(title, slug)));
}

/** @param {string} slug */
async function fromTheme(slug) {
  const { list, title } = await getTheme(slug);
  const note = `${counted(list.length, "word")}, with clues.`;
  return { list, title, note, changes: { isTheme: true } };
}

/** @param {string} theme */
async function fromIdeas(theme) {
  const ideas = await suggestIdeas({ theme, game: draft.value.kind, ...chosenLanguage() });
  const note = `${counted(ideas.list.length, "idea")} ${originOf(ideas)}`;
  return { list: ideas.list, title: theme, note };
}

/**
 * Ends a sentence about suggestions with where they come from, and adds the server's warnings.
 * @param {Suggestions} suggestions
 */
export function originOf({ source, warnings }) {
  const origin = source === "model" ? "a language model. Read them first" : "a built-in theme";
  return [`from ${origin}.`, ...warnings.map(warningWording)].join(" ");
}

export function chosenLanguage() {
  const { language } = storedSettings();
  return typeof language === "string" ? { language } : {};
}
