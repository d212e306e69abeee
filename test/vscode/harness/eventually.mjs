import { setTimeout as pause } from 'node:timers/promises';

/**
 * Retries `attempt` until it stops throwing, and returns its result. When time is up, its last error is thrown.
 * @template T
 * @param {() => T | PromiseLike<T>} attempt
 * @returns {Promise<T>}
 */
export async function eventually(attempt, milliseconds = 30_000) {
  const deadline = Date.now() + milliseconds;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await pause(50);
    }
  }
}
