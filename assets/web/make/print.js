// The Print dialog. Its controls are named for the API's print options, and `data-kinds` and
// `data-sheets` in the HTML say where each applies.

/** @import { Game } from "fairgrid-api" */

import { printGame } from "../common/api.js";
import { fill, find, h, onSubmit } from "../common/dom.js";
import { messageOf } from "../common/words.js";
import { draft } from "./draft.js";
import { offerLanguages, SHEET_LANGUAGES } from "./languages.js";
import { imagesToSend } from "./picture-files.js";
import { hasOrderForItsCards, recordCallersSheet, showReprintNotice } from "./reprint.js";
import { isListed } from "./settings.js";

/**
 * @typedef {object} Sheets One choice of what to print.
 * @property {string} label
 * @property {Record<string, string>} query
 * @property {string} [file] Ends the file's name.
 */

/** @type {Record<string, Sheets>} */
const PUZZLE_SHEETS = {
  all: { label: "Game and answers", query: {} },
  player: { label: "Game only", query: { sheets: "player" }, file: "puzzle" },
  host: { label: "Answers only", query: { sheets: "host" }, file: "answers" },
};
/** @type {Record<string, Sheets>} */
const GRID_SHEETS = {
  ...PUZZLE_SHEETS,
  grid: { label: "The grid alone", query: { sheets: "player", part: "grid" }, file: "grid" },
  key: {
    label: "The solved grid alone",
    query: { sheets: "host", part: "grid" },
    file: "solved-grid",
  },
};
/** @type {Record<string, Sheets>} */
const BINGO_SHEETS = {
  all: { label: "Cards and caller’s sheet", query: {} },
  player: { label: "Cards only", query: { sheets: "player" }, file: "cards" },
  host: { label: "Caller’s sheet", query: { sheets: "host" }, file: "callers-sheet" },
  calling: {
    label: "Calling cards to cut out",
    query: { sheets: "calling-cards" },
    file: "calling-cards",
  },
  grid: {
    label: "Each card as a picture",
    query: { sheets: "player", part: "grid" },
    file: "grids",
  },
};
const SHEETS = {
  "word-search": GRID_SHEETS,
  bingo: BINGO_SHEETS,
  scramble: PUZZLE_SHEETS,
  crossword: GRID_SHEETS,
};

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
offerLanguages(find("#print [name=locale]", HTMLSelectElement), SHEET_LANGUAGES);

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
    const choices = Object.entries(SHEETS[latest.kind]);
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
  // An SVG file holds one card, and no more.
  const svg = find("#print [value=svg]", HTMLOptionElement);
  svg.disabled = game.kind === "bingo";
  if (svg.disabled && svg.selected) format.value = "png";

  for (const control of form.querySelectorAll("input, select")) {
    const { kinds, sheets: names } = control.closest("label")?.dataset ?? {};
    control.toggleAttribute(
      "disabled",
      !isListed(game.kind, kinds) || !isListed(sheets.value, names),
    );
  }
  find("#print [name=dpi]", HTMLSelectElement).disabled ||= format.value !== "png";
  find("#single-order", HTMLElement).hidden = !hasOrderForItsCards(game);
  fill(find("#download", HTMLElement), `Download ${chosenFormat().toUpperCase()}`);
}

function chosenFormat() {
  if (format.disabled) return "pdf";
  return game.kind === "bingo" && format.value === "png" ? "zip" : format.value;
}

/** @returns {Record<string, string>} */
function chosenQuery() {
  const data = new FormData(form);
  const values = Array.from(data.keys(), (name) => [name, data.getAll(name).join(",")]);
  return {
    ...Object.fromEntries(values.filter(([name, value]) => name !== "cards" && value !== "")),
    ...(!range.disabled && range.value.trim() && { cards: chosenRange() }),
    ...(pictures.size > 0 && draft.value.hidesCaptions && { captions: "false" }),
    ...SHEETS[game.kind][sheets.value].query,
    format: chosenFormat(),
  };
}

/** People write "31 to 35" and "31–35" as well. */
function chosenRange() {
  const count = game.kind === "bingo" ? game.puzzle.cards.length : 0;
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
    const name = [kind, id, SHEETS[kind][choice].file, query.cards].filter(Boolean).join("-");
    h("a", { href, download: `${name}.${query.format}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFETIME_MS);
    // With a range, the caller's sheet names the winners among those cards only.
    if (isListed(choice, "all host")) recordCallersSheet(printed, !query.cards);
    showReprintNotice(game);
    dialog.close();
  } catch (error) {
    fill(status, h("p", { class: "notice bad" }, messageOf(error)));
  }
}
