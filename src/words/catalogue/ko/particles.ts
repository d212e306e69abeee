// A Korean particle depends on the last sound of the word before it: `<eul>{colour}</eul>` gives 3을, 2를 or 빨강을.
import { josa, numberToHangul } from 'es-hangul';

type Pair = Parameters<typeof josa>[1];

/** Where the sound is not known, as for a file's name, both forms are written, as Korean software does. */
function particle(pair: Pair, both: string): (parts: string[]) => string {
  return (parts) => {
    const text = parts.join('');
    const word = text.normalize().replace(/[”’)\]]+$/, '');
    const digits = /\d+$/.exec(word.replaceAll(',', ''))?.[0];
    const spoken = digits ? numberToHangul(Number(digits.slice(-12))) : word;
    return text + (/[가-힣]$/.test(spoken) ? josa.pick(spoken, pair) : both);
  };
}

export const PARTICLES = {
  eul: particle('을/를', '을(를)'),
  eun: particle('은/는', '은(는)'),
  i: particle('이/가', '이(가)'),
  gwa: particle('와/과', '와(과)'),
  euro: particle('으로/로', '(으)로'),
};
