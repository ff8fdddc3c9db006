import { open } from "node:fs/promises";
import { decodeText } from "@pcse/util/decode";

const HEAD_BYTES = 1 << 20;
const CASE_KEY = /[{,]\s*"(?:user_query|expected_active_profile_codes)"\s*:/;

/** Whether a file looks like evaluation cases. Anything that cannot be read does not. */
export async function holdsCases(path: string): Promise<boolean> {
  const file = await open(path).catch(() => undefined);
  try {
    const head = await file?.read({ buffer: Buffer.alloc(HEAD_BYTES) });
    const bytes = head?.buffer.subarray(0, head.bytesRead) ?? Buffer.alloc(0);
    const text = decodeText(bytes);
    return CASE_KEY.test(text) && !/[{,]\s*"exchanges"\s*:/.test(text);
  } catch {
    return false;
  } finally {
    await file?.close();
  }
}
