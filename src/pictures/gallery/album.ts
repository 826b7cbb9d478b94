import { BLANK, type Picture } from '../model/picture.js';

/** A picture file as `formatPicture` writes it, with colors that are numbered from 1. */
interface PictureFile {
  name: string;
  palette: Record<string, string>;
  rows: string[];
}

/** The pictures of one theme by id, as a file of `albums/` holds them. */
export type Album = Record<string, PictureFile>;

/** The name of a theme's file in `albums/`, without `.json`. */
export const albumOf = (theme: string): string =>
  theme.toLowerCase().replace('’', '').replaceAll(' ', '-');

/** These files are known to be well formed, so no game has to load `parsePicture` for them. */
function readPicture({ name, palette, rows }: PictureFile): Picture {
  const labels = rows.map((row) => row.split(row.includes(' ') ? ' ' : ''));
  return {
    name,
    columns: labels[0]!.length,
    rows: rows.length,
    palette: Object.entries(palette).map(([label, color]) => ({ label, color })),
    cells: labels.flat().map((label) => (label in palette ? Number(label) - 1 : BLANK)),
  };
}

const pictures = new Map<string, Picture>();

/** Each picture is read when it is first wanted, and is the same object from then on. */
export function pictureIn(album: Album, id: string): Picture | undefined {
  if (!pictures.has(id) && Object.hasOwn(album, id)) pictures.set(id, readPicture(album[id]!));
  return pictures.get(id);
}
