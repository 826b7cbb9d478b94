import type { Gesture, GestureHandlers } from '../../../canvas/gestures.js';
import type { Point } from '../../../core/geometry.js';
import type { ScreenContext } from '../context.js';
import { isOnBoard } from '../rules/disks.js';
import type { Piece } from '../rules/fit/table.js';
import type { Hand } from './hand.js';
import { actAtHand, choose, putDown, takeBack } from './intents.js';

/** Turns taps and drags, from the tray or on the board, into intents. */
export class FitPointer implements GestureHandlers {
  readonly #context: ScreenContext;
  readonly #hand: Hand;
  /** The gesture that began on a disk of the tray. */
  #fromTray: Gesture | undefined;

  constructor(context: ScreenContext, hand: Hand) {
    this.#context = context;
    this.#hand = hand;
  }

  /** The press goes on as a gesture of the board, which so follows it wherever it goes. */
  pressInTray(piece: Piece, event: PointerEvent): void {
    const { game, gestures } = this.#context;
    this.#fromTray = gestures.adopt(event);
    choose(game, this.#hand, piece);
  }

  hover(at: Point): void {
    this.#aimAt(this.#context.camera.toBoard(at));
  }

  /** Whether this is a tap or a drag is not known yet. */
  press(): void {}

  drag(gesture: Gesture): void {
    const { game, camera } = this.#context;
    const hand = this.#hand;
    const start = camera.toBoard(gesture.start);
    const lying = gesture === this.#fromTray ? undefined : hand.diskAt(start);
    const piece = lying ?? hand.chosen;
    if (!piece || !game.takesMoves || gesture.isSecondary) return;
    const { x, y } = camera.pointHeldBy(gesture, piece.radius);
    // A mouse holds a disk where it took hold of it.
    const center = lying && !gesture.isTouch ? lying : start;
    hand.hold(piece, { x: x + center.x - start.x, y: y + center.y - start.y }, true);
  }

  release(gesture: Gesture): void {
    if (!gesture.isTap) return this.#drop();
    if (gesture === this.#fromTray || gesture.isFocusing || gesture.isSecondary) return;
    if (this.#aimAt(this.#context.camera.toBoard(gesture.at))) this.activate();
  }

  activate(): void {
    actAtHand(this.#context.game, this.#hand);
  }

  abandon(): void {
    this.#hand.letGo();
  }

  /** Returns whether the hand is at something now. */
  #aimAt(point: Point): boolean {
    const hand = this.#hand;
    const [lying, chosen] = [hand.diskAt(point), hand.chosen];
    const isAimed = this.#context.game.takesMoves && isOnBoard(point);
    if (!isAimed || !chosen) hand.letGo();
    else if (lying) hand.pointAt(lying);
    else hand.hold(chosen, point);
    return isAimed;
  }

  /** Beside the board, a disk goes back to the tray. */
  #drop(): void {
    const { game } = this.#context;
    const hand = this.#hand;
    const { held } = hand;
    if (!held?.isCarried) return;
    if (isOnBoard(held.disk)) return void putDown(game, hand);
    takeBack(game, held.disk);
    hand.letGo();
  }
}
