import { defineConfig } from 'vitest/config';
import { wantedTitles } from './test/long.mjs';

// The time-outs only catch hangs. They leave room for a busy machine.
export default defineConfig({
  test: {
    testNamePattern: wantedTitles() || undefined,
    projects: [
      {
        test: {
          name: 'unit',
          include: ['test/unit/**/*.test.ts'],
          setupFiles: ['test/setup/seed.ts', 'test/setup/state.ts', 'test/setup/language.ts'],
          testTimeout: 60_000,
          hookTimeout: 60_000,
        },
      },
      {
        test: {
          name: 'package',
          include: ['test/package/*.test.ts'],
          setupFiles: ['test/setup/state.ts', 'test/setup/language.ts'],
          testTimeout: 300_000,
        },
      },
    ],
  },
});
