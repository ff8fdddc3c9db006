const BRAND = Symbol.for("pcse.error");

/** Later releases may add codes. */
export type PcseErrorCode =
  | "invalid_input"
  | "unknown_format"
  | "limit_exceeded"
  | "not_found"
  | "altered"
  | "unsupported_version"
  | "scorer_failed"
  | "unavailable";

/** A failure that the caller can act on. Its message names the place and the cause. */
export class PcseError extends Error {
  override readonly name: string = "PcseError";
  readonly code: PcseErrorCode;
  /** The argument or key at fault, such as `sessions[2].ratio`. */
  readonly field: string | undefined;

  constructor(code: PcseErrorCode, message: string, options: { field?: string; cause?: unknown } = {}) {
    super(message, options);
    this.code = code;
    this.field = options.field;
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** Unlike `instanceof`, this also knows an error from another copy of the package. */
  static is(error: unknown): error is PcseError {
    return typeof error === "object" && error !== null && BRAND in error;
  }
}
