import { common, home } from "../../words/en/index.js";
import { getEntry } from "../api.js";
import { loadGame } from "../games.js";
import { fill, h } from "../lib/dom.js";
import { myPreset } from "../new-table.js";
import { arrive } from "../router.js";
import { linkButton, pageHead } from "../widgets.js";

/** @param {import("../router.js").Visit} visit */
export async function show({ root, name }) {
  const entry = await getEntry(name);
  const game = await loadGame(entry.id);
  const rules = entry.presets[myPreset(entry)] ?? entry.rules;
  const book = h(
    "article",
    { class: "panel stack" },
    h("h2", common.howToPlay),
    game.rulebook({ rules, cards: entry.cards }),
    linkButton(home.play, `/new/${entry.id}`, { icon: "play", kind: "primary big" }),
  );
  fill(root, pageHead(entry.title, `/new/${entry.id}`), h("main", { class: "sheet narrow" }, book));
  arrive(root, `${common.howToPlay}: ${entry.title}`);
}
