const used = new Set();

/**
 * Starts a server on a port that this worker has not served on. Its browsers still hold the storage
 * and the service workers of the earlier ones.
 */
export async function onNewOrigin(start) {
  const server = await start();
  if (used.has(server.origin)) return onNewOrigin(start).finally(server.close);
  used.add(server.origin);
  return server;
}
