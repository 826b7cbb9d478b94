// A homework as a SCORM 1.2 package: the one HTML file, and a manifest that names it.
import { strToU8, zipSync } from 'fflate';
import { escapeXml } from '../../../core/svg.js';
import type { Homework } from '../../../player/packs/homework.js';
import { playPage } from '../embed/one-file.js';

/** The standard's limit. */
const MOST_TITLE_LETTERS = 200;

function manifestOf({ id, name }: Homework): string {
  const title = `<title>${escapeXml([...name].slice(0, MOST_TITLE_LETTERS).join(''))}</title>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="playtags-${id}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="pack">
    <organization identifier="pack">
      ${title}
      <item identifier="homework" identifierref="page">${title}</item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
`;
}

/** The package is in the language that the app has now. */
export async function scormZip(homework: Homework, link: string): Promise<Blob> {
  const { lang } = document.documentElement;
  const files = {
    'imsmanifest.xml': strToU8(manifestOf(homework)),
    'index.html': strToU8(await playPage(`${link}&lang=${lang}`, lang)),
  };
  return new Blob([zipSync(files)], { type: 'application/zip' });
}
