import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { setFlagsFromString } from "node:v8";

function importsIn(node) {
  if (typeof node !== "object" || node === null) return [];
  const inner = Object.values(node).flatMap(importsIn);
  return node.type === "ImportExpression" ? [node, ...inner] : inner;
}

/** Makes the chunks fit for src/chunk-loader.ts, which must have been built into the same folder. */
export const codeCache = {
  name: "code-cache",

  renderChunk(code) {
    if (!code.includes("import(")) return null;
    return importsIn(this.parse(code))
      .sort((a, b) => b.start - a.start)
      .reduce((text, { start, end, source }) => {
        const isChunk = typeof source.value === "string" && source.value.startsWith("./");
        const call = isChunk
          ? `Promise.resolve().then(() => require("${source.value}"))`
          : `__${text.slice(start, end)}`;
        return text.slice(0, start) + call + text.slice(end);
      }, code);
  },

  generateBundle(_options, bundle) {
    for (const { isEntry, name, fileName } of Object.values(bundle)) {
      if (!isEntry) continue;
      const source = `module.exports = require("./chunk-loader.js").loadChunk("./${fileName}");\n`;
      this.emitFile({ type: "asset", fileName: `${name}.js`, source });
    }
  },

  writeBundle({ dir }, bundle) {
    const { compileChunk } = createRequire(import.meta.url)(resolve(dir, "chunk-loader.js"));
    for (const { type, fileName } of Object.values(bundle)) {
      if (type !== "chunk") continue;
      // Every function is compiled at once. The flag is put back first, since a cache fits only the flags that saved it.
      setFlagsFromString("--no-lazy");
      const script = compileChunk(resolve(dir, fileName));
      setFlagsFromString("--lazy");
      writeFileSync(resolve(dir, `${fileName}.cache`), script.createCachedData());
    }
  },
};
