import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { origin } from './harness.js';

/**
 * A reverse proxy in front of the service, until the test ends. It serves nothing outside `prefix`.
 * `silenceStreams` drops what the open event streams send from then on, as a dead link does, and leaves them open.
 */
export async function startGateway(test, prefix = '') {
  const streams = new Set();
  const server = createServer((incoming, outgoing) => {
    if (!incoming.url.startsWith(`${prefix}/`)) return outgoing.writeHead(404).end();
    const { method, headers } = incoming;
    const forwarded = request(origin + incoming.url.slice(prefix.length), { method, headers }, (reply) => {
      if (incoming.url.endsWith('/events')) streams.add(reply);
      outgoing.writeHead(reply.statusCode, reply.headers).flushHeaders();
      reply.pipe(outgoing);
    });
    forwarded.on('error', () => outgoing.destroy());
    outgoing.on('close', () => forwarded.destroy());
    incoming.pipe(forwarded);
  });
  server.keepAliveTimeout = 0;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  server.unref();
  test.after(() => server.close());
  return {
    url: `http://127.0.0.1:${server.address().port}${prefix}/`,
    silenceStreams: () => streams.forEach((reply) => reply.unpipe()),
  };
}
