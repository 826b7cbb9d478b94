import { expect } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from './support/consumer.js';
import { button, resultRows, scoreTitles } from './support/find.js';
import { solveMaze } from './support/guest.js';
import { snippetsOf } from './support/manual.js';

test('the manual’s leaderboard ranks a legal run, and refuses a forged one or another puzzle’s', async ({
  page,
  project,
  logs,
}) => {
  const [script, markup] = snippetsOf('docs/leaderboard.md');
  await writeFile(join(project, 'server.js'), script.code);
  await writeFile(join(project, 'index.html'), markup.code);
  const env = { ...process.env, PORT: '0', FORCE_COLOR: '0' };
  const server = spawn('node', ['server.js'], { cwd: project, env });
  try {
    const url = `http://localhost:${Number(await once(server.stdout, 'data'))}/`;
    await page.goto(url);
    await page.getByLabel('Name').fill('<i>Ada</i>');
    const maze = page.locator('maze-game');
    await solveMaze(maze);
    await expect(resultRows(page)).toContainText(['<i>Ada</i>']);

    const saved = await maze.evaluate((game) => game.save());
    const forged = { player: 'Eve', saved: { ...saved, id: 'forged', log: saved.log.slice(-1) } };
    expect((await page.request.post(`${url}results`, { data: forged })).status()).toBe(400);
    await maze.evaluate((game) => game.open({ size: '2', seed: 'week-1' }));
    await solveMaze(maze);
    await expect.poll(() => logs).toEqual([expect.stringContaining('400')]);
    logs.length = 0;
    await page.reload();
    await expect(resultRows(page)).toContainText(['<i>Ada</i>']);
    await expect(resultRows(page)).toHaveCount(1);
    await expect(scoreTitles(page)).toHaveText('Maze: Square 8×8');
    await expect(button(page, 'Clear scores')).toHaveCount(0);
  } finally {
    server.kill();
  }
});
