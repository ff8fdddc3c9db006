import type { Pcse } from "@pcse/core";
import { withOwnStore } from "@pcse/core";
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

export const withPcse = <Result>(
  { config }: StoreFlags,
  use: (pcse: Pcse) => Promise<Result>,
): Promise<Result> => withOwnStore(config, use);
