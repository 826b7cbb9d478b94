import { errorsFrom } from '../../core/errors.js';

/** Everything that can go wrong on the way to a picture, by code. */
export const pictureErrors = {
  'unknown-picture': '“{value}” is not a picture of the gallery. Use an id such as: {allowed}.',
  'missing-picture': 'That picture of your own is not on this device.',
  unreachable:
    'Could not fetch {url}. Check the address, the connection and the site’s CORS rules.',
  'http-error': 'Could not fetch {url}: the server answered {status}.',

  'unreadable-file': 'This file could not be read. It may have been moved, or be a folder.',
  'empty-file': 'This file is empty.',
  'file-too-large': 'This file is larger than the limit of {limit} MB.',
  'not-an-image':
    'This is not an image of a known kind. Choose a PNG, JPEG, WebP, AVIF, GIF, BMP or SVG file.',
  'image-too-large': 'This image is {width}×{height} pixels. The limit is {limit} megapixels.',
  'image-cut-short': 'This {format} image is cut short. Download or copy it again.',
  'image-damaged': 'This {format} image is damaged, or this browser cannot open it.',
  'heic-unsupported':
    'This browser cannot open HEIC photos. Export the photo as a JPEG, or on an iPhone choose ' +
    'Settings, Camera, Formats, Most Compatible.',
  'svg-blocked': 'This site’s Content Security Policy blocks SVG images. Use a PNG instead.',
  'canvas-blocked': 'This browser does not let the page read the image’s pixels.',
  'canvas-noise':
    'This browser scrambles images to prevent fingerprinting. Allow this site to read canvas data.',
  'all-transparent': 'This image is wholly transparent, so there is nothing to color.',

  'bad-pixels': 'Pixels need a width, a height and four bytes of data (RGBA) for each pixel.',
  'bad-columns': 'The number of columns must be a whole number from 1 to {limit}, not “{value}”.',
  'bad-colors': 'The number of colors must be a whole number from 2 to {limit}, not “{value}”.',
  'bad-crop': 'The crop must lie inside the image and have a width and a height.',
  'bad-color': '“{value}” is not a hex color such as #e11d48.',
  'palette-size': 'A palette needs {least} to {limit} colors, and this one has {count}.',
  'palette-line':
    'Line {line} is not clearly a color: “{text}”. Write its color as #e11d48 or as ' +
    'rgb(225, 29, 72). If the line is a heading, begin it with //.',
  'palette-columns':
    'The header “{text}” has no column of colors that can be read. Title one Hex, or three R, G and B.',
  'palette-count':
    'This JASC palette does not have the number of colors that its third line states.',
  'not-a-palette':
    'This file cannot be read as a palette. Choose a GIMP (.gpl), JASC (.pal) or Paint.NET palette, ' +
    'a CSV table, a text list, or an image of a strip of colors.',
  'palette-too-long': 'This text is too long for a palette. The limit is {limit} characters.',
  'repeated-color': 'The color {value} is in the palette twice.',

  'bad-picture': 'This is not a valid picture: its “{field}” is missing or wrong.',
  'picture-syntax':
    'This picture file is not valid JSON at line {line}, column {column}. ' +
    'Check its commas, brackets and quotes.',
  'picture-version': 'This picture file is of version {version}, which needs a newer Playtags.',
  'bad-packed-picture': 'This packed picture is cut short or altered. Ask for it again.',
  'picture-too-large': 'This picture is {columns}×{rows} cells. The limit is {limit}×{limit}.',
  'blank-picture': 'Every cell of this picture is blank, so there is nothing to color.',
  'bad-label': '“{label}” cannot be a label. Use 1 to {limit} characters, no spaces, no lone dot.',
  'repeated-label': 'The label “{label}” is in the palette twice.',
  'bad-row': 'Row {row} must be text in quotes, or a list of labels.',
  'ragged-row': 'Row {row} has {count} cells, but should have {columns}.',
  'unknown-label': 'Row {row} uses “{label}”, which is not in the palette.',
};

export const pictureError = errorsFrom(pictureErrors);

const MAX_QUOTED_CHARACTERS = 40;

/** A faulty value, made short enough to show in a message. */
export function quoted(value: unknown): string {
  if (typeof value !== 'string' && typeof value !== 'number') {
    return value === null ? 'null' : typeof value;
  }
  const text = String(value);
  return text.length > MAX_QUOTED_CHARACTERS ? `${text.slice(0, MAX_QUOTED_CHARACTERS)}…` : text;
}
