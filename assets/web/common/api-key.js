// The API key, for servers that want one. It is asked for on the first 401 and then kept.

import { button, h, onSubmit } from "./dom.js";
import { stored } from "./storage.js";

export const apiKey = stored("api-key", "");

/** @type {Promise<boolean> | undefined} */
let asking;

/** Resolves to whether a key was given. Requests that fail together share one dialog. */
export function askForKey() {
  asking ??= showDialog().finally(() => (asking = undefined));
  return asking;
}

/** @returns {Promise<boolean>} */
function showDialog() {
  // Anything but printable ASCII cannot be sent in a header.
  const input = h("input", { type: "password", required: true, pattern: "[ -~]+" });
  const dialog = h("dialog", { "aria-labelledby": "key-heading" });
  const form = h(
    "form",
    { class: "stack" },
    h("h2", { id: "key-heading" }, "This server needs a key"),
    apiKey.value && h("p", { class: "notice bad" }, "That key was not accepted."),
    h("p", { class: "hint" }, "Ask whoever runs it. The key is kept in this browser."),
    h("label", {}, "API key", input),
    h("div", { class: "row" }, [
      h("button", { class: "primary" }, "Use this key"),
      button("Cancel", () => dialog.close()),
    ]),
  );
  onSubmit(form, () => {
    apiKey.value = input.value.trim();
    dialog.close("given");
  });
  dialog.append(form);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "given");
    });
  });
}
