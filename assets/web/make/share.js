// The Play button and the Share dialog: links for players, and the same request as a command.

/** @import { Game } from "fairgrid-api" */

import { apiKey } from "../common/api-key.js";
import { urlOf } from "../common/api.js";
import { fill, find } from "../common/dom.js";
import { playUrl } from "../common/links.js";

const dialog = find("#share", HTMLDialogElement);
const card = find("#share-card", HTMLInputElement);
const link = find("#share-link", HTMLInputElement);
const curl = find("#share-curl", HTMLTextAreaElement);
const status = find("#share-status", HTMLElement);

find("#open-share", HTMLElement).addEventListener("click", () => {
  fill(status);
  dialog.showModal();
});
find("#copy-link", HTMLElement).addEventListener("click", () => {
  if (card.reportValidity()) copy(link, "The link");
});
find("#copy-curl", HTMLElement).addEventListener("click", () => copy(curl, "The command"));

/** @param {Game} game */
export function offerSharing(game) {
  const { token } = game;
  find("#play", HTMLAnchorElement).href = link.value = playUrl({ token });
  curl.value = curlFor(game);

  card.value = "";
  card.disabled = game.kind !== "bingo";
  if (game.kind === "bingo") card.max = String(game.puzzle.cards.length);
  card.oninput = () => {
    link.value = playUrl({ token, card: card.value });
    fill(status);
  };
}

/** @param {Game} game */
function curlFor({ kind, request }) {
  /** @param {string} text */
  const quoted = (text) => `'${text.replaceAll("'", `'\\''`)}'`;
  const parts = [
    `curl ${quoted(urlOf(kind).href)}`,
    // Commands get pasted into chats, so the key itself stays out.
    apiKey.value && `-H "authorization: Bearer $FAIRGRID_API_KEY"`,
    `-H 'content-type: application/json'`,
    `-d ${quoted(JSON.stringify(request))}`,
  ];
  return parts.filter(Boolean).join(" \\\n  ");
}

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {string} name
 */
async function copy(field, name) {
  try {
    await navigator.clipboard.writeText(field.value);
    fill(status, `${name} is copied.`);
  } catch {
    // A page has no clipboard over plain HTTP, which is usual on a school's own network.
    field.focus();
    field.select();
    fill(status, `${name} is selected: copy it from there.`);
  }
}
