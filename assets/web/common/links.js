// Share links: `play#TOKEN`, `play#TOKEN&card=3` and `play#TOKEN&caller`.
// The token is in the fragment, which a browser never sends, so it reaches no proxy's log.

/** @typedef {{token: string, card?: string, caller?: boolean}} Link */

/** @param {Link} link */
export function playUrl({ token, card, caller }) {
  const url = new URL("play", document.baseURI);
  url.hash = [token, card && `card=${card}`, caller && "caller"].filter(Boolean).join("&");
  return url.href;
}

/**
 * @param {string} hash
 * @returns {Link}
 */
export function readLink(hash) {
  const [token, ...rest] = hash.slice("#".length).split("&");
  const options = new URLSearchParams(rest.join("&"));
  return { token, card: options.get("card") ?? undefined, caller: options.has("caller") };
}
