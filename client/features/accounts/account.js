// The dialogs that sign up, sign in, and change or delete an account. Their words are in
// templates/account-forms.html.
import { api } from "../../lib/api.js";
import { whileBusy } from "../../lib/controls.js";
import { openTemplate } from "../../lib/dialog.js";
import { find } from "../../lib/dom.js";
import { explain } from "../../lib/errors.js";
import { changePlayer } from "../device-games/changing-player.js";
import { showRecoveryCode } from "./recovery-code.js";

/** @import { Me } from "../../lib/api-types.js" */

/** @type {Record<string, [string, string]>} the route of each form */
const ROUTES = {
  "sign-up": ["POST", "/api/account"],
  "sign-in": ["POST", "/api/account/sign-in"],
  recover: ["POST", "/api/account/recover"],
  "rename-account": ["PATCH", "/api/me"],
  "rename-guest": ["PATCH", "/api/me"],
  password: ["POST", "/api/account/password"],
  "delete-account": ["POST", "/api/me/delete"],
  "delete-guest": ["POST", "/api/me/delete"],
};

/** @type {Record<string, "sign-in" | "delete">} the forms after which this browser is someone else */
const CHANGES = {
  "sign-in": "sign-in",
  recover: "sign-in",
  "delete-account": "delete",
  "delete-guest": "delete",
};

/** @type {Record<string, string>} the field that each refusal is about */
const AT_FAULT = {
  bad_name: "[name=name]",
  name_taken: "[name=name]",
  bad_password: "[autocomplete=new-password]",
  wrong_password: "[name=password]",
  wrong_code: "[name=recovery_code]",
};

/**
 * @param {string} id
 * @param {{me: Me | null, hasPlayed: boolean}} now
 * @param {() => unknown} onChange
 */
export function openForm(id, { me, hasPlayed }, onChange) {
  const dialog = openTemplate(id);
  const form = /** @type {HTMLFormElement} */ (find("form", dialog));
  const inputs = [...form.querySelectorAll("input")];
  if (id === "sign-up" || id.startsWith("rename")) inputs[0].value = me?.name ?? "";
  form.querySelector("[data-if-played]")?.toggleAttribute("hidden", !hasPlayed);
  inputs[0]?.focus();
  for (const button of form.querySelectorAll(".reveal")) {
    button.addEventListener("click", () => reveal(button));
  }

  async function send() {
    const fields = Object.fromEntries(inputs.map(({ name, value }) => [name, value]));
    try {
      const request = () => api(...ROUTES[id], fields);
      const answer = await (id in CHANGES ? changePlayer(CHANGES[id], request) : request());
      if (!answer) return;
      const code = answer.recovery_code;
      dialog.close();
      if (code) showRecoveryCode(code, fields.name ?? me?.name);
      onChange();
    } catch (error) {
      const selector = AT_FAULT[/** @type {{code: string}} */ (error).code];
      const culprit = selector && inputs.find((input) => input.matches(selector));
      for (const input of inputs) input.setAttribute("aria-invalid", String(input === culprit));
      find(".problem", form).textContent = explain(error);
      if (culprit) culprit.focus();
    }
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    find(".problem", form).textContent = "";
    whileBusy(find(":scope > .button", form), send);
  });
}

/** @param {Element} button */
function reveal(button) {
  const input = /** @type {HTMLInputElement} */ (button.previousElementSibling);
  input.type = input.type === "password" ? "text" : "password";
  button.setAttribute("aria-pressed", String(input.type === "text"));
}
