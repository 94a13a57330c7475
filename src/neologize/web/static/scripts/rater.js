// A rater's pages: the invitation, then one question at a time.

import { api } from "./api.js";
import { field, fill, h, submitting } from "./dom.js";
import { QUESTIONS } from "./questions.js";

const INSTRUCTIONS = {
  pairwise: "You will see two words at a time. Say how the first compares with the second, as a word for the meaning or the source words above them.",
  ranking: "You will see a few words at a time. Mark the best as first, second and third, and any that is far worse than the rest as very bad. Ties are fine.",
  likert: "You will see one word at a time. Rate how well it fits, how much you like it and how creative it is.",
  inspiration: "Invent words for a meaning, against the clock. You will then see some other suggestions, and get a little more time.",
};
const page = document.getElementById("page");
const [, kind, token] = location.pathname.split("/");
const error = h("p.error", { role: "alert" });
let queue = Promise.resolve();
let waiting = 0;

/** Do one thing at a time. If it fails, say why and leave the page as it is. */
function attempt(work) {
  waiting++;
  queue = queue
    .then(() => (fill(error), work()))
    .then(() => true, (failure) => (fill(error, failure.message), false))
    .finally(() => waiting--);
  return queue;
}

const sheet = (...content) => h("div.card.stack.sheet", {}, content);
const title = (text) => h("h1", { dir: "auto", tabindex: -1 }, text);
const closed = () => h("p", {}, "This study is closed. Thank you for your time.");

/** The token that this browser got from the invitation. Storage may be switched off. */
function remembered(own) {
  try {
    if (own) localStorage.setItem(token, own);
    return localStorage.getItem(token);
  } catch {
    return null;
  }
}

async function invite() {
  const { study, design, open } = await api("GET", `/join/${token}`);
  document.title = study;
  const earlier = remembered();
  const onsubmit = submitting((form) => waiting || attempt(async () => {
    const joined = await api("POST", `/join/${token}`, { name: form.elements.rater.value });
    remembered(joined.token);
    form.inert = true;
    location.replace(`/rate/${joined.token}`);
  }));
  const resume = () => location.replace(`/rate/${earlier}`);
  fill(page, sheet(title(study), !open ? closed() : [
    h("p", {}, INSTRUCTIONS[design]),
    h("p.soft", {}, "You need no account. Each answer is saved as you give it, so you can stop and come back."),
    earlier && h("button.primary", { onclick: resume }, "Continue where I stopped"),
    h("form.stack", { onsubmit },
      field("Your name, if you wish", h("input", { name: "rater", maxlength: 64, dir: "auto" })),
      h(earlier ? "button" : "button.primary", {}, earlier ? "Start as someone else" : "Start")),
  ]), error);
}

function show(view) {
  const { study, design, open, total, done, number } = view;
  const path = `/rate/${token}/${number}`;
  const go = (...call) => attempt(async () => show(await api(...call)));
  const actions = {
    answer: (answer) => waiting || go("PUT", path, { answer }),
    start: () => waiting || go("POST", `${path}/start`),
    addIdea: (idea, then) => attempt(async () => then(await api("PUT", path, { answer: [idea], finished: false }))),
    finish: () => go("PUT", path, { answer: [] }),
  };
  const previous = open && design !== "inspiration" && (number ?? total + 1) - 1;
  const back = () => waiting || go("GET", `/rate/${token}/${previous}`);
  document.title = study;
  fill(page,
    h("div.row.apart.soft", {}, h("bdi", {}, study), h("span", {}, `${number ?? done} of ${total}`)),
    h("progress", { max: total, value: done, "aria-label": "Progress" }),
    !open ? sheet(closed())
      : number ? QUESTIONS[design](view, actions)
      : sheet(title("Thank you"), h("p", {}, "All your answers are saved. You can close this page.")),
    error,
    h("div.row.apart", {},
      h("span", {}, previous && h("button.quiet", { onclick: back }, "← Previous")),
      number && h("span.soft", {}, "To stop, just close the page. Its address brings you back.")));
  (page.querySelector("[data-first]") ?? page.querySelector("h1"))?.focus();
}

async function open() {
  fill(page, h("p.empty", { role: "status" }, "Loading…"));
  const opened = await attempt(kind === "join" ? invite : async () => show(await api("GET", `/rate/${token}`)));
  if (!opened) fill(page, error, h("div.row", {}, h("button", { onclick: open }, "Try again")));
}

addEventListener("keydown", (event) => {
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  page.querySelector(".sheet")?.dispatchEvent(new CustomEvent("press", { detail: event.key }));
});
open();
