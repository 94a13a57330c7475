// The list of projects.

import { api } from "./api.js";
import { ask, counted, h } from "./dom.js";

export const day = (time) => new Date(time).toLocaleDateString("en", { dateStyle: "medium" });

function entry({ id, name, brief, kept, created }) {
  const remove = () => ask("Delete this project?",
    h("p", {}, "The rounds, shortlist and notes of ", h("bdi", {}, `“${name}”`), " go for good. Its studies stay."),
    "Delete", async () => {
      await api("DELETE", `/projects/${id}`);
      dispatchEvent(new Event("hashchange"));
    });
  return h("li.card.stack.entry", {},
    h("div.row.apart", {},
      h("h2", {}, h("a", { href: `#/projects/${id}`, dir: "auto" }, name)),
      h("button.quiet", { "aria-label": `Delete: ${name}`, onclick: remove }, "Delete")),
    brief !== name && h("p", { dir: "auto" }, brief),
    h("p.soft", {}, `${counted(kept, "word")} kept · started ${day(created)}`));
}

export async function projectsPage() {
  const projects = await api("GET", "/projects");
  return h("div.stack.listing", {},
    h("div.row.apart", {}, h("h1", { tabindex: -1, "data-first": true }, "Projects"),
      h("a.button", { href: "#/" }, "New project")),
    projects.length
      ? h("ul.stack", {}, projects.map(entry))
      : h("p.card.empty", {}, "No projects yet. Your first round under Explore starts one."));
}
