// The engine's files, for the command.
import fs from 'node:fs';
import { reasonFor } from '../../api/failures';
import type { Files } from '../../api/engine/files';
import { fingerprintOf } from '../../api/hashes';
import type { Loaded, Unreadable } from '../../api/loaded';
import { namesakeOf, setAsideName } from '../../api/save';
import { sourceOnThisThread, type Source } from '../../api/source';
import { solutionName } from '../../core/formats/file-names';
import { message } from '../../core/message';
import { loadFileSync, writeAtomically } from '../../host/files';
import { statOf } from '../files/identity';
import type { Input } from '../files/inputs';
import { loadSaved } from '../files/saved';
import type { SearchOptions } from '../options';
import type { Destination } from './destinations';
import { SolutionPath } from './solution-path';

export interface SolveInput extends Input {
  readonly destination: Destination;
  /** What standard input held, which cannot be read again. */
  readonly piped?: Loaded;
}

class NotRegularFile extends Error {}

export function filesFor({ start, format }: SearchOptions): Files<SolveInput, SolutionPath> {
  const sourceOf = (loaded: Loaded): Source | Unreadable =>
    'problem' in loaded ? loaded : sourceOnThisThread({ content: loaded.content, start, format });
  return {
    // A run is about the puzzles as they were when it read them.
    open: async ({ file, piped }, earlier) => earlier ?? sourceOf(piped ?? loadFileSync(file)),
    solutionOf: ({ destination }) => (destination.to === 'file' ? destination.address : undefined),
    loadBypassed: async (input) => (input.isStandardInput || goesBeside(input) ? undefined : loadSaved(input.file)),
    async namesakeOf(input) {
      const name = goesBeside(input) && namesakeOf(input.file);
      const source = name && sourceOf(loadFileSync(name));
      return source && 'ask' in source ? { name, source } : undefined;
    },
    load: async ({ file }) => loadFileSync(file),
    fingerprint: async (content) => fingerprintOf(content),
    write: ({ file }, text) => writeAtomically(file, text),
    async writeSettingAside({ file }, text) {
      const copy = await copyAside(file);
      await writeAtomically(file, text).catch(async (error) => {
        await fs.promises.rm(copy, { force: true });
        throw error;
      });
      return new SolutionPath(copy);
    },
    reasonFor: (error) => (error instanceof NotRegularFile ? message('isNotRegularFile', {}) : reasonFor(error)),
  };
}

function goesBeside({ file, destination }: SolveInput): boolean {
  return destination.to === 'file' && destination.address.file === solutionName(file);
}

/** A copy leaves links and permissions as they are, and the name is never without a file. */
async function copyAside(file: string): Promise<string> {
  if (!statOf(file)?.isFile()) throw new NotRegularFile();
  for (let number = 1; ; number++) {
    const copy = setAsideName(file, number);
    try {
      await fs.promises.copyFile(file, copy, fs.constants.COPYFILE_EXCL);
      return copy;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
  }
}
