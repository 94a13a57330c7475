// The explore page: the box, the current round, and the shortlist beside them.

import { createBox, describe } from "./box.js";
import { chips } from "./chips.js";
import { counted, fill, h } from "./dom.js";
import { distinct, grid, markGrid } from "./grid.js";
import { Project } from "./project.js";
import { keysHint, markResults, prose, resultList } from "./results.js";
import { shortlist } from "./shortlist.js";

const JUDGES = ["rank", "check", "unblend", "hebrew/analyze"];
const EXAMPLES = [
  ["coin", "a robot that waters the garden", "Name a robot that waters the garden"],
  ["blend", "sleepy + puppy", "Blend sleepy + puppy"],
  ["hebrew", "palette", "Say “palette” in Hebrew"],
  ["acronym", "A Study of Night Activity in Puppies", "Find an acronym for a study"],
];

/** The verbs' messages name command-line options. */
const inPageTerms = (message) => message
  .replace("--include", "“Add a related word”")
  .replace(/--(sense|keywords|spell|context)\b/g, "the $1 option");

/** The verb and request of the round that "More like this" starts. */
function nextRound({ verb, request }, coinage) {
  const { top, allow_offensive } = request;
  if (coinage.root) return ["hebrew/grid", { roots: [coinage.root], allow_offensive }];
  const adding = (name, words) => ({ ...request, [name]: [...new Set([...(request[name] ?? []), ...words])] });
  if ("plain" in coinage) {
    return verb === "coin" ? [verb, adding("include", coinage.sources)] : [verb, { ...request, top: (top ?? 10) + 10 }];
  }
  if (verb === "coin") return [verb, adding("like", [coinage.word])];
  return ["coin", { text: coinage.sources.join(" "), like: [coinage.word], top, allow_offensive }];
}

export async function explorePage(id, number) {
  const project = new Project();
  const error = h("p.error", { role: "alert" });
  const answer = h("div.stack.answer");
  const status = h("p.unseen", { role: "status" });
  const box = createBox(run, (message) => fill(error, message));
  const side = shortlist(project);
  const page = h("div.explore", {}, h("div.stack", {}, box.element, error, answer, status), side);
  const loading = h("p.loading", {}, "Working…");
  let latest = 0;

  /** Show the round that `work` gives, unless another has been asked for since. */
  async function load(work) {
    const mine = ++latest;
    const from = document.activeElement;
    fill(error);
    fill(status, "Working");
    answer.prepend(loading);
    answer.ariaBusy = true;
    try {
      const round = await work();
      if (mine !== latest || !page.isConnected) return;
      show(round);
      history.replaceState(null, "", `#${project.path}/${round.number}`);
      if (!from.isConnected) {
        const same = from.name ? `[name=${from.name}]` : from.matches(".chip") && ".chip";
        (answer.querySelector(same || ".result:not([hidden]), .grid button") ?? page.querySelector("[name=text]")).focus();
      }
    } catch (failure) {
      if (mine === latest) fill(error, prose(inPageTerms(failure.message))).scrollIntoView({ block: "nearest" });
    }
    if (mine !== latest) return;
    answer.ariaBusy = false;
    loading.remove();
  }

  function run(verb, request) {
    return load(() => project.run(verb, request));
  }

  function heading(round) {
    const { results, withheld } = round.answer;
    const onchange = (event) => load(() => project.round(event.target.value));
    const summary = counted(results.length, "word") + (withheld ? `, ${withheld} withheld as offensive` : "");
    fill(status, summary);
    return h("div.row.apart.rounds", {},
      h("select", { name: "round", "aria-label": "Round", onchange }, project.rounds.map((each) =>
        h("option", { value: each.number, selected: each.number === round.number },
          `Round ${each.number} · ${describe(each)}`))),
      h("span.soft", {}, summary),
      h("button.jump", { onclick: () => side.querySelector("h2").focus() }, "Shortlist"));
  }

  function show(round) {
    const { verb, request, answer: { results, existing = [], concepts = [], notes = [] } } = round;
    const judged = JUDGES.includes(verb);
    const more = !judged && ((coinage) => run(...nextRound(round, coinage)));
    const context = { project, round: round.number, judged, explained: verb === "check" };
    const [roots, patterns] = ["root", "pattern"].map((name) => distinct(results, name));
    const toGrid = () => run("hebrew/grid", { roots, patterns: verb === "coin" ? patterns : [] });
    const isGrid = verb === "hebrew/grid" && roots.length > 1;
    box.show(round);
    fill(answer,
      verb === "coin" && chips(concepts, request, (changes) => run(verb, { ...request, ...changes })),
      heading(round),
      notes.map((note) => h("p.soft.remark", {}, prose(inPageTerms(note.message)))),
      existing.length && [h("h2.label", {}, "Existing words"), resultList(existing, context)],
      existing.length && results.length && h("h2.label", {}, "New words"),
      !results.length && h("p.card.empty", {}, "Nothing came of that. Try other words, or loosen the options."),
      results.length && (isGrid ? grid(results, context) : resultList(results, { ...context, more })),
      !isGrid && roots.length > 1 && h("div.row", {}, h("button", { onclick: toGrid }, "Show roots by patterns")),
      !isGrid && results.length && keysHint());
    mark();
  }

  function mark() {
    markResults(answer, project);
    markGrid(answer, project);
  }

  project.addEventListener("change", mark);
  fill(answer, h("div.welcome", {},
    h("h1", {}, "Find the word that is missing"),
    h("p", {}, "Describe a thing, or give two words to join. Keep the words you like, then ask other people what they think."),
    h("div.row", {}, EXAMPLES.map(([mode, text, label]) =>
      h("button", { onclick: () => box.enter(mode, text) }, label)))));
  if (id) {
    await project.load(id);
    if (project.rounds.length) show(await project.round(number || project.rounds.length));
  }
  return page;
}
