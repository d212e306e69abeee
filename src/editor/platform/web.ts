import * as vscode from 'vscode';
import { codeOf, unreadable } from '../../api/failures';
import type { StorageFolder } from '../../api/store/shared-map';
import { AnalysisThread } from '../../threads/analysis/client';
import { workerSolver } from '../../web/solver';
import { startWorker } from '../../web/start';
import { CATALOGUES } from '../../words/catalogue/all';
import { t } from '../../words/language';
import type { Platform } from './platform';

export const platform: Platform = {
  cores: () => navigator.hardwareConcurrency,
  catalogue: (language) => CATALOGUES[language],
  portsFor({ globalStorageUri }, log) {
    return {
      solver: workerSolver((listener) => {
        log.info(t('editor.workerStarted'));
        return startWorker(listener);
      }),
      analyst: new AnalysisThread(startWorker),
      storageUri: globalStorageUri,
      storage: folderAt(globalStorageUri),
    };
  },
};

/** The browser keeps it in a database, which takes a file whole or not at all. */
function folderAt(root: vscode.Uri): StorageFolder {
  const { fs } = vscode.workspace;
  const at = (path: string): vscode.Uri => vscode.Uri.joinPath(root, path);
  return {
    list: async (folder) => (await fs.readDirectory(at(folder)).then(undefined, () => [])).map(([name]) => name),
    load: async (file) => fs.readFile(at(file)).then((content) => ({ content }), unreadable),
    write: async (file, text) => fs.writeFile(at(file), new TextEncoder().encode(text)),
    remove: async (file) =>
      fs
        .delete(at(file))
        .then(undefined, (error) => (codeOf(error) === 'FileNotFound' ? undefined : Promise.reject(error))),
  };
}
