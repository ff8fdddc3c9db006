import type { Pcse } from "./pcse.ts";

/** Lends out the store of the person at this machine. Where there is none, only a write creates it. */
export async function withOwnStore<Result>(
  configDir: string | undefined,
  use: (pcse: Pcse) => Promise<Result>,
): Promise<Result> {
  const { openMemory, useCasesOf } = await import("./open.ts");
  const pcse = useCasesOf(await openMemory({ configDir }, "on first write"));
  try {
    return await use(pcse);
  } finally {
    await pcse.close();
  }
}
