// Keeps the questions that hold every typed word, whatever the case or accents.

import { data, find, findAll, maybe } from "../drawing/dom.js";

/** @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** @param {ParentNode} page */
export function showFilter(page) {
  const filter = maybe("#filter", page);
  if (!(filter instanceof HTMLInputElement)) return;
  const noMatch = find("#no-match", page);
  filter.hidden = false;
  filter.addEventListener("input", () => {
    const words = plain(filter.value).split(/\s+/);
    const questions = findAll(".question", page);
    for (const question of questions) {
      question.hidden = !words.every((word) => plain(question.textContent).includes(word));
    }
    noMatch.textContent = questions.every(({ hidden }) => hidden) ? data(noMatch, "text") : "";
  });
}
