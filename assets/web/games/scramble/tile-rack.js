// The tiles of one scramble. A tap adds a tile's letter to the answer, or takes it out again.

import { isPair, lettersOf } from "../../player/spelling.js";

/**
 * @param {HTMLButtonElement[]} tiles
 * @param {string | undefined} language
 * @param {(text: string) => void} write
 */
export function tileRack(tiles, language, write) {
  /** @type {string[]} */
  let letters = [];
  /** @type {(HTMLButtonElement | undefined)[]} For each letter of the answer, the tile it uses. */
  let used = [];
  /** @param {string} text */
  const capital = (text) => text.toLocaleUpperCase(language);
  const digraphs = tiles.map((tile) => tile.textContent ?? "").filter(isPair);
  /** @param {string} text */
  const split = (text) => lettersOf(text, digraphs);

  for (const tile of tiles) {
    // A keyboard types the letters, so the tiles would only stand in its way.
    tile.tabIndex = -1;
    tile.addEventListener("click", () => {
      const at = used.indexOf(tile);
      used = at < 0 ? [...used, tile] : used.toSpliced(at, 1);
      write((at < 0 ? [...letters, tile.textContent] : letters.toSpliced(at, 1)).join(""));
    });
  }

  return {
    size: tiles.length,
    /** Takes a text apart into letters, with IJ as one if a tile has it. */
    split,
    /**
     * @param {string} text
     * @param {boolean} isSolved
     */
    show(text, isSolved) {
      letters = split(text);
      // Of two tiles with one letter, the one that was tapped comes first.
      const free = new Set([...used.filter((tile) => tile !== undefined), ...tiles]);
      used = letters.map((letter) => {
        const tile = [...free].find((it) => capital(it.textContent ?? "") === capital(letter));
        if (tile) free.delete(tile);
        return tile;
      });
      for (const tile of tiles) {
        tile.ariaPressed = String(!free.has(tile));
        tile.disabled = isSolved;
      }
    },
  };
}
