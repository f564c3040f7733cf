import { h } from "../common/dom.js";

/** The server refuses a guess that is longer than this. */
export const LONGEST_GUESS = 400;

/**
 * A box to type an answer in, with no help from the keyboard's dictionary.
 * @param {string} label
 */
export function answerInput(label) {
  const unaided = { autocomplete: "off", autocorrect: "off", spellcheck: "false" };
  const keyboard = { enterkeyhint: "next", dir: "auto", ...unaided };
  return h("input", { "aria-label": label, maxlength: LONGEST_GUESS, ...keyboard });
}
