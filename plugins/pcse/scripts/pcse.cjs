// Finds pcse and runs it. Claude Code copies a plugin away from its repository, so the program cannot be part of it.
const { existsSync, readFileSync, realpathSync } = require("node:fs");
const { delimiter, isAbsolute, join } = require("node:path");

const BUILT = "apps/cli/dist/pcse.js";
const NOT_FOUND =
  'PCSE: the plugin cannot find pcse. Run "npm run setup" in the clone that you installed it from, or put pcse on your PATH.';

const { env } = process;
const [command, event] = process.argv.slice(2);
const claudeFolder = env.CLAUDE_CONFIG_DIR || join(require("node:os").homedir(), ".claude");

function readJson(path) {
  try {
    return JSON.parse(readFileSync(path, "utf8").trim()) ?? {};
  } catch {
    return {};
  }
}

/** Whether settings run this hook already, as they do after `pcse install`. It must not run twice. */
function isInSettings() {
  const ofProject = env.CLAUDE_PROJECT_DIR ? ["settings.json", "settings.local.json"] : [];
  const files = [
    join(claudeFolder, "settings.json"),
    ...ofProject.map((name) => join(env.CLAUDE_PROJECT_DIR, ".claude", name)),
  ];
  return files.some((file) =>
    JSON.stringify(readJson(file).hooks ?? {})
      .split('"command":')
      .some((handler) => handler.includes("pcse") && handler.includes(` hook ${event} --tool `)),
  );
}

/** The build in the clone that the plugin came from, which is of its version, or else the pcse on the PATH. */
function findProgram() {
  const marketplace = readJson(join(claudeFolder, "plugins", "known_marketplaces.json")).pcse;
  const clones = [join(__dirname, "../../.."), marketplace?.installLocation ?? ""].filter(isAbsolute);
  const folders = (env.PATH ?? "").split(delimiter).filter(isAbsolute);
  // On Windows, npm puts on the PATH a script that only a shell can run, beside the package itself.
  const installed =
    process.platform === "win32"
      ? ["node_modules/@pcse/cli/dist/pcse.js", `node_modules/pcse/${BUILT}`]
      : ["pcse"];
  const places = [
    ...clones.map((clone) => join(clone, BUILT)),
    ...folders.flatMap((folder) => installed.map((name) => join(folder, name))),
  ];
  const found = places.find((path) => existsSync(path));
  return found && realpathSync.native(found);
}

function run(program, args) {
  if (program.endsWith(".js")) {
    // In this process, since starting Node again would double a hook's time.
    process.argv = [process.execPath, program, ...args];
    require(program);
  } else {
    const { status } = require("node:child_process").spawnSync(program, args, { stdio: "inherit" });
    process.exitCode = command === "hook" ? 0 : (status ?? 1);
  }
}

/** The input is taken all the same, or Claude Code would meet a closed pipe. */
function standDown() {
  process.stdin.on("error", () => {}).resume();
  setTimeout(() => process.exit(0), 1000).unref();
}

const isIdle = command === "hook" && (env.PCSE_REFLECTING === "1" || isInSettings());
const program = isIdle ? undefined : findProgram();
if (program) {
  run(
    program,
    command === "hook" ? ["hook", event, "--tool", "claude-code", "--plugin"] : process.argv.slice(2),
  );
} else if (command === "hook") {
  if (!isIdle && event === "start") console.log(JSON.stringify({ systemMessage: NOT_FOUND }));
  standDown();
} else {
  console.error(NOT_FOUND);
  process.exitCode = 1;
}
