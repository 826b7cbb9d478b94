import { expect } from 'chai';
import { frames, until } from '../support/browser.js';
import { addToPage, choose, find, listen, mount, textOf, type Playtag } from '../support/page.js';
import { ELEMENTS, mountSubject, stocked } from '../support/subjects.js';

const camelCase = (name: string) => name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());

for (const subject of ELEMENTS) {
  const { tag, hasOptions } = subject;
  const options = Object.entries(subject.options);

  describe(`<${tag}> and its attributes`, () => {
    it('keeps the first definition when it is loaded twice', async () => {
      const first = customElements.get(tag);
      await import(`../../../dist/lib/entries/${tag}.js?again`);
      expect(customElements.get(tag)).to.equal(first);
      expect(subject.move(await mountSubject(subject))).to.be.true;
    });

    it('takes properties that were set before the tag was defined', async () => {
      const element = document.implementation.createHTMLDocument().createElement(tag);
      expect(element).not.to.be.instanceOf(customElements.get(tag));
      for (const [name, value] of options) Object.assign(element, { [camelCase(name)]: value });
      addToPage().append(element);
      expect(hasOptions(await stocked(element))).to.be.true;
    });

    it('reads attributes in any order, case and spacing', async () => {
      const errors = listen('game-error');
      for (const order of [options, [...options].reverse()]) {
        const typed = order.map(
          ([name, value]) => `${name}=" ${name === 'seed' ? value : value.toUpperCase()} "`,
        );
        expect(hasOptions(await stocked(await mount(tag, typed.join(' '))))).to.be.true;
      }
      expect(errors).to.be.empty;
    });

    it('follows attributes that are set and removed later', async () => {
      const element: Playtag = await stocked(await mount(tag));
      expect(hasOptions(element)).to.be.false;
      for (const [name, value] of options) element.setAttribute(name, value);
      expect(hasOptions(await stocked(element))).to.be.true;
      for (const [name] of options) element.removeAttribute(name);
      expect(hasOptions(await stocked(element))).to.be.false;
    });

    for (const [name, value, allowed] of subject.bad) {
      it(`says what is allowed in place of ${name}="${value}", and stays usable`, async () => {
        const errors = listen('game-error');
        const element = await mount(tag, `${name}="${value}"`);
        expect(errors).to.have.length(1);
        const { code, message } = errors[0]!.detail;
        expect(code).to.match(/^[a-z-]+$/);
        expect(message).to.include(value).and.include(allowed);
        const alert = find(element, '[role=alert]')!;
        expect(alert.checkVisibility()).to.be.true;
        expect(textOf(alert)).to.equal(message);
        expect(subject.move(element)).to.be.true;

        element.removeAttribute(name);
        await frames();
        expect(find(element, '[role=alert]')).to.be.null;
      });
    }

    it('lets the player dismiss an error', async () => {
      const [name, value] = subject.bad[0]!;
      const element = await mount(tag, `${name}="${value}"`);
      await choose(element, 'Dismiss');
      expect(find(element, '[role=alert]')).to.be.null;
    });

    it('lets a listener mend a bad attribute', async () => {
      const [name, value] = subject.bad[0]!;
      const element = await mount(tag);
      let wasTold = false;
      element.addEventListener('game-error', () => {
        wasTold = true;
        element.removeAttribute(name);
      });
      element.setAttribute(name, value);
      await until(() => wasTold);
      await frames();
      expect(find(element, '[role=alert]')).to.be.null;
      expect(subject.move(element)).to.be.true;
    });
  });
}
