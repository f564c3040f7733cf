// Finds the code of a game, which is in the folder of `games` that has its kind's name.

import { MESSAGES } from "./messages.js";
import { RequestError } from "./request.js";

/**
 * A game's `make.js` gives a `Maker`, and its `play.js` a `Player`.
 * @param {string} kind
 * @param {"make" | "play"} part
 */
export async function importGame(kind, part) {
  try {
    return await import(`../games/${kind}/${part}.js`);
  } catch (error) {
    console.warn(`The code of ${kind} could not be loaded`, error);
    throw new RequestError("unreachable", MESSAGES["problem-unreachable"]);
  }
}
