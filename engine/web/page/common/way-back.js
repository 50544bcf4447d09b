// On a page beside a table: the link back to it, with what is happening there.

import { fetchJson } from "./api.js";
import { byId, make } from "./dom.js";
import { Link } from "./link.js";
import { tokenFor } from "./storage.js";

/** @param {State} state */
function standing(state) {
  if (state.rematch_wish && !state.you.includes(state.rematch_wish)) return "Your friend asks for a rematch.";
  return state.legal.length > 0 && state.you.includes(state.turn) ? "It is your move." : "";
}

/**
 * @param {string} table
 * @returns {Promise<State | null>} As a watcher gets it.
 */
export function stateOf(table) {
  return fetchJson(`tables/${encodeURIComponent(table)}`).catch(() => null);
}

/**
 * @param {string} table
 * @param {State} state
 */
export function offerWayBack(table, state) {
  const news = make("span", { role: "status" });
  byId("way-back").replaceChildren(
    make("a", { href: `/t/${encodeURIComponent(table)}` }, "‹ Back to the game"),
    " ",
    news,
  );
  byId("way-back").hidden = false;
  // One who only reads is not away, or the friend could end the game.
  if (state.mode !== "friend") return;
  const ignore = () => {};
  new Link(table, tokenFor(table), {
    hear: (message) => {
      if (message.type === "state") news.textContent = standing(message);
    },
    connectionChanged: ignore,
    refused: ignore,
    turnedAway: ignore,
  });
}
