import { defaultConfig } from "@pcse/profile";
import type { ProfileItem } from "@pcse/types";

export const rule = (text: string, more: Partial<ProfileItem> = {}): ProfileItem => ({
  id: text,
  kind: "rule",
  text,
  status: "active",
  strength: 0.5,
  times: 2,
  sessions: 2,
  evidence: [],
  ...more,
});

export const preference = (code: string, more: Partial<ProfileItem> = {}) =>
  rule(defaultConfig.profile_codes.codes[code]?.description ?? code, {
    id: code,
    kind: "preference",
    code,
    ...more,
  });
