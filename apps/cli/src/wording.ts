// Numbers in words, the same in every locale.

export { counted, percent, thousands } from "@pcse/util";

export const interval = ({ low, high }: { low: number; high: number }): string =>
  `${Math.round(low * 100)}–${Math.max(1, Math.round(high * 100))}%`;

export function fileSize(bytes: number): string {
  if (bytes >= 1e9) return `${(bytes / 1e9).toFixed(1)} GB`;
  return bytes >= 1e6 ? `${Math.round(bytes / 1e6)} MB` : `${Math.ceil(bytes / 1e3)} kB`;
}

export const day = (time: string | undefined): string => time?.slice(0, 10) ?? "";
