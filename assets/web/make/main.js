// Make: every change to the form goes into the draft, and the draft is sent to the server.

/** @import { Game } from "fairgrid-api" */
/** @import { Change } from "./draft.js" */
/** @import { Preparation } from "./game-request.js" */

import { makeGame } from "../common/api.js";
import { find, onSubmit } from "../common/dom.js";
import { connectClues, offerClues } from "./clues.js";
import { draft, takesList, TYPING_PAUSE_MS, withList, withSettings } from "./draft.js";
import { connectEarlierLists, showEarlierLists } from "./earlier-lists.js";
import { connectFiles } from "./files.js";
import { prepareRequest } from "./game-request.js";
import { connectKinds } from "./kinds.js";
import { connectListBox, flagLines, showList } from "./list-box.js";
import { connectOffers, withdrawStaleOffers } from "./offers.js";
import { connectPictures, picturesOf, showPictures } from "./pictures.js";
import { offerPlay } from "./play.js";
import { showPreview } from "./preview.js";
import { offerPrint } from "./print.js";
import { showFailure, showReport } from "./report.js";
import { connectSettings, showSettings } from "./settings.js";
import { offerSharing } from "./share.js";
import { connectSuggestions, withdrawStaleTopic } from "./suggestions.js";

/** The draft's own texts, each in the field with that id. */
const TEXTS = /** @type {const} */ (["title", "instructions", "author", "copyright"]);

const form = find("#maker", HTMLFormElement);
const result = find("#result", HTMLElement);
const gameArea = find("#game", HTMLElement);
const nextWords = find("#next-words", HTMLElement);

/** The newest attempt. Earlier ones are aborted, so that a slow answer never replaces a later one. */
let attempt = new AbortController();

connectKinds((kind) => change({ kind }));
for (const name of TEXTS) {
  const field = find(`#${name}`, HTMLInputElement);
  field.addEventListener("input", () => change({ [name]: field.value }, TYPING_PAUSE_MS));
}
find("#shuffle", HTMLElement).addEventListener("click", () => change({ seed: undefined }));
nextWords.addEventListener("click", () => change({ turn: (draft.value.turn ?? 1) + 1 }));
connectListBox((text) => change(withList(text), TYPING_PAUSE_MS));
connectSettings((patch, delay) => change(withSettings(patch), delay));
connectOffers(change);
connectEarlierLists(change);
connectPictures(change);
connectSuggestions();
connectClues();
connectFiles();
onSubmit(form, () => {
  change({});
  result.focus();
});
refresh();
find("main", HTMLElement).hidden = false;

/** @type {Change} */
function change(changes, delay) {
  draft.edit(changes);
  refresh(delay);
}

/** @param {number} [delay] In milliseconds. */
function refresh(delay = 0) {
  showDraft();
  attempt.abort();
  attempt = new AbortController();
  result.ariaBusy = "true";
  setTimeout(make, delay, attempt.signal);
}

function showDraft() {
  find(`#kinds [value="${draft.value.kind}"]`, HTMLInputElement).checked = true;
  find("#words", HTMLElement).hidden = !takesList();
  for (const name of TEXTS) {
    const [field, text = ""] = [find(`#${name}`, HTMLInputElement), draft.value[name]];
    if (field.value !== text) field.value = text;
  }
  showList(draft.value.list);
  showSettings();
  showPictures();
  showEarlierLists();
  withdrawStaleOffers();
  withdrawStaleTopic();
}

/** @param {AbortSignal} signal */
async function make(signal) {
  if (signal.aborted) return;
  /** @type {Preparation} */
  let preparation = {};
  try {
    const { request } = (preparation = await prepareRequest());
    const game = await makeGame(draft.value.kind, request, signal);
    signal.throwIfAborted();
    draft.pin(game.request);
    showGame(game, preparation);
  } catch (error) {
    if (signal.aborted) return;
    gameArea.hidden = true;
    flagLines([]);
    showFailure(error, preparation, change);
  }
  showEarlierLists();
  result.ariaBusy = "false";
}

/**
 * @param {Game} game
 * @param {Preparation} preparation
 */
function showGame(game, preparation) {
  const pictures = picturesOf(game);
  gameArea.hidden = false;
  nextWords.hidden = !preparation.poolSize;
  offerClues(game.request.list);
  flagLines(game.report.unused.map(({ line }) => line));
  showReport(game, preparation, change);
  showPreview(game, pictures);
  offerPrint(game, pictures);
  offerSharing(game);
  offerPlay(game);
}
