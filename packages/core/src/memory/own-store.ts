import type { Memory } from "./memory.ts";
import type { Pcse } from "./pcse.ts";

/** Lends out the store of the person at this machine. Where there is none, only a write creates it. */
export async function withOwnMemory<Result>(
  configDir: string | undefined,
  use: (memory: Memory) => Promise<Result>,
): Promise<Result> {
  const { openMemory } = await import("./open.ts");
  const memory = await openMemory({ configDir }, "on first write");
  try {
    return await use(memory);
  } finally {
    await memory.store.close();
  }
}

/** The same store, behind the use cases. */
export async function withOwnStore<Result>(
  configDir: string | undefined,
  use: (pcse: Pcse) => Promise<Result>,
): Promise<Result> {
  const { useCasesOf } = await import("./open.ts");
  return withOwnMemory(configDir, (memory) => use(useCasesOf(memory)));
}
