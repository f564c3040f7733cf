// The Share dialog: the players' links, the host's link, and the request as curl.

/** @import { Game, Link, LinkRequest } from "fairgrid-api" */

import { apiKey } from "../common/api-key.js";
import { makeLink, urlOf } from "../common/api.js";
import { button, fill, find, h, onSubmit } from "../common/dom.js";
import { playUrl } from "../common/links.js";
import { PATIENCE_MS, serverUrl } from "../common/request.js";
import { messageOf } from "../common/words.js";
import { offerCardLinks } from "./card-links.js";
import { about, cardCount } from "./games.js";
import { drawQrCode } from "./qr-code.js";

const NO_QR_CODE = "This link is too long for a QR code. A shorter list gives a shorter link.";

const dialog = find("#share", HTMLDialogElement);
const options = find("#link-options", HTMLFormElement);
const bank = find("#share-bank", HTMLSelectElement);
const hints = find("#share-hints", HTMLInputElement);
const card = find("#share-card", HTMLInputElement);
const notice = find("#link-notice", HTMLElement);
const playersPart = find("#players-link", HTMLElement);
const link = find("#share-link", HTMLInputElement);
const snippet = find("#share-embed", HTMLTextAreaElement);
const hostLink = find("#host-link", HTMLInputElement);
const curl = find("#share-curl", HTMLTextAreaElement);
const status = find("#share-status", HTMLElement);

/** @type {Game} */
let game;
/** The newest request. Earlier ones are aborted, so that the link on show fits the choices. */
let attempt = new AbortController();
/** @type {Promise<boolean>} Whether the newest request gave a link. */
let linking;

find("#open-share", HTMLElement).addEventListener("click", () => {
  playersPart.hidden = true;
  dialog.showModal();
  relink();
});
options.addEventListener("input", relink);
onSubmit(options, relink);
onCopy("#copy-link", async () => (await linking) && copy(link, "The link"));
onCopy("#copy-embed", async () => (await linking) && copy(snippet, "The HTML"));
onCopy("#copy-card-list", () => copy(find("#card-list", HTMLTextAreaElement), "The list"));
onCopy("#copy-host-link", () => copy(hostLink, "The host’s link"));
onCopy("#copy-curl", () => copy(curl, "The command"));

/** @param {Game} latest */
export function offerSharing(latest) {
  game = latest;
  const { token, kind, puzzle } = game;
  const { hasCards, takesGuesses } = about(kind);
  hostLink.value = playUrl({ token, caller: hasCards });
  curl.value = curlFor(game);
  offerCardLinks(hasCards ? game : undefined);

  const listed = ("words" in puzzle && puzzle.words) || [];
  const clues = find("#link-options [value=clues]", HTMLOptionElement);
  clues.disabled = !listed.some((word) => "clue" in word);
  if (clues.disabled && clues.selected) bank.value = "words";
  bank.disabled = listed.length === 0;
  hints.disabled = !takesGuesses;
  card.value = "";
  card.disabled = !hasCards;
  card.max = String(cardCount(game));
  if (dialog.open) relink();
}

/** What the dialog lets players see and do. */
export const chosenGrant = () => ({
  bank: bank.disabled ? undefined : /** @type {LinkRequest["bank"]} */ (bank.value),
  hints: !hints.disabled && hints.checked,
});

function relink() {
  attempt.abort();
  attempt = new AbortController();
  link.value = snippet.value = "";
  playersPart.ariaBusy = "true";
  fill(status);
  linking = requestLink(attempt.signal);
}

/** @param {AbortSignal} signal */
async function requestLink(signal) {
  try {
    if (!card.checkValidity()) throw new Error(`Choose a card from 1 to ${card.max}.`);
    const wanted = {
      token: game.token,
      base: serverUrl("").href,
      ...chosenGrant(),
      card: card.value ? card.valueAsNumber : undefined,
    };
    const made = await makeLink(wanted, { signal, patience: PATIENCE_MS });
    signal.throwIfAborted();
    showLink(made);
    return true;
  } catch (error) {
    if (signal.aborted) return false;
    playersPart.hidden = true;
    const retry = card.checkValidity() && button("Try again", relink);
    fill(notice, h("p", { class: "notice bad row" }, messageOf(error), retry));
    return false;
  }
}

/** @param {Link} made */
function showLink({ playerToken, qrCode }) {
  link.value = playUrl({ token: playerToken });
  snippet.value = [
    `<script type="module" src="${serverUrl("embed.js")}"></script>`,
    `<fairgrid-game token="${playerToken}"></fairgrid-game>`,
  ].join("\n");
  const picture = qrCode && drawQrCode(qrCode, "QR code of the players’ link");
  fill(find("#share-qr", HTMLElement), [
    picture ?? h("p", { class: "hint" }, NO_QR_CODE),
    // The code of a long link is fine, and a class can scan it only if it fills the projector.
    picture &&
      document.fullscreenEnabled &&
      button("Fill the screen", () => picture.requestFullscreen()),
  ]);
  fill(notice);
  playersPart.hidden = false;
  playersPart.ariaBusy = "false";
}

/**
 * @param {string} selector
 * @param {() => unknown} act
 */
function onCopy(selector, act) {
  find(selector, HTMLElement).addEventListener("click", act);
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
