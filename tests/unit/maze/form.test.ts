import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changed, formOf, readForm, withSize } from '../../../src/games/maze/dialogs/maze-form.js';
import { ALGORITHMS, OUTLINES, SHAPES } from '../../../src/games/maze/rules/choices.js';
import { anyPlan, planOf } from './plans.js';

const CHOICES = [
  ...SHAPES.map((shape) => ({ shape })),
  ...ALGORITHMS.map((algorithm) => ({ algorithm })),
  ...OUTLINES.map((outline) => ({ outline })),
  { bridges: 'on' },
];

test.each(SHAPES)('from a %s maze, the latest choice holds and the form can start', (shape) => {
  const anyChoices = fc.array(fc.constantFrom(...CHOICES), { maxLength: 6 });
  const property = fc.property(anyPlan(shape), anyChoices, (plan, choices) => {
    let form = formOf(plan);
    for (const choice of choices) {
      form = changed(form, choice);
      expect(readForm(form)).toMatchObject(choice);
    }
  });
  fc.assert(property, { numRuns: 25 });
});

test('a size that is too large for a circle shrinks to fit it', () => {
  const form = changed(formOf(planOf('square', 150)), { shape: 'circle' });
  expect(readForm(form).size).toBe('100');
});

test('a size with no room for the outline drops it, and a larger one brings it back', () => {
  const small = withSize(formOf(planOf('square', 20, 20, { outline: 'star' })), '2');
  expect([readForm(small).outline, readForm(withSize(small, '25')).outline]).toEqual(['', 'star']);
});

test.each(SHAPES)(
  'any %s maze can become a picture maze, and another shape after that',
  (shape) => {
    const property = fc.property(anyPlan(shape), (plan) => {
      const form = changed(formOf(plan), { reveal: 'surprise' });
      expect(readForm(form)).toMatchObject({ reveal: 'surprise', shape: 'square', size: '' });
      expect(readForm(changed(form, { shape }))).toMatchObject({ reveal: '', shape });
    });
    fc.assert(property, { numRuns: 25 });
  },
);
