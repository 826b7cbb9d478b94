import { puzzleKey, without, type Options } from '../../core/options.js';
import { packPicture, unpackPicture } from '../../pictures/formats/pack-picture.js';
import { PictureLibrary } from '../../pictures/library.js';
import { isPacked, ownIdOf } from '../../pictures/model/own-id.js';
import type { Picture } from '../../pictures/model/picture.js';
import { pictureOptions, travelsById, withPicture } from '../../pictures/picture-id.js';
import { PicturePart } from '../../pictures/print/picture-part.js';
import { shownTitle } from '../../pictures/title.js';
import type { PackPart, PartRequest } from '../../print/pack-part.js';
import { dealPicture } from './deal-picture.js';
import { colorMessages } from './messages.js';
import { DEFAULT_MODE } from './rules/choices.js';

export async function createPart(request: PartRequest): Promise<PackPart> {
  const { isMystery, isInPlay, printing = {} } = request;
  const id = dealPicture(request.options);
  // The mode in which a teacher happened to be coloring is not one to set for a class.
  const options: Options = { ...request.options, ...pictureOptions(id), mode: DEFAULT_MODE };
  const library = new PictureLibrary(request.stores);
  const [picture, own] = await Promise.all([
    isPacked(id) ? unpackPicture(id) : library.get(id),
    library.listOwn(),
  ]);
  const context = request.contextFor(colorMessages);
  const title = () => shownTitle({ id, name: picture.name, isMystery }, context.text);
  const pack = (sent: Picture) => packPicture(isMystery ? { ...sent, name: title() } : sent);
  // Packed once and in advance, so that the codes of many versions are all there at once.
  const packed = travelsById(id, isMystery) ? undefined : await pack(picture);

  const codeFor = (chosen: Options, coarse?: Picture) => {
    const fields = without(chosen, 'mode', 'mystery');
    const sent = packed ? withPicture(fields, packed) : fields;
    if (!coarse) return request.codeOf(puzzleKey(sent), () => sent);
    const key = `${ownIdOf(coarse)} ${puzzleKey(sent)}`;
    return request.codeOf(key, async () => withPicture(fields, await pack(coarse)));
  };
  const given = { picture, options, printing, title, isMystery, isInPlay, codeFor };
  const origin = own.find((each) => each.id === id)?.drawingId ?? id;
  return {
    key: `${origin} ${options.questions ?? options.labels ?? 'numbers'}`,
    part: new PicturePart(context, given),
  };
}
