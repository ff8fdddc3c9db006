import type { Context } from "./context/context.ts";
import type { Pcse, PcseOptions } from "./pcse.ts";

/** Opens the store, creating it if need be. Nothing heavy is loaded until this is called. */
export async function openPcse(options: PcseOptions = {}): Promise<Pcse> {
  const { openContext, useCasesOf } = await import("./compose.ts");
  return useCasesOf(await openContext(options, "now"));
}

/** Lends out the store of the person at this machine. Where there is none, only a write creates it. */
export async function withOwnContext<Result>(
  configDir: string | undefined,
  use: (context: Context) => Promise<Result>,
): Promise<Result> {
  const { openContext } = await import("./compose.ts");
  const context = await openContext({ configDir }, "on first write");
  try {
    return await use(context);
  } finally {
    await context.store.close();
  }
}

/** Lends out the use cases on the store of the person at this machine, and then closes it. Only a write creates the store. */
export async function withOwnStore<Result>(
  configDir: string | undefined,
  use: (pcse: Pcse) => Promise<Result>,
): Promise<Result> {
  const { useCasesOf } = await import("./compose.ts");
  return withOwnContext(configDir, (context) => use(useCasesOf(context)));
}
