// All that differs between a Node extension host and a browser's. `#platform` in package.json picks one for each bundle.
import type * as vscode from 'vscode';
import type { Analyst } from '../../api/analyst';
import type { Content } from '../../api/decode';
import type { Solver } from '../../api/engine/solver';
import type { Loaded } from '../../api/loaded';
import type { StorageFolder } from '../../api/store/shared-map';
import type { Catalogue } from '../../words/catalogue/catalogue';
import type { Language } from '../../words/language';

export interface Platform {
  cores(): number;
  catalogue(language: Language): Catalogue;
  portsFor(context: vscode.ExtensionContext, log: vscode.LogOutputChannel): PlatformPorts;
  /** The machine's own files. A browser has none, even where a URI begins with `file:`. */
  readonly disk?: Disk;
}

export interface PlatformPorts {
  readonly solver: Solver;
  readonly analyst: Analyst;
  /** The extension's global storage, and the way into it. */
  readonly storageUri: vscode.Uri;
  readonly storage: StorageFolder;
}

export interface Disk {
  home(): string;
  load(path: string): Promise<Loaded>;
  loadHead(path: string, length: number): Promise<Loaded>;
  /** All of it, or nothing. */
  write(path: string, content: Content): Promise<void>;
  /** In the program that the system has for it. */
  open(path: string): Promise<void>;
}
