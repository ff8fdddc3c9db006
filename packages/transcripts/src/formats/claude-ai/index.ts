import type { Format } from "../../format.ts";
import { asObject } from "../../json.ts";
import { holdsConversations, nameOf } from "../common/folders.ts";
import { toSession } from "./conversation.ts";
import { linkedArchives, manifestError } from "./manifest.ts";

const ACCOUNT_FILE = /^((users|projects|memories|light_metadata)(-\d+)?\.(json|zip)|manifest-.*\.json)$/;

export const claudeAi: Format = {
  name: "claude-ai",
  title: "Claude.ai export",

  recognizes: (record) => "chat_messages" in asObject(record) || linkedArchives(record).length > 0,

  open(file) {
    let archives: string[] = [];
    return {
      push(value) {
        const record = asObject(value);
        if (Array.isArray(record.chat_messages)) return file.emit(toSession(record));
        archives = archives.concat(linkedArchives(record));
        if (archives.length === 0) file.skip("empty conversation");
      },
      end() {
        if (archives.length > 0) throw manifestError(archives);
      },
    };
  },

  ignores: (path, siblings) => ACCOUNT_FILE.test(nameOf(path)) && holdsConversations(siblings),
};
