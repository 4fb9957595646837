// One service and one Chromium for all the tests that this process runs.
// GRIDPLAY_URL names a running service to use instead, which must have a new database.

import assert from 'node:assert/strict';
import { after, afterEach } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { startBrowser } from './browser.js';
import { startService } from './service.js';

const PATIENCE_MS = 30_000;

const service = process.env.GRIDPLAY_URL ? { url: process.env.GRIDPLAY_URL } : await startService();
const browser = await startBrowser();
export const origin = service.url;

const complaints = [];

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(complaints.splice(0), [], 'the console has no error, and so no violation of the CSP');
});

after(async () => {
  await browser.close();
  await service.stop?.();
});

/**
 * A browser with storage of its own. Any error in its console fails the test, unless it matches `expectedErrors`.
 * The other options are Playwright's, for a context.
 */
export async function newVisitor({ expectedErrors, ...options } = {}) {
  const context = await browser.newContext({ baseURL: origin, reducedMotion: 'reduce', ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  context.on('weberror', (error) => complaints.push(error.error().stack));
  context.on('console', (message) => {
    const text = `${message.text()} ${message.location().url}`;
    if (message.type() === 'error' && !expectedErrors?.test(text)) complaints.push(text);
  });
  return context.newPage();
}

export async function api(method, path, { body, token } = {}) {
  const headers = { 'Content-Type': 'application/json', ...(token && { Authorization: `Bearer ${token}` }) };
  const response = await fetch(`${origin}/v1${path}`, { method, headers, body: JSON.stringify(body) });
  const text = await response.text();
  assert.ok(response.ok, text);
  return text ? JSON.parse(text) : null;
}

/** Waits until `read` gives `expected`, or a string that matches it. */
export async function eventually(read, expected) {
  const check = expected instanceof RegExp ? assert.match : assert.deepEqual;
  for (const deadline = Date.now() + PATIENCE_MS; ; await pause(20)) {
    const actual = await read();
    try {
      return check(actual, expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}
