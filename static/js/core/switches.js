// The facts that go beside cards or points: a switch, such as "laid", or a turn's box.

/** @import { Fact } from "./scorer.js" */
/** @import { RoundToEnter, Draft } from "./types.js" */

import { extras, holders, toRound } from "./draft.js";
import { valueOf } from "./formulas.js";
import { EMPTY } from "./hands.js";
import { plugs } from "./plugs.js";
import { holderOf, refusalsOf, rowsOf, settingOf } from "./scorer.js";
import { stopped } from "./stopping.js";
import { editHand } from "./taps.js";

/** @type {(deal: RoundToEnter) => Fact[]} */
export const factsBeside = (deal) =>
  deal.rules.scorer?.facts.filter(
    ({ when, offered }) => offered !== false && valueOf(when, settingOf(deal)),
  ) ?? [];

/** @param {Draft} draft */
export const handRows = (draft) =>
  rowsOf(draft.deal, toRound(draft, [...holders(draft), ...extras(draft)]));

plugs.switches = {
  holders: (deal, hands) =>
    factsBeside(deal).flatMap((fact) =>
      fact.ofEachHand ? hands.filter(Number).map((id) => holderOf(fact, id)) : fact.key,
    ),

  tapped(draft, tap) {
    if (tap.type !== "fact") return null;
    const { active, under, deal } = draft;
    const stored = deal.stored?.hands[tap.holder] ?? null;
    // Off is what most switches are anyway, and saying so could dispute another phone's word.
    const means = factsBeside(deal).find(({ key }) => key === tap.holder.split(":")[0])?.means;
    const cards = tap.word === "-" && !means && !stored && !draft.editing ? [] : [tap.word];
    const told = editHand({ ...draft, active: tap.holder, under: stored }, { ...EMPTY, cards });
    return { ...told, active, under };
  },

  objected(draft) {
    const [[player, refusal] = []] = refusalsOf(draft.deal, handRows(draft));
    return player && refusal ? stopped(draft, player.id, refusal) : null;
  },
};
