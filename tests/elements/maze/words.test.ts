import { expect } from 'chai';
import { generateMaze } from '/dist/lib/entries/maze.js';
import { revealOfWord } from '/dist/lib/games/maze/word-reveal.js';
import { unpackPicture } from '/dist/lib/pictures/formats/pack-picture.js';

describe('a typed word', () => {
  it('travels as its letters if the maze’s own font has them', () => {
    expect(revealOfWord(' Zoë ')).to.equal(generateMaze({ reveal: 'word:Zoë' }).reveal);
  });

  it('travels as a picture of itself otherwise', async () => {
    const { name, columns, rows } = await unpackPicture(revealOfWord('Σοφία'));
    expect(name).to.equal('Σοφία');
    expect(rows).to.be.within(14, 40);
    expect(columns).to.be.above(1.5 * rows);
  });
});
