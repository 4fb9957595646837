import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const JAR = join(import.meta.dirname, '../../../../target/quarkus-app/quarkus-run.jar');

export const SERVICE_KEY = 'a-service-key-for-the-browser-tests';
export const OPERATOR_KEY = 'an-operator-key-for-the-browser-tests';
const KEYS = { GRIDPLAY_SERVICE_KEYS: SERVICE_KEY, GRIDPLAY_OPERATOR_KEYS: OPERATOR_KEY };

/** Starts the packaged service on a free loopback port, with an embedded database of its own. */
export async function startService(moreSettings = {}) {
  const dataDir = await mkdtemp(join(tmpdir(), 'gridplay-page-'));
  const settings = { GRIDPLAY_DATA_DIR: dataDir, QUARKUS_HTTP_HOST: '127.0.0.1', QUARKUS_HTTP_PORT: '0' };
  const java = spawn('java', ['-Xmx256m', '-jar', JAR], {
    env: { PATH: process.env.PATH, ...KEYS, ...settings, ...moreSettings },
  });
  const exited = once(java, 'exit');
  process.once('exit', () => java.kill());

  let log = '';
  const url = await new Promise((resolve, reject) => {
    for (const output of [java.stdout, java.stderr]) {
      output.on('data', (text) => {
        log += text;
        const listening = log.match(/Listening on: (http:\S+:\d+)\D/);
        if (listening) resolve(listening[1]);
      });
    }
    exited.then(() => reject(new Error(`The service did not start:\n${log}`)), reject);
  });

  async function stop() {
    java.kill();
    await exited;
    await rm(dataDir, { recursive: true });
  }
  return { url, stop };
}
