// What this browser remembers: its seats, and a few choices. A browser may forbid all of it.

const prefix = "buddhichal.";
const seatPrefix = "seat.";

/** @typedef {{token: string, seen: number}} StoredSeat */

/** @param {string} key */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(prefix + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value Null forgets.
 * @returns {boolean} Whether it is stored.
 */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(prefix + key);
    else localStorage.setItem(prefix + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export const storageNeeded =
  "Your seat is kept in this browser's storage. Allow this site to store data, and try again.";

/**
 * @param {string} table
 * @returns {StoredSeat | null}
 */
export function seatAt(table) {
  return recall(seatPrefix + table);
}

/**
 * @param {string} table
 * @param {string} token
 */
export function keepSeat(table, token) {
  return remember(seatPrefix + table, { token, seen: Date.now() });
}

/** The latest first. */
export function tablesWithSeat() {
  const start = prefix + seatPrefix;
  try {
    const tables = Object.keys(localStorage).flatMap((key) => (key.startsWith(start) ? [key.slice(start.length)] : []));
    return tables.sort((left, right) => (seatAt(right)?.seen ?? 0) - (seatAt(left)?.seen ?? 0));
  } catch {
    return [];
  }
}
