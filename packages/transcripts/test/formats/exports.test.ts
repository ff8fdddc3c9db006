import { describe, expect, test } from "vitest";
import { readMessages } from "../../src/index.ts";
import { folderOf, read, readContent } from "../support.ts";
import { outline, outlines } from "./support.ts";

const node = (parent: string | null, role: string, parts: unknown[], more = {}) => ({
  parent,
  message: { author: { role }, content: { content_type: "text", parts }, ...more },
});
const chatgpt = (conversation_id: string) => ({
  conversation_id,
  mapping: { u: node(null, "user", ["Mix"]) },
});

describe("ChatGPT", () => {
  const branched = {
    old: node("root", "user", ["Mix"], { create_time: 10 }),
    edit: node("root", "user", ["Mix rye"], { create_time: 30 }),
    editReply: node("edit", "assistant", ["Mixed rye."]),
    oldReply: node("old", "assistant", ["Mixed."], { create_time: 20 }),
  };

  test.each([
    ["oldReply", "Mix > Mixed."],
    [null, "Mix rye > Mixed rye."],
    ["gone", "Mix rye > Mixed rye."],
  ])("the branch shown for current_node %s", (current_node, exchange) => {
    expect(outlines({ current_node, mapping: branched })).toEqual([[exchange]]);
  });

  test("a cycle ends", () => {
    expect(
      outlines({ mapping: { u: node("a", "user", ["Mix"]), a: node("u", "assistant", ["Mixed."]) } }),
    ).toEqual([["Mix > Mixed."]]);
  });

  test("only speech is kept", () => {
    const spoken = [
      "Mix",
      { content_type: "image_asset_pointer" },
      { content_type: "audio_transcription", text: "slowly" },
    ];
    const [session] = readMessages({
      default_model_slug: "model-a",
      mapping: {
        a: node(null, "user", ["Hidden"], {
          weight: 1,
          metadata: { is_visually_hidden_from_conversation: true },
        }),
        b: node("a", "user", [], { content: { content_type: "multimodal_text", parts: spoken } }),
        c: node("b", "assistant", [], { content: { content_type: "thoughts", parts: ["Hmm"] } }),
        d: node("c", "assistant", ["Likes rye"], { recipient: "bio" }),
        e: node("d", "assistant", ["【注意】Mixed【1†source】."]),
        f: node("e", "assistant", ["Next"], { metadata: { finish_details: { type: "interrupted" } } }),
      },
    });
    expect(outline(session)).toEqual(["Mix\n\nslowly > 【注意】Mixed.\n\nNext [interrupted]"]);
    expect(session?.model).toBe("model-a");
  });

  test("shards are read, wrapped or not, and the account's files are not opened", async () => {
    const { sessions, files, skipped } = await read(
      folderOf({
        "conversations-000.json": JSON.stringify([{ conversation_id: "bare" }, chatgpt("c1")]),
        "conversations-001.json": JSON.stringify({ conversations: [chatgpt("c2")] }),
        "shared_conversations.json": "[{}]",
        "message_feedback.json": "[{}]",
        "user.json": "{}",
        "file-0123456789abcdefgh-upload.json": JSON.stringify([chatgpt("uploaded")]),
      }),
    );
    expect(sessions.map(({ session_id }) => session_id)).toEqual(["c1", "c2"]);
    expect(files).toHaveLength(2);
    expect(skipped).toEqual([{ reason: "empty conversation", count: 1 }]);
  });
});

describe("Claude.ai", () => {
  const ROOT = "00000000-0000-4000-8000-000000000000";
  const message = (sender: string, text: string, second: number, parent?: string) => ({
    uuid: text,
    sender,
    text,
    created_at: `2026-03-01T10:00:0${second}.000000Z`,
    ...(parent && { parent_message_uuid: parent }),
  });
  const chat = (...chat_messages: object[]) => outlines({ chat_messages })[0];

  test("messages are sorted, and take turns where their times tie", () => {
    expect(
      chat(
        message("human", "C", 2),
        message("assistant", "a", 1),
        message("human", "A", 1),
        message("human", "B", 1),
        message("assistant", "b", 1),
      ),
    ).toEqual(["A > a", "B > b", "C >"]);
  });

  test("the newest branch is followed", () => {
    expect(
      chat(
        message("human", "A", 1, ROOT),
        message("assistant", "a", 1, "A"),
        message("human", "Edited", 3, "a"),
        message("human", "B", 2, "a"),
        message("assistant", "b", 2, "B"),
      ),
    ).toEqual(["A > a", "Edited >"]);
  });

  test("thinking, artifacts and placeholders are cut from older text", () => {
    const text =
      'Here<antThinking>Hmm?</antThinking><antArtifact id="a">code</antArtifact>```\nThis block is not supported on your current device yet.\n```.';
    expect(chat(message("human", "A", 1), message("assistant", text, 1))).toEqual(["A > Here."]);
  });

  test("a manifest says what to download, without its links", async () => {
    const data_files = ["projects", "conversations"].map((category) => ({
      category,
      filename: `${category}-000.zip`,
      export_url: "https://example.invalid/private",
    }));
    const { problems } = await readContent(JSON.stringify({ data_files }), "manifest-1.json");
    expect(problems[0]?.message).toMatch(/download conversations-000\.zip in/);
    expect(problems[0]?.message).not.toContain("private");
  });
});

describe("ShareGPT", () => {
  const messages = (...pairs: [string, string][]) => pairs.map(([from, value]) => ({ from, value }));

  test("a piece may begin with the assistant, under any of its names", () => {
    expect(
      outlines({
        items: messages(["bing", "Earlier."], ["User", "Mix"], ["tool", "{}"], ["bard", "Mixed."]),
      }),
    ).toEqual([["machine: > Earlier.", "Mix > Mixed."]]);
  });

  test("a rendered reply becomes text, and markup that was typed stays", () => {
    const html =
      '<div class="markdown prose"><p>Use <code>a &lt; b</code>&#x3f;</p><pre><div>Copy code</div><code class="js">a &amp;&amp; b</code></pre></div>';
    expect(outlines({ conversations: messages(["human", "<p>Why?</p>"], ["gpt", html]) })).toEqual([
      ["<p>Why?</p> > Use `a < b`?\n\n```\na && b\n```"],
    ]);
  });
});

describe("ChatGPT's markers and instructions", () => {
  test("a name or a link's title stays in the sentence, and a citation goes", () => {
    const marker = (...fields: string[]) => `\uE200${fields.join("\uE202")}\uE201`;
    const reply = `${marker("entity", '["city","Oslo",0]')} or ${marker("url", "this map", "turn0")}?${marker("cite", "turn1")}`;
    const mapping = { u: node(null, "user", ["Where?"]), a: node("u", "assistant", [reply]) };
    expect(outlines({ mapping })).toEqual([["Where? > Oslo or this map?"]]);
  });

  test.each([
    [
      "user",
      {
        content: {
          content_type: "user_editable_context",
          user_profile: "About:\n```I bake.```",
          user_instructions: "How:\n```Be brief.```",
        },
      },
    ],
    [
      "system",
      {
        metadata: {
          is_user_system_message: true,
          user_context_message_data: { about_user_message: "I bake.", about_model_message: "Be brief." },
        },
      },
    ],
  ])("custom instructions in the role %s are a field, and no turn", (role, fields) => {
    const [session] = readMessages({
      mapping: { i: node(null, role, [""], fields), u: node("i", "user", ["Mix"]) },
    });
    expect(session?.custom_instructions).toBe("Be brief.\n\nI bake.");
    expect(outline(session)).toEqual(["Mix >"]);
  });
});
