// Where a link to a bingo set lands: each player takes a card, and has it again on coming back.

/** @import { BingoGame, BingoPlayerGame, BingoPuzzle, Card } from "fairgrid-api" */
/** @import { Child } from "../../common/dom.js" */
/** @import { Translator } from "../../common/translator.js" */
/** @import { Session } from "../../player/element.js" */

import { cardName } from "./board.js";
import { button, fill, h, onSubmit } from "../../common/dom.js";
import { stored } from "../../common/storage.js";
import { playCard } from "./card.js";

/**
 * @param {BingoPlayerGame} game
 * @param {Session} session
 * @param {string | null} given The number of the card that the link or the page names.
 */
export function play(game, session, given) {
  const { words, callerUrl } = session;
  const { cards } = game.puzzle;
  const chosen = stored(`progress:${game.id}:card`, 0);
  const screen = h("div", { class: "stack" });
  /** @param {string | number | null} number */
  const cardNumbered = (number) => cards.find((card) => card.number === Number(number));
  let shown = new AbortController();

  /**
   * @param {Card} card
   * @param {Child} [wayBack]
   */
  function showCard(card, wayBack) {
    shown = new AbortController();
    const signal = AbortSignal.any([session.signal, shown.signal]);
    fill(screen, playCard(game, { ...session, signal }, card, wayBack));
  }

  const changeCard = button(words.say("change-card"), () => {
    shown.abort();
    showLobby().focus();
  });

  /**
   * Gives the field that asks for the card.
   * @param {Child} [notice]
   */
  function showLobby(notice) {
    const { form, field } = cardForm(game.puzzle, words, words.say("play-card"), (card) => {
      chosen.value = card.number;
      showCard(card, changeCard);
      screen.querySelector("button")?.focus({ preventScroll: true });
    });
    if (cardNumbered(chosen.value)) field.value = String(chosen.value);
    fill(screen, [
      notice,
      h("div", { class: "panel stack narrow" }, [
        h("h2", {}, words.say("lobby-heading")),
        h("p", { class: "hint" }, words.say("lobby-help")),
        form,
        callerUrl && h("p", {}, h("a", { href: callerUrl }, words.say("be-caller"))),
      ]),
    ]);
    return field;
  }

  const isOnlyCard = cards.length === 1 && !callerUrl;
  const fixed = isOnlyCard ? cards[0] : cardNumbered(given);
  const remembered = cardNumbered(chosen.value);
  if (fixed) showCard(fixed);
  else if (given) {
    const lack = words.show("no-such-card", { card: given });
    showLobby(h("p", { class: "notice narrow", role: "alert" }, lack));
  } else if (remembered) showCard(remembered, changeCard);
  else showLobby();
  return [screen];
}

/**
 * The caller is loaded only when it is wanted, since it calls routes that need an API key.
 * @param {BingoGame} game
 * @param {boolean} isCaller
 */
export function asHost(game, isCaller) {
  /** @param {Session} session */
  const screen = async (session) => (await import("./caller.js")).callBingo(game, session);
  const { request, solution } = game;
  return {
    game: { ...game, rounds: solution.rounds, instructions: request.instructions },
    screen: isCaller ? screen : undefined,
  };
}

/**
 * Asks for a card: by its number, or from a list where cards have names.
 * @param {BingoPuzzle} puzzle
 * @param {Translator} words
 * @param {string} action
 * @param {(card: Card) => unknown} use
 */
export function cardForm({ cards }, words, action, use) {
  const hasNames = cards.some(({ name }) => name);
  /** @param {Card} card */
  const option = (card) => h("option", { value: card.number }, cardName(card, words));
  const field = hasNames
    ? h("select", { required: true }, h("option"), cards.map(option))
    : h("input", { type: "number", min: 1, max: cards.length, required: true });
  const label = words.say(hasNames ? "card-choice" : "card-number", { cards: cards.length });
  const form = h("form", { class: "row" }, [
    h("label", { class: "grow" }, label, field),
    h("button", { class: "primary" }, action),
  ]);
  onSubmit(form, () => use(cards[Number(field.value) - 1]));
  return { form, field };
}
