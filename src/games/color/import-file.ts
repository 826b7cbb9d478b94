/** Takes a file that the player has picked, dropped or pasted through the import dialog to the board. */
export function importFile(context: ColorContext, pictures: PictureLibrary, file: Blob): void {
  void openLazily(
    context,
    () => import('../../pictures/import/import-dialog.js'),
    ({ openImportDialog }) => openImportDialog(context, file, (picture) => goToPicture(context, pictures.add(picture))),
  );
}
