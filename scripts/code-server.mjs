// code-server: the real VS Code workbench and extension host, served to a browser.
import { execFileSync, spawn } from 'node:child_process';
import path from 'node:path';
import { installFromConda } from './conda.mjs';
import { CACHE, atExit } from './project.mjs';
import { wantedReleases } from './vscode-version.mjs';

/** The flags, common to every VS Code, that keep all its state inside `profile`, or its extensions elsewhere. */
export const profileFlags = (profile, extensions = path.join(profile, 'extensions')) => [
  `--user-data-dir=${path.join(profile, 'data')}`,
  `--extensions-dir=${extensions}`,
];

export const userFile = (profile, name) => path.join(profile, 'data', 'User', name);

/**
 * Serves VS Code on a free loopback port until `stop` is called or this process ends.
 * @param {{ profile: string, extensions?: string, vsix?: string, password?: string, trust?: boolean, language?: string }} options
 */
export async function startCodeServer({ profile, extensions, vsix, password, trust = false, language }) {
  const version = wantedReleases().codeServer;
  const { node, entry } = install(version);
  const env = environment(profile, password);
  const command = [entry, ...profileFlags(profile, extensions)];
  if (vsix) execFileSync(node, [...command, '--install-extension', vsix, '--force'], { env, stdio: 'pipe' });

  const flags = [
    ['--auth', password ? 'password' : 'none', '--bind-addr', '127.0.0.1:0'],
    ['--disable-telemetry', '--disable-update-check', '--disable-proxy', '--ignore-last-opened'],
    trust ? [] : ['--disable-workspace-trust'],
    language ? ['--locale', language] : [],
  ].flat();
  // Detached, so that its extension hosts form one process group and end with it.
  const server = spawn(node, [...command, ...flags], { env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
  let stopped = false;
  const stop = () => {
    if (stopped) return;
    stopped = true;
    try {
      process.kill(-server.pid, 'SIGKILL');
    } catch (error) {
      if (error.code !== 'ESRCH') throw error;
    }
  };
  atExit(stop);
  const ended = new Promise((resolve) => server.on('exit', resolve));
  return { name: `code-server ${version}`, origin: await listening(server), ended, stop };
}

function environment(profile, password) {
  // These would redirect it to a running editor, or override our flags.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(VSCODE_|CODE_SERVER_|(PORT|PASSWORD|HASHED_PASSWORD)$)/.test(name),
  );
  return {
    ...Object.fromEntries(inherited),
    ...(password && { PASSWORD: password }),
    XDG_CONFIG_HOME: path.join(profile, 'config'),
    XDG_DATA_HOME: path.join(profile, 'share'),
    EXTENSIONS_GALLERY: '{}',
  };
}

function listening(server) {
  return new Promise((resolve, reject) => {
    let output = '';
    const read = (chunk) => {
      output = (output + chunk).slice(-4000);
      const origin = /listening on (http:\/\/127\.0\.0\.1:\d+)\//.exec(output)?.[1];
      if (origin) resolve(origin);
    };
    server.stdout.on('data', read);
    server.stderr.on('data', read);
    server.on('error', reject);
    server.on('exit', () => reject(new Error(`code-server did not start.\n${output}`)));
  });
}

function install(version) {
  const prefix = path.join(CACHE, `code-server-${version}`);
  // Its own Node: bin/code-server takes the one on PATH, and an older one breaks the extension host.
  const programs = {
    node: path.join(prefix, 'bin/node'),
    entry: path.join(prefix, 'share/code-server/out/node/entry.js'),
  };
  if (process.platform === 'win32') {
    throw new Error('code-server does not run on Windows. Go online, so that desktop VS Code can be downloaded.');
  }
  installFromConda({ prefix, packages: [`code-server=${version}`], files: Object.values(programs) });
  return programs;
}
