import { css, html } from 'lit';
import { define } from '../../../element/define.js';
import { Page } from '../../shell/page.js';
import { t } from './messages.js';

type Work = [name: string, url: string, makers: string, license: string];

const ARTWORK: Work[] = [
  ['Noto Emoji', 'https://github.com/googlefonts/noto-emoji', 'Google', 'Apache License 2.0'],
  ['Fluent Emoji', 'https://github.com/microsoft/fluentui-emoji', 'Microsoft', 'MIT License'],
];
const FONTS: Work[] = [
  [
    'Nunito',
    'https://github.com/googlefonts/nunito',
    'The Nunito Project Authors',
    'SIL Open Font License 1.1',
  ],
];
const LIBRARIES: Work[] = [
  ['Lit', 'https://lit.dev', 'Google', 'BSD 3-Clause License'],
  ['Workbox', 'https://github.com/GoogleChrome/workbox', 'Google', 'MIT License'],
  ['idb', 'https://github.com/jakearchibald/idb', 'Jake Archibald', 'ISC License'],
  ['color-name', 'https://github.com/colorjs/color-name', 'Dmitry Ivanov', 'MIT License'],
  ['d3-dsv', 'https://github.com/d3/d3-dsv', 'Mike Bostock', 'ISC License'],
  ['uqr', 'https://github.com/unjs/uqr', 'Project Nayuki & Anthony Fu', 'MIT License'],
  ['crc-32', 'https://github.com/SheetJS/js-crc32', 'SheetJS', 'Apache License 2.0'],
  ['jsonc-parser', 'https://github.com/microsoft/node-jsonc-parser', 'Microsoft', 'MIT License'],
];

const renderWorks = (works: Work[]) =>
  html`<ul>
    ${works.map(([name, url, makers, license]) => html`<li><a href=${url} rel="noreferrer">${name}</a> ${t('byMakers', { makers, license })}</li>`)}
  </ul>`;

const creditsStyles = css`
  :host {
    max-width: 38em;
    line-height: 1.6;
  }
  h2 {
    margin: 1.2em 0 0.5em;
    font-size: 1.1em;
  }
  p,
  ul {
    margin: 0.5em 0;
  }
  a {
    color: var(--accent);
  }
`;

export class CreditsPage extends Page {
  static override styles = [Page.styles, creditsStyles];

  protected override render() {
    return html` <p>${t('aboutPlaytags')}</p>
      <p>${t('aboutTranslations')}</p>
      <h2>${t('pictures')}</h2>
      <p>${t('aboutGallery')}</p>
      ${renderWorks(ARTWORK)}
      <h2>${t('font')}</h2>
      ${renderWorks(FONTS)}
      <h2>${t('software')}</h2>
      ${renderWorks(LIBRARIES)}
      <p><a href="notices.txt">${t('noticesFile')}</a></p>`;
  }
}

define('playtags-credits', CreditsPage);
