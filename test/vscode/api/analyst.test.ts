import assert from 'node:assert/strict';
import { services, useEditor } from './editor';

describe('The analysis thread', () => {
  useEditor();

  it('gives a text one fingerprint, however it is saved', async () => {
    const fingerprint = (content: string | Uint8Array) => services.analyst.ask('fingerprint', content);
    const plain = await fingerprint('0,1\n1,1');
    assert.equal(await fingerprint(Buffer.from('\ufeff0,1\r\n1,1\r\n', 'utf16le')), plain);
    assert.notEqual(await fingerprint('0,1\n1,0'), plain);
  });

  it('leaves no request hanging when it ends, and starts again for the next', async () => {
    const interrupted = services.analyst.ask('judge', { content: '0,1\n1,1\n' }, '1\n');
    services.analyst.dispose();
    await assert.rejects(interrupted, /was ended/);
    assert.equal((await services.analyst.ask('judge', { content: '0,1\n1,1\n' }, '1\n')).is, 'valid');
  });
});
