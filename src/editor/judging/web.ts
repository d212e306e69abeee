import { t } from '../../words/language';
import { info } from '../workbench/notice';
import { JUDGE_COMMANDS, type Judging } from './feature';

export function createJudging(): Judging {
  const commands = Object.fromEntries(JUDGE_COMMANDS.map((id) => [id, () => info(t('judging.needsComputer'))]));
  return { commands: commands as Judging['commands'], stop: () => undefined };
}
