import { settings as words } from "../../words/en/index.js";
import { dropdown, field } from "../widgets.js";

/**
 * One seat's allowance, in the lobby or in mid-game.
 * @param {import("../types.js").Room} room
 * @param {number} seat
 * @param {{name: string, allowance: string}} info
 * @param {boolean} host Nobody else may change it.
 */
export function allowancePicker({ catalogue, order }, seat, { name, allowance }, host) {
  const label = words.allowanceOf(name);
  const picker = dropdown(
    label,
    Object.keys(catalogue.allowances).map((step) => [step, words.allowance[step].label]),
    allowance,
    (step) => order({ type: "set-allowance", seat, allowance: step }),
  );
  picker.disabled = !host;
  return field(label, words.allowance[allowance].line(catalogue.allowances[allowance]), picker);
}
