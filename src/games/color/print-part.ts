import { readChoice } from '../../core/options.js';
import { packPicture, unpackPicture } from '../../pictures/formats/pack-picture.js';
import { PictureLibrary } from '../../pictures/library.js';
import { LABEL_KINDS } from '../../pictures/model/label-kinds.js';
import { isPacked, ownIdOf } from '../../pictures/model/own-id.js';
import { pictureOptions, travelsById } from '../../pictures/picture-id.js';
import { PicturePart } from '../../pictures/print/picture-part.js';
import { shownTitle } from '../../pictures/title.js';
import type { PackPart, PartRequest } from '../../print/pack-part.js';
import { dealPicture } from './deal-picture.js';
import { colorMessages } from './messages.js';

export async function createPart(request: PartRequest): Promise<PackPart> {
  const { labels = 'numbers' } = request.options;
  const id = dealPicture(request.options);
  const { isMystery } = request;
  const library = new PictureLibrary(request.stores);
  const [picture, own] = await Promise.all([
    isPacked(id) ? unpackPicture(id) : library.get(id),
    library.listOwn(),
  ]);
  const context = request.contextFor(colorMessages);
  const part = new PicturePart(context, request.layout, {
    picture,
    labels: readChoice('labels', labels, LABEL_KINDS),
    isMystery,
    title: () => shownTitle({ id, name: picture.name, isMystery }, context.text),
  });
  part.codeFor = (printed, kind) =>
    request.codeOf(`${ownIdOf(printed)} ${part.title} ${kind}`, async () => {
      const hasLink = printed === picture && travelsById(id, isMystery);
      const sent = isMystery ? { ...printed, name: part.title } : printed;
      return {
        ...pictureOptions(hasLink ? id : await packPicture(sent)),
        ...(kind !== 'numbers' && { labels: kind }),
      };
    });
  const origin = own.find((each) => each.id === id)?.drawingId ?? id;
  return { key: `${origin} ${labels}`, version: `${picture.name} ${isMystery}`, part };
}
