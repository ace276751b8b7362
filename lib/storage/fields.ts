import * as v from 'valibot';

// Each kind of check that valibot has weighs on the first screen, so these use its plainest.
export const textLike = (pattern: RegExp): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.check((text) => pattern.test(text)),
  );

export const wholeNumber = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(
    v.number(),
    v.check((number) => Number.isInteger(number) && number >= min && number <= max),
  );

export const listOf = <T>(
  item: v.GenericSchema<T>,
  fewest: number,
  most = fewest,
): v.GenericSchema<T[]> =>
  v.pipe(
    v.array(item),
    v.check(({ length }) => length >= fewest && length <= most),
  );

export const Count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
/** Milliseconds since 1970. */
export const Time = wholeNumber(0, 8.64e15);
/** Up to the last day of the year 9999. */
export const DayNumber = wholeNumber(1, 2_912_443);
export const Id = textLike(/^[0-9a-z]{12}$/);
export const Word = textLike(/^[a-z]{4,8}$/);
export const WordLength = textLike(/^[4-8]$/);

/** Valibot's own `record` would take an array for an empty record. */
export function recordOf<T>(
  key: v.GenericSchema<string>,
  value: v.GenericSchema<unknown, T>,
): v.GenericSchema<unknown, Record<string, T>> {
  return v.pipe(
    v.custom((input) => !Array.isArray(input)),
    v.record(key, value),
  );
}
