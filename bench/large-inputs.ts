// npm run bench -- large-inputs [MEGABYTES OF THE EXPORT]
// The peak memory of `pcse run` on single inputs that are too large for a JavaScript string.
import { createWriteStream, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { ZipFile } from "yazl";
import { chatGptExport } from "./read/chatgpt-export.ts";
import { freshLogs } from "./read/grow.ts";
import { inScratchFolder, MB, measure, PCSE } from "./read/measure.ts";

const TARGET_MB = 500;
const exportMB = Number(process.argv[2] ?? 1000);

function* oneTranscript(bytes: number): Generator<Buffer> {
  let written = 0;
  for (const { bytes: transcript } of freshLogs()) {
    yield transcript;
    written += transcript.length;
    if (written >= bytes) return;
  }
}

function* withLongLine(bytes: number): Generator<Buffer | string> {
  const transcripts = freshLogs();
  const filler = Buffer.alloc(MB, "output ");
  yield transcripts.next().value.bytes;
  yield '{"type":"user","message":{"role":"user","content":[{"type":"tool_result","content":"';
  for (let written = 0; written < bytes; written += filler.length) yield filler;
  yield '"}]}}\n';
  yield transcripts.next().value.bytes;
}

function zipped(name: string, content: Iterable<string>): NodeJS.ReadableStream {
  const archive = new ZipFile();
  archive.addReadStream(Readable.from(content, { objectMode: false }), name, {
    forceZip64Format: true,
    compressionLevel: 1,
  });
  archive.end();
  return archive.outputStream;
}

const INPUTS = [
  {
    title: "A 1 GB transcript",
    name: "session.jsonl",
    content: () => Readable.from(oneTranscript(1000 * MB)),
  },
  { title: "A 600 MB line", name: "session.jsonl", content: () => Readable.from(withLongLine(600 * MB)) },
  {
    title: `A ${exportMB} MB conversations.json in a zip`,
    name: "export.zip",
    content: () => zipped("conversations.json", chatGptExport(exportMB * MB)),
  },
];

await inScratchFolder(async (home) => {
  for (const { title, name, content } of INPUTS) {
    const path = join(home, name);
    await pipeline(content(), createWriteStream(path));
    const { wall, cpu, peakMB, stdout } = measure(home, PCSE, "run", path);
    console.log(`${title} (${(statSync(path).size / MB).toFixed(0)} MB on disk)`);
    console.log(
      `  ${peakMB.toFixed(0)} MB peak (target: under ${TARGET_MB}), ${wall.toFixed(1)} s wall, ${cpu.toFixed(1)} s CPU`,
    );
    console.log(`${stdout.split("\n\n", 1).join().replace(/^/gm, "  ")}\n`);
    rmSync(path);
  }
});
