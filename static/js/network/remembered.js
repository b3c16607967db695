// The tables that the server's cookies lead back to, under the links that they have now.

/** @import { Table } from "../storage/recent-tables.js" */

import { ask } from "./request.js";

/** @returns {Promise<Table[]>} */
export async function rememberedTables() {
  try {
    return JSON.parse((await ask("/recent-tables/")).text).tables;
  } catch {
    return [];
  }
}
