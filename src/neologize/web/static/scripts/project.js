// The open project. It tells its listeners of each `change` that the server has stored.

import { api } from "./api.js";
import { toast } from "./dom.js";

const key = (word) => word.toLowerCase().normalize("NFC");

export class Project extends EventTarget {
  /** Null until a first round or a first word creates the project. */
  about = null;
  rounds = [];
  choices = [];
  #queue = Promise.resolve();

  get path() {
    return `/projects/${this.about.id}`;
  }

  async load(id) {
    const { project, rounds, choices } = await api("GET", `/projects/${id}`);
    Object.assign(this, { about: project, rounds, choices });
    this.#changed();
  }

  round(number) {
    return api("GET", `${this.path}/rounds/${number}`);
  }

  async run(verb, request) {
    // Waiting in line lets the server see every rejection, and creates the project only once.
    const first = await this.#inTurn(async () => {
      if (this.about) return null;
      await this.load((await api("POST", "/projects", { round: { verb, request } })).id);
      return this.round(1);
    });
    const round = first ?? (await api("POST", `${this.path}/rounds`, { verb, request }));
    this.rounds[round.number - 1] = round;
    return round;
  }

  verdict(word) {
    return this.choices.find((choice) => key(choice.word) === key(word))?.verdict;
  }

  /** `choice` is {word, verdict, note, round}. Resolves to whether it was stored. */
  choose(choice) {
    return this.#store(() => api("PUT", `${this.path}/choices`, choice));
  }

  note(word, note) {
    return this.#store(() => {
      const verdict = this.verdict(word);
      return verdict ? api("PUT", `${this.path}/choices`, { word, verdict, note }) : this.choices;
    });
  }

  /** Take a choice back. If that would lose a note or a user's own word, offer to undo it. */
  async forget(word) {
    let gone;
    const stored = await this.#store(() => {
      gone = this.choices.find((choice) => key(choice.word) === key(word));
      return api("DELETE", `${this.path}/choices?${new URLSearchParams({ word })}`);
    });
    if (stored && gone && (gone.note || !gone.coinage)) {
      const { verdict, note, round } = gone;
      const run = () => this.choose({ word, verdict, note, round });
      toast(`Removed ${word}`, { label: "Undo", run });
    }
  }

  toggleKept(word, round) {
    return this.verdict(word) === "kept"
      ? this.forget(word)
      : this.choose({ word, verdict: "kept", round });
  }

  async update(fields) {
    this.about = await api("PATCH", this.path, fields);
    this.#changed();
  }

  async #store(call) {
    try {
      await this.#inTurn(async () => {
        this.choices = await call();
      });
    } catch (error) {
      toast(`Not saved. ${error.message}`);
      return false;
    }
    this.#changed();
    return true;
  }

  #inTurn(work) {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}
