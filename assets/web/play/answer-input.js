import { h } from "../common/dom.js";

/**
 * A box to type an answer in, with no help from the keyboard's dictionary.
 * @param {string} label
 */
export function answerInput(label) {
  const unaided = { autocomplete: "off", autocorrect: "off", spellcheck: "false" };
  return h("input", { "aria-label": label, enterkeyhint: "next", dir: "auto", ...unaided });
}
