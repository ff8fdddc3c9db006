import { PcseError } from "@pcse/types";
import * as v from "valibot";

export const PACKET_VERSION = 1;

const name = v.pipe(v.string(), v.maxLength(1000));
const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const place = {
  session_id: name,
  exchange_id: name,
  at: v.optional(name),
  project: v.optional(name),
};

const message = v.object({
  n: count,
  ...place,
  text: v.pipe(v.string(), v.maxLength(10_000)),
  lasting: v.optional(v.literal(true)),
  /** The other places where the same words were typed. A citation of this message counts for them too. */
  repeats: v.optional(v.array(v.object(place))),
});

const packet = v.object({
  version: v.literal(PACKET_VERSION),
  /** All that the model is to read. */
  prompt: v.string(),
  /** The JSON Schema of the answer. */
  schema: v.record(v.string(), v.unknown()),
  messages: v.array(message),
  /** An estimate for `prompt`. */
  tokens: v.optional(count),
  /** The typed messages that did not fit: those that no model has read yet, and those read in an earlier run. */
  left_out: v.optional(v.object({ unread: count, read: count })),
});

export type Packet = v.InferOutput<typeof packet>;
export type PacketMessage = v.InferOutput<typeof message>;
export type Place = Pick<PacketMessage, keyof typeof place>;

/** A parsed packet file, checked. It throws a PcseError that names the field at fault. */
export function parsePacket(value: unknown): Packet {
  const result = v.safeParse(packet, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue) ?? "";
  if (field === "version" && typeof issue.input === "number" && issue.input > PACKET_VERSION) {
    const message = `The packet has version ${issue.input}, and this release knows ${PACKET_VERSION}. Upgrade pcse to use it.`;
    throw new PcseError("unsupported_version", message, { field: "packet.version" });
  }
  const fault = field
    ? `its ${field} is ${issue.input === undefined ? "missing" : "not valid"}`
    : "it is no object";
  throw new PcseError("invalid_input", `This is not a packet that "pcse reflect" wrote: ${fault}.`, {
    field: field ? `packet.${field}` : "packet",
  });
}
