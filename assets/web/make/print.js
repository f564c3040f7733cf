// The Print dialog. Its controls are named for the API's print options, and `data-for` and
// `data-sheets` in the HTML say where each applies.

/** @import { Game } from "fairgrid-api" */

import { printGame } from "../common/api.js";
import { fill, find, h, onSubmit } from "../common/dom.js";
import { messageOf } from "../common/words.js";
import { draft } from "./draft.js";
import { about, cardCount, locales } from "./games.js";
import { languageNames } from "./languages.js";
import { imagesToSend } from "./picture-files.js";
import { hasOrderForItsCards, recordCallersSheet, showReprintNotice } from "./reprint.js";

/** From the `paperSize` of Unicode's CLDR, which gives every other region A4. */
const LETTER_PAPER_REGIONS = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE".split(" ");
/** Long enough for a browser that first asks where to save the file. */
const DOWNLOAD_LIFETIME_MS = 60_000;

const dialog = find("#print", HTMLDialogElement);
const form = find("#print-options", HTMLFormElement);
const status = find("#print-status", HTMLElement);
const sheets = find("#print-sheets", HTMLSelectElement);
const format = find("#print [name=format]", HTMLSelectElement);
const range = find("#print [name=cards]", HTMLInputElement);

/** @type {Game} */
let game;
/** @type {Map<string, string>} */
let pictures;

const { region = "" } = new Intl.Locale(navigator.language).maximize();
const paper = LETTER_PAPER_REGIONS.includes(region) ? "letter" : "a4";
find("#print [name=paper]", HTMLSelectElement).value = paper;
for (const [code, name] of Object.entries(languageNames(locales))) {
  find("#print [name=locale]", HTMLSelectElement).append(new Option(name, code));
}

find("#open-print", HTMLElement).addEventListener("click", open);
find("#reprint button", HTMLElement).addEventListener("click", () => {
  sheets.value = "host";
  open();
});
form.addEventListener("change", showOptions);
onSubmit(form, download);

/**
 * @param {Game} latest
 * @param {Map<string, string>} ids Its pictures, by the text of their squares.
 */
export function offerPrint(latest, ids) {
  if (latest.kind !== game?.kind) {
    const { sheetChoices, sheets: served } = about(latest.kind);
    const choices = Object.entries(sheetChoices).filter(([, { query }]) =>
      served.includes(query.sheets ?? "all"),
    );
    sheets.replaceChildren(...choices.map(([name, { label }]) => new Option(label, name)));
  }
  // A range left over from other cards would leave some of these out.
  if (latest.id !== game?.id) range.value = "";
  [game, pictures] = [latest, ids];
  showOptions();
  showReprintNotice(game);
}

function open() {
  fill(status);
  showOptions();
  dialog.showModal();
}

function showOptions() {
  const { formats, hasCards, needs } = about(game.kind);
  for (const option of format.options) {
    // An SVG file holds one card, and no more.
    option.disabled = !formats.includes(option.value) || (hasCards && option.value === "svg");
    if (option.disabled && option.selected) format.value = "png";
  }

  /** @type {Record<string, boolean>} */
  const has = { cards: hasCards, letters: needs !== "text" };
  for (const control of form.querySelectorAll("input, select")) {
    const { for: wanted, sheets: names } = control.closest("label")?.dataset ?? {};
    const isForSheets = names?.split(" ").includes(sheets.value) ?? true;
    control.toggleAttribute("disabled", !isForSheets || (wanted !== undefined && !has[wanted]));
  }
  find("#print [name=dpi]", HTMLSelectElement).disabled ||= format.value !== "png";
  find("#single-order", HTMLElement).hidden = !hasOrderForItsCards(game);
  fill(find("#download", HTMLElement), `Download ${chosenFormat().toUpperCase()}`);
}

function chosenFormat() {
  if (format.disabled) return "pdf";
  return about(game.kind).hasCards && format.value === "png" ? "zip" : format.value;
}

/** @returns {Record<string, string>} */
function chosenQuery() {
  const data = new FormData(form);
  const values = Array.from(data.keys(), (name) => [name, data.getAll(name).join(",")]);
  return {
    ...Object.fromEntries(values.filter(([name, value]) => name !== "cards" && value !== "")),
    ...(!range.disabled && range.value.trim() && { cards: chosenRange() }),
    ...(pictures.size > 0 && draft.value.hidesCaptions && { captions: "false" }),
    ...about(game.kind).sheetChoices[sheets.value].query,
    format: chosenFormat(),
  };
}

/** People write "31 to 35" and "31–35" as well. */
function chosenRange() {
  const count = cardCount(game);
  const [, from, to = from] = /^(\d+)(?:\s*(?:[-–—]|to)\s*(\d+))?$/.exec(range.value.trim()) ?? [];
  const [first, last] = [Number(from), Number(to)];
  if (first >= 1 && first <= last && last <= count) {
    return first === last ? String(first) : `${first}-${last}`;
  }
  throw new Error(
    `Under “Which cards”, give one card or a range, such as 1-${count}. The last card is ${count}.`,
  );
}

async function download() {
  const [printed, choice] = [game, sheets.value];
  const { token, kind, id } = printed;
  fill(status, h("p", { class: "notice good" }, "Drawing the pages…"));
  try {
    const query = chosenQuery();
    const images = pictures.size > 0 ? await imagesToSend(pictures) : undefined;
    const href = URL.createObjectURL(await printGame({ token, images }, query));
    const name = [kind, id, about(kind).sheetChoices[choice].file, query.cards]
      .filter(Boolean)
      .join("-");
    h("a", { href, download: `${name}.${query.format}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFETIME_MS);
    // With a range, the caller's sheet names the winners among those cards only.
    if (["all", "host"].includes(choice)) recordCallersSheet(printed, !query.cards);
    showReprintNotice(game);
    dialog.close();
  } catch (error) {
    fill(status, h("p", { class: "notice bad" }, messageOf(error)));
  }
}
