/**
 * One promise for all who ask, unless it fails. Two imports of one file may end in either order, and
 * twins on a page get their progress by the order in which they open.
 */
export function inCallOrder<T>(fetch: () => Promise<T>): () => Promise<T> {
  let fetching: Promise<T> | undefined;
  return () => {
    fetching ??= fetch().catch((error) => {
      fetching = undefined;
      throw error;
    });
    return fetching;
  };
}
