// <fairgrid-game>: opens the game that its token names, and hands it to the player of its kind.

/** @import { Game, PlayerGame } from "fairgrid-api" */
/** @import { Child } from "../common/dom.js" */
/** @import { Translator } from "../common/translator.js" */
/** @import { Connection } from "./connection.js" */

import { button, fill, h, measureInFontOf, ownDirection } from "../common/dom.js";
import { importGame } from "../common/games.js";
import { PATIENCE_MS, RequestError, serverUrl } from "../common/request.js";
import { ENGLISH, translatorFor } from "../common/translator.js";
import { connectAsPlayer } from "./connection.js";

/**
 * @typedef {object} Progress
 * @property {number} done
 * @property {number} total
 * @property {number} [card]
 * @property {number} [round]
 */
/**
 * @typedef {object} Stage What the element gives a screen.
 * @property {Translator} words
 * @property {AbortSignal} signal Aborted when the game is closed.
 * @property {(progress: Progress) => void} report
 */
/** @typedef {Connection & Stage} Session */
/** @typedef {(token: string, signal: AbortSignal, words: Translator) => Promise<Connection>} Connect */
/**
 * @typedef {object} Player What a game's `play.js` exports.
 * @property {(game: PlayerGame, session: Session, card: string | null) => Child[] | Promise<Child[]>} play
 * @property {(game: Game, isCaller: boolean) => Partial<Connection>} [asHost] What a host's link adds.
 */

const STYLE_SHEETS = ["base", "boards", "player"];

export class FairgridGame extends HTMLElement {
  static observedAttributes = ["token", "card", "locale"];

  /** The play page replaces this for a host's link. */
  connect = /** @type {Connect} */ (connectAsPlayer);
  words = ENGLISH;

  #root = this.attachShadow({ mode: "open" });
  #screen = h("div", { class: "game stack" });
  #opened = new AbortController();
  /** @type {Promise<unknown> | undefined} */
  #styled;

  connectedCallback() {
    this.#reopen();
  }

  attributeChangedCallback() {
    this.#reopen();
  }

  disconnectedCallback() {
    this.#opened.abort();
  }

  /** Changes that come together open the game only once. */
  #reopen() {
    this.#opened.abort();
    const { signal } = (this.#opened = new AbortController());
    queueMicrotask(async () => {
      if (signal.aborted || !this.isConnected) return;
      try {
        await this.#open(signal);
      } catch (error) {
        if (!signal.aborted) this.#showFailure(error);
      }
    });
  }

  /** @param {AbortSignal} signal */
  async #open(signal) {
    const [token, locale] = ["token", "locale"].map((name) => this.getAttribute(name)?.trim());
    /** @param {Translator} words */
    const showOpening = (words) => {
      signal.throwIfAborted();
      this.#speak(words);
      fill(this.#screen, h("p", { class: "hint centred", role: "status" }, words.say("opening")));
    };
    this.#styled ??= this.#loadStyles();
    showOpening(this.words);
    showOpening(await translatorFor(locale));
    if (!token) throw new RequestError("no-token", "<fairgrid-game> has no `token` attribute.");

    const [connection] = await Promise.all([this.connect(token, signal, this.words), this.#styled]);
    const { kind, id, puzzle, instructions } = connection.game;
    /** @type {Player} */
    const { play } = await importGame(kind, "play");
    if (!locale) showOpening(await translatorFor(connection.language));
    measureInFontOf(this.#screen);

    const reporter = this.#reporter({ kind, id }, signal);
    const session = { ...connection, words: this.words, signal, report: reporter.report };
    const content = await (connection.screen?.(session) ??
      play(connection.game, session, this.getAttribute("card")));
    signal.throwIfAborted();
    const isInstructed = instructions && !connection.screen;
    const told =
      isInstructed &&
      h(
        "p",
        {
          class: "instructions narrow",
          dir: ownDirection(instructions),
          lang: connection.language,
        },
        instructions,
      );
    fill(this.#screen, told, content);
    this.#fire("ready", { kind, id, title: puzzle.title ?? this.words.say(`kind-${kind}`) });
    reporter.start();
  }

  /** A game waits for these, so that it never shows without its styles. */
  async #loadStyles() {
    const links = STYLE_SHEETS.map((name) =>
      h("link", { rel: "stylesheet", href: serverUrl(`assets/styles/${name}.css`).href }),
    );
    this.#root.replaceChildren(...links, this.#screen);
    /** @param {HTMLLinkElement} link */
    const loading = (link) =>
      new Promise((resolve, reject) => {
        /** @param {string} code */
        const failing = (code) => () => {
          reject(new RequestError(code, `${link.href} could not be loaded.`));
        };
        link.onload = resolve;
        link.onerror = failing("unreachable");
        setTimeout(failing("timeout"), PATIENCE_MS);
      });
    await Promise.all(links.map(loading));
  }

  /** @param {Translator} words */
  #speak(words) {
    this.words = words;
    this.#screen.lang = words.locale;
    this.#screen.dir = words.direction;
  }

  /**
   * Turns a screen's reports into events. Nothing is fired until the game is on show.
   * @param {{kind: string, id: string}} game
   * @param {AbortSignal} signal
   */
  #reporter(game, signal) {
    /** @type {Progress | undefined} */
    let latest;
    let hasStarted = false;
    /** @param {boolean} restored */
    const fire = (restored) => {
      if (!latest || signal.aborted) return;
      const detail = { ...game, ...latest, restored };
      this.#fire("progress", detail);
      if (detail.done === detail.total) this.#fire("solved", detail);
    };
    return {
      /** @param {Progress} progress */
      report(progress) {
        if (JSON.stringify(progress) === JSON.stringify(latest)) return;
        const isFirst = !latest || latest.card !== progress.card || latest.round !== progress.round;
        latest = progress;
        if (hasStarted) fire(isFirst);
      },
      start() {
        hasStarted = true;
        fire(true);
      },
    };
  }

  /** @param {unknown} error */
  #showFailure(error) {
    const retry = () => {
      this.#styled = undefined;
      this.#reopen();
    };
    fill(this.#screen, [
      h("p", { class: "notice bad", role: "alert" }, this.words.explain(error)),
      h("div", { class: "row centred" }, button(this.words.say("try-again"), retry)),
    ]);
    if (error instanceof RequestError) {
      this.#fire("problem", { code: error.code, message: error.message });
    } else {
      this.#fire("problem", { code: "script", message: String(error) });
      reportError(error);
    }
  }

  /**
   * @param {string} type
   * @param {object} detail
   */
  #fire(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}

customElements.define("fairgrid-game", FairgridGame);
