// Shows the page that the address names.

import { fill, h } from "./dom.js";
import { explorePage } from "./explore.js";
import { projectsPage } from "./projects.js";
import { studiesPage } from "./studies.js";

const page = document.getElementById("page");
let visits = 0;

async function show() {
  const [, section, project, round] = location.hash.split("/");
  const name = { projects: !project && "projects", studies: "studies" }[section] || "explore";
  for (const link of document.querySelectorAll(".top nav a")) {
    link.ariaCurrent = link.id === `nav-${name}` ? "page" : null;
  }
  const visit = ++visits;
  let content;
  fill(page, h("p.loading", { role: "status" }, "Loading…"));
  try {
    const pages = { projects: projectsPage, studies: studiesPage, explore: explorePage };
    content = await pages[name](Number(project), Number(round));
  } catch (error) {
    content = h("div.stack.listing", {}, h("p.error", { role: "alert" }, error.message),
      h("div.row", {}, h("button", { onclick: show }, "Try again"),
        h("a.button", { href: "#/projects" }, "All projects")));
  }
  if (visit !== visits) return;
  fill(page, content).querySelector("[data-first]")?.focus();
}

addEventListener("hashchange", (event) => {
  // Coming back from the studies returns to the project that was open.
  const left = new URL(event.oldURL ?? location.href).hash;
  const back = location.hash === "#/studies" && /^#\/projects\/\d/.test(left);
  if (event.oldURL) document.getElementById("nav-explore").href = back ? left : "#/";
  show();
});
addEventListener("keydown", (event) => {
  const box = document.querySelector("[name=text]");
  if (event.key === "/" && box && !event.target.matches("input:not([type=radio]), textarea")) {
    event.preventDefault();
    box.select();
  }
});
show();
