import { userId } from "./session.js";

const prefixOf = (user) => `hotboard.draft.${user}.`;

/**
 * What somebody has typed into one form. It outlives a reload and the end of their login, and nobody else is shown it.
 * The admin's lasts as long as the tab, like their token.
 */
export function openDraft(name, { isAdmins = false } = {}) {
  const storage = isAdmins ? sessionStorage : localStorage;
  const key = prefixOf(isAdmins ? "admin" : userId()) + name;
  let held = read(storage, key);

  function save(values) {
    if (JSON.stringify(values) === JSON.stringify(held?.values)) return;
    held = { values, retryKey: crypto.getRandomValues(new Uint32Array(4)).join("-") };
    try {
      storage.setItem(key, JSON.stringify(held));
    } catch {
      // A full storage must not keep the text from being sent.
    }
  }

  return {
    save,
    values: () => held?.values,
    /** The same for as long as the text is, so that sending it again after a lost answer posts it once. */
    retryKey: () => held?.retryKey,
    discard() {
      held = null;
      storage.removeItem(key);
    },
  };
}

export function discardDraftsOf(user) {
  Object.keys(localStorage).filter((key) => key.startsWith(prefixOf(user))).forEach((key) => localStorage.removeItem(key));
}

function read(storage, key) {
  try {
    return JSON.parse(storage.getItem(key));
  } catch {
    return null;
  }
}
