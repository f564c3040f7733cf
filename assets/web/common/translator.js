// Puts values into the messages of one language. Two games on a page may each have their own.

/** @import { PlayerWords } from "fairgrid-api" */
/** @import { Child } from "./dom.js" */
/** @import { MessageId } from "./messages.js" */

import { isolated, isolatedText } from "./dom.js";
import { MESSAGES } from "./messages.js";
import { RequestError, requestJson, serverUrl } from "./request.js";

/** @typedef {Record<string, string | number>} Values */

/** A game in English is better than a long wait for its translation. */
const PATIENCE_MS = 5000;

/** @type {Record<string, MessageId | undefined>} */
const PROBLEMS = {
  "no-token": "problem-no-token",
  "bad-token": "problem-bad-token",
  "game-changed": "problem-game-changed",
  "links-not-configured": "problem-no-links",
  unauthorized: "problem-unauthorized",
  "rate-limited": "problem-busy",
  overloaded: "problem-busy",
  unreachable: "problem-unreachable",
  timeout: "problem-timeout",
};

export class Translator {
  /** @param {PlayerWords} translation */
  constructor({ locale, direction, words }) {
    this.locale = locale;
    this.direction = direction;
    this.messages = { ...MESSAGES, ...words };
  }

  /**
   * A message in which each text value keeps its own direction.
   * @param {MessageId} id
   * @param {Values} [values]
   */
  say(id, values = {}) {
    return this.messages[id].replace(/\{([\w-]+)\}/g, (_, name) => {
      const value = values[name] ?? "";
      return typeof value === "string" ? isolatedText(value, this.direction) : String(value);
    });
  }

  /**
   * The same as children for an element. A value may be a `list`.
   * @param {MessageId} id
   * @param {Record<string, string | number | Child[]>} values
   * @returns {Child[]}
   */
  show(id, values) {
    return this.messages[id].split(/\{([\w-]+)\}/).flatMap((part, index) => {
      if (index % 2 === 0) return part;
      const value = values[part] ?? "";
      if (Array.isArray(value)) return value;
      return typeof value === "string" ? isolated(value) : String(value);
    });
  }

  /** @param {(string | number)[]} items */
  list(items) {
    const parts = new Intl.ListFormat(this.locale).formatToParts(items.map(String));
    return parts.map(({ type, value }) => (type === "element" ? isolated(value) : value));
  }

  /**
   * What went wrong, for a player.
   * @param {unknown} error
   */
  explain(error) {
    if (!(error instanceof RequestError)) return this.say("problem-other");
    return this.say(PROBLEMS[error.code] ?? "problem-status", { status: error.status });
  }
}

export const ENGLISH = new Translator({ locale: "en", direction: "ltr", words: {} });

/**
 * English stands in for a translation that cannot be had.
 * @param {string | null | undefined} locale
 */
export async function translatorFor(locale) {
  if (!locale || /^en\b/i.test(locale)) return ENGLISH;
  try {
    const url = serverUrl(`public/v1/words/${encodeURIComponent(locale)}`);
    return new Translator(await requestJson(url, { patience: PATIENCE_MS }));
  } catch (error) {
    console.warn(`Fairgrid's words in ${locale} could not be loaded`, error);
    return ENGLISH;
  }
}
