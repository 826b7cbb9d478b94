import { html } from 'lit';

type Work = [name: string, url: string, credit: string];

const ARTWORK: Work[] = [
  ['Noto Emoji', 'https://github.com/googlefonts/noto-emoji', 'by Google, Apache License 2.0'],
  ['Fluent Emoji', 'https://github.com/microsoft/fluentui-emoji', 'by Microsoft, MIT License'],
];
const FONTS: Work[] = [
  [
    'Nunito',
    'https://github.com/googlefonts/nunito',
    'by the Nunito Project Authors, SIL Open Font License 1.1',
  ],
];

const LIBRARIES: Work[] = [
  ['Lit', 'https://lit.dev', 'by Google, BSD 3-Clause License'],
  ['Workbox', 'https://github.com/GoogleChrome/workbox', 'by Google, MIT License'],
  ['idb', 'https://github.com/jakearchibald/idb', 'by Jake Archibald, ISC License'],
  ['color-name', 'https://github.com/colorjs/color-name', 'by Dmitry Ivanov, MIT License'],
  ['uqr', 'https://github.com/unjs/uqr', 'by Project Nayuki and Anthony Fu, MIT License'],
  ['crc-32', 'https://github.com/SheetJS/js-crc32', 'by SheetJS, Apache License 2.0'],
  ['jsonc-parser', 'https://github.com/microsoft/node-jsonc-parser', 'by Microsoft, MIT License'],
];

const renderWorks = (works: Work[]) =>
  html`<ul>
    ${works.map(([name, url, credit]) => html`<li><a href=${url} rel="noreferrer">${name}</a> ${credit}</li>`)}
  </ul>`;

export class CreditsPage {
  readonly render = renderCredits;
}

function renderCredits() {
  return html`<div class="prose">
    <p>
      Playtags is free software under the MIT License. It has no ads, accounts or tracking. Your
      games, scores and photos stay on this device.
    </p>
    <h2>Pictures</h2>
    <p>The gallery is adapted from this artwork, redrawn as cells in fewer colors:</p>
    ${renderWorks(ARTWORK)}
    <h2>Font</h2>
    ${renderWorks(FONTS)}
    <h2>Software</h2>
    ${renderWorks(LIBRARIES)}
    <p>The <a href="notices.txt">notices file</a> has each license in full.</p>
    <h2>For your own site</h2>
    <p>Each game is one HTML tag. <a href="#/embed">Make a snippet to paste</a>.</p>
  </div>`;
}
