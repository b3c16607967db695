// Lays the figures that this phone worked out over the server's board, from the server's templates.

/** @import { Game, Line, Seat, State } from "../core/types.js" */
/** @import { View } from "../core/view.js" */

import { sideOf } from "../core/scores.js";
import { leftOf, missing, standings } from "../core/step.js";
import { build, find, findAll, maybe } from "./dom.js";
import { isolated, signed, words } from "./table.js";

const RECENT_ROUNDS = 3;

/** @type {(board: HTMLElement, state: State, view: View) => void} */
export function layOver(board, { known }, view) {
  const { game } = view;
  const sameGame = game.id === known.game.id;
  const stale = ".finish, .scores > .note, .claims, .board-chart > div > *, .dock > :not(.tabs)";
  const earlier = sameGame ? findAll(".recent-rounds li", board) : [];
  for (const element of findAll(`${stale}, .recent-rounds`, board)) element.remove();
  board.classList.add("overlaid");
  board.classList.toggle("finished", game.finished);

  const scores = find(".scores", board);
  if (game.finished) scores.prepend(build("finish", { headline: headline(game) }));
  find(".standings tbody", board).replaceChildren(...standings(game).map((s) => standing(game, s)));

  const from = sameGame ? known.game.lines.length : 0;
  const own = game.lines
    .slice(from)
    .map((line, place) => recentRound(view, line, from + place + 1));
  const recent = [...own.reverse(), ...earlier].slice(0, RECENT_ROUNDS);
  if (recent.length) find("#outbox", board).after(around(build("recent-rounds"), recent));

  const players = view.next?.players ?? [];
  const claims = players.map(({ id, name }) => build("claim", { id, name }));
  if (claims.length) scores.append(around(build("claims"), claims));
  find(".dock", board).prepend(
    ...lastStep(view),
    ...(view.next ? prompt(view) : [build("afterwards")]),
  );
}

/** @type {(parent: HTMLElement, children: HTMLElement[]) => HTMLElement} */
function around(parent, children) {
  parent.replaceChildren(...children);
  return parent;
}

/** @type {(game: Game, id: string | null | undefined) => string} */
const seatName = (game, id) => isolated(game.seats.find((seat) => seat.id === id)?.name ?? "");

/** @param {Game} game */
function headline(game) {
  const winners = standings(game).filter(({ rank }) => rank === 1);
  const sides = winners
    .filter(({ id, side }) => id === side)
    .map(({ id }) => sideOf(game.seats, id).map((member) => seatName(game, member)));
  const names = sides.map((side) => side.join(" & ")).join(", ");
  return words(sides.length > 1 ? "shareTheWin" : "win", { names, count: winners.length });
}

/** @type {(game: Game, seat: Seat) => HTMLElement} */
function standing(game, seat) {
  const { id, name, colour, state, rank, total, missed, start } = seat;
  const target = game.rules.target ?? 0;
  const row = build("standing", { id, name, colour, state, rank, total, target });
  const remarks = [
    status(game, seat),
    missed ? words("missed", { count: missed }) : "",
    start ? words("startedOn", { points: start }) : "",
  ].filter(Boolean);
  if (!target || game.finished) find("progress", row).remove();
  for (const remark of remarks) {
    find(".progress", row).appendChild(document.createElement("span")).textContent = remark;
  }
  row.classList.toggle("bare", !maybe("progress, span", row));
  return row;
}

/** @type {(game: Game, seat: Seat) => string} */
function status(game, { id, state, total }) {
  const { counting, rules } = game;
  if (state !== "in") return words(state);
  if (counting && missing(game, counting).includes(id)) return words("counting");
  if (counting && id in counting.hands) return words("handIn");
  if (counting?.wentOut === id) return words("wentOut");
  if (game.finished || !rules.target) return "";
  return words(rules.highWins ? "toGo" : "toSpare", { points: Math.max(rules.target - total, 0) });
}

/** @type {(game: Game, line: Line) => { name: string, what: string }} */
function summary(game, { wentOut, scores, uncounted }) {
  const counted = scores.filter((score) => score !== null);
  if (!counted.length) return { name: "", what: words(uncounted ? "afterEnd" : "stillCounting") };
  const best = game.rules.highWins ? Math.max(...counted) : Math.min(...counted);
  const seat = wentOut ? game.seats.findIndex(({ id }) => id === wentOut) : scores.indexOf(best);
  const points = !wentOut || game.rules.collects ? (scores[seat] ?? null) : null;
  const name = game.seats[seat]?.name ?? "";
  return { name, what: points === null ? words("wentOut") : signed(points) };
}

/** @type {(view: View, line: Line, number: number) => HTMLElement} */
function recentRound({ game, unsent }, line, number) {
  const { name, what } = summary(game, line);
  const item = build("recent-round", { number, name: name || what, what: name && what });
  find("a", item).dataset.unsent = unsent.get(number)?.key ?? "";
  return item;
}

/** @param {View} view */
function lastStep({ game, counted, unsent }) {
  const last = counted.at(-1);
  if (!last) return [];
  if (last.kind !== "round") {
    return [build("last-step", { step: words(last.kind, { number: game.lines.length + 1 }) })];
  }
  const [number = 0] = [...unsent].find(([, entry]) => entry === last) ?? [];
  const line = game.lines[number - 1];
  const { name = "", what = "" } = line ? summary(game, line) : {};
  return [
    build("last-step", { step: name ? `${isolated(name)} ${what}` : words("entered", { number }) }),
  ];
}

/** @param {View} view */
function prompt({ game, next }) {
  const { counting, dealer, seats, rules } = game;
  const waiting = counting ? missing(game, counting).map((id) => seatName(game, id)) : [];
  const line = build(counting ? "counting" : "dealing", {
    number: next?.number,
    dealer: seatName(game, dealer),
    first: seatName(game, leftOf(seats, dealer)),
    names: waiting.join(", "),
  });
  if (rules.nobodyGoesOut) {
    find("h2", line).remove();
    return [line, build("new-round")];
  }
  const names = (next?.players ?? []).map(({ id, name, colour }) => {
    const button = build("name", { id, name, colour });
    if (id === counting?.wentOut) button.setAttribute("aria-current", "true");
    return button;
  });
  return [line, around(build("names"), names)];
}
