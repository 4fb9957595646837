import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { eventually } from './harness.js';

const EXAMPLE = join(import.meta.dirname, '../../../../deploy/nginx-prefix.conf');

/** A real nginx that has deploy/nginx-prefix.conf and nothing else, in front of the service at `serviceUrl`. */
export async function startNginx(serviceUrl) {
  const folder = await mkdtemp(join(tmpdir(), 'gridplay-nginx-'));
  const port = await freePort();
  const locations = (await readFile(EXAMPLE, 'utf8')).replace('http://127.0.0.1:8081', serviceUrl);
  const tempPaths = ['client_body', 'proxy', 'fastcgi', 'scgi', 'uwsgi'].map((name) => `${name}_temp_path temp;`);
  await writeFile(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; events {}
    http { access_log off; ${tempPaths.join(' ')} server { listen 127.0.0.1:${port}; ${locations} } }`,
  );
  const nginx = spawn('/usr/sbin/nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], { stdio: 'inherit' });
  const exited = once(nginx, 'exit');
  process.once('exit', () => nginx.kill());
  const url = `http://127.0.0.1:${port}`;
  await eventually(() => fetch(`${url}/play/`).then(({ status }) => status, String), 200);

  async function stop() {
    nginx.kill();
    await exited;
    await rm(folder, { recursive: true });
  }
  return { url, stop };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
