import { expect } from 'chai';
import { until } from '../support/browser.js';
import { addToPage, find, findAll, mount, settled, textOf } from '../support/page.js';
import { GAMES } from '../support/subjects.js';

const titleOf = (game) => textOf(find(game, '.name bdi'));
const load = (lang) => import(`/dist/locales/${lang}.js`);

describe('a tag’s language', () => {
  it('is the nearest lang, through shadow roots, once its pack is there', async () => {
    const box = addToPage('<div lang="uk-UA"></div>').firstElementChild;
    const game = box
      .attachShadow({ mode: 'open' })
      .appendChild(document.createElement('maze-game'));
    expect(titleOf(await settled(game))).to.equal('Maze');
    await load('uk');
    await until(() => titleOf(game) === 'Лабіринт');
    box.lang = 'fi';
    await until(() => titleOf(game) === 'Maze');
  });

  it('words errors too, and gives way to messages', async () => {
    await load('de');
    const game = await mount('maze-game', 'lang="de" shape="blob"', {
      messages: { name: 'Irrweg' },
    });
    expect(titleOf(game)).to.equal('Irrweg');
    expect(game.state.error.message).to.contain('„blob“');
  });

  it('words an error of another game’s, such as a picture’s in a maze', async () => {
    await load('de');
    const game = await mount('maze-game', 'lang="de"');
    game.reveal = 'p1_cut';
    await until(() => game.state.error);
    expect(game.state.error.message).to.contain('gepackte Bild');
  });

  it('is that of all of a score board’s headings, whatever the games were played in', async () => {
    await Promise.all(['ja', 'de'].map(load));
    const board = await mount('score-board', 'lang="ja"');
    for (const { tag, fixed, finish } of GAMES) finish(await mount(tag, `lang="ja" ${fixed}`));
    const headingsIn = async (lang) => {
      board.lang = lang;
      return findAll(await settled(board), '.title')
        .map(textOf)
        .sort();
    };
    expect(await headingsIn('en')).to.eql(['Classic, 600 s', 'Square 5×5', 'Tulip']);
    expect((await headingsIn('de')).join())
      .to.match(/^[ -\xff]+$/)
      .and.include('Tulpe');
  });

  it('gives way on a score board to the words of a page that translates with messages', async () => {
    const board = await mount('score-board', '', { messages: { maze: 'Labirinto' } });
    const [{ tag, fixed, finish }] = GAMES;
    finish(await mount(tag, fixed, { messages: { square: 'Quadrato' } }));
    expect(findAll(await settled(board), '.head b, .title').map(textOf)).to.eql([
      'Labirinto',
      'Quadrato 5×5',
    ]);
  });

  it('mirrors the layout for Arabic, unless the page states a direction, and never the board', async () => {
    await load('ar');
    const game = await mount('maze-game', 'lang="ar"');
    const direction = () => getComputedStyle(find(game, '.frame')).direction;
    expect(direction()).to.equal('rtl');
    expect(game.boardToClient(1, 0).x).to.be.above(game.boardToClient(0, 0).x);
    game.dir = 'ltr';
    await until(() => direction() === 'ltr');
  });
});
