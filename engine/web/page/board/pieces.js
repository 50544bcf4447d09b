// The pieces' names and pictures.

// The drawings become part of the page, or the browser would ask for them again at every move.
const drawings = await (await fetch("/static/board/pieces.svg")).text();
const sprite = new DOMParser().parseFromString(drawings, "image/svg+xml").documentElement;
sprite.classList.add("unseen");
sprite.setAttribute("aria-hidden", "true");
document.body.prepend(sprite);

/** @type {Record<string, string>} */
const pieceNames = { p: "pawn", n: "knight", b: "bishop", r: "rook", q: "queen", k: "king" };

/** @param {string} letter As in FEN. */
export function colorOf(letter) {
  return letter === letter.toUpperCase() ? "white" : "black";
}

/** @param {string} letter */
export function pieceName(letter) {
  return pieceNames[letter.toLowerCase()];
}

/** @param {string} letter */
export function pieceImage(letter) {
  const namespace = "http://www.w3.org/2000/svg";
  const image = document.createElementNS(namespace, "svg");
  image.classList.add("piece", colorOf(letter));
  image.setAttribute("aria-hidden", "true");
  const use = image.appendChild(document.createElementNS(namespace, "use"));
  use.setAttribute("href", `#${letter.toLowerCase()}`);
  return image;
}
