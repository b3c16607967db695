// The overlay's prompt, in a game of facts.

/** @import { View } from "../core/view.js" */

import { factAt, missingFacts } from "../core/asked.js";
import { UNTOLD } from "../core/scorer.js";
import { build, find } from "./dom.js";
import { around, seatName } from "./overlay.js";
import { tableTalk } from "./remarks.js";
import { gaps, roundName } from "./table.js";

/** @param {View} view */
export function factPrompt(view) {
  const { game, next } = view;
  if (!next) return [];
  const round = next.stored ?? UNTOLD;
  const fact = factAt(next, missingFacts(next, round)[0] ?? "");
  const lead = fact?.kind === "player" && fact === next.rules.scorer?.facts[0] ? fact.key : "";
  const talk = tableTalk(view);
  const values = { ask: fact?.ask ?? fact?.name, round: roundName(next), lead, talk };
  const line = build(lead ? "naming" : "asking", {
    ...values,
    dealer: seatName(game, game.dealer),
  });
  const controls = build("controls", values);
  if (!next.stored) find("#cancel-round", controls).remove();
  if (!lead) return [line, controls];
  find("#new-round", controls).remove();
  const names = next.players.map((player) => build("name", { ...gaps(player), lead }));
  return [line, around(build("names"), names), controls];
}
