// What one round gives each player. The twin of `Tally.worth` and of `Sheet`, in `scoring/rules`.

/** @import { Place, Player, Round, Rules } from "./types.js" */

import { PILE, isHand, points } from "./hands.js";
import { sum, withId } from "./lists.js";
import { formulasOf } from "./plugs.js";

/**
 * Whoever shares that player's total, themselves included.
 * @type {(players: Player[], player: string | null) => string[]}
 */
export function sideOf(players, player) {
  const side = withId(players, player)?.side;
  return players.filter((other) => other.side === side).map(({ id }) => id);
}

/** @type {(rules: Rules, players: Player[], wentOut: string | null) => string[]} */
export const notAsked = ({ closerDoubled, collects }, players, wentOut) =>
  sideOf(players, wentOut).filter((id) => !closerDoubled && (collects || id === wentOut));

/**
 * Each entered hand's points, and 0 for whoever went out with none.
 * @type {(place: Place, round: Pick<Round, "hands" | "wentOut">) => Record<string, number>}
 */
export function heldIn({ rules, players }, { hands, wentOut }) {
  const excused = notAsked(rules, players, wentOut);
  const held = Object.entries(hands).filter(([id]) => isHand(id) && !excused.includes(id));
  return {
    ...Object.fromEntries(held.map(([id, hand]) => [id, points(rules, hand)])),
    ...(wentOut && !rules.closerDoubled && { [wentOut]: 0 }),
  };
}

/** @type {(place: Place, round: Round) => Record<string, number>} */
export function scoresOf(place, round) {
  const { rules, players } = place;
  const held = heldIn(place, round);
  const scores = formulasOf(rules)?.sums(place, round).scores;
  if (rules.collects && round.wentOut) {
    const collected = scores?.[round.wentOut] ?? sum(Object.values(held));
    const side = sideOf(players, round.wentOut);
    return Object.fromEntries(round.dealtIn.map((id) => [id, side.includes(id) ? collected : 0]));
  }
  const own = { ...held, ...scores };
  if (rules.collects || rules.partners) return own;
  /** @param {string} id */
  const ofSide = (id) => sum(sideOf(players, id).map((member) => own[member] ?? 0));
  return Object.fromEntries(Object.keys(own).map((id) => [id, ofSide(id)]));
}

/**
 * A pile replaces hands, and hands replace a pile.
 * @type {(rules: Rules, players: Player[], theirs: Round, mine: Round) => Round}
 */
export function merge(rules, players, theirs, mine) {
  const all = Object.entries({ ...theirs.hands, ...mine.hands });
  const excused = notAsked(rules, players, mine.wentOut);
  const held = all.filter(([id]) => Number(id) && !excused.includes(id));
  const kept = PILE in mine.hands || !held.length ? all.filter(([id]) => id === PILE) : held;
  const hands = [...kept, ...all.filter(([holder]) => !isHand(holder))];
  const dealtIn = [...new Set([...theirs.dealtIn, ...Object.keys(mine.hands)])];
  return {
    ...theirs,
    ...mine,
    dealtIn: dealtIn.filter((id) => Number(id)),
    hands: Object.fromEntries(hands),
  };
}
