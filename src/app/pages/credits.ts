import { html } from 'lit';
import { t } from '../text.js';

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
  ['uqr', 'https://github.com/unjs/uqr', 'Project Nayuki & Anthony Fu', 'MIT License'],
  ['crc-32', 'https://github.com/SheetJS/js-crc32', 'SheetJS', 'Apache License 2.0'],
  ['jsonc-parser', 'https://github.com/microsoft/node-jsonc-parser', 'Microsoft', 'MIT License'],
];

const renderWorks = (works: Work[]) =>
  html`<ul>
    ${works.map(([name, url, makers, license]) => html`<li><a href=${url} rel="noreferrer">${name}</a> ${t('by {makers}, {license}', { makers, license })}</li>`)}
  </ul>`;

export class CreditsPage {
  readonly render = renderCredits;
}

function renderCredits() {
  return html`<div class="prose">
    <p>
      ${t('Playtags is free software under the MIT License. It has no ads, accounts or tracking. Your games, scores and photos stay on this device.')}
    </p>
    <p>${t('Every language but English was translated by a language model.')}</p>
    <h2>${t('Pictures')}</h2>
    <p>${t('The gallery is adapted from this artwork, redrawn as cells in fewer colors:')}</p>
    ${renderWorks(ARTWORK)}
    <h2>${t('Font')}</h2>
    ${renderWorks(FONTS)}
    <h2>${t('Software')}</h2>
    ${renderWorks(LIBRARIES)}
    <p><a href="notices.txt">${t('The notices file has each license in full.')}</a></p>
  </div>`;
}
