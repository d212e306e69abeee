import { MOST_PROBLEMS } from '../../core/formats/limits';
import { worded, type Remark } from './remark';

/**
 * A filter for the remarks from reading one collection's puzzles. Each puzzle may have the same note, such as that on its
 * header, so it lets a note pass only once, and only the first few. Warnings and errors always pass.
 */
export function withoutRepeatedNotes(): (remark: Remark) => boolean {
  const told = new Set<string>();
  return (remark) => {
    if (remark.severity !== 'note') return true;
    const { message } = worded(remark);
    if (told.has(message) || told.size >= MOST_PROBLEMS) return false;
    told.add(message);
    return true;
  };
}
