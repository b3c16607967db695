// The table page of a link that only watches.

import "../floor.js";
import { drawBoard } from "../drawing/board.js";
import { drawWith } from "../drawing/frames.js";
import { followHistory } from "../drawing/held-pages.js";
import { openTable } from "./any-table.js";

drawWith(drawBoard);
addEventListener("popstate", followHistory);
openTable();
