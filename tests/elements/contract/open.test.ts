import { expect } from 'chai';
import { refusalOf } from '../support/browser.js';
import { addToPage, listen } from '../support/page.js';
import { GAMES, mountSubject } from '../support/subjects.js';

const attributesOf = (game) => [...game.attributes].map(({ name, value }) => `${name}=${value}`);

for (const subject of GAMES) {
  const { tag, move } = subject;

  describe(`open() in <${tag}>`, () => {
    for (const hasKey of [false, true]) {
      it(`goes to a puzzle and back to the progress in the first, ${hasKey ? 'with' : 'without'} storage`, async () => {
        const game = await mountSubject(
          subject,
          hasKey ? `storage-key="${crypto.randomUUID()}"` : '',
        );
        move(game);
        const [attributes, { options }, { id, log }] = [
          attributesOf(game),
          game.state,
          game.save(),
        ];
        const readies = listen('game-ready');

        await game.open(subject.options);
        expect([game.state.status, readies.length]).to.eql(['ready', 1]);
        expect(game.state.options).not.to.eql(options);

        await game.open(options);
        expect(game.save()).to.deep.include({ id, log });
        expect(attributesOf(game)).to.eql(attributes);
      });
    }

    it('rejects a bad value, and changes nothing', async () => {
      const game = await mountSubject(subject);
      move(game);
      const events = listen('game-ready', 'game-error');
      const [name, value, allowed] = subject.bad[0];
      expect((await refusalOf(game.open({ [name]: value }))).message).to.include(allowed);
      expect(game.state).to.include({ status: 'playing', error: null });
      expect(events).to.be.empty;
    });
  });

  it(`save() in <${tag}> gives the game on the board while another loads, and throws before the first`, async () => {
    const game = addToPage().appendChild(document.createElement(tag));
    game.storageKey = crypto.randomUUID();
    expect(() => game.save())
      .to.throw()
      .with.property('code', 'not-ready');

    await game.whenReady();
    const { id } = game.save();
    const opening = game.open(subject.options);
    expect([game.state.status, game.save().id]).to.eql(['loading', id]);
    await opening;
  });
}
