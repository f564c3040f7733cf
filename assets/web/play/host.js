// Plays a game from the host's own link, which holds the answers and may need an API key.

/** @import { Connection } from "../player/connection.js" */
/** @import { Player } from "../player/element.js" */
/** @import { Link } from "../common/links.js" */
/** @import { Translator } from "../common/translator.js" */

import { checkGuesses, openGame } from "../common/api.js";
import { importGame } from "../common/games.js";
import { PATIENCE_MS } from "../common/request.js";

/**
 * @param {Link} link
 * @param {AbortSignal} signal
 * @param {Translator} words For the question of an API key.
 * @returns {Promise<Connection>}
 */
export async function connectAsHost({ token, caller }, signal, words) {
  const options = { signal, words, patience: PATIENCE_MS };
  const game = await openGame(token, options);
  /** @type {Player} */
  const { asHost } = await importGame(game.kind, "play");
  return {
    game: { ...game, instructions: game.request.instructions },
    language: game.request.settings.language ?? undefined,
    showsMistakes: true,
    check: (guesses) => checkGuesses(token, guesses, options),
    ...asHost?.(game, Boolean(caller)),
  };
}
