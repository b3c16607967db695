// A correction in progress. It is this tab's alone, and lasts until another page is shown.

/** @import { Draft } from "../core/types.js" */

/**
 * @typedef {object} Correction
 * @property {Draft} draft
 * @property {string} seen The table's version when it was begun.
 * @property {string} change
 */

const CORRECTION = "correction-2";

/** @returns {Correction | null} */
export function recallCorrection() {
  try {
    const { page, correction } = JSON.parse(sessionStorage.getItem(CORRECTION) ?? "{}");
    return page === location.pathname ? correction : null;
  } catch {
    return null;
  }
}

/** @param {Correction | null} correction */
export function keepCorrection(correction) {
  try {
    if (correction)
      sessionStorage.setItem(CORRECTION, JSON.stringify({ page: location.pathname, correction }));
    else sessionStorage.removeItem(CORRECTION);
  } catch {
    // It lasts as long as the page, then.
  }
}
