// The API client. It makes a player when one is needed, and retries by key until the service answers.

/** @import {Problem} from './types.js' */
import { noteServerTime } from './server-time.js';
import { stored } from './stored.js';

const TIMEOUT_MS = 15_000;
const WORTH_RETRYING = [429, 502, 503, 504];

/** The service said no, and changed nothing. */
export class Refusal extends Error {
  /** @param {Problem} problem */
  constructor({ status, code, detail, errors }) {
    super(detail);
    this.status = status;
    this.code = code;
    this.field = errors?.[0]?.field ?? '';
  }
}

/** @type {(error: unknown, ...codes: string[]) => boolean} */
export const isRefusal = (error, ...codes) => error instanceof Refusal && codes.includes(error.code);

export const currentToken = () => stored.handedToken.get() || stored.token.get();

export const forgetToken = () => (stored.handedToken.get() ? stored.handedToken : stored.token).set('');

/** Fires `change` when a request starts or stops waiting for the service to come back. */
export const connection = Object.assign(new EventTarget(), { retrying: new Set() });

/**
 * @param {'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'} method
 * @param {string} path under /v1
 * @param {{body?: object, needsPlayer?: boolean, key?: string, token?: string, signal?: AbortSignal}} [options]
 * @returns {Promise<any>} the reply's JSON
 */
export async function request(method, path, { body, needsPlayer = method !== 'GET', key, token, signal } = {}) {
  token ??= needsPlayer ? await playerToken() : currentToken();
  const headers = new Headers(body && { 'Content-Type': 'application/json' });
  if (token) headers.set('Authorization', `Bearer ${token}`);
  // Every attempt carries the same key, so a command whose reply was lost is not applied twice.
  if (needsPlayer && method === 'POST') headers.set('Idempotency-Key', key ?? randomKey());

  const { response, text } = await untilAnswered(`v1${path}`, { method, headers, body: JSON.stringify(body) }, signal);
  if (response.ok) return text ? JSON.parse(text) : null;
  const { status } = response;
  const isProblem = response.headers.get('Content-Type')?.startsWith('application/problem+json');
  const problem = isProblem ? JSON.parse(text) : { status, code: 'unknown', detail: `The reply was ${status}.` };
  // Only a private service wants a credential for every call, or forbids a read or a new player.
  const isPrivate = status === 401 ? !token : problem.code === 'forbidden' && (method === 'GET' || path === '/players');
  throw new Refusal(isPrivate ? { ...problem, status: 403, code: 'private-service' } : problem);
}

/** @type {(url: string, init: RequestInit, signal?: AbortSignal) => Promise<{response: Response, text: string}>} */
async function untilAnswered(url, init, signal) {
  try {
    for (let failures = 0; ; failures++) {
      const reply = await attempt(url, init);
      signal?.throwIfAborted();
      if (reply && !WORTH_RETRYING.includes(reply.response.status)) return reply;
      connection.retrying.add(init);
      connection.dispatchEvent(new Event('change'));
      await pause(1000 * Number(reply?.response.headers.get('Retry-After')) || backoffMs(failures));
    }
  } finally {
    if (connection.retrying.delete(init)) connection.dispatchEvent(new Event('change'));
  }
}

/**
 * Gives null if the connection was lost, which can also happen halfway through the body.
 * @type {(url: string, init: RequestInit) => Promise<{response: Response, text: string} | null>}
 */
async function attempt(url, init) {
  try {
    const response = await fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
    noteServerTime(Date.parse(response.headers.get('Date') ?? ''));
    return { response, text: await response.text() };
  } catch {
    return null;
  }
}

/** @type {Promise<unknown> | null} */
let newPlayer = null;

/** Requests that need a player at the same moment share one, and so do tabs. */
async function playerToken() {
  if (!currentToken()) await (newPlayer ??= inOneTabAtATime(createPlayer).finally(() => (newPlayer = null)));
  return currentToken();
}

/**
 * A page on plain http has no locks, and a browser that blocks storage refuses them.
 * @param {() => Promise<void>} work
 */
async function inOneTabAtATime(work) {
  if (!navigator.locks) return work();
  const turn = navigator.locks.request('gridplay', work);
  // Other tabs see what this one stores only a moment later, so they wait a little longer.
  navigator.locks.request('gridplay', () => pause(500)).catch(() => {});
  return turn.catch((error) => (error instanceof Refusal ? Promise.reject(error) : work()));
}

/** Another tab may get there first, before the request or during it. */
async function createPlayer() {
  if (stored.token.get()) return;
  const { token } = await request('POST', '/players', { needsPlayer: false });
  if (!stored.token.get()) stored.token.set(token);
}

/** Not `crypto.randomUUID`, which a page on plain http does not have. */
export function randomKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

/** @type {(failures: number) => number} */
export const backoffMs = (failures) => Math.min(4000, 250 * 2 ** failures) * (0.5 + Math.random() / 2);

/** @type {(ms: number) => Promise<void>} */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
