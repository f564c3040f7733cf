// Compares what a player types with the puzzle's letters, in any script.

/** @import { CrosswordSettings, ScrambleSettings } from "fairgrid-api" */

const graphemes = new Intl.Segmenter();

/**
 * The letters of a text, one a square, without spaces or punctuation.
 * @param {string} text
 */
export function lettersOf(text) {
  const clusters = Array.from(graphemes.segment(text.normalize()), ({ segment }) => segment);
  return clusters.filter((cluster) => /[\p{L}\p{M}]/u.test(cluster));
}

/** @param {CrosswordSettings | ScrambleSettings} settings */
export function spellingFor({ language, accents, case: letterCase }) {
  // Greek's rules are the neutral ones, but for dropping the tonos from capitals as the server does.
  const locale = language?.split("-")[0] ?? "el";
  const collator = new Intl.Collator("en", {
    sensitivity: accents === "strip" ? "base" : "accent",
  });
  /** @param {string} text */
  const capitals = (text) => lettersOf(text.toLocaleUpperCase(locale)).join("");
  return {
    /** @param {string} text */
    inPuzzleCase: (text) =>
      letterCase === "lower" ? text.toLocaleLowerCase(locale) : text.toLocaleUpperCase(locale),
    /**
     * @param {string} typed
     * @param {string} answer
     */
    matches: (typed, answer) =>
      typed === answer ||
      (typed !== "" && collator.compare(capitals(typed), capitals(answer)) === 0),
  };
}
