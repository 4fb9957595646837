import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { api, eventually } from './support/harness.js';
import {
  board,
  button,
  cell,
  clearByLogic,
  confirm,
  gamePath,
  OPENED,
  savedGame,
  sees,
  seesBoard,
  seesHeadline,
  SMALL_FIELD,
  tokenOf,
  toNextGame,
  visitorAt,
  visitorPlaying,
} from './support/playing.js';

async function make(page, name, ...choices) {
  await page.getByLabel('Name').fill(name);
  for (const choice of choices) await page.getByRole('radio', { name: choice }).check();
  await toNextGame(page, () => button(page, 'Make it').click());
  await seesHeadline(page, name);
  return page.getByLabel('Link to the challenge').inputValue();
}

describe('challenges', () => {
  it("plays today's from the first screen, sealed from others, and shares a line that spoils nothing", async () => {
    const page = await visitorAt('/');
    await toNextGame(page, () => button(page, 'Start my attempt').click());
    for (const tool of ['Hint', 'Heat map', 'Restart']) assert.equal(await button(page, tool).count(), 0);
    await seesHeadline(await visitorAt(page.url(), { expectedErrors: /status of 403/ }), 'Sealed for now');

    await clearByLogic(gamePath(page), await tokenOf(page));
    await seesHeadline(page, 'Cleared!');
    await button(page, 'Share my result').click();
    const { id } = await api('GET', '/minesweeper/challenges/daily');
    const line = new RegExp(`^Gridplay, Daily [\\d-]+: (🟦){10} cleared in [\\d.]+ s http://\\S+/#/challenges/${id}$`);
    assert.match(await page.getByLabel('Your result', { exact: true }).inputValue(), line);
  });

  it('makes one, lists who played it, and closes it, which opens their replays', async () => {
    const name = '<i>Class 7b</i>';
    const maker = await visitorAt('/#/challenges');
    const pupil = await visitorAt(await make(maker, name, 'Expert'));
    await toNextGame(pupil, () => button(pupil, 'Start my attempt').click());
    await button(pupil, 'Give up').click();
    await confirm(pupil, 'Give up');
    await sees(pupil, '.entry[aria-current="true"]', /^1You\d+%$/);

    await maker.getByRole('link', { name: 'Challenges' }).click();
    await button(maker, `Close ${name}`).click();
    await confirm(maker, 'Close it');
    await button(maker, `Delete ${name}`).waitFor();
    await maker.getByRole('link', { name }).click();
    await maker.getByRole('link', { name: 'Anonymous' }).click();
    await seesHeadline(maker, 'Given up');
  });

  it('makes a race that counts down to its start', async () => {
    const maker = await visitorAt('/#/challenges');
    await make(maker, 'Lunch', 'as a race', '10 min');
    await maker.getByText(/Starts in (10:0|9:)\d/).waitFor();
    await button(maker, 'I am ready').click();
    await button(maker, 'Waiting for the start…').waitFor();
  });

  it("takes a racer to the board at the start, and shows a rival's progress", async () => {
    const { token } = await api('POST', '/players');
    const page = await visitorAt('/#/games');
    const body = { preset: 'expert', race: true, opensAt: new Date(Date.now() + 3000) };
    const { id } = await api('POST', '/minesweeper/challenges', { body, token });
    await page.goto(`/#/challenges/${id}`);
    await toNextGame(page, () => page.getByRole('button', { name: /^(I am ready|Start my attempt)$/ }).click());

    const rival = await api('POST', `/minesweeper/challenges/${id}/attempt`, { token });
    assert.deepEqual(await board(page), rival.board);
    await clearByLogic(`/minesweeper/games/${rival.id}`, token, 2);
    const { items } = await api('GET', `/minesweeper/challenges/${id}/results`);
    assert.ok(items[0].progress > items[1].progress);
    await eventually(
      () => page.locator('progress').evaluateAll((bars) => bars.map(({ value }) => value)),
      items.map(({ progress }) => progress),
    );
  });
});

describe('a shared board', () => {
  it('is started by a switch', async () => {
    const page = await visitorAt('/');
    await page.getByRole('switch', { name: 'With friends' }).check();
    await toNextGame(page, () => page.getByRole('button', { name: 'Beginner' }).click());
    assert.equal((await savedGame(page)).settings.shared, true);
    assert.match(await page.getByLabel('Invite link').inputValue(), /\/join\/\S+$/);
  });

  it('shows who clicked, and takes its guests along to a restart', async () => {
    const host = await visitorPlaying('minesweeper', { layout: SMALL_FIELD, shared: true });
    const invite = await host.getByLabel('Invite link').inputValue();
    const guest = await visitorAt(invite);
    for (const tool of ['Restart', 'Hint', 'Give up']) assert.equal(await button(guest, tool).count(), 0);
    await cell(guest, 0, 4).click();
    await seesBoard(host, OPENED);
    await sees(host, '.team [aria-current="true"]', 'Player 2Last at row 1, column 51 click');
    assert.equal(await cell(host, 0, 4).and(host.locator('.player-1')).count(), 1);
    await cell(host, 0, 0).click();
    await sees(guest, '.team [aria-current="true"]', /^Player 1Hit the mine/);

    await toNextGame(host, () => button(host, 'Restart').click());
    await eventually(() => guest.url(), host.url());
    await seesHeadline(guest, 'Pick any tile');
    const latecomer = await visitorAt(invite);
    await cell(latecomer, 0, 4).click();
    await seesBoard(guest, OPENED);
  });
});
