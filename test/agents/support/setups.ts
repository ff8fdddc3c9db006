// What points each agent at the mock, and takes it past its first-run questions.
export const MOCK_PORT = 8471;
const MOCK_URL = `http://127.0.0.1:${MOCK_PORT}`;
const KEY = "made-up-key-for-the-mock";

interface Setup {
  program: string;
  env: Record<string, string>;
  /** By their paths below the home folder. An object is written as JSON. */
  files(project: string): Record<string, string | object>;
}

export const SETUPS = {
  "claude-code": {
    program: "claude",
    env: {
      ANTHROPIC_BASE_URL: MOCK_URL,
      ANTHROPIC_AUTH_TOKEN: KEY,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL: "1",
      DISABLE_AUTOUPDATER: "1",
      DISABLE_TELEMETRY: "1",
    },
    files: (project) => ({
      ".claude/.claude.json": {
        hasCompletedOnboarding: true,
        projects: { [project]: { hasTrustDialogAccepted: true } },
      },
      ".claude/settings.json": { theme: "dark" },
    }),
  },
  codex: {
    program: "codex",
    env: { MOCK_KEY: KEY },
    files: (project) => ({
      ".codex/config.toml": [
        'model = "mock-model"',
        'model_provider = "mock"',
        "check_for_update_on_startup = false",
        "[analytics]\nenabled = false",
        "[feedback]\nenabled = false",
        "[features]\ndaemon_updates = false",
        `[model_providers.mock]\nname = "mock"\nbase_url = "${MOCK_URL}/v1"\nenv_key = "MOCK_KEY"\nwire_api = "responses"`,
        `[projects."${project}"]\ntrust_level = "trusted"\n`,
      ].join("\n"),
    }),
  },
  gemini: {
    program: "gemini",
    env: { GOOGLE_GEMINI_BASE_URL: MOCK_URL, GEMINI_API_KEY: KEY },
    files: (project) => ({
      ".gemini/settings.json": {
        general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
        model: { name: "gemini-2.5-flash" },
        privacy: { usageStatisticsEnabled: false },
        security: { auth: { selectedType: "gemini-api-key" } },
      },
      ".gemini/trustedFolders.json": { [project]: "TRUST_FOLDER" },
    }),
  },
  opencode: {
    program: "opencode",
    env: {
      OPENCODE_DISABLE_AUTOUPDATE: "1",
      OPENCODE_DISABLE_DEFAULT_PLUGINS: "1",
      OPENCODE_DISABLE_LSP_DOWNLOAD: "1",
      OPENCODE_DISABLE_MODELS_FETCH: "1",
      npm_config_offline: "true",
    },
    files: () => ({
      ".config/opencode/opencode.json": {
        model: "mock/mock-model",
        enabled_providers: ["mock"],
        provider: {
          mock: {
            npm: "@ai-sdk/openai-compatible",
            options: { baseURL: `${MOCK_URL}/v1`, apiKey: KEY },
            models: { "mock-model": {} },
          },
        },
      },
    }),
  },
  copilot: {
    program: "copilot",
    env: {
      COPILOT_AUTO_UPDATE: "false",
      COPILOT_MODEL: "gpt-4.1",
      COPILOT_OFFLINE: "true",
      COPILOT_PROVIDER_API_KEY: KEY,
      COPILOT_PROVIDER_BASE_URL: `${MOCK_URL}/v1`,
    },
    files: (project) => ({ ".copilot/config.json": { trustedFolders: [project] } }),
  },
} satisfies Record<string, Setup>;

export type AgentName = keyof typeof SETUPS;
