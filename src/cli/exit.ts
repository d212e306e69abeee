import type { Command } from 'commander';

/** The command's exit codes. */
export const EXIT = {
  done: 0,
  /** `check` found the solution wrong, or `judge` a program. */
  wrong: 1,
  /** Bad input or usage, or a solution that could not be found or written. */
  failed: 2,
  /** Stopped before every puzzle had a solution. Shells use the same number for Ctrl-C. */
  interrupted: 130,
} as const;

/** Options that make no sense together, or for these inputs. Nothing has been done yet. */
export class UsageError extends Error {}

/** Ends a subcommand with the exit code that its run returns. */
export async function exitWith(run: Promise<number>, command: Command): Promise<void> {
  try {
    const code = await run;
    // Standard output may have failed in the meantime.
    process.exitCode ??= code;
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    command.error(`error: ${error.message}`);
  }
}
