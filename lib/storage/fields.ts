import * as v from 'valibot';

export const textLike = (pattern: RegExp): v.GenericSchema<string> =>
  v.pipe(v.string(), v.regex(pattern));

export const wholeNumber = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

export const listOf = <T>(
  item: v.GenericSchema<T>,
  fewest: number,
  most = fewest,
): v.GenericSchema<T[]> => v.pipe(v.array(item), v.minLength(fewest), v.maxLength(most));

export const Count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
/** Milliseconds since 1970. */
export const Time = wholeNumber(0, 8.64e15);
/** Up to the last day of the year 9999. */
export const DayNumber = wholeNumber(1, 2_912_443);
export const Id = textLike(/^[0-9a-z]{12}$/);

/** A later time must always be possible, so one at the very end of `Time` is refused from elsewhere. */
export const isPossibleTime = (time: number): boolean => time < Date.UTC(10_000, 0);

/** Valibot's own `record` would take an array for an empty record. */
export function recordOf<T>(
  key: v.GenericSchema<string>,
  value: v.GenericSchema<unknown, T>,
): v.GenericSchema<unknown, Record<string, T>> {
  return v.pipe(
    v.unknown(),
    v.check((input) => !Array.isArray(input)),
    v.record(key, value),
  );
}

/** Later than the stamp that it replaces, even if that came from a device whose clock is ahead. */
export const nextStamp = (now: number, last = 0): number => Math.max(now, last + 1);
