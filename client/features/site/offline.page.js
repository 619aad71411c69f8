import "./site.page.js";
import { find } from "../../lib/dom.js";

const RETRY_MS = 3000;
// Requests left hanging would use up the few connections that a browser allows itself.
const PATIENCE_MS = 9000;

/** This page stands at the address of the one that was wanted, unless it was asked for itself. */
const standsIn = location.pathname !== "/offline";
const carryOn = () => (standsIn ? location.reload() : location.assign("/"));

async function carryOnIfReachable() {
  const signal = AbortSignal.timeout?.(PATIENCE_MS);
  const response = await fetch("/healthz", { cache: "no-store", signal }).catch(() => null);
  if (response?.ok) carryOn();
}

find("#retry").addEventListener("click", carryOn);
if (standsIn) {
  addEventListener("online", carryOnIfReachable);
  setInterval(carryOnIfReachable, RETRY_MS);
}
