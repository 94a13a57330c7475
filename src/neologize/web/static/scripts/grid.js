// Hebrew roots by patterns. A word that exists is marked, and a press keeps a word.

import { h, word } from "./dom.js";

const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, 1], ArrowRight: [0, -1] };

export const distinct = (coinages, name) => [...new Set(coinages.map((each) => each[name]))].filter(Boolean);

function onkeydown(event) {
  const cell = event.target.closest("td");
  if (!cell || !MOVES[event.key]) return;
  event.preventDefault();
  const [down, along] = MOVES[event.key];
  const { rows } = cell.closest("table");
  for (let step = 1; ; step++) {
    const next = rows[cell.parentElement.rowIndex + step * down]?.cells[cell.cellIndex + step * along];
    const button = next?.querySelector("button:not([hidden])");
    if (!next || button) return button?.focus();
  }
}

export function grid(coinages, { project, round }) {
  const patterns = distinct(coinages, "pattern");
  const cell = (root, pattern) => {
    const found = coinages.find((each) => each.root === root && each.pattern === pattern);
    if (!found) return h("td.soft", {}, "–");
    const title = [found.transliteration, found.exists && "exists", ...found.notes.map((note) => note.message)];
    return h("td", {}, h(found.exists ? "button.exists" : "button", {
      "data-word": found.word,
      title: title.filter(Boolean).join(" · "),
      onclick: () => project.toggleKept(found.word, round),
    }, word(found.word)));
  };
  return [
    h("div.card.grid", { dir: "rtl", onkeydown }, h("table", { lang: "he" },
      h("thead", {}, h("tr", {}, h("td"), patterns.map((each) => h("th", { scope: "col" }, each)))),
      h("tbody", {}, distinct(coinages, "root").map((root) =>
        h("tr", {}, h("th", { scope: "row" }, root), patterns.map((each) => cell(root, each))))))),
    h("p.soft", {}, h("span.tag.warn", {}, "• exists"), " marks a word that Hebrew already has. Press a word to keep it."),
  ];
}

export function markGrid(place, project) {
  for (const button of place.querySelectorAll(".grid button")) {
    const verdict = project.verdict(button.dataset.word);
    button.ariaPressed = verdict === "kept";
    button.hidden = verdict === "rejected";
  }
}
