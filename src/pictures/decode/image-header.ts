/** What an image file says of itself, before anything is decoded. */
export interface ImageHeader {
  format: 'PNG' | 'JPEG' | 'GIF' | 'WebP' | 'BMP' | 'AVIF' | 'HEIC';
  /** Zero where the header does not tell. */
  width: number;
  height: number;
  /** Browsers show what they can of such a file, which would make a puzzle of half a photo. */
  isCutShort: boolean;
}

/** Notes the image's size and walks the file to its end. A read beyond that throws. */
type Walker = (file: DataView, header: ImageHeader) => void;

const LITTLE_ENDIAN = true;

function textAt(file: DataView, at: number, length: number): string {
  return String.fromCharCode(...Array.from({ length }, (_, index) => file.getUint8(at + index)));
}

const requireLength = (file: DataView, length: number) =>
  void file.getUint8(Math.max(0, length - 1));

const walkPng: Walker = (file, header) => {
  header.width = file.getUint32(16);
  header.height = file.getUint32(20);
  let at = 8;
  while (textAt(file, at + 4, 4) !== 'IEND') at += 12 + file.getUint32(at);
};

const walkJpeg: Walker = (file, header) => {
  const [START_OF_SCAN, END_OF_IMAGE] = [0xda, 0xd9];
  const bytes = new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
  let hasScan = false;
  for (let at = 2; ;) {
    at = bytes.indexOf(0xff, at);
    const marker = file.getUint8(at < 0 ? bytes.length : ++at);
    if (marker === END_OF_IMAGE && hasScan) return;
    // Escaped data, padding and restart marks have no length to skip.
    if (marker < 0xc0 || marker === 0xff || (marker >= 0xd0 && marker <= END_OF_IMAGE)) continue;
    // Only the baseline, extended and progressive frames: browsers decode no others.
    if (marker <= 0xc2) {
      header.height = file.getUint16(at + 4);
      header.width = file.getUint16(at + 6);
    }
    hasScan ||= marker === START_OF_SCAN;
    at += 1 + file.getUint16(at + 1);
  }
};

/** Only the first frame is used, so only it need be whole. */
const walkGif: Walker = (file, header) => {
  const EXTENSION = 0x21;
  header.width = file.getUint16(6, LITTLE_ENDIAN);
  header.height = file.getUint16(8, LITTLE_ENDIAN);
  const colorTableBytes = (flags: number) => (flags & 0x80 ? 6 << (flags & 7) : 0);
  const afterBlocks = (at: number) => {
    while (file.getUint8(at)) at += 1 + file.getUint8(at);
    return at + 1;
  };
  let at = 13 + colorTableBytes(file.getUint8(10));
  while (file.getUint8(at) === EXTENSION) at = afterBlocks(at + 2);
  afterBlocks(at + 11 + colorTableBytes(file.getUint8(at + 9)));
};

const walkWebp: Walker = (file, header) => {
  const bitsAt = (at: number) => file.getUint32(at, LITTLE_ENDIAN);
  const kind = textAt(file, 12, 4);
  if (kind === 'VP8X') {
    header.width = (bitsAt(23) >>> 8) + 1;
    header.height = (bitsAt(26) >>> 8) + 1;
  } else if (kind === 'VP8L') {
    header.width = (bitsAt(21) & 0x3fff) + 1;
    header.height = ((bitsAt(21) >> 14) & 0x3fff) + 1;
  } else {
    header.width = bitsAt(26) & 0x3fff;
    header.height = (bitsAt(26) >> 16) & 0x3fff;
  }
  requireLength(file, 8 + bitsAt(4));
};

const walkBmp: Walker = (file, header) => {
  const short = (at: number) => file.getUint16(at, LITTLE_ENDIAN);
  const long = (at: number) => Math.abs(file.getInt32(at, LITTLE_ENDIAN));
  const isOs2 = long(14) === 12;
  header.width = isOs2 ? short(18) : long(18);
  header.height = isOs2 ? short(20) : long(22);
  const rowBytes = 4 * Math.ceil((header.width * short(isOs2 ? 24 : 28)) / 32);
  const isPacked = !isOs2 && ![0, 3].includes(long(30));
  requireLength(file, long(10) + (isPacked ? long(34) : rowBytes * header.height));
};

/** The boxes that lead to an image's size, with the bytes to skip on entering each. */
const ENCLOSING_BOXES = new Map([
  ['meta', 12],
  ['iprp', 8],
  ['ipco', 8],
]);

/** AVIF and HEIC. Tiles and thumbnails state their sizes too, so the largest counts. */
const walkBoxes: Walker = (file, header) => {
  let hasData = false;
  // Some phones append data of their own, so the walk stops once it has seen all that matters.
  for (let at = 0; !hasData || !header.width;) {
    const kind = textAt(file, at + 4, 4);
    const stated = file.getUint32(at);
    const length = stated === 1 ? Number(file.getBigUint64(at + 8)) : stated;
    if (kind === 'ispe' && file.getUint32(at + 12) > header.width) {
      header.width = file.getUint32(at + 12);
      header.height = file.getUint32(at + 16);
    }
    if (length < 8) return; // The box runs to the end of the file.
    requireLength(file, at + length);
    at += ENCLOSING_BOXES.get(kind) ?? length;
    hasData ||= kind === 'mdat' || kind === 'idat';
  }
};

const FORMATS: [ImageHeader['format'], signature: RegExp, Walker][] = [
  ['PNG', /^\x89PNG/, walkPng],
  ['JPEG', /^\xff\xd8\xff/, walkJpeg],
  ['GIF', /^GIF8[79]a/, walkGif],
  ['WebP', /^RIFF.{4}WEBP/s, walkWebp],
  ['BMP', /^BM.{13}\0\0\0/s, walkBmp],
  ['AVIF', /^.{4}ftyp(.{4})*avi[fs]/s, walkBoxes],
  ['HEIC', /^.{4}ftyp(.{4})*(he[iv][cxms]|mif1)/s, walkBoxes],
];

/** Knows a raster image by its content, whatever the file is called. */
export function readImageHeader(bytes: Uint8Array): ImageHeader | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 48));
  const [format, , walk] = FORMATS.find(([, signature]) => signature.test(start)) ?? [];
  if (!format || !walk) return undefined;
  const header = { format, width: 0, height: 0, isCutShort: false };
  try {
    walk(new DataView(bytes.buffer, bytes.byteOffset, bytes.length), header);
  } catch {
    header.isCutShort = true;
  }
  return header;
}
