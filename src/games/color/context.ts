export type ColorContext = ViewContext<ColorPuzzle, Painting, Fill, ColorMessages>;
