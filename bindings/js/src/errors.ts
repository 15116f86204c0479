/** The engine's own failures. A bad argument is a TypeError or a RangeError instead. */
export class NonetError extends Error {
  override name = "NonetError";
}

/** A puzzle or step cannot be read, or is not fit for the call. */
export class InputError extends NonetError {
  override name = "InputError";
}

/** A stated limit on size or work was reached. */
export class LimitError extends NonetError {
  override name = "LimitError";
}
