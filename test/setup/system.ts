// What the tests may expect of the system that they run on.
import fs from 'node:fs';
import os from 'node:os';

/** Wine tells each program where its files are. */
export const IS_WINE = process.platform === 'win32' && process.env.WINECONFIGDIR !== undefined;

/** Windows keeps symbolic links for administrators, and Wine only pretends to make them. */
export const CAN_LINK = process.platform !== 'win32';

/** Root may do anything, and Windows has other permissions than these. */
export const HEEDS_PERMISSIONS = Boolean(process.getuid?.());

/** Asked of the disk, so that it does not repeat what the product assumes. */
export const DISK_IGNORES_CASE = [os.tmpdir().toUpperCase(), os.tmpdir().toLowerCase()].every(fs.existsSync);
