// Has the server mark a player's guesses, since the player's own copy of a game has no answers.

/** @import { HiddenMessage, Mark, PlayerHint } from "fairgrid-api" */
/** @import { Guess, HintWanted } from "./connection.js" */
/** @import { Session } from "./element.js" */

import { button, fill, h } from "../common/dom.js";

/** @param {Guess} guess */
const keyOf = (guess) => JSON.stringify(guess);

/**
 * One request is under way at a time, and a mark is filed under the very guess that it is for. A
 * slow answer therefore never marks what the player has typed since.
 */
export class Marker {
  /** Says why guesses or hints are not getting through. */
  notice = h("div", { class: "notice bad row narrow trouble", role: "status" });
  /** @type {HiddenMessage | undefined} */
  hiddenMessage;

  /** @type {Map<string, Mark>} */
  #marks = new Map();
  #isBusy = false;
  #session;
  #guesses;
  #onMarked;

  /**
   * @param {Session} session
   * @param {() => Guess[]} guesses All of them, as they stand.
   * @param {() => void} onMarked
   */
  constructor(session, guesses, onMarked) {
    this.#session = session;
    this.#guesses = guesses;
    this.#onMarked = onMarked;
    addEventListener("online", () => this.update(), { signal: session.signal });
  }

  /**
   * @param {Guess} guess
   * @returns {Mark | undefined} Nothing until the server has answered.
   */
  markOf(guess) {
    return this.#marks.get(keyOf(guess));
  }

  /**
   * An entry solves one item only, so taking back a right guess may make a wrong one right.
   * @param {Guess[]} guesses
   */
  #needMarking(guesses) {
    const marks = guesses.map((guess) => this.markOf(guess));
    const standing = new Set(marks);
    const lostRight = [...this.#marks.values()].some((mark) => mark.correct && !standing.has(mark));
    return marks.some((mark) => !mark || (lostRight && !mark.correct));
  }

  /** Sends the guesses until each has a mark that still holds. */
  async update() {
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      for (let guesses; this.#needMarking((guesses = this.#guesses()));) {
        const { results, hiddenMessage } = await this.#session.check(guesses);
        this.#marks = new Map(guesses.map((guess, index) => [keyOf(guess), results[index]]));
        this.hiddenMessage = hiddenMessage;
        this.#onMarked();
      }
      fill(this.notice);
    } catch (error) {
      const { words } = this.#session;
      const sentences = [words.explain(error), words.say("not-checked")];
      fill(this.notice, [
        h("div", { class: "grow" }, ...sentences.map((sentence) => h("p", {}, sentence))),
        button(words.say("try-again"), () => this.update()),
      ]);
    } finally {
      this.#isBusy = false;
    }
  }

  /**
   * A button whose work needs the server. It takes no second press while the first is under way.
   * @param {string} label
   * @param {() => Promise<unknown>} work
   */
  button(label, work) {
    const control = button(label, async () => {
      if (control.ariaBusy) return;
      control.ariaBusy = "true";
      try {
        await work();
        await this.update();
      } catch (error) {
        fill(this.notice, this.#session.words.explain(error));
      }
      control.ariaBusy = null;
    });
    return control;
  }

  /**
   * Nothing, where the link gives no hints.
   * @param {() => HintWanted} wanted
   * @param {(hint: PlayerHint) => void} use
   */
  hintButton(wanted, use) {
    const { hint, words } = this.#session;
    return hint && this.button(words.say("hint"), async () => use(await hint(wanted())));
  }
}
