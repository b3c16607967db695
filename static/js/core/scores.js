// What one round gives each player. The twin of `Tally.worth` and of `Sheet`, in `scoring/rules`.

/** @import { Player, Round, Rules } from "./types.js" */

import { PILE, points, sum } from "./hands.js";

/**
 * Whoever shares that player's total, themselves included.
 * @type {(players: Player[], player: string | null) => string[]}
 */
export function sideOf(players, player) {
  const side = players.find(({ id }) => id === player)?.side;
  return players.filter((other) => other.side === side).map(({ id }) => id);
}

/** @type {(rules: Rules, players: Player[], wentOut: string | null) => string[]} */
export const notAsked = (rules, players, wentOut) =>
  rules.closerDoubled ? [] : sideOf(players, wentOut);

/** @type {(rules: Rules, round: Round) => boolean} */
export function isDoubled(rules, { wentOut, hands }) {
  const hand = wentOut && hands[wentOut];
  const own = hand && rules.closerDoubled && !rules.collects ? points(rules, hand) : 0;
  const others = Object.entries(hands).filter(([holder]) => holder !== wentOut);
  return own > 0 && others.some(([, other]) => points(rules, other) <= own);
}

/** @type {(rules: Rules, players: Player[], round: Round) => Record<string, number>} */
export function scoresOf(rules, players, round) {
  const { wentOut, hands, dealtIn } = round;
  const held = Object.fromEntries(
    Object.entries(hands).map(([holder, hand]) => [holder, points(rules, hand)]),
  );
  if (!wentOut) return held;
  if (rules.collects) {
    const collected = sum(Object.values(held));
    const side = sideOf(players, wentOut);
    return Object.fromEntries(dealtIn.map((id) => [id, side.includes(id) ? collected : 0]));
  }
  if (!rules.closerDoubled) return { ...held, [wentOut]: 0 };
  return isDoubled(rules, round) ? { ...held, [wentOut]: 2 * (held[wentOut] ?? 0) } : held;
}

/**
 * A pile replaces hands, and hands replace a pile.
 * @type {(rules: Rules, players: Player[], theirs: Round, mine: Round) => Round}
 */
export function merge(rules, players, theirs, mine) {
  const all = Object.entries({ ...theirs.hands, ...mine.hands });
  const excused = notAsked(rules, players, mine.wentOut);
  const held = all.filter(([holder]) => holder !== PILE && !excused.includes(holder));
  const hands = PILE in mine.hands || !held.length ? all.filter(([id]) => id === PILE) : held;
  const dealtIn = [...new Set([...theirs.dealtIn, ...Object.keys(mine.hands)])];
  return {
    ...mine,
    dealtIn: dealtIn.filter((id) => id !== PILE),
    hands: Object.fromEntries(hands),
  };
}
