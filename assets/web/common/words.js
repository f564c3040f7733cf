// Wording of the Make page. What players see is in messages.js.

/** @import { Game } from "fairgrid-api" */

import { isolatedText } from "./dom.js";
import { MESSAGES } from "./messages.js";
import { ApiError } from "./request.js";

/** @param {Pick<Game, "kind" | "puzzle">} game */
export const titleOf = (game) => game.puzzle.title ?? MESSAGES[`kind-${game.kind}`];

/**
 * "1 card", "30 cards".
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

const MOST_QUOTED = 5;

/**
 * “a”, “b”, and “c”, or the first few of many.
 * @param {string[]} texts
 */
export function quoted(texts) {
  const first = texts.slice(0, MOST_QUOTED).map((text) => `“${isolatedText(text)}”`);
  const rest = texts.length > MOST_QUOTED ? [`${texts.length - MOST_QUOTED} more`] : [];
  return new Intl.ListFormat("en").format([...first, ...rest]);
}

/**
 * By code, for problems whose `detail` is written for a developer or the server's operator.
 * @type {Record<string, string | undefined>}
 */
const PROBLEMS = {
  unauthorized: MESSAGES["problem-unauthorized"],
  "links-not-configured":
    "This server is not set up for players’ links. Ask whoever runs it to set FAIRGRID_LINK_KEYS.",
  "body-too-large": "That is too much for this server. Use a shorter list or a smaller file.",
  "blocked-theme": "The topic or title has a word that does not suit a family game. Reword it.",
  "unscreened-language":
    "Ideas in this language cannot be checked for rude words. Choose another language, or type your own words.",
  "ideas-not-configured":
    "This server has words and clues only for its own themes. Pick a theme, or type your own.",
  "too-few-ideas": "Too little came back that was usable. Try again, or name another topic.",
  "model-timeout": "The language model took too long. Try again.",
  "model-failed": "The language model failed. Try again, or tell whoever runs this server.",
};

/**
 * Phrases in the server's messages that mean nothing to a teacher, and what to say instead.
 * @type {[RegExp, string][]}
 */
const PHRASES = [
  [/ in \d+ steps of search \([^)]*\)/, ""],
  [/ That is no proof that nothing fits\./, ""],
  [/a BCP 47 language tag such as "en" or "pt-BR"/, "a language from the menu"],
  [/, or give the entry an `answer` for the grid \([^)]*\)/, ""],
  [/, with seed \d+/, ""],
  [/Let the server choose the size/, "Choose the size for me"],
  [
    /The token has \d+ characters.*/,
    "This game’s links are so long that some mail programs break them.",
  ],
  [/Lower `count`/, "Use fewer words"],
  [/`pieces: "several"`/, "`pieces=several`"],
  [/have `everyCard`/, "are under `everyCard`"],
  [/,? with FAIRGRID_\w+/, ""],
];

/**
 * What went wrong, for a teacher.
 * @param {unknown} error
 */
export function messageOf(error) {
  if (!(error instanceof ApiError)) return error instanceof Error ? error.message : String(error);
  const { code, detail, errors = [] } = error.problem;
  // This detail starts with a JSON pointer.
  const said = code === "invalid-request" && errors.length > 0 ? errors[0].message : detail;
  return PROBLEMS[code] ?? inPageTerms(said);
}

/**
 * A message from the server, with each `name` or `name=value` called what the page's control is.
 * @param {string} message
 */
export function inPageTerms(message) {
  // What stands in quotation marks is the user's own text, and is passed over.
  const phrases = new RegExp(['"[^"]*"', ...PHRASES.map(([{ source }]) => source)].join("|"), "g");
  const plain = message.replace(phrases, (match) => {
    const phrase = match.startsWith('"') ? undefined : PHRASES.find(([it]) => it.test(match));
    return phrase?.[1] ?? match;
  });
  return plain.replace(/"[^"]*"|`([\w-]+)(?:=([\w-]+))?`/g, (match, name, value) =>
    name ? `“${controlWording(name, value)}”` : `"${isolatedText(match.slice(1, -1))}"`,
  );
}

/**
 * @param {string} name
 * @param {string} [value]
 */
function controlWording(name, value) {
  // Some names have a control in each game, or in both the form and the Print dialog.
  const controls = [...document.querySelectorAll(`label:not([hidden]) > [name="${name}"]`)];
  const control = controls.find((it) => it.closest("dialog[open]")) ?? controls.at(0);
  // A bare name may also be one of a menu's values, as in "the pattern `line`".
  const option = document.querySelector(`option:is([value="${name}"], [data-value="${name}"])`);
  const label = (control?.parentElement?.firstChild ?? option)?.textContent?.trim() || name;
  if (value === undefined) return label;
  return `${label}: ${control?.querySelector(`[value="${value}"]`)?.textContent ?? value}`;
}
