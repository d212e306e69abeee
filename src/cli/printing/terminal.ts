import fs from 'node:fs';
import { Socket } from 'node:net';
import { Writable } from 'node:stream';
import { message } from '../../core/message';
import { systemCauseOf } from '../../host/platform';
import { t } from '../../words/language';
import { say } from '../../words/say';
import { visible } from '../../words/text';
import { EXIT } from '../exit';

const CLEAR_LINE = '\r\x1b[K';
const [NO_WRAP, WRAP] = ['\x1b[?7l', '\x1b[?7h'];

/** Standard output and standard error, and the status line below them. Every line is printed as plain text. */
export class Terminal {
  readonly isInteractive = process.stderr.isTTY === true && process.env.TERM !== 'dumb';
  private showsStatus = false;
  private isClosed = false;

  private readonly stdout = streamOf(process.stdout);
  private readonly stderr = streamOf(process.stderr);

  /** `onClosed` hears when standard output takes no more. Output that is lost fails the command. */
  constructor(onClosed?: () => void) {
    // There is nowhere left to say so.
    this.stderr.on('error', (error) => isFault(error) && (process.exitCode = EXIT.failed));
    this.stdout.on('error', (error) => {
      if (this.isClosed) return;
      this.isClosed = true;
      if (isFault(error)) {
        process.exitCode = EXIT.failed;
        const reason = say(message('systemError', systemCauseOf(error)));
        this.tell(`error: ${t('printing.outputFailed', { reason })}`);
      }
      onClosed?.();
    });
  }

  /** A line on standard output. */
  print(line: string): void {
    this.printVerbatim(`${visible(line)}\n`);
  }

  /** For text that holds nothing of the user's, or has been made plain already. */
  printVerbatim(text: string): void {
    this.clearStatus();
    if (!this.isClosed) this.stdout.write(text);
  }

  /** Resolves once both streams have caught up with what they were given. Nothing if they have. */
  backlog(): Promise<void> | undefined {
    const streams = this.isClosed ? [this.stderr] : [this.stdout, this.stderr];
    const stream = streams.find(({ writableNeedDrain }) => writableNeedDrain);
    // An empty write is called back after those before it, whether they succeed or fail.
    return stream && new Promise((resolve) => stream.write('', () => resolve()));
  }

  /** A line on standard error. */
  tell(line: string): void {
    this.clearStatus();
    this.stderr.write(`${visible(line)}\n`);
  }

  /** A line that the next one replaces. It must not wrap, or only its last row could be cleared. */
  showStatus(line: string): void {
    this.showsStatus = true;
    this.stderr.write(`${CLEAR_LINE}${NO_WRAP}${visible(line)}${WRAP}`);
  }

  clearStatus(): void {
    if (this.showsStatus) this.stderr.write(CLEAR_LINE);
    this.showsStatus = false;
  }
}

/** It is no fault if the reader just left, as `head` does. */
function isFault({ code }: NodeJS.ErrnoException): boolean {
  return code !== 'EPIPE';
}

/** Node's own stream for a file drops in silence what a filling disk has not taken. `writeFileSync` insists, and so fails. */
function streamOf(standard: Writable & { readonly fd: number }): Writable {
  const { fd } = standard;
  if (standard instanceof Socket) return standard;
  return new Writable({
    write(bytes: Buffer, _, done) {
      try {
        fs.writeFileSync(fd, bytes);
      } catch (error) {
        return done(error as Error);
      }
      done();
    },
  });
}
