/** A value that is waited for only when it must be, so that a plain call has taken effect on return. */
export type MaybePromise<Value> = Value | Promise<Value>;

export function andThen<Value, Result>(
  value: MaybePromise<Value>,
  next: (value: Value) => MaybePromise<Result>,
): MaybePromise<Result> {
  return value instanceof Promise ? value.then(next) : next(value);
}
