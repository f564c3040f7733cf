// Plays a game from the host's own link, which holds the answers and may need an API key.

/** @import { Connection } from "../player/connection.js" */
/** @import { Link } from "../common/links.js" */
/** @import { Translator } from "../common/translator.js" */

import { checkGuesses, openGame } from "../common/api.js";
import { PATIENCE_MS } from "../common/request.js";
import { callBingo } from "./bingo-caller.js";

/**
 * @param {Link} link
 * @param {AbortSignal} signal
 * @param {Translator} words For the question of an API key.
 * @returns {Promise<Connection>}
 */
export async function connectAsHost({ token, caller }, signal, words) {
  const options = { signal, words, patience: PATIENCE_MS };
  const game = await openGame(token, options);
  const rounds = game.kind === "bingo" && { rounds: game.solution.rounds };
  return {
    game: { ...game, ...rounds, instructions: game.request.instructions },
    language: game.request.settings.language ?? undefined,
    showsMistakes: true,
    check: (guesses) => checkGuesses(token, guesses, options),
    letterCase: game.kind === "crossword" ? (game.request.settings.case ?? "upper") : undefined,
    places: game.kind === "word-search" ? game.solution.words : undefined,
    screen: caller && game.kind === "bingo" ? (session) => callBingo(game, session) : undefined,
  };
}
