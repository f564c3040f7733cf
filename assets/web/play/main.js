// Play: opens the game that the link names, and hands it to the screen for its kind.

/** @import { Game } from "fairgrid-api" */
/** @import { Link } from "../common/links.js" */

import { codeOf, openCard, openGame } from "../common/api.js";
import { button, fill, find, h, isolated } from "../common/dom.js";
import { readLink } from "../common/links.js";
import { messageOf, titleOf } from "../common/words.js";
import { playCard } from "./bingo-card.js";
import { callBingo } from "./bingo-caller.js";
import { chooseCard } from "./bingo-lobby.js";
import { playCrossword } from "./crossword.js";
import { playScramble } from "./scramble.js";
import { playWordSearch } from "./word-search.js";

const heading = find("h1", HTMLElement);
const screen = find("#screen", HTMLElement);

addEventListener("hashchange", () => location.reload());
try {
  const { game, content } = await open(readLink(location.hash));
  document.title = `${titleOf(game)} · Fairgrid`;
  fill(heading, isolated(titleOf(game)));
  fill(find("#game-id", HTMLElement), `Game ${game.id}`);
  fill(screen, content);
} catch (error) {
  fill(heading, "This game could not be opened");
  fill(screen, [
    h("p", { class: "notice bad", role: "alert" }, messageOf(error)),
    h("div", { class: "row" }, [
      button("Try again", () => location.reload()),
      h("a", { class: "button", href: "./" }, "Make a game"),
    ]),
  ]);
}

/** @param {Link} link */
async function open({ token, card, caller }) {
  if (!token) throw new Error("The link names no game. Ask for the whole link.");
  if (card) return openOneCard(token, card);
  const game = await openGame(token);
  return { game, content: screenFor(game, caller) };
}

/**
 * A player whose link names a card that the set lacks may choose another.
 * @param {string} token
 * @param {string} card
 */
async function openOneCard(token, card) {
  try {
    const game = await openCard(token, card);
    return { game, content: playCard(game) };
  } catch (error) {
    if (codeOf(error) !== "bad-query") throw error;
    const game = await openGame(token);
    const notice = h(
      "p",
      { class: "notice narrow", role: "alert" },
      `This game has no card ${card}.`,
    );
    return { game, content: [notice, ...screenFor(game)] };
  }
}

/**
 * @param {Game} game
 * @param {boolean} [caller]
 */
function screenFor(game, caller) {
  switch (game.kind) {
    case "word-search":
      return playWordSearch(game);
    case "bingo":
      return caller ? callBingo(game) : chooseCard(game);
    case "scramble":
      return playScramble(game);
    case "crossword":
      return playCrossword(game);
  }
}
