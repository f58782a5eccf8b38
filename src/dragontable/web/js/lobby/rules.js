// A game's rules, drawn from the catalogue's options and the game's own words for them.

import { settings as words } from "../../words/en/index.js";
import { h } from "../lib/dom.js";
import { remember } from "../lib/prefs.js";
import { choices, field, fold, stepper, toggle } from "../widgets.js";

/** @import { GameEntry, GameWords, RuleOption, RuleValue } from "../types.js" */

/**
 * The rule sets side by side, each with the rules in which they differ. The choice is remembered.
 * @param {GameEntry} entry
 * @param {GameWords} gameWords
 * @param {string} chosen
 * @param {(preset: string) => void} choose
 */
export function ruleSets(entry, gameWords, chosen, choose) {
  const sets = Object.entries(entry.presets);
  const differing = houseRules(entry).filter(
    ({ name }) => new Set(sets.map(([, rules]) => rules[name])).size > 1,
  );
  const options = sets.map(([value]) => {
    const { title = value, line = "" } = gameWords.presets?.[value] ?? {};
    return { value, label: title, line };
  });
  const differences = differing.map(({ name }) => {
    const { label, of } = wording(gameWords, name);
    const sides = sets.map(([, rules], side) =>
      h("dd", h("span", { class: "sr-only" }, `${options[side].label}: `), of(rules[name])),
    );
    return h("div", h("dt", label), sides);
  });
  /** @param {string} preset */
  const keep = (preset) => {
    remember(`preset.${entry.id}`, preset);
    choose(preset);
  };
  return [
    choices(words.ruleSet, options, chosen, keep),
    fold(words.differences, h("dl", { class: "differences" }, differences)).element,
  ];
}

/** @param {GameEntry} entry */
export function houseRules(entry) {
  return entry.options.filter(({ name }) => name !== "preset");
}

/**
 * @param {RuleOption} option
 * @param {GameWords} gameWords
 * @param {RuleValue} value
 * @param {(value: RuleValue) => void} set
 */
export function ruleControl(option, gameWords, value, set) {
  const { label, line, of } = wording(gameWords, option.name);
  if (option.type === "switch") return toggle(label, line, Boolean(value), set);
  if (option.type === "count")
    return field(label, line, stepper(label, Number(value), option, set));
  const options = option.choices.map((choice) => ({ value: choice, label: of(choice) }));
  return choices(label, options, String(value), set, { line });
}

/**
 * @param {GameWords} gameWords
 * @param {string} name
 */
function wording(gameWords, name) {
  const { label = name, line = "", choices: named = {} } = gameWords.rules[name] ?? {};
  /** @param {RuleValue} value */
  const of = (value) =>
    typeof value === "boolean" ? words[value ? "on" : "off"] : (named[value] ?? String(value));
  return { label, line, of };
}
