// Every link between the project's pages leads to a file, and to a heading if it names one.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';

const PAGES = ['.', 'docs', 'docs/manual'].flatMap((folder) =>
  fs
    .readdirSync(folder)
    .filter((name) => name.endsWith('.md'))
    .map((name) => path.join(folder, name)),
);

function proseOf(page: string): string {
  return fs.readFileSync(page, 'utf8').replace(/^```.*?^```/gms, '');
}

function relativeLinksIn(page: string): string[] {
  return Array.from(proseOf(page).matchAll(/\]\((?!https?:)([^)]*)\)/g), ([, link]) => link);
}

/** As GitHub makes them. */
function anchorsIn(page: string): string[] {
  const headings = Array.from(proseOf(page).matchAll(/^#+ (.*)/gm), ([, heading]) => heading.toLowerCase());
  return headings.map((heading) => heading.replace(/[^\p{L}\d _-]/gu, '').replaceAll(' ', '-'));
}

function targetOf(link: string, page: string): string {
  const [file] = link.split('#');
  return file ? path.join(path.dirname(page), file) : page;
}

function isDead(link: string, page: string): boolean {
  const target = targetOf(link, page);
  const anchor = link.split('#').at(1);
  return !fs.existsSync(target) || (anchor !== undefined && !anchorsIn(target).includes(anchor));
}

test.each(PAGES)('%s has no dead link', (page) => {
  expect(relativeLinksIn(page).filter((link) => isDead(link, page))).toEqual([]);
});

test('the README leads to every page', () => {
  const linked = relativeLinksIn('README.md').map((link) => targetOf(link, 'README.md'));
  expect(PAGES.filter((page) => !linked.includes(page))).toEqual(['README.md']);
});

test('the changelog has no relative link, which the extension’s page could not follow', () => {
  expect(relativeLinksIn('CHANGELOG.md')).toEqual([]);
});
