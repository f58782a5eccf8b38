// What this browser remembers. Where storage is refused or full, it lasts as long as the page.

/** @type {Map<string, string>} */
const unsaved = new Map();

/**
 * @template Value
 * @param {string} name
 * @param {Value} fallback Also for a stored value of another type.
 * @returns {Value}
 */
export function recall(name, fallback) {
  try {
    const text = unsaved.get(name) ?? localStorage.getItem(`dragontable.${name}`);
    const value = JSON.parse(text ?? "null") ?? fallback;
    return fallback === null || value.constructor === fallback?.constructor ? value : fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function remember(name, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(`dragontable.${name}`, text);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
  }
}
