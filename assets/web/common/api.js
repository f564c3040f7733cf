// Every call that the page makes. The types are generated from the OpenAPI document.

/** @import * as Api from "fairgrid-api" */

import { apiKey, askForKey } from "./api-key.js";

/** @typedef {Record<string, string>} Query */

/** The server refused. `message` says why, in a developer's terms. */
export class ApiError extends Error {
  /** @param {Api.Problem} problem */
  constructor(problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

/**
 * The code of the problem, if the error is a refusal by the server.
 * @param {unknown} error
 */
export const codeOf = (error) => (error instanceof ApiError ? error.problem.code : undefined);

/**
 * @param {Api.Kind} kind
 * @param {object} request
 * @param {AbortSignal} signal
 * @returns {Promise<Api.Game>}
 */
export const makeGame = (kind, request, signal) => json(kind, { ...post(request), signal });

/**
 * By POST, which takes a token of any length.
 * @param {string} token
 * @returns {Promise<Api.Game>}
 */
export const openGame = (token) => json("games", post({ token }));

/**
 * One card of a bingo set, without the calls or the other cards.
 * @param {string} token
 * @param {string} card
 * @returns {Promise<Api.BingoPlayerGame>}
 */
export const openCard = (token, card) =>
  json(withQuery("games", { sheets: "player", cards: card }), post({ token }));

/**
 * @param {string} token
 * @param {Query} options
 */
export async function printGame(token, options) {
  const response = await send(withQuery("games", { format: "pdf", ...options }), post({ token }));
  return response.blob();
}

/**
 * @param {Api.Claim} claim
 * @returns {Promise<Api.Ruling>}
 */
export const judgeClaim = (claim) => json("bingo/claims", post(claim));

/**
 * @param {Blob} file
 * @param {Query} options Overrides for the server's guesses.
 * @returns {Promise<Api.FileList>}
 */
export const readFile = (file, options) =>
  json(withQuery("lists", options), { method: "POST", body: file });

/** @returns {Promise<Api.Themes>} */
export const listThemes = () => json("themes");

/**
 * @param {string} slug
 * @returns {Promise<Api.Theme>}
 */
export const getTheme = (slug) => json(`themes/${slug}`);

/**
 * @param {Api.IdeasRequest} request
 * @returns {Promise<Api.Suggestions>}
 */
export const suggestIdeas = (request) => json("ideas", post(request));

/**
 * @param {Api.CluesRequest} request
 * @returns {Promise<Api.Suggestions>}
 */
export const writeClues = (request) => json("clues", post(request));

/**
 * Relative to the page, so that a proxy may serve everything under a prefix.
 * @param {string} route
 */
export const urlOf = (route) => new URL(`v1/${route}`, document.baseURI);

/**
 * @param {string} route
 * @param {Query} query
 */
const withQuery = (route, query) => `${route}?${new URLSearchParams(query)}`;

/** @param {object} body */
const post = (body) => ({
  method: "POST",
  headers: { "content-type": "application/json" },
  body: JSON.stringify(body),
});

/**
 * @param {string} route
 * @param {RequestInit} [init]
 */
const json = async (route, init = {}) => (await send(route, init)).json();

/**
 * @param {string} route
 * @param {RequestInit} init
 * @returns {Promise<Response>}
 */
async function send(route, init) {
  const key = apiKey.value;
  const headers = new Headers(init.headers);
  if (key) headers.set("authorization", `Bearer ${key}`);

  const response = await fetch(urlOf(route), { ...init, headers }).catch((cause) => {
    throw new Error("The server could not be reached. Check the connection.", { cause });
  });
  if (response.ok) return response;
  if (response.status === 401 && (apiKey.value !== key || (await askForKey()))) {
    return send(route, init);
  }
  // Fairgrid's failures are all problems, but those of a proxy in front of it are not.
  if (response.headers.get("content-type") !== "application/problem+json") {
    throw new Error(`The server answered with status ${response.status}. Try again soon.`);
  }
  throw new ApiError(await response.json());
}
