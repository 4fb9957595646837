// The packaged service on $PORT, through the generated client.
import assert from 'node:assert/strict';
import { Configuration, PlayersApi, ProblemFromJSON, ResponseError } from '../target/default/typescript';
import type { Problem } from '../target/default/typescript';

const basePath = `http://127.0.0.1:${String(process.env.PORT)}`;

export function withToken(accessToken?: string): Configuration {
  return new Configuration({ basePath, accessToken });
}

export function forUser(externalId: string, group?: string): Configuration {
  const headers = { 'Gridplay-User': externalId, ...(group === undefined ? {} : { 'Gridplay-Group': group }) };
  return new Configuration({ basePath, accessToken: process.env.GRIDPLAY_SERVICE_KEYS, headers });
}

export async function newPlayer(): Promise<Configuration> {
  return withToken((await new PlayersApi(withToken()).createPlayer()).token);
}

export async function failure(call: Promise<unknown>): Promise<Response> {
  const error = await call.catch((thrown: unknown) => thrown);
  assert(error instanceof ResponseError);
  return error.response;
}

export async function assertRefused(status: number, code: string, call: Promise<unknown>): Promise<Problem> {
  const response = await failure(call);
  const problem = ProblemFromJSON(await response.json());
  assert.deepEqual([response.status, problem.code], [status, code]);
  return problem;
}
