// The open pad is an entry in the history, so that the phone's Back button closes it.

/** @import { State } from "../core/types.js" */

import { followHistory } from "../drawing/held-pages.js";
import { current, dispatch, onChange } from "../phone.js";

/** @param {State} state */
function mark({ open }) {
  const now = history.state;
  if (now?.page || Boolean(open) === (now === "pad")) return;
  // Going back is asynchronous and would race the next tap, so a used entry is kept for reuse.
  history[now ? "replaceState" : "pushState"](open ? "pad" : "spare", "");
}

onChange(mark);

addEventListener("popstate", ({ state }) => {
  if (followHistory()) mark(current());
  else dispatch(state === "pad" ? { type: "resume", key: null } : { type: "close" });
});
