import { t } from '../../../words/language';
import { isProven, type Assessment } from './assessment';

export interface GameReport {
  readonly mood: 'open' | 'on-course' | 'astray' | 'finished' | 'triumph';
  readonly text: string;
}

/** Whether the optimum is still in reach or, at the end, how the game compares. It claims only what is proven. */
export function verdictOn(assessment: Assessment): GameReport {
  const { played, ending, boundFromHere, best, bound } = assessment;
  if (ending?.length === 0) return finalVerdict(assessment);
  if (best === undefined) return { mood: 'open', text: t('playing.unknown') };
  const total = ending ? played + ending.length : Infinity;
  const target = best === bound ? 'optimum' : 'bestKnown';
  if (total === bound) return { mood: 'on-course', text: t('playing.inReach', { target: 'optimum', best: total }) };
  if (boundFromHere > best) {
    const key = isProven(assessment) ? 'playing.lost' : 'playing.lostOrWorse';
    return { mood: 'astray', text: t(key, { target, best, now: boundFromHere }) };
  }
  if (total < best) return { mood: 'on-course', text: t('playing.newBest', { total }) };
  if (total === best) return { mood: 'on-course', text: t('playing.inReach', { target, best }) };
  return { mood: 'open', text: t('playing.inDoubt', { target, best }) };
}

function finalVerdict({ played, best, bound }: Assessment): GameReport {
  if (played === bound) return { mood: 'triumph', text: t('playing.isOptimum', { played }) };
  if (best === undefined) return { mood: 'finished', text: t('playing.uncompared', { played }) };
  if (played < best) return { mood: 'triumph', text: t('playing.beatsBest', { played, by: best - played }) };
  if (played === best) return { mood: 'triumph', text: t('playing.equalsBest', { played }) };
  const target = best === bound ? 'optimum' : 'bestKnown';
  return { mood: 'finished', text: t('playing.missed', { target, played, by: played - best }) };
}
