import { common, failures as words } from "../../words/en/index.js";
import { joinForm } from "../home/doors.js";
import { button, linkButton, notice } from "../widgets.js";

/**
 * Says why there is no table to see, and what can be done about it.
 * @param {import("./line.js").Closed | "connecting" | "dropped"} why
 * @param {() => void} [retry]
 */
export function droppedNotice(why, retry = () => {}) {
  if (why === "connecting") return notice(words.connecting, "");
  const home = linkButton(common.home, "/", { icon: "home" });
  if (why === "dropped" || why.reason === "silent") {
    return notice(words.dropped, words.reconnecting, [button(words.retry, retry), home]);
  }
  // A reason that we have no words for, such as a full disk, comes with the server's own.
  const [title, advice] = words.closed[why.reason] ?? [words.title, why.message];
  if (why.reason === "no-table") return notice(title, advice, [joinForm(), home]);
  const again = button(words.retry, why.retry ? retry : () => location.reload());
  return notice(title, advice, [again, home]);
}
