export type MazeContext = ViewContext<MazePlan, Walk, number, MazeMessages>;
