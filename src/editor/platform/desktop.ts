import { availableParallelism, homedir } from 'node:os';
import { threadAnalyst } from '../../host/analysis/start';
import { loadFile, loadHead, writeAtomically } from '../../host/files';
import { openInItsProgram } from '../../host/open';
import { processSolver } from '../../host/solver/client';
import { diskFolder } from '../../host/storage';
import { loadCatalogue } from '../../words/catalogue/beside';
import { say } from '../../words/say';
import { asLocalFile } from '../model/uris';
import type { Platform } from './platform';

export const platform: Platform = {
  cores: availableParallelism,
  catalogue: loadCatalogue,
  portsFor(context, log) {
    const dist = context.asAbsolutePath('dist');
    const storageUri = asLocalFile(context.globalStorageUri);
    return {
      solver: processSolver(dist, (line) => log.info(typeof line === 'string' ? line : say(line))),
      analyst: threadAnalyst(dist),
      storageUri,
      storage: diskFolder(storageUri.fsPath),
    };
  },
  disk: { home: homedir, load: loadFile, loadHead, write: writeAtomically, open: openInItsProgram },
};
