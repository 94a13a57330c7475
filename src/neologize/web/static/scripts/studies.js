// The list of studies, and the dialog that makes one from a shortlist.

import { api } from "./api.js";
import { ask, counted, field, h, icon, toast } from "./dom.js";
import { day } from "./projects.js";

const DESIGNS = {
  likert: ["Three scales", "Suitability, likability and creativity of each word, from 1 to 5."],
  pairwise: ["Pairs", "Which of two words is better, with a check question in every six."],
  ranking: ["Ranking", "First, second, third and “very bad” in a group. Ties are allowed."],
  inspiration: ["Inspiration", "Raters coin their own words against the clock, then again after seeing yours."],
};

export function newStudy(project) {
  const { id, name, brief } = project.about;
  const kept = project.choices.filter((choice) => choice.verdict === "kept");
  const prompts = new Set(kept.map((choice) => choice.prompt || brief));
  const number = (label, key, value, max) =>
    field(label, h("input", { type: "number", name: key, value, min: 1, max, required: true }));
  const settings = {
    likert: h("div.options", {}, number("Suitability passes at", "suitability", 4, 5),
      number("Likability passes at", "likability", 3, 5), number("Creativity passes at", "creativity", 3, 5)),
    pairwise: h("div.options", { hidden: true }, number("Most pairs for a rater", "pairs", 50, 500)),
    inspiration: h("div.options", { hidden: true }, number("Seconds before", "before", 120, 3600),
      number("Seconds after", "after", 60, 3600)),
  };
  const onchange = ({ target }) => {
    for (const [design, place] of Object.entries(settings)) place.hidden = design !== target.value;
  };
  const prompt = h("input", { name: "prompt", value: brief, required: true, dir: "auto" });
  ask(`Ask others about ${counted(kept.length, "word")}`, [
    field("Title, which raters see", h("input", { name: "title", value: name, required: true, dir: "auto" })),
    field("What the words are for", prompt),
    (prompts.size > 1 || !prompts.has(brief)) && h("label.tick", {},
      h("input", { type: "checkbox", onchange: ({ target }) => (prompt.disabled = target.checked) }),
      "Instead, show each word with the request that made it"),
    h("fieldset.designs", { "aria-label": "Design", onchange }, Object.entries(DESIGNS).map(([value, [label, text]], n) =>
      h("label.design", {}, h("input", { type: "radio", name: "design", value, checked: !n }),
        h("b", {}, label), h("span.soft", {}, text)))),
    Object.values(settings),
  ], "Create study", async (form) => {
    const numbers = (...keys) => keys.map((key) => Number(form[key].value));
    await api("POST", "/studies", {
      name: form.title.value,
      design: form.design.value,
      project: id,
      prompt: prompt.disabled ? "" : prompt.value,
      thresholds: numbers("suitability", "likability", "creativity"),
      pairs: Number(form.pairs.value),
      seconds: numbers("before", "after"),
    });
    location.hash = "#/studies";
  });
}

async function change(method, path, body) {
  try {
    await api(method, path, body);
    dispatchEvent(new Event("hashchange"));
  } catch (error) {
    toast(error.message);
  }
}

function invitation(link) {
  const input = h("input", { value: link, readonly: true, "aria-label": "Link for raters" });
  const copy = async () => {
    input.select();
    try {
      await navigator.clipboard.writeText(link);
      toast("Link copied");
    } catch {
      toast("The link is selected: copy it with the keyboard");
    }
  };
  return [
    h("div.box", {}, input, h("button", { onclick: copy }, "Copy link")),
    ["127.0.0.1", "[::1]"].includes(new URL(link).hostname) &&
      h("p.soft", {}, "This link works on this computer only. To let others in, start the server with --host."),
  ];
}

function entry({ id, name, design, words, raters, answers, open, link, created }) {
  const path = `/studies/${id}`;
  const facts = [DESIGNS[design][0], counted(words, "word"), raters && counted(raters, "rater"),
    counted(answers, "answer"), day(created)];
  const rateIdeas = () =>
    change("POST", "/studies", { name: `Ideas for ${name}`.slice(0, 200), design: "likert", ideas: id });
  return h("li.card.stack.entry", {},
    h("div", {},
      h("div.row.apart", {}, h("h2", { dir: "auto" }, name),
        h(open ? "span.tag.good" : "span.tag", {}, open ? "open" : "closed")),
      h("p.soft", {}, [`Study ${id}`, ...facts].filter(Boolean).join(" · "))),
    open && invitation(link),
    h("div.row", {},
      h("a.button", { href: `/api${path}/report`, target: "_blank" }, "Report"),
      [["report", "HTML", `report-${id}.html`], ["answers.csv", "CSV"], ["answers.xlsx", "Excel"]].map(
        ([file, label, download = true]) =>
          h("a.button", { href: `/api${path}/${file}`, download }, icon("download"), label)),
      design === "inspiration" && h("button", { disabled: !answers, onclick: rateIdeas }, "Rate the ideas"),
      h("button.quiet", { onclick: () => change("PATCH", path, { open: !open }) }, open ? "Close" : "Reopen")));
}

export async function studiesPage() {
  const studies = await api("GET", "/studies");
  return h("div.stack.listing", {},
    h("h1", { tabindex: -1, "data-first": true }, "Studies"),
    studies.length
      ? h("ul.stack", {}, studies.map(entry))
      : h("p.card.empty", {}, "No studies yet. Keep some words under Explore, then start one from the shortlist."));
}
