// My name, as the others see it. Nothing but my own typing ever changes the field.
import { api, peek } from "../../lib/api.js";
import { el } from "../../lib/dom.js";
import { explain } from "../../lib/errors.js";
import { t } from "../../lib/i18n.js";

const PAUSE_MS = 1200;

/** @param {() => unknown} [onEnter] in place of just saving */
export function nameField(onEnter) {
  const input = el("input", {
    autocomplete: "nickname",
    dir: "auto",
    enterkeyhint: "done",
    maxlength: 200,
    placeholder: t("For your friends"),
    "aria-describedby": "name-problem",
  });
  const problem = el("p", { id: "name-problem", class: "problem", role: "alert" });
  const label = el("label", { class: "field" }, el("span", {}, t("Your name")), input);
  const element = el("form", { class: "my-name panel stack" }, label, problem);
  let saved = "";
  let typed = false;
  let pause = 0;
  let saving = Promise.resolve(true);

  async function send() {
    const name = input.value.trim();
    try {
      if (name && name !== saved) await api("PATCH", "/api/me", { name });
      saved = name || saved;
      problem.textContent = "";
    } catch (error) {
      problem.textContent = explain(error);
    }
    input.setAttribute("aria-invalid", String(problem.textContent !== ""));
    return problem.textContent === "";
  }

  /** Resolves to whether the name is in order. Saves go one at a time, so the last one wins. */
  function save() {
    saving = saving.then(send);
    return saving;
  }

  peek("/api/me").then(
    (me) => {
      if (!typed) input.value = saved = me?.name ?? "";
    },
    () => {}, // The field just starts empty.
  );
  input.addEventListener("input", () => {
    typed = true;
    problem.textContent = "";
    // The host may start the game before I leave the field.
    clearTimeout(pause);
    pause = setTimeout(save, PAUSE_MS);
  });
  input.addEventListener("change", save);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    (onEnter ?? save)();
  });
  return { element, input, save };
}
