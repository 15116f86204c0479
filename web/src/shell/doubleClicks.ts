/** Not every browser counts taps, so two that are this close are taken for a double one. */
const DOUBLE_TAP = { milliseconds: 300, pixels: 12 };

/**
 * The first click of a double one may close a card or remove a row. The second is then dropped, and
 * does not fall on whatever has come under the pointer. A button that has come to do something else
 * says so by its data-does.
 */
export function dropStrayClicks(): void {
  let first: { click: MouseEvent; control: HTMLElement; does?: string } | undefined;
  let touching = false;
  const isDouble = (click: MouseEvent, next: MouseEvent): boolean =>
    Math.hypot(next.x - click.x, next.y - click.y) < DOUBLE_TAP.pixels &&
    (touching ? next.timeStamp - click.timeStamp < DOUBLE_TAP.milliseconds : next.detail > 1);
  const judge = (click: MouseEvent): void => {
    // A key makes a click with no count, and so does a script.
    if (!click.detail) return;
    const control = (click.target as Element).closest<HTMLElement>("button, a");
    const does = control?.dataset.does;
    if (
      first &&
      isDouble(first.click, click) &&
      (control !== first.control || does !== first.does)
    ) {
      click.preventDefault();
      click.stopPropagation();
    } else first = control ? { click, control, does } : undefined;
  };
  addEventListener("pointerdown", (event) => (touching = event.pointerType === "touch"), true);
  addEventListener("click", judge, true);
}
