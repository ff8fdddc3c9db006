# Sourced by the checks. $work is removed on exit, and `in_scratch_home` keeps a command from the real home.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

in_scratch_home() {
  local home=$work/home
  mkdir -p "$home"
  env -u PCSE_DATABASE_URL HOME="$home" CLAUDE_CONFIG_DIR="$home/.claude" CODEX_HOME="$home/.codex" \
    GEMINI_CLI_HOME="$home" CURSOR_CONFIG_DIR="$home/.cursor" COPILOT_HOME="$home/.copilot" PCSE_HOME="$home/pcse" \
    XDG_CONFIG_HOME="$home/.config" XDG_DATA_HOME="$home/.local/share" XDG_STATE_HOME="$home/.local/state" \
    XDG_CACHE_HOME="$home/.cache" "$@"
}
