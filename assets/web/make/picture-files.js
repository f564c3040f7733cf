// Shrinks, draws and encodes pictures. They are drawn on canvases, so the page's content security
// policy need not allow images from anywhere but the server.

import { h } from "../common/dom.js";
import { loadPicture } from "./picture-store.js";

/** The name of the free square's picture, here and in a print request. */
export const FREE = "free";

/** The most pictures that the server takes, at this side, are just within its limit on pixels. */
const PRINTED_SIDE = 576;
const PREVIEW_SIDE = 256;
const JPEG_QUALITY = 0.85;

/**
 * A small, upright copy, without the place and time that a phone records. It is a PNG or a JPEG,
 * whichever is smaller. Fails if the browser cannot read the file.
 * @param {Blob} file
 */
export async function shrink(file) {
  const canvas = h("canvas");
  await paint(canvas, file, PRINTED_SIDE);
  const [png, jpeg] = await Promise.all([
    encode(canvas, "image/png"),
    encode(canvas, "image/jpeg"),
  ]);
  return png.size < jpeg.size ? png : jpeg;
}

/**
 * A canvas that shows the picture as soon as it is loaded.
 * @param {string} id
 */
export function drawPicture(id) {
  const canvas = h("canvas", { width: 1, height: 1, "aria-hidden": "true" });
  loadPicture(id).then((file) => file && paint(canvas, file, PREVIEW_SIDE));
  return canvas;
}

/**
 * The pictures as a print request has them.
 * @param {Map<string, string>} ids By the text of the square that shows each.
 * @returns {Promise<Record<string, string>>}
 */
export async function imagesToSend(ids) {
  const images = [...ids].map(async ([text, id]) => {
    const file = await loadPicture(id);
    if (!file) throw new Error(`This browser has lost the picture of “${text}”. Add it again.`);
    const reader = new FileReader();
    reader.readAsDataURL(file);
    await new Promise((resolve) => (reader.onloadend = resolve));
    return [text, reader.result];
  });
  return Object.fromEntries(await Promise.all(images));
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Blob} file
 * @param {number} longestSide
 */
async function paint(canvas, file, longestSide) {
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(1, longestSide / Math.max(bitmap.width, bitmap.height));
  canvas.width = Math.max(1, Math.round(bitmap.width * scale));
  canvas.height = Math.max(1, Math.round(bitmap.height * scale));
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  // In a JPEG, what is transparent would turn black.
  context.fillStyle = "white";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {string} type
 * @returns {Promise<Blob>}
 */
const encode = (canvas, type) =>
  new Promise((resolve, reject) => {
    const done = (/** @type {Blob | null} */ file) => (file ? resolve(file) : reject(new Error()));
    canvas.toBlob(done, type, JPEG_QUALITY);
  });
