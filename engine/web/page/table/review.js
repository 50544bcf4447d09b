// A finished game's review: the chart, the marked moves, and each side's counts.

import { byId, byIdAs, colorNames, make } from "../common/dom.js";

/** @typedef {(plies: number) => void} LookAt */

let pgnUrl = "";

/**
 * @param {Review} review
 * @param {number} plies
 * @param {LookAt} lookAt
 */
function chart(review, plies, lookAt) {
  const svg = new DOMParser().parseFromString(review.chart, "image/svg+xml").documentElement;
  svg.setAttribute("viewBox", "-12 32 726 266"); // Without the title, and with room for larger labels.
  const plot = svg.querySelector(".plot") ?? svg;
  svg.addEventListener("click", (click) => {
    const box = plot.getBoundingClientRect();
    lookAt(Math.round((plies * (click.x - box.x)) / box.width));
  });
  return svg;
}

/** @param {Review} review */
function summaryTable(review) {
  const titles = ["", "Inaccuracies", "Mistakes", "Blunders"].map((title) => make("th", { scope: "col" }, title));
  const rows = /** @type {const} */ (["white", "black"]).map((color) => {
    const { inaccuracies, mistakes, blunders } = review.summary[color];
    const cells = [inaccuracies, mistakes, blunders].map((count) => make("td", {}, String(count)));
    return make("tr", {}, make("th", { scope: "row" }, colorNames[color]), ...cells);
  });
  return make("table", {}, make("tr", {}, ...titles), ...rows);
}

/**
 * @param {MarkedMove} marked
 * @param {LookAt} lookAt
 */
function markItem(marked, lookAt) {
  const verdict = make("span", {}, make("b", {}, marked.move), ` ${marked.mark}, ${marked.before} to ${marked.after}`);
  const better = make("span", { class: "muted" }, `Better: ${marked.better_line}`);
  const button = make("button", { type: "button" }, verdict, better);
  button.addEventListener("click", () => lookAt(marked.ply));
  return make("li", {}, button);
}

/**
 * @param {number} done
 * @param {number} total
 */
export function showProgress(done, total) {
  const bar = byIdAs("review-progress", HTMLProgressElement);
  bar.max = total;
  bar.value = done;
  byId("review").hidden = bar.hidden = false;
  byId("review-result").replaceChildren(done === 0 ? "Waiting for the engine…" : "Reviewing…");
}

/**
 * @param {Review} review
 * @param {number} plies
 * @param {LookAt} lookAt
 */
export function showReview(review, plies, lookAt) {
  URL.revokeObjectURL(pgnUrl);
  pgnUrl = URL.createObjectURL(new Blob([review.pgn], { type: "application/x-chess-pgn" }));
  byId("review").hidden = false;
  byId("review-progress").hidden = true;
  byId("review-result").replaceChildren(
    chart(review, plies, lookAt),
    summaryTable(review),
    review.marks.length > 0
      ? make("ol", { class: "marks" }, ...review.marks.map((marked) => markItem(marked, lookAt)))
      : make("p", {}, "No move gave much away."),
    make("a", { href: pgnUrl, download: `buddhichal-${review.round}-reviewed.pgn` }, "PGN with the review"),
  );
}

export function hideReview() {
  byId("review").hidden = true;
}
