// Where the core reaches what only some games need. The module of each name fills it in as it
// loads, so a page that has no use for them does not carry them.

/** @import { Tap } from "./taps.js" */
/** @import { RoundToEnter, Draft, Game, Place, Round, RoundEntry, Rules, Seat, State } from "./types.js" */

/**
 * @typedef {object} Sums
 * @property {Record<string, number>} scores
 * @property {(seat: Seat, standIn: string) => Seat} tallied
 * @property {(what: "ends" | "playsOn", seats: Seat[]) => boolean} holds By the new totals.
 *
 * @typedef {object} Formulas
 * @property {(place: Place, round: Round) => Sums} sums
 * @property {(entry: RoundEntry, holders: string[]) => Round["hands"]} unsaid The defaults of
 *   those that the entry would have had, if they had happened.
 *
 * @typedef {object} Facts
 * @property {(place: Place) => string[]} holders
 * @property {(place: Place) => string[]} required
 * @property {(place: Place, round: Round) => string[]} missing
 * @property {(place: Place, round: Round) => string | undefined} lead
 * @property {(draft: Draft, tap: Tap, seat: string | null) => Draft | null} tapped
 * @property {(draft: Draft, before: Draft) => Draft} followed
 * @property {(state: State, entry: RoundEntry, id: string) => State | null} joined
 * @property {(draft: Draft, seat: string | null) => string[]} needed
 * @property {(draft: Draft, needs: string[]) => Draft | null} objected
 *
 * @typedef {object} Switches
 * @property {(deal: RoundToEnter, hands: string[]) => string[]} holders
 * @property {(draft: Draft, tap: Tap, seat: string | null) => Draft | null} tapped
 * @property {(draft: Draft) => Draft | null} objected
 *
 * @typedef {object} Turns
 * @property {(game: Game, deal: RoundToEnter) => RoundToEnter[]} deals
 * @property {(state: State, player: string, box: string, id: string) => State} begin
 * @property {(deal: RoundToEnter) => Round["hands"]} given
 * @property {(rules: Rules, round: Round) => boolean} isTurn
 * @property {(game: Game, seats: Seat[], round: Round) => Seat[]} taken
 * @property {(game: Game) => Game} afresh
 * @property {(game: Game) => string} next
 * @property {(game: Game, round: Round) => boolean} isFilled
 * @property {(game: Game) => boolean} isOver
 * @property {(draft: Draft) => Draft | null} objected
 */

/** @type {{ scorer?: Formulas, facts?: Facts, switches?: Switches, turns?: Turns }} */
export const plugs = {};

/** @param {Rules} rules */
export const formulasOf = ({ scorer }) => scorer && plugs.scorer;

/** @param {Rules} rules */
export const factsOf = ({ page }) => (page === "facts" ? plugs.facts : undefined);

/** @param {Rules} rules */
export const switchesOf = ({ scorer, page }) =>
  page === "facts" ? undefined : scorer && plugs.switches;

/** @param {Rules} rules */
export const turnsOf = ({ turns }) => turns && plugs.turns;
