// Names one card of a set.

/** @import { Translator } from "../common/translator.js" */

/**
 * @param {{number: number, name?: string | null}} card
 * @param {Translator} words
 */
export const cardHeading = ({ number, name }, words) =>
  words.show(name ? "named-card" : "card", { card: number, name: name ?? "" });
