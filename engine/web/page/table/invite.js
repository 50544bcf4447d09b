// The invite link, which has to work from the friend's computer and not only from this one.

import { byId, byIdAs, setText } from "../common/dom.js";

const field = byIdAs("invite-link", HTMLInputElement);

/**
 * @param {string} table
 * @param {string | null} site Where the server says that others reach it.
 */
export function showInvite(table, site) {
  const isOnServer = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);
  field.value = `${isOnServer && site ? site : location.origin}/t/${table}`;
  byId("invite-warning").hidden = !isOnServer || site !== null;
}

async function copyLink() {
  field.select();
  // Without TLS, as on a local network, only the old way exists.
  if (!navigator.clipboard) return document.execCommand("copy");
  return navigator.clipboard.writeText(field.value).then(
    () => true,
    () => false,
  );
}

field.addEventListener("focus", () => field.select());
byId("copy").addEventListener("click", async () => {
  if (await copyLink()) setText("copy", "Copied");
  else setText("notice", "This browser does not let the page copy. The link is selected, for you to copy it.");
});
