// Menus of languages, by name, so that nobody has to know a language's code.

import { locales } from "./games.js";

/** A list can be in any language, and not only in those of the sheets. */
export const LIST_LANGUAGES = locales.concat(
  "af az be bg bn bs ca cs cy da et eu fa fi fil ga gd gl gu hr hu hy id is ka kk kn".split(" "),
  "la lt lv mi mk ml mr ms mt nb ne pa ro sk sl so sq sr sv sw te ur vi yi zu".split(" "),
);

const names = new Intl.DisplayNames("en", { type: "language" });

/**
 * By code, in the order of the names.
 * @param {string[]} codes
 * @returns {Record<string, string>}
 */
export function languageNames(codes) {
  const named = codes.map((code) => [code, names.of(code) ?? code]);
  return Object.fromEntries(named.sort(([, a], [, b]) => a.localeCompare(b, "en")));
}
