import { openPcse, type Pcse } from "@pcse/core";
import { Option } from "commander";

export interface StoreFlags {
  config?: string;
  json?: boolean;
}

export const configOption = (): Option =>
  new Option(
    "--config <dir>",
    "a folder of configuration files (default: config in PCSE_HOME, if it is there)",
  );

export async function withPcse<Result>(
  { config }: StoreFlags,
  use: (pcse: Pcse) => Promise<Result>,
): Promise<Result> {
  const pcse = await openPcse({ configDir: config });
  try {
    return await use(pcse);
  } finally {
    await pcse.close();
  }
}
