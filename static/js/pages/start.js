// The first page: names are added without a request, and survive a reload.

/** @import { Table } from "../storage/recent-tables.js" */

import "../floor.js";
import {
  build,
  data,
  fill,
  find,
  findAll,
  findAs,
  instead,
  maybe,
  redraw,
} from "../drawing/dom.js";
import { rememberedTables } from "../network/remembered.js";
import { forget, read, readUnversioned, write } from "../storage/local.js";
import { isSame, recentTables } from "../storage/recent-tables.js";

const SLOT = "names";
const form = find("#start");
const field = findAs(HTMLInputElement, "#name");
const firstPage = !maybe("[name=after]", form);
const list = find("#players");

/** @param {HTMLElement} control */
const valueOf = (control) => control.getAttribute("value") ?? "";

const names = () => findAll("input", list).map(valueOf);

/** @param {string} name */
const fold = (name) => name.normalize("NFKC").toLowerCase();

/** @param {string} message */
function complain(message) {
  find("#name-error").textContent = message;
  field.setAttribute("aria-invalid", String(Boolean(message)));
}

/** @param {string} name */
function objection(name) {
  const twin = names().find((other) => fold(other) === fold(name));
  if (!name) return data(form, "blank");
  if ([...name].length > Number(data(form, "nameLength"))) return data(form, "long");
  if (twin) return fill(data(form, "taken"), { name: twin });
  return names().length >= Number(data(form, "seats")) ? data(form, "full") : "";
}

/** @param {string} name */
const add = (name) => list.append(build("player", { name }));

instead("[name=add], [name=remove]", (button) => {
  const adding = button.matches("[name=add]");
  const name = valueOf(button) || field.value.normalize().trim().replace(/\s+/g, " ");
  const problem = adding ? objection(name) : "";
  complain(problem);
  if (!adding) button.closest("li")?.remove();
  else if (!problem) add(name);
  for (const known of findAll(".known-names button"))
    known.hidden = names().includes(valueOf(known));
  if (firstPage) write(SLOT, names());
  if (valueOf(button)) return;
  if (!problem) field.value = "";
  field.focus();
});

field.addEventListener("input", () => complain(""));

form.addEventListener("change", ({ target }) => {
  if (target === maybe("[value=other]", form)) find("[name=other_target]", form).focus();
});

// Enter would press the form's first button, Add. Outside the name field it means Start.
form.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (key !== "Enter" || target === field || !(target instanceof HTMLInputElement)) return;
  event.preventDefault();
  if (target.name === "title") field.focus();
  else find("#start-game").click();
});

let submittedAt = -Infinity;
form.addEventListener("submit", (event) => {
  if (event.timeStamp - submittedAt < 2000) return event.preventDefault();
  submittedAt = event.timeStamp;
  forget(SLOT);
});

/** @param {Table[]} tables */
function offer(tables) {
  const recent = find("#recent-tables");
  recent.hidden = !tables.length;
  redraw(find("ul", recent), tables, ({ url, names, title, plays }) =>
    build("table", {
      url,
      names,
      title: plays ? title : fill(data(recent, "watching"), { title }),
    }),
  );
}

async function offerRecentTables() {
  const stored = recentTables();
  offer(stored);
  const remembered = await rememberedTables();
  const current = stored.map((table) => ({
    ...table,
    url: (remembered.find((other) => isSame(table, other)) ?? table).url,
  }));
  offer([...current, ...remembered.filter((table) => !stored.some((one) => isSame(one, table)))]);
}

if (firstPage) {
  const typed = read(SLOT) ?? readUnversioned(SLOT);
  if (!names().length && Array.isArray(typed)) typed.forEach(add);
  void offerRecentTables();
}
