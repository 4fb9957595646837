// Debian's Firefox and WebKitGTK, which Playwright cannot drive. Both take WebDriver's commands.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { eventually } from './harness.js';

/** Debian has no geckodriver, so the commands go to Firefox's own port, as Marionette's `length:JSON` packets. */
export async function startFirefox(test, preferences = '') {
  const profile = await mkdtemp(join(tmpdir(), 'gridplay-firefox-'));
  await writeFile(join(profile, 'user.js'), `user_pref("marionette.port", 0);\n${preferences}`);
  launch(test, 'firefox-esr', ['--headless', '--marionette', '--profile', profile], () =>
    rm(profile, { recursive: true, maxRetries: 10 }),
  );
  const port = () => readFile(join(profile, 'MarionetteActivePort'), 'utf8').catch(() => '');
  await eventually(port, /^\d+/);
  const socket = connect(Number(await port()), '127.0.0.1');
  const chunks = on(socket, 'data');

  async function receive() {
    for (let packet = Buffer.alloc(0); ;) {
      packet = Buffer.concat([packet, ...(await chunks.next()).value]);
      const body = packet.subarray(packet.indexOf(':') + 1);
      if (body.length === parseInt(packet)) return JSON.parse(body);
    }
  }

  async function send(command, parameters) {
    const body = JSON.stringify([0, 0, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(body)}:${body}`);
    const [, , error, result] = await receive();
    assert.equal(error, null);
    return result?.value;
  }

  await receive();
  await send('NewSession', {});
  return drive(send);
}

const PATHS = {
  SetWindowRect: 'window/rect',
  Navigate: 'url',
  ExecuteScript: 'execute/sync',
  FindElement: 'element',
  PerformActions: 'actions',
};

export async function startWebKit(test) {
  const port = await freePort();
  const display = ['--auto-servernum', '--server-args=-screen 0 1280x900x24'];
  launch(test, 'xvfb-run', [...display, 'WebKitWebDriver', `--port=${port}`]);

  async function post(path, body) {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method: 'POST', body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, JSON.stringify(value));
    return value;
  }

  await eventually(() => fetch(`http://127.0.0.1:${port}/status`).then(({ ok }) => ok, String), true);
  const { sessionId } = await post('session', { capabilities: {} });
  return drive((command, parameters) => post(`session/${sessionId}/${PATHS[command]}`, parameters));
}

async function drive(send) {
  await send('SetWindowRect', { width: 1280, height: 900 });
  return {
    goto: (url) => send('Navigate', { url }),
    evaluate: (script, ...args) => send('ExecuteScript', { script: `return (${script})(...arguments)`, args }),
    async click(selector, button = 0) {
      const origin = await send('FindElement', { using: 'css selector', value: selector });
      const actions = [
        { type: 'pointerMove', origin, x: 0, y: 0 },
        { type: 'pointerDown', button },
        { type: 'pointerUp', button },
      ];
      await send('PerformActions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
  };
}

/** Runs a program in a process group of its own, all of which ends with the test. */
function launch(test, program, args, cleanUp) {
  const child = spawn(program, args, { detached: true, stdio: 'ignore' });
  test.after(async () => {
    process.kill(-child.pid);
    await once(child, 'exit');
    await cleanUp?.();
  });
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
