// npm runs this for an install from a git URL, which has no built CLI yet. pnpm runs it too, and needs nothing.
import { execSync } from "node:child_process";

const { env } = process;
const isNpm = /npm-cli\.js$/.test(env.npm_execpath ?? "");

if (isNpm && !env.PCSE_PREPARING) {
  if (env.npm_config_global === "true" && env.npm_config_install_links !== "true") {
    console.error("Add --install-links: without it, npm links pcse to a folder that it may then delete.");
    process.exit(1);
  }
  // The outer install's mode must not reach the inner one. Its registry and cache should.
  const outer = /^npm_config_(global|location|prefix|local_prefix|install_links|omit|production)$/i;
  const inner = Object.fromEntries(Object.entries(env).filter(([name]) => !outer.test(name)));
  execSync("npm run setup", { stdio: ["ignore", 2, 2], env: { ...inner, PCSE_PREPARING: "1" } });
}
