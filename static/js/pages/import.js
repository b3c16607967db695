// The import's preview is redrawn by htmx at each change. This keeps the reader's place in it.

import "../floor.js";
import { maybe } from "../drawing/dom.js";

let scrolled = 0;

/** A question about a column is asked with that column in view. */
function showColumns() {
  const grid = maybe(".sheet-grid");
  const asked = maybe(".sheet-grid [aria-invalid]")?.parentElement;
  grid?.scrollTo(asked ? asked.offsetLeft - grid.clientWidth / 3 : scrolled, 0);
}

document.documentElement.classList.add("redraws");
showColumns();

document.addEventListener("htmx:beforeSwap", () => {
  scrolled = maybe(".sheet-grid")?.scrollLeft ?? 0;
});

document.addEventListener("htmx:afterSwap", () => {
  showColumns();
  maybe("#refusal")?.scrollIntoView({ block: "nearest" });
});

// A choice that got no answer is still in its menu, and needs a way to be sent again.
for (const failure of ["htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(failure, () => {
    document.documentElement.classList.remove("redraws");
    maybe("#preview-again")?.scrollIntoView({ block: "center" });
  });
}

// The preview answers a POST, so Back from the record would find only the browser's error page.
document.addEventListener("submit", ({ submitter }) => {
  if (submitter?.id === "confirm") history.replaceState(null, "", location.href);
});
