// What every game has: progress that is kept, a score, and a way to start again.

import { button, fill, h } from "../common/dom.js";
import { stored } from "../common/storage.js";

/**
 * Progress is kept under the game's id, which fits the content: a game with a new title, or more
 * bingo cards, carries on, and any other game starts afresh.
 * @template Value
 * @param {string} name The id, and for bingo whose progress it is.
 * @param {Value} initial
 * @param {() => void} render Called after each change.
 */
export function keepProgress(name, initial, render) {
  const kept = stored(`progress:${name}`, initial);
  const progress = {
    get value() {
      return kept.value;
    },
    set value(next) {
      kept.value = next;
      render();
    },
    resetButton: button("Start again", () => {
      if (confirm("Clear this game and start again?")) progress.value = initial;
    }),
  };
  return progress;
}

/** How far the player has come. A screen reader reads out each change. */
export function createScore() {
  const text = h("p", { role: "status" });
  const bar = h("progress", { "aria-label": "Progress" });
  const element = h("div", { class: "score" }, text, bar);
  return {
    element,
    /**
     * @param {number} done
     * @param {number} total
     * @param {string} message
     */
    show(done, total, message) {
      bar.max = total;
      bar.value = done;
      element.classList.toggle("won", done >= total);
      if (text.textContent !== message) fill(text, message);
    },
  };
}
