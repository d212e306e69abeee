import * as v from 'valibot';
import { FORMAT_NAMES } from '../../core/formats/format-names';
import type { MapRules, Storage } from './storage';

const Choice = v.object({
  /** A format of a later release counts as none. */
  format: v.fallback(v.optional(v.picklist(FORMAT_NAMES)), undefined),
  isNotAPuzzle: v.optional(v.boolean()),
  /** The latest choice stands, whichever window made it. */
  time: v.number(),
});

/** What the user has said about a file. */
export type FileChoice = Omit<v.InferOutput<typeof Choice>, 'time'>;

const RULES: MapRules<v.InferOutput<typeof Choice>> = {
  schema: Choice,
  merge: (old, news) => (news.time > old.time ? news : old),
  sizeOf: () => 1,
  capacity: 5000,
};

/** How each file is to be read, by its URI. All windows share them. */
export class FileChoices {
  private readonly map;

  constructor(storage: Storage) {
    this.map = storage('file-choices.1', RULES);
  }

  async of(uri: string): Promise<FileChoice> {
    await this.map.refresh();
    const { format, isNotAPuzzle } = this.map.get(uri) ?? {};
    return { format, isNotAPuzzle };
  }

  /** It replaces all that was chosen for the file. */
  set(uri: string, { format, isNotAPuzzle }: FileChoice): void {
    this.map.add(uri, { format, isNotAPuzzle, time: Math.max(Date.now(), (this.map.get(uri)?.time ?? 0) + 1) });
  }

  /** `from` may be a folder. */
  async move(from: string, to: string): Promise<void> {
    await this.map.refresh();
    const moved = this.map.all().filter(([uri]) => `${uri}/`.startsWith(`${from}/`));
    for (const [uri, choice] of moved) {
      this.set(to + uri.slice(from.length), choice);
      this.set(uri, {});
    }
  }

  stored(): Promise<void> {
    return this.map.stored();
  }
}
