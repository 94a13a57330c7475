// Each design's question. A sheet gets a `press` event for each key.

import { fill, h, pill, submitting, word } from "./dom.js";

const JUDGEMENTS = ["much worse", "worse", "better", "much better"];
const PLACES = { first: "1st", second: "2nd", third: "3rd", "very bad": "Very bad" };
const MEASURES = {
  Suitability: "Does it fit the meaning?",
  Likability: "Do you like it?",
  Creativity: "How creative is it?",
};

const heading = (prompt) => h("div.centred", {},
  h("p.soft", {}, prompt.includes(" + ") ? "A word made from" : "A word for"),
  h("h1.prompt", { dir: "auto", tabindex: -1 }, prompt));
const large = (text) => h("p.large", {}, word(text));

function pairwise({ prompt, words, answer }, actions) {
  // The second click of a double click would land on the next question.
  const buttons = JUDGEMENTS.map((judgement, n) => h("button", {
    "aria-pressed": String(judgement === answer),
    "aria-label": judgement,
    onclick: (event) => event.detail > 1 || actions.answer(judgement),
  }, judgement, h("kbd", {}, String(n + 1))));
  return h("div.card.stack.sheet", { onpress: ({ detail }) => buttons[detail - 1]?.click() },
    heading(prompt),
    h("div", {}, large(words[0]), h("p.soft.centred", {}, "is")),
    h("div.judgements", {}, buttons),
    h("div", {}, h("p.soft.centred", {}, "than"), large(words[1])));
}

function ranking({ prompt, words, answer }, actions) {
  const places = answer ?? words.map(() => "");
  const next = h("button.primary", { onclick: () => actions.answer(places) }, "Next");
  const row = (text, n) => {
    const buttons = Object.entries(PLACES).map(([place, label]) => h("button", {
      value: place,
      onclick() {
        places[n] = places[n] === place ? "" : place;
        mark();
      },
    }, label));
    const mark = () => {
      for (const button of buttons) button.ariaPressed = button.value === places[n];
      next.disabled = !places.some(Boolean);
    };
    mark();
    return h("li.row.ranked", {}, word(text), h("div.row", { role: "group", "aria-label": text }, buttons));
  };
  return h("div.card.stack.sheet", {}, heading(prompt), h("ul", {}, words.map(row)),
    h("p.soft.centred", {}, "Ties are fine, and you need not mark every word."), next);
}

function likert({ prompt, words, answer }, actions) {
  const names = Object.keys(MEASURES);
  const onsubmit = submitting((form) => actions.answer(names.map((name) => Number(form.elements[name].value))));
  const scales = names.map((name, n) => h("fieldset", {},
    h("legend", {}, h("b", {}, name), h("span.soft", {}, MEASURES[name])),
    h("div.scale", {}, [1, 2, 3, 4, 5].map((value) =>
      pill(String(value), { name, value, required: true, checked: answer?.[n] === value })))));
  const next = h("button.primary", {}, "Next");

  /** A digit answers the scale that has the focus, and moves on. */
  function onpress({ detail }) {
    if (!/^[1-5]$/.test(detail) || document.activeElement === next) return;
    const n = Math.max(0, scales.findIndex((scale) => scale.contains(document.activeElement)));
    scales[n].elements[detail - 1].checked = true;
    (scales[n + 1]?.elements[0] ?? next).focus();
  }

  return h("form.card.stack.sheet", { onsubmit, onpress }, heading(prompt), large(words[0]), scales,
    h("p.soft.centred", {}, "1 is not at all, and 5 is very much."), next);
}

function gate({ phase, seconds }, actions) {
  const text = phase === "before"
    ? "to invent as many words as you can for the meaning on the next page."
    : "to add more, with some other suggestions to look at.";
  return h("div.card.stack.sheet.centred", {},
    h("h1", {}, phase === "before" ? "Your own ideas" : "Once more"),
    h("p", {}, `You have ${seconds} seconds ${text} The clock does not pause.`),
    h("button.primary", { onclick: actions.start }, "Start the clock"));
}

function inspiration(view, actions) {
  if (view.seconds_left === null) return gate(view, actions);
  const list = (words) => words.map((each) => h("li", {}, word(each)));
  const own = h("ul.row.ideas", { "aria-label": "Your ideas" }, list(view.answer ?? []));
  const input = h("input", { dir: "auto", maxlength: 64, autocomplete: "off", autocapitalize: "none",
    spellcheck: "false", placeholder: "Type a word, then Enter", "aria-label": "Your idea", "data-first": true });
  const clock = h("span.clock", { role: "timer" });
  const end = Date.now() + 1000 * view.seconds_left;

  /** Resolves to whether the idea is safe. One that is not goes back into the box. */
  async function add() {
    const idea = input.value.trim();
    input.value = "";
    const stored = !idea || (await actions.addIdea(idea, ({ answer }) => fill(own, list(answer ?? []))));
    if (!stored) input.value = `${idea} ${input.value}`.trim();
    return stored;
  }

  async function finish() {
    if ((await add()) || Date.now() >= end) actions.finish();
  }

  function tick() {
    const left = Math.max(0, Math.ceil((end - Date.now()) / 1000));
    fill(clock, `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`);
    setTimeout(() => clock.isConnected && (left ? tick() : finish()), 250);
  }

  tick();
  return h("div.card.stack.sheet", {}, heading(view.prompt), h("p.centred", {}, clock),
    view.words.length && h("ul.row.ideas.shown", { "aria-label": "Other suggestions" }, list(view.words)),
    h("form.entry", { onsubmit: submitting(add) }, input, h("button", {}, "Add")), own,
    h("button", { onclick: finish }, "I have no more"));
}

export const QUESTIONS = { pairwise, ranking, likert, inspiration };
