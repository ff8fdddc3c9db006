import { defineConfig } from "vitest/config";

const suitesWithNeeds = ["shared", "system", "postgres", "browser", "agents"];
const conditions = ["pcse-source"];

export default defineConfig({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: {
    setupFiles: ["./test/support/setup.ts"],
    // Most of the time goes on waiting for the CLI, so no core is kept back.
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["**/test/**/*.test.ts"],
          exclude: [`**/*.{${suitesWithNeeds}}.test.ts`, "**/node_modules/**"],
        },
      },
      ...suitesWithNeeds.map((name) => ({
        extends: true as const,
        test: { name, include: [`**/test/**/*.${name}.test.ts`] },
      })),
    ],
  },
});
