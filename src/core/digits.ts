const DIGIT = /\p{Nd}/u;

/** Unicode keeps each script's digits in a row of ten from zero, and some rows touch. */
function valueOfDigit(digit: string): string {
  const code = digit.codePointAt(0)!;
  let zero = code;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

export const withLatinDigits = (text: string): string => text.replace(/\p{Nd}/gu, valueOfDigit);
