// A link for each card of a set, in the Share dialog: a list to copy, and a sheet of QR codes to cut up.

/** @import { Game, Link } from "fairgrid-api" */
/** @import { Translator } from "../common/translator.js" */

import { cardHeading } from "../boards/card-heading.js";
import { makeLink } from "../common/api.js";
import { button, fill, find, h, isolated } from "../common/dom.js";
import { playUrl } from "../common/links.js";
import { PATIENCE_MS, serverUrl } from "../common/request.js";
import { translatorFor } from "../common/translator.js";
import { messageOf } from "../common/words.js";
import { drawQrCode, sideOf } from "./qr-code.js";

/** @typedef {NonNullable<Link["links"]>[number]} CardLink */

const NO_QR_CODES = "These links are too long for QR codes. A shorter list gives shorter links.";

const area = find("#each-card", HTMLDetailsElement);
const notice = find("#each-card-notice", HTMLElement);
const made = find("#card-links", HTMLElement);
const list = find("#card-list", HTMLTextAreaElement);
const printer = find("#print-codes", HTMLElement);
const sheet = find("#code-sheet", HTMLElement);

/** @type {Game | undefined} */
let game;
let attempt = new AbortController();

area.addEventListener("toggle", refresh);
// The style sheet prints the codes in place of the game while they are on offer.
printer.addEventListener("click", () => print());

/** @param {Game | undefined} latest Nothing for the other games. */
export function offerCardLinks(latest) {
  game = latest;
  area.hidden = !game;
  area.open &&= Boolean(game && area.closest("dialog[open]"));
  refresh();
}

/** A large set takes the server a while, so its links are made only once they are unfolded. */
async function refresh() {
  attempt.abort();
  const { signal } = (attempt = new AbortController());
  made.hidden = true;
  fill(sheet);
  if (!game || !area.open) return;
  const { token, kind, puzzle, request } = game;
  fill(notice, h("p", { class: "hint" }, "Making the links…"));
  try {
    const wanted = { token, eachCard: true, base: serverUrl("").href };
    const [{ links }, words] = await Promise.all([
      makeLink(wanted, { signal, patience: PATIENCE_MS }),
      translatorFor(request.settings.language),
    ]);
    signal.throwIfAborted();
    show(links ?? [], puzzle.title ?? words.say(`kind-${kind}`), words);
  } catch (error) {
    if (signal.aborted) return;
    fill(
      notice,
      h("p", { class: "notice bad row" }, messageOf(error), button("Try again", refresh)),
    );
  }
}

/**
 * @param {CardLink[]} links
 * @param {string} title
 * @param {Translator} words
 */
function show(links, title, words) {
  list.value = links.map(line).join("\n");
  made.hidden = false;

  const codes = links.flatMap(({ qrCode }) => (qrCode ? [qrCode] : []));
  printer.hidden = codes.length < links.length;
  fill(notice, printer.hidden && h("p", { class: "hint" }, NO_QR_CODES));
  if (printer.hidden) return;

  const slips = links.map(({ card: number, name }, index) =>
    h("li", {}, [
      h("p", {}, h("b", {}, cardHeading({ number, name }, words)), " · ", isolated(title)),
      drawQrCode(codes[index], `QR code of card ${number}`),
    ]),
  );
  fill(sheet, slips);
  sheet.lang = words.locale;
  sheet.dir = words.direction;
  sheet.style.setProperty("--squares", String(Math.max(...codes.map(sideOf))));
}

/**
 * With tabs, so that the list falls into columns in a spreadsheet.
 * @param {CardLink} link
 */
const line = ({ card, name, playerToken }) =>
  [card, name ?? "", playUrl({ token: playerToken })].join("\t");
