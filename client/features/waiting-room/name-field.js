// My name, as the others see it. An account's name signs it in, so only My page changes that.
import { api, peek } from "../../lib/api.js";
import { el } from "../../lib/dom.js";
import { explain } from "../../lib/errors.js";
import { t } from "../../lib/i18n.js";
import { restrictions } from "../moderation/restrictions.js";

/** @import { Me } from "../../lib/api-types.js" */

const PAUSE_MS = 1200;

/** @param {Me} me */
function whyFixed(me) {
  const [restriction] = restrictions(me);
  return restriction ?? (me.account ? t("You sign in with this name. Change it on My page.") : "");
}

/** @param {() => unknown} [onEnter] in place of just saving */
export function nameField(onEnter) {
  const input = el("input", {
    autocomplete: "nickname",
    dir: "auto",
    enterkeyhint: "done",
    maxlength: 200,
    placeholder: t("For your friends"),
    "aria-describedby": "name-fixed name-problem",
  });
  const problem = el("p", { id: "name-problem", class: "problem", role: "alert" });
  const label = el("label", { class: "field" }, el("span", {}, t("Your name")), input);
  const fixed = el("small", { id: "name-fixed", class: "soft", hidden: true });
  const element = el("form", { class: "my-name panel stack" }, label, fixed, problem);
  let saved = "";
  let typed = false;
  let pause = 0;
  let saving = Promise.resolve(true);

  /** @returns {Promise<Me | null>} */
  async function whoAmI() {
    const me = await peek("/api/me");
    fixed.textContent = me ? whyFixed(me) : "";
    input.readOnly = fixed.textContent !== "";
    fixed.hidden = !input.readOnly;
    if (input.readOnly || !typed) input.value = saved = me?.name ?? "";
    return me;
  }

  async function send() {
    const name = input.value.trim();
    try {
      // Asked each time, since another tab may have signed in.
      if (name && name !== saved) {
        await whoAmI();
        if (!input.readOnly) {
          await api("PATCH", "/api/me", { name });
          saved = name;
        }
      }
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

  const known = whoAmI().then(
    (me) => Boolean(me?.name),
    () => false, // The field just starts empty.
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
  return { element, input, save, known };
}
