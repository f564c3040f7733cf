// Offers the other ways to read a list, each as a button that shows how it starts.

/** @import { Alternative } from "fairgrid-api" */

import { button, h, isolated } from "../common/dom.js";
import { counted } from "../common/words.js";

/** @typedef {Alternative["options"]} ListOptions */

/**
 * @param {string} question
 * @param {Alternative[]} alternatives
 * @param {(options: ListOptions) => void} choose
 */
export function choiceOf(question, alternatives, choose) {
  const choices = alternatives.map(({ options, entries, sample }) => {
    const choice = button("", () => choose(options));
    choice.append(h("b", {}, `Use these ${counted(entries, "word")}`), ...sample.map(sampleLine));
    return choice;
  });
  return h("div", { class: "alternatives" }, h("p", {}, question), choices);
}

/** @param {Alternative["sample"][number]} entry */
function sampleLine({ text, clue }) {
  return h("span", {}, " ", isolated(text), clue && h("i", {}, " (clue: ", isolated(clue), ")"));
}
