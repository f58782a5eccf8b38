// The two ways in that need no new table: a code, and a record.

import { home, replay } from "../../words/en/index.js";
import { cleanCode } from "../keys.js";
import { pickFile } from "../lib/files.js";
import { go } from "../router.js";
import { button, question } from "../widgets.js";

const CODE_LENGTH = 6;

export function joinForm() {
  const box = {
    class: "text-box code-box",
    placeholder: home.codeExample,
    autocapitalize: "characters",
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: "false",
  };
  return question(home.code, home.joinButton, box, (typed) => {
    const code = cleanCode(typed);
    return code.length === CODE_LENGTH ? go(`/t/${code}`) : home.badCode(CODE_LENGTH);
  });
}

/** @param {File} record */
export function replayFile(record) {
  go("/replay", record);
}

export function recordButton() {
  return button(replay.pick, () => pickFile(replayFile), { icon: "upload" });
}

/** @type {(code: string, round: number) => string} */
export const replayPath = (code, round) => `/replay?table=${code}&round=${round}`;
