// Preloaded into the CLI, to make SQLite fail at an exact point. PCSE_TEST_FAULT is `kill:N`, which ends the process
// right after its Nth commit, or `full:N`, after which the disk is full for the store and for every whole file.
import fs from "node:fs";
import Database from "libsql";

const [fault, after] = process.env.PCSE_TEST_FAULT.split(":");
const { prototype } = Database;
const { exec } = prototype;
const { writeFileSync } = fs;
let commits = 0;
const isFull = () => fault === "full" && commits >= Number(after);

prototype.exec = function (sql) {
  if (isFull() && /^(commit|vacuum)/.test(sql))
    throw Object.assign(new Error("database or disk is full"), { code: "SQLITE_FULL" });
  exec.call(this, sql);
  if (sql === "commit" && ++commits === Number(after) && fault === "kill")
    process.kill(process.pid, "SIGKILL");
};
fs.writeFileSync = (path, ...rest) => {
  if (isFull() && String(path).endsWith(".draft"))
    throw Object.assign(new Error("no space left on device"), { code: "ENOSPC" });
  writeFileSync(path, ...rest);
};
