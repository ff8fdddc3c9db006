export { type CheckedAnswer, checkAnswer, type Draft, type Dropped, isProven } from "./answer/check.ts";
export { buildPacket, DEFAULT_BUDGET, type PacketInput } from "./packet/build.ts";
export { type Packet, type PacketMessage, parsePacket } from "./packet/format.ts";
export type { Known } from "./packet/known.ts";
export type { Turn } from "./packet/turn.ts";
