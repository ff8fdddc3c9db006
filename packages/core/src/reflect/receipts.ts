import type { Turn } from "@pcse/reflect";
import { shortDigest } from "../memory/recorder.ts";

/** The store keeps a receipt for each message that a model has read, so that the next packet can go on from there. */
export const READ_BY_MODEL = "reflected ";

export const receiptFor = ({ session_id, exchange_id }: Pick<Turn, "session_id" | "exchange_id">): string =>
  READ_BY_MODEL + shortDigest([session_id, exchange_id]);
