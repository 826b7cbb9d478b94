import { existsSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

/** The fenced blocks of a Markdown file, in order. */
export const snippetsOf = (path: string) =>
  [...readFileSync(path, 'utf8').matchAll(/^```(\w*)\n(.*?)^```/gms)].map(([, language, code]) => ({
    language,
    code,
  }));

const proseOf = (path: string | URL) => readFileSync(path, 'utf8').replace(/^```.*?^```/gms, '');

/** Where the relative links and pictures of a Markdown file point. */
export const linksOf = (path: string): URL[] =>
  [...proseOf(path).matchAll(/\]\(([^)\s]+)|<(?:img|a) [^>]*?(?:src|href)="([^"]+)/g)]
    .map(([, inMarkdown, inHtml]) => new URL(inMarkdown ?? inHtml, pathToFileURL(path)))
    .filter(({ protocol }) => protocol === 'file:');

/** Each heading's fragment, as GitHub makes it. */
const anchorsOf = (file: URL) =>
  [...proseOf(file).matchAll(/^#+ (.*)/gm)].map(
    ([, heading]) =>
      `#${heading
        .toLowerCase()
        .replace(/[^\p{L}\d _-]/gu, '')
        .replaceAll(' ', '-')}`,
  );

export const leadsSomewhere = (link: URL): boolean =>
  existsSync(link) && (!link.hash || anchorsOf(link).includes(decodeURI(link.hash)));
