export const IS_WINDOWS = process.platform === 'win32';

/** As VS Code assumes of local files. The disks of Windows and macOS do, unless they have been set up not to. */
export const IGNORES_CASE = IS_WINDOWS || process.platform === 'darwin';
