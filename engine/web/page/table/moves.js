// The list of moves, each a button that shows the position after it.

import { byId, make, setText } from "../common/dom.js";

let listed = "";

/**
 * @param {State} state
 * @param {MarkedMove[]} marks
 * @param {number} ply
 */
function moveButton(state, marks, ply) {
  const note = marks.find((marked) => marked.ply === ply)?.mark ?? (state.timer_plies.includes(ply) && "timer");
  const label = [state.moves[ply], note ? make("small", {}, note.toLowerCase()) : ""];
  return make("button", { type: "button", "data-plies": String(ply + 1) }, ...label);
}

/**
 * @param {State} state
 * @param {MarkedMove[]} marks
 */
function rowsOf(state, marks) {
  const buttons = state.moves.map((_, ply) => moveButton(state, marks, ply));
  return Array.from({ length: Math.ceil(buttons.length / 2) }, (_, row) =>
    make("li", {}, make("span", { class: "number" }, `${row + 1}.`), ...buttons.slice(2 * row, 2 * row + 2)),
  );
}

/**
 * @param {State} state
 * @param {MarkedMove[]} marks
 * @param {number} shownPlies How many moves the board shows.
 */
export function showMoves(state, marks, shownPlies) {
  setText("opening", state.opening ? `${state.opening.eco} ${state.opening.name}` : "Moves");
  const list = byId("moves");
  // To build the list anew would take the keyboard's focus away.
  const content = `${state.round} ${state.moves.length} ${marks.length}`;
  if (content !== listed) list.replaceChildren(...rowsOf(state, marks));
  listed = content;

  for (const button of list.querySelectorAll("button")) {
    const isCurrent = Number(button.dataset.plies) === shownPlies;
    // Only the list may scroll: on a phone, the page would move the board out of sight.
    if (isCurrent && button.getAttribute("aria-current") !== "true") {
      list.scrollTop = button.offsetTop - list.clientHeight / 2;
    }
    button.setAttribute("aria-current", String(isCurrent));
    button.tabIndex = isCurrent ? 0 : -1;
  }
}

/**
 * @param {(plies: number) => Promise<void>} lookAt
 * @param {() => number} shownPlies
 */
export function watchMoves(lookAt, shownPlies) {
  addEventListener("keydown", async (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const { activeElement } = document;
    if (!step || event.altKey || event.metaKey || activeElement?.closest("#board, input, dialog")) return;
    await lookAt(shownPlies() + step);
    const current = byId("moves").querySelector("[aria-current=true]");
    if (activeElement?.closest("#moves") && current instanceof HTMLElement) current.focus();
  });
  byId("moves").addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("button");
    if (button) lookAt(Number(button.dataset.plies));
  });
}
