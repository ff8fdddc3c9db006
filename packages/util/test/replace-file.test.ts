import fs from "node:fs";
import { dirname, join } from "node:path";
import { afterEach, describe, expect, it, vi } from "vitest";
import { scratchFolder } from "../../../test/support/scratch.ts";
import { replaceFile } from "../src/replace-file.ts";

afterEach(() => vi.restoreAllMocks());

function oldFile(mode = 0o640) {
  const path = join(scratchFolder(), "backup.json");
  fs.writeFileSync(path, "the old content");
  fs.chmodSync(path, mode);
  return path;
}
const read = (path) => fs.readFileSync(path, "utf8");
const modeOf = (path) => fs.statSync(path).mode & 0o777;
const failure = (code) => Object.assign(new Error(code), { code });

describe.skipIf(process.platform === "win32")("replaceFile", () => {
  it("keeps the mode, and gives a new or private file to its owner alone", () => {
    const path = oldFile();
    replaceFile(path, "new");
    expect([read(path), modeOf(path)]).toEqual(["new", 0o640]);
    replaceFile(path, "new", { isPrivate: true });
    replaceFile(`${path}2`, "new");
    expect([modeOf(path), modeOf(`${path}2`)]).toEqual([0o600, 0o600]);
  });

  it.skipIf(process.getuid?.() !== 0)("keeps the owner", () => {
    const path = oldFile();
    fs.chownSync(path, 1234, 5678);
    replaceFile(path, "new");
    expect(fs.statSync(path)).toMatchObject({ uid: 1234, gid: 5678 });
  });

  it.each(["short", "a longer content than the old"])("writes %j through links of both kinds", (content) => {
    const path = oldFile();
    fs.linkSync(path, `${path}.hard`);
    fs.symlinkSync(path, `${path}.soft`);
    fs.symlinkSync("missing", `${path}.dangling`);
    replaceFile(`${path}.soft`, content);
    replaceFile(`${path}.dangling`, content);
    expect([path, `${path}.hard`, join(dirname(path), "missing")].map(read)).toEqual(Array(3).fill(content));
    expect(fs.lstatSync(`${path}.soft`).isSymbolicLink()).toBe(true);
  });

  it.each([false, true])("leaves the old content on a full disk (hard link: %s)", (isLinked) => {
    const path = oldFile();
    if (isLinked) fs.linkSync(path, join(scratchFolder(), "other"));
    const { writeSync } = fs;
    vi.spyOn(fs, "writeSync").mockImplementation((file, bytes, offset, _length, position) => {
      writeSync(file, bytes, offset, 2, position);
      throw failure("ENOSPC");
    });
    expect(() => replaceFile(path, Buffer.alloc(99))).toThrow(`Could not write ${path}: the disk is full`);
    expect(read(path)).toBe("the old content");
    expect(fs.readdirSync(dirname(path))).toEqual(["backup.json"]);
  });

  it("writes a file that cannot be renamed over, as one mounted into a container", () => {
    const path = oldFile();
    vi.spyOn(fs, "renameSync").mockImplementation(() => {
      throw failure("EBUSY");
    });
    replaceFile(path, "new");
    expect([read(path), fs.readdirSync(dirname(path))]).toEqual(["new", ["backup.json"]]);
  });

  it("refuses a read-only file", () => {
    expect(() => replaceFile(oldFile(0o444), "new")).toThrow("is read-only");
  });
});
