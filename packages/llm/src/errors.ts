import { PcseError } from "@pcse/types";

/** Later releases may add reasons. */
export type ModelFailure =
  | "not_configured"
  | "wrong_key"
  | "rate_limited"
  | "unknown_model"
  | "no_such_api"
  | "refused"
  | "server_error"
  | "unreachable"
  | "timed_out"
  | "empty_reply"
  | "cut_short";

/** A model call that failed. It has no `cause`, since a request or a response may hold the key. */
export class ModelError extends PcseError {
  override readonly name: string = "ModelError";
  readonly reason: ModelFailure;

  constructor(reason: ModelFailure, message: string) {
    super("unavailable", message);
    this.reason = reason;
  }
}
