// Cancel round asks first whenever it would drop something that another phone sent.

/** @import { State } from "../core/types.js" */

import { dealToCancel } from "../core/entering.js";
import { isHand, points } from "../core/hands.js";
import { build, find, instead } from "../drawing/dom.js";
import { nameOf } from "../drawing/pad-keys.js";
import { panel } from "../drawing/panel.js";
import { shield } from "../drawing/shield.js";
import { isolated, words } from "../drawing/table.js";
import { current, dispatch } from "../phone.js";

let lastAsked = "";

/** @param {State} state */
function cancelQuestion(state) {
  const deal = dealToCancel(state);
  if (!deal?.stored) return "";
  const { id, hands, secrets = [] } = deal.stored;
  const own = state.handedIn?.round === id ? state.handedIn.holders : [];
  const holders = [...new Set([...Object.keys(hands), ...secrets])];
  if (holders.every((holder) => own.includes(holder))) return "";
  const entered = holders.map((holder) => {
    const hand = hands[holder];
    if (hand && isHand(holder))
      return `${isolated(nameOf({ deal }, holder))} ${points(deal.rules, hand)}`;
    return deal.rules.scorer?.facts.find(({ key }) => key === holder.split(":")[0])?.name;
  });
  return words("cancelling", { number: deal.number, entered: [...new Set(entered)].join(", ") });
}

instead("[data-do=cancel], #cancel-round, #confirm-cancel", ({ id }) => {
  // More may have come in while the question was open.
  const seen = id === "confirm-cancel" ? lastAsked : "";
  lastAsked = cancelQuestion(current());
  if (lastAsked && lastAsked !== seen) {
    find("#panel-body").replaceChildren(build("cancelling", { question: lastAsked }));
    if (!panel.open) panel.showModal();
    return shield();
  }
  panel.close();
  dispatch({ type: "cancel" });
});
