/**
 * Shares one promise among all callers, unless it fails. Two imports of one file may resolve in
 * either order, and identical widgets on a page are matched to their saved progress by the order in
 * which they open.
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
