// The panel of kept and rejected words, with their notes, the exports and the way to a study.

import { ask, field, fill, h, icon, submitting, word } from "./dom.js";
import { coloured } from "./results.js";
import { newStudy } from "./studies.js";

const NOTE_PAUSE = 400;

function choiceRow(project, { word: text, verdict, note, coinage }) {
  let timer;
  let saved = note;
  const save = async () => {
    clearTimeout(timer);
    const typed = input.value;
    if (typed !== saved && (await project.note(text, typed))) saved = typed;
  };
  const input = h("textarea.note", {
    rows: 1, maxlength: 2000, dir: "auto", placeholder: "Add a note", "aria-label": `Note on ${text}`,
    onblur: save,
    oninput() {
      clearTimeout(timer);
      timer = setTimeout(save, NOTE_PAUSE);
    },
  }, note);
  const [label, picture] = verdict === "kept" ? ["Remove", "cross"] : ["Allow again", "undo"];
  return h("li.choice", {},
    coinage && verdict === "kept" ? coloured(coinage) : word(text),
    h("button.quiet", { title: label, "aria-label": `${label}: ${text}`, onclick: () => project.forget(text) },
      icon(picture)),
    input);
}

function editProject(project) {
  const { name, brief } = project.about;
  ask("Project", [
    field("Name", h("input", { name: "title", value: name, required: true, dir: "auto" })),
    field("Brief", h("textarea", { name: "brief", rows: 3, required: true, dir: "auto" }, brief)),
  ], "Save", (form) => project.update({ name: form.title.value, brief: form.brief.value }));
}

export function shortlist(project) {
  const lists = { kept: h("ul.kept"), rejected: h("ul") };
  const title = h("h2", { tabindex: -1 });
  const about = h("div.row.apart");
  const empty = h("p.empty");
  const summary = h("summary.soft");
  const training = h("a.soft", { download: true }, "Export all choices, to train a model");
  const rejected = h("details", {}, summary, lists.rejected, training);
  const exports = h("div.row.even");
  const own = h("input", { name: "own", dir: "auto", autocomplete: "off", required: true,
    placeholder: "Add a word of your own", "aria-label": "Add a word of your own" });
  const add = h("form.box", {
    onsubmit: submitting(async () => {
      if (await project.choose({ word: own.value, verdict: "kept" })) own.value = "";
    }),
  }, own, h("button", {}, "Add"));
  const study = h("button.primary", { onclick: () => newStudy(project) }, "Ask others: start a study");
  const rows = new Map();
  let drawn;

  /** Rows that stay are not touched, so a note that is being typed keeps its text and focus. */
  function updateRows() {
    const wanted = new Map(project.choices.map((choice) => [`${choice.verdict} ${choice.word}`, choice]));
    for (const [key, row] of rows) {
      if (wanted.has(key)) continue;
      if (row.contains(document.activeElement)) title.focus({ preventScroll: true });
      row.remove();
      rows.delete(key);
    }
    for (const [key, choice] of wanted) {
      if (!rows.has(key)) rows.set(key, lists[choice.verdict].appendChild(choiceRow(project, choice)));
    }
  }

  function update() {
    updateRows();
    const [keeps, rejects] = [lists.kept, lists.rejected].map((list) => list.childElementCount);
    fill(title, "Shortlist ", keeps && h("span.soft", {}, String(keeps)));
    fill(summary, `Rejected (${rejects})`);
    fill(empty, project.about ? "Keep a word and it appears here." : "The words that you keep appear here. Your first round starts a project.");
    empty.hidden = keeps > 0;
    exports.hidden = study.hidden = lists.kept.hidden = !keeps;
    rejected.hidden = !rejects;
    add.hidden = about.hidden = !project.about;
    if (drawn === project.about || !project.about) return;
    drawn = project.about;
    training.href = `/api${project.path}/choices.csv`;
    fill(about,
      h("button.quiet.name", { title: "Edit the project's name and brief", onclick: () => editProject(project) },
        h("bdi", {}, project.about.name)),
      h("a.soft", { href: "#/" }, "New project"));
    fill(exports, [["csv", "CSV"], ["xlsx", "Excel"]].map(([format, label]) =>
      h("a.button", { href: `/api${project.path}/shortlist.${format}`, download: true }, icon("download"), label)));
  }

  project.addEventListener("change", update);
  update();
  return h("aside.card.stack.shortlist", { "aria-label": "Shortlist" },
    h("div", {}, title, about), empty, lists.kept, add, exports, study, rejected);
}
