// How many threads the library's searches are given, on a machine of eight cores.
import { setImmediate as settle } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { libraryOn } from '../../../src/library/library';

/** Its searches run until they are ended. */
function machine() {
  const running: { threads: number; end(): void }[] = [];
  const start = ({ threads }) => ({
    done: new Promise((resolve) => running.push({ threads, end: () => resolve({ code: 'noSuchFile', args: {} }) })),
    add() {},
    close() {},
  });
  const { solve } = libraryOn({ cores: 8, solver: { start } });
  return {
    call: (options?) => void solve('0,1', options).catch(() => undefined),
    threads: async () => (await settle(), running.map(({ threads }) => threads)),
    endAll: () => (running.splice(0).forEach(({ end }) => end()), settle()),
  };
}

test.each([
  [1, {}, [8]],
  [1, { threads: 3 }, [3]],
  [1, { threads: 20 }, [20]],
  [2, {}, [4, 4]],
  [2, { threads: 8 }, [4, 4]],
  [100, {}, Array(8).fill(1)],
])('%i calls at once with %j get %j', async (count, options, expected) => {
  const { call, threads } = machine();
  for (let made = 0; made < count; made++) call(options);
  expect(await threads()).toEqual(expected);
});

test('calls that come later get one thread each, and threads are free again after a call', async () => {
  const { call, threads, endAll } = machine();
  for (let made = 0; made < 4; made++) {
    call();
    await settle();
  }
  expect(await threads()).toEqual([8, 1, 1, 1]);
  await endAll();
  call();
  expect(await threads()).toEqual([8]);
});
