import { expect, it } from 'vitest';
import { forExtensionPage } from '../../scripts/package.mjs';

it.each(['\n', '\r\n'])(
  'leaves out of the packaged README what needs the checkout, with lines that end in %j',
  (end) => {
    const readme = [
      'See [the keys](docs/keys.md) and [the web](https://example.com).',
      '![A grid](docs/grid.png)',
      '<!-- clone -->\n\nnpm start\n\n<!-- /clone -->',
      '## Pages\n\n| Page |\n| - |\n| [One](docs/one.md) |',
      'The end.',
    ];
    expect(forExtensionPage(readme.join('\n\n').replaceAll('\n', end))).toBe(
      'See the keys and [the web](https://example.com).\n\nThe end.',
    );
  },
);
