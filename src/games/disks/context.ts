export type DiskContext = ViewContext<DiskPuzzle, Table, DiskMove, DiskMessages>;
