// The published package must work in any bundler and in a browser, where no file can be read. So its weights are a
// module, and a CommonJS one, since `require` is the only way to load a module late and synchronously.
import { writeFileSync } from "node:fs";
import { readWeights } from "../weights/read.js";

const write = (name, source) => writeFileSync(new URL(`../dist/${name}`, import.meta.url), source);

write("weights.cjs", `module.exports = "${readWeights().toString("base64")}";\n`);
write(
  "unpack.cjs",
  `exports.readWeights = () => {
  const text = atob(require("./weights.cjs"));
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
};
`,
);
