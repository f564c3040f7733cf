// The Print dialog. Its controls are named for the API's print options.

/** @import { Game } from "fairgrid-api" */

import { printGame } from "../common/api.js";
import { fill, find, h, onSubmit, valuesOf } from "../common/dom.js";
import { messageOf } from "../common/words.js";

const LETTER_PAPER_REGIONS = ["US", "CA", "MX", "PH"];

/** Long enough for a browser that first asks where to save the file. */
const DOWNLOAD_LIFETIME_MS = 60_000;

const dialog = find("#print", HTMLDialogElement);
const form = find("#print-options", HTMLFormElement);
const status = find("#print-status", HTMLElement);
const perPage = find("#print [name=perPage]", HTMLSelectElement);

/** @type {Game} */
let game;

const { region = "" } = new Intl.Locale(navigator.language).maximize();
const paper = LETTER_PAPER_REGIONS.includes(region) ? "letter" : "a4";
find("#print [name=paper]", HTMLSelectElement).value = paper;

find("#open-print", HTMLElement).addEventListener("click", () => {
  fill(status);
  dialog.showModal();
});
onSubmit(form, download);

/** @param {Game} latest */
export function offerPrint(latest) {
  game = latest;
  perPage.disabled = game.kind !== "bingo";
}

async function download() {
  const { token, kind, id } = game;
  fill(status, h("p", { class: "notice good" }, "Drawing the pages…"));
  try {
    const href = URL.createObjectURL(await printGame(token, valuesOf(form)));
    h("a", { href, download: `${kind}-${id}.pdf` }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFETIME_MS);
    dialog.close();
  } catch (error) {
    fill(status, h("p", { class: "notice bad" }, messageOf(error)));
  }
}
