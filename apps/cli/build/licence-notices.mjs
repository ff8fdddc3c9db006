import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE_FOLDER = /^(.*[/\\]node_modules[/\\](?:@[^/\\]+[/\\])?[^/\\]+)/;

/** The bundle holds other people's packages, so their licences ship with it. */
export const licenceNotices = {
  name: "licence-notices",
  generateBundle() {
    const folders = new Set([...this.getModuleIds()].flatMap((id) => PACKAGE_FOLDER.exec(id)?.[1] ?? []));
    const notices = [...folders].map((folder) => {
      const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
      const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
      return [
        `${name} ${version} (${license})`,
        ...files.map((file) => readFileSync(join(folder, file), "utf8")),
      ].join("\n\n");
    });
    const source = notices.sort().join(`\n${"-".repeat(80)}\n\n`);
    this.emitFile({ type: "asset", fileName: "THIRD-PARTY-NOTICES.txt", source });
  },
};
