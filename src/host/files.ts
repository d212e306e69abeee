// Files on this machine. Reading never throws, and never waits on a pipe or a device.
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Content } from '../api/decode';
import { codeOf, IN_USE, obstacleIn, unreadable } from '../api/failures';
import type { Loaded } from '../api/loaded';
import { IS_WINDOWS } from './platform';

const MOST_LINKS = 40;
/** Between tries at a rename. They double, and come to two and a half seconds. */
const [FIRST_PAUSE_MILLISECONDS, LAST_PAUSE_MILLISECONDS] = [10, 1280];

export function loadFileSync(file: string): Loaded {
  try {
    const stats = fs.statSync(file);
    return obstacleIn(stats) ?? { content: fs.readFileSync(file), isReadOnly: isReadOnly(file, stats) };
  } catch (error) {
    return unreadable(error);
  }
}

export async function loadFile(file: string): Promise<Loaded> {
  try {
    const stats = await fs.promises.stat(file);
    return obstacleIn(stats) ?? { content: await fs.promises.readFile(file), isReadOnly: isReadOnly(file, stats) };
  } catch (error) {
    return unreadable(error);
  }
}

/** The first `length` bytes. The caller must know it for a regular file. */
export async function loadHead(file: string, length: number): Promise<Loaded> {
  let handle: fs.promises.FileHandle | undefined;
  try {
    handle = await fs.promises.open(file);
    const { buffer, bytesRead } = await handle.read(Buffer.allocUnsafe(length), 0, length);
    return { content: buffer.subarray(0, bytesRead) };
  } catch (error) {
    return unreadable(error);
  } finally {
    await handle?.close();
  }
}

/** The same, several times as fast for a thread that has nothing else to do. */
export function loadHeadSync(file: string, length: number): Loaded {
  let descriptor: number | undefined;
  try {
    descriptor = fs.openSync(file, 'r');
    const buffer = Buffer.allocUnsafe(length);
    return { content: buffer.subarray(0, fs.readSync(descriptor, buffer)) };
  } catch (error) {
    return unreadable(error);
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
}

/**
 * Writes under another name and then renames, so that the file is never half written, even on a full disk.
 * `replacesOthers` says that other files will be deleted once this one is written.
 */
export async function writeAtomically(file: string, content: Content, replacesOthers = false): Promise<void> {
  const { chmod, chown, realpath, rename, stat, unlink, writeFile } = fs.promises;
  const existing = await stat(file).catch((error) => (codeOf(error) === 'ENOENT' ? undefined : Promise.reject(error)));
  const target = existing ? await realpath(file) : throughLinks(file);
  const draft = path.join(path.dirname(target), `.floodthaw-${randomUUID()}.tmp`);
  try {
    // Waiting for the disk only pays where there is something to lose.
    await writeFile(draft, content, { mode: existing?.mode, flush: replacesOthers || existing !== undefined });
    // Not every user or file system can set these, and the content matters more.
    if (existing) await Promise.allSettled([chmod(draft, existing.mode), chown(draft, existing.uid, existing.gid)]);
    await (IS_WINDOWS ? renameOnWindows(draft, target, existing) : rename(draft, target));
  } catch (error) {
    await unlink(draft).catch(() => undefined);
    throw error;
  }
}

/** Where a link leads, although no file is there yet. Any other path leads to itself. */
export function throughLinks(file: string): string {
  for (let links = 0; links < MOST_LINKS; links++) {
    try {
      const target = fs.readlinkSync(file);
      file = path.resolve(fs.realpathSync.native(path.dirname(file)), target);
    } catch {
      break;
    }
  }
  return file;
}

/** Windows replaces no file that is read-only or open. A virus scanner soon lets go, and a spreadsheet does not. */
async function renameOnWindows(draft: string, target: string, existing: fs.Stats | undefined): Promise<void> {
  const { chmod, rename } = fs.promises;
  if (existing?.isDirectory()) return rename(draft, target);
  const isProtected = existing !== undefined && isReadOnly(target, existing);
  if (isProtected) await chmod(target, 0o666);
  for (let pause = FIRST_PAUSE_MILLISECONDS; ; pause *= 2) {
    try {
      return await rename(draft, target);
    } catch (error) {
      const isHeld = ['EPERM', 'EACCES', IN_USE].includes(codeOf(error));
      if (!isHeld || pause > LAST_PAUSE_MILLISECONDS) {
        if (isProtected) await chmod(target, existing.mode);
        throw isHeld ? Object.assign(error as Error, { code: IN_USE, path: target }) : error;
      }
    }
    await sleep(pause);
  }
}

/** A rename replaces a file whatever its permissions, so they have to be looked at. */
function isReadOnly(file: string, { mode, uid }: fs.Stats): boolean {
  if (uid === (process.getuid?.() ?? uid) || !(mode & 0o222)) return !(mode & 0o200);
  try {
    fs.accessSync(file, fs.constants.W_OK);
    return false;
  } catch {
    return true;
  }
}
