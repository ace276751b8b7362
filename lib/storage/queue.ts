export type Queue = <T>(work: () => Promise<T>) => Promise<T>;

/** Runs one piece of work at a time, in order, whether or not the one before it failed. */
export function createQueue(): Queue {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = last.then(work, work);
    last = result;
    return result;
  };
}
