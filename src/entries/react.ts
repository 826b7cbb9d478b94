import type { LitElement } from 'lit';
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type * as Playtags from './index.js';
import type { GameEventMap } from './index.js';

type Kebab<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Kebab<Rest>}`
  : '';

/** What a page can set: these are an element's only optional members. */
type Settable<Element> = {
  [Name in Exclude<keyof Element, keyof LitElement>]-?: object extends Pick<Element, Name>
    ? Name
    : never;
}[Exclude<keyof Element, keyof LitElement>];

type Properties<Element> = { [Name in Settable<Element>]?: Element[Name] };
type Attributes<Element> = { [Name in Settable<Element> as Kebab<Name>]?: Element[Name] };

/** React 19 adds a listener for each prop that is `on` and an event's exact name. */
type Listeners<Element> = {
  [Type in keyof GameEventMap as `on${Type}`]?: (
    event: GameEventMap[Type] & { currentTarget: Element },
  ) => void;
};

type Props<Element> = DetailedHTMLProps<HTMLAttributes<Element>, Element> &
  Properties<Element> &
  Attributes<Element> &
  Listeners<Element>;

type OwnElement = InstanceType<(typeof Playtags)[keyof typeof Playtags]>;

/** The tag of each element that the package exports. */
type OwnTags = {
  [
    Tag in keyof HTMLElementTagNameMap as HTMLElementTagNameMap[Tag] extends OwnElement
      ? Tag
      : never
  ]: Props<HTMLElementTagNameMap[Tag]>;
};

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace
  namespace JSX {
    // eslint-disable-next-line @typescript-eslint/no-empty-object-type
    interface IntrinsicElements extends OwnTags {}
  }
}
