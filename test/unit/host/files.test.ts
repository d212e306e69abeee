import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { loadFile, loadFileSync, writeAtomically } from '../../../src/host/files';
import { CAN_LINK } from '../../setup/system';

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'floodthaw-'));
afterAll(() => fs.rmSync(folder, { recursive: true }));

const refusal = (code: string, isMissing = false) => ({ problem: { severity: 'error', message: { code } }, isMissing });

describe.each([loadFile, loadFileSync])('%o', (load) => {
  test('reads a file up to the limit, and refuses it beyond', async () => {
    const file = path.join(folder, 'a.csv');
    fs.writeFileSync(file, '0,1\n');
    expect(await load(file)).toEqual({ content: Buffer.from('0,1\n'), isReadOnly: false });
    fs.truncateSync(file, 64 * 1024 * 1024 + 1);
    expect(await load(file)).toMatchObject(refusal('fileTooLarge'));
  });

  test('says why something is not a file', async () => {
    expect(await load(path.join(folder, 'absent'))).toMatchObject(refusal('noSuchFile', true));
    expect(await load(folder)).toMatchObject(refusal('isFolder'));
    expect(await load(os.devNull)).toMatchObject({ problem: { severity: 'error' } });
  });

  test('knows a read-only file, even as root', async () => {
    const file = path.join(folder, `${load.name}.csv`);
    fs.writeFileSync(file, '', { mode: 0o444 });
    expect(await load(file)).toMatchObject({ isReadOnly: true });
  });
});

describe('an atomic write', () => {
  test.runIf(CAN_LINK)('goes through a link, keeps the permissions, and leaves no draft', async () => {
    const inner = fs.mkdtempSync(path.join(folder, 'write-'));
    const [file, link] = ['file', 'link'].map((name) => path.join(inner, name));
    fs.writeFileSync(file, 'old');
    fs.chmodSync(file, 0o666);
    fs.symlinkSync(file, link);
    await writeAtomically(link, 'new');
    expect([fs.readFileSync(file, 'utf8'), fs.statSync(file).mode & 0o777]).toEqual(['new', 0o666]);
    expect([fs.lstatSync(link).isSymbolicLink(), fs.readdirSync(inner)]).toEqual([true, ['file', 'link']]);
  });

  test('leaves no draft when it fails', async () => {
    const inner = fs.mkdtempSync(path.join(folder, 'write-'));
    fs.mkdirSync(path.join(inner, 'taken'));
    await expect(writeAtomically(path.join(inner, 'taken'), 'new')).rejects.toThrow();
    expect(fs.readdirSync(inner)).toEqual(['taken']);
  });
});
