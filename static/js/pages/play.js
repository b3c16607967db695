// The table page of a link that may change the score.

import "../floor.js";
import { drawBoard } from "../drawing/board.js";
import { drawClaims } from "../drawing/claims.js";
import { data } from "../drawing/dom.js";
import { drawWith } from "../drawing/frames.js";
import { OVERLAYS } from "../drawing/overlays.js";
import { drawPadScreen } from "../drawing/pad-screen.js";
import { PADS } from "../drawing/pads.js";
import { screen } from "../drawing/table.js";
import { drawUnsent } from "../drawing/unsent.js";
import "../input/back-button.js";
import "../input/table-taps.js";
// After the table's own, which open the round that some of these go on with.
import "../input/game-taps.js";
import { wasJustHeard } from "../network/request.js";
import "../network/sender.js";
import { onChange } from "../phone.js";
import { openTable } from "./any-table.js";

const padKind = /** @type {keyof typeof PADS} */ (data(screen, "page"));
let isReloading = false;

// The page has the markup of one kind of pad. Whatever this phone holds is stored, and comes along.
onChange(({ known }) => {
  if ((known.game.rules.page ?? "cards") === padKind || isReloading || !wasJustHeard()) return;
  isReloading = true;
  screen.hidden = true;
  location.reload();
});

drawWith((state, view) => {
  if (isReloading) return;
  drawBoard(state, view, OVERLAYS[padKind]);
  drawPadScreen(state, PADS[padKind]);
  drawUnsent(state, view);
  drawClaims(state);
});

openTable();
