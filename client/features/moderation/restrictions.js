import { explain } from "../../lib/errors.js";

/**
 * A sentence for each thing that a moderator has done to me. Either keeps my name as it is.
 * @param {import("../../lib/api-types.js").Me} me
 */
export function restrictions({ name_fixed, muted_until }) {
  return [
    ...(name_fixed ? [explain({ error: "name_fixed" })] : []),
    ...(muted_until ? [explain({ error: "muted", until: muted_until })] : []),
  ];
}
